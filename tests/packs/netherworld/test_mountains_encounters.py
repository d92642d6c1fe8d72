"""The encounters of the mountains."""

from engine.api import Modifiers
from packs.netherworld.rules import land
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.objectives import aims
from tests.packs.netherworld.bestiary import kinds
from tests.packs.netherworld.outdoors import MIDDLE
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.wayside import camp, happen, ones_after_the_script


@proves("table", "mountains/2", "ruins/1")
def test_ruins_may_be_trapped(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "mountains/2", "choice:2", d6=[2, 3], d8=[2])
    assert game.life(warrior) == [11]


@proves("table", "mountains/4")
@proves("scene", "hidden_well")
def test_the_hidden_well_feeds_or_poisons_and_has_mould_for_each_hero(game):
    warrior, barbarian = camp(game, "warrior", "barbarian")
    game.stores.captives = 2
    happen(game, "mountains/4", f"hero:{warrior}", f"hero:{barbarian}", "accept", d8=[4, 4, 4, 5], d6=[2, 3])
    assert (game.life(warrior), land.today(game.run).fed) == ([11], [barbarian])
    assert (game.stores.captives, game.stores.rations) == (1, 5)
    assert aims(game.run).sights == {"hidden well": [MIDDLE]}


@proves("table", "mountains/10")
@proves("scene", "refuge")
@proves("scene", "night_in_the_refuge")
@proves("condition", "well_supplied")
def test_the_refuge_heals_and_helps_foraging_and_a_dwarf_may_hear_its_owner(game):
    (dwarf,) = camp(game, "dwarf")
    game.set_life(dwarf, 5)
    happen(game, "mountains/10", "choice:2", d6=[5, 2], d3=[2, 1])
    assert (game.life(dwarf), Modifiers(game.run, dwarf).bonus("party_foraging")) == ([6], 3)
    assert (kinds(game), meeting(game.run).ambush) == (["grave_shifter"], False)


@proves("table", "necrotic_spawn/6")
def test_on_a_6_the_player_picks_the_necrotic_spawns_table(game):
    camp(game)
    happen(game, "necrotic_spawn/6", "choice:2", d6=[2])
    assert kinds(game) == ["time_feeder"]


def test_every_necrotic_spawn_of_a_group_is_undead(game):
    camp(game)
    ones_after_the_script(game)
    happen(game, "mountains/5", d6=[1], d3=[1, 3])
    assert len(game.foes()) > 1
    assert {foe_of(game.run, foe).type for foe in game.foes()} == {"undead"}
