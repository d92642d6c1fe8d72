import pytest

from engine.api import Outcome, Party, current_fight, fire, inflict
from packs.netherworld.components.meetings import Horde, Meeting
from packs.netherworld.rules import land
from packs.netherworld.rules.attacks import Blow, attack, attack_roll, wound_foe
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.defences import defend, foe_attacks
from packs.netherworld.rules.equipment import readied
from packs.netherworld.rules.flight import would_flee
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.openings import open_meeting
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.bestiary import kinds
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import pick
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.wayside import camp, happen, marks, ones_after_the_script, win


def stats(game, foe):
    horde = game.world.get(foe, Horde)
    return horde.level, *game.life(foe), horde.attacks


def medusa(game):
    ones_after_the_script(game)
    return game.fight("arch_medusa")


@proves("foe", "arch_medusa")
@proves("condition", "petrified")
def test_the_medusas_gaze_petrifies_in_odd_rounds_and_she_leaves_statues_alone(game):
    warrior, rogue = camp(game, "warrior", "rogue")
    foe = medusa(game)
    game.dice(d8=[4, 2])
    for current_fight(game.run).round in (1, 2):
        fire(game.run, "round_start", foe)
    assert ("petrified" in game.conditions(warrior), "petrified" in game.conditions(rogue)) == (True, False)
    foe_attacks(game.run, foe)
    assert game.life(warrior) == [12] and game.life(rogue) < [9]


def test_a_statue_stays_in_its_hex_until_it_is_blessed(game):
    warrior, cleric = camp(game, "warrior", "cleric")
    medusa(game)
    inflict(game.run, warrior, full("petrified"))
    win(game, "leave")
    assert (heroes(game.run), marks(game)) == ([cleric], ["The statue of Warrior"])
    land.land(game.run).day += 1
    pick(game, "visit:The statue of Warrior", f"bless:{cleric}")
    assert (heroes(game.run), marks(game), game.conditions(warrior)) == ([cleric, warrior], [], {})


@pytest.mark.parametrize("foe", ["arch_medusa", "dust_wyrm"])
def test_a_party_of_statues_is_lost_whatever_is_left_to_face_it(game, foe):
    party = camp(game)
    ones_after_the_script(game)
    game.fight(foe)
    for who in party:
        inflict(game.run, who, full("petrified"))
    game.settle()
    assert game.run.ending.outcome is Outcome.DEATH


@proves("foe", "dust_wyrm")
@proves("condition", "swallowed")
def test_the_wyrm_swallows_and_digests_but_cannot_bite_those_inside(game):
    (warrior,), wyrm = camp(game, "warrior"), game.fight("dust_wyrm", d8=[2, 7, 2])
    foe_attacks(game.run, wyrm)
    fire(game.run, "turn_end", warrior)
    assert (stats(game, wyrm), game.life(warrior), would_flee(game.run)) == ((10, 10, 3), [10], [])


@proves("foe", "fugitives")
@proves("condition", "may_seize")
def test_fugitives_can_be_seized_bare_handed(game):
    (warrior,), fugitives = camp(game, "warrior"), game.fight("fugitives", d6=[6, 6], d8=[6])
    fire(game.run, "fight_start", fugitives)
    next(deed for deed in deeds(game.run, warrior, "fight") if "seize" in deed.option.id).do()
    assert (game.life(fugitives), game.stores.captives) == ([5], 2)
    assert readied(game.run, warrior, "weapon")


@proves("reaction", "offer_a_clue")
def test_fugitives_offer_a_clue_on_a_1(game):
    camp(game)
    game.fight("fugitives", d6=[1, 1, 1])
    game.answer("accept")
    open_meeting(game.run, current_fight(game.run))
    assert game.stores.clues == 1


@proves("foe", "keeper_of_shades")
def test_the_keepers_touch_drains_a_level(game):
    (warrior,), keeper = camp(game, "warrior"), game.fight("keeper_of_shades", d8=[2, 4])
    defend(game.run, warrior, keeper)
    assert (stats(game, keeper), game.sheet(warrior).level) == ((10, 4, 1), 5)


@proves("reaction", "offer_artefacts")
def test_the_keeper_offers_its_treasure_on_a_reaction_of_0(game):
    camp(game)
    game.fight("keeper_of_shades", terms=Meeting(reaction_modifier=-2), d6=[1, 1, 2, 3, 4, 5])
    game.answer("accept")
    open_meeting(game.run, current_fight(game.run))
    assert game.stores.necros == 15


def carried_off(game):
    first, second = camp(game, terrain="canyons")
    flock = game.fight("necrogaunts", d6=[1], d8=[2, 2, 2, 6, 3])
    foe_attacks(game.run, flock)
    fire(game.run, "turn_end", flock)
    assert (game.life(first, second), game.life(*game.foes())) == ([12, 12], [2, 2])
    return first, second, game.foes()[1]


@proves("foe", "necrogaunts", "necrogaunts_aloft")
def test_two_necrogaunts_carry_a_hero_off_for_good_and_a_sword_cannot_reach_them(game):
    _, second, bearers = carried_off(game)
    game.dice(d8=[6])
    attack(game.run, second, bearers)
    fire(game.run, "turn_start", bearers)
    assert (game.world.state(Party).members, kinds(game)) == ([second], ["necrogaunts"])


def test_the_bearers_can_be_shot_down_but_a_1_hits_their_burden(game):
    first, second, bearers = carried_off(game)
    readied(game.run, second, "weapon").gear = full("bow")
    game.dice(d8=[1, 6])
    attack(game.run, second, bearers)
    attack(game.run, second, bearers)
    assert (game.life(first), game.conditions(first)) == ([11], {})


@proves("foe", "demon_spider")
def test_d3_plus_1_demon_spiders_bar_the_way_ignore_magic_and_poison(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "mountains/6", d3=[2], d8=[2, 2])
    spider = game.foes()[0]
    wound_foe(game.run, spider, Harm(1, ("magical",)), warrior)
    defend(game.run, warrior, spider)
    assert (len(game.foes()), stats(game, spider), game.life(warrior)) == (3, (5, 3, 2), [10])
    assert not would_flee(game.run)


@proves("foe", "paladin_priestess")
@proves("table", "canyons/12")
def test_helping_the_monster_means_fighting_the_paladin(game):
    camp(game)
    happen(game, "canyons/12", "choice:3")
    assert (kinds(game), stats(game, *game.foes())) == (["paladin_priestess"], (10, 8, 2))


@proves("power", "mated")
def test_a_marauders_mate_joins_on_a_6_and_only_once(game):
    camp(game)
    happen(game, "caverns/10", d3=[2], d6=[5, 6])
    for _ in range(3):
        fire(game.run, "turn_end", game.foes()[0])
    assert kinds(game) == ["time_feeder", "time_feeder"]


@proves("power", "necrotic")
def test_necrotic_spawn_are_undead_and_3_levels_higher_against_mundane_attacks(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "mountains/5", d6=[1], d3=[2])
    (foe,) = game.foes()
    levels = [attack_roll(game.run, warrior, foe, Blow(tags=tags)).level for tags in ((), ("magical",))]
    assert (levels, foe_of(game.run, foe).type) == ([12, 9], "undead")
