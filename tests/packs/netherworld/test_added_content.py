"""The rules allow for tables, maps and scenes that a pack has changed."""

import pytest

from engine.api import RUN, ContentError
from packs.netherworld.components.dungeons import Chamber, Delving, Ruin
from packs.netherworld.components.land import Land
from packs.netherworld.rules import land, rooms
from packs.netherworld.rules.days import put_party
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.delves import lock_save
from packs.netherworld.rules.equipment import give_gear
from packs.netherworld.rules.gates import gate_here, open_gate, try_the_gate
from packs.netherworld.rules.lords import pay_homage
from packs.netherworld.rules.objectives import aims, choose_objective, sight_a_stronghold
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.rolls import bonus_for
from packs.netherworld.rules.underground import has_light
from packs.netherworld.tables import MINIONS
from tests.packs.netherworld.outdoors import MIDDLE, pick, stand_in
from tests.packs.netherworld.townsfolk import in_town

ISLE = """
[chart.isle]
inherits = "netherworld:known_parts"
name = "Isle"
rows = ["d p"]
gates = [[1, 0]]
"""


def test_a_new_objective_can_be_picked(game):
    game.party()
    game.scene.define('[mission.hoard]\ninherits = "netherworld:heroic_rescue"\nname = "Hoard"')
    game.answer("test:hoard")
    choose_objective(game.run)
    assert aims(game.run).objective.entry == "test:hoard"


@pytest.mark.parametrize(("city", "sights"), [("false", {"stronghold": [MIDDLE]}), ("true", {})])
def test_a_new_town_is_a_stronghold_unless_it_is_a_city(game, city, sights):
    game.party()
    game.scene.define(f"""
[terrain.fort]
inherits = "netherworld:stronghold"
name = "Fort"

[charter.fort]
name = "Fort"
terrain = "fort"
city = {city}
""")
    stand_in(game, "test:fort")
    sight_a_stronghold(game.run)
    assert aims(game.run).sights == sights


def test_new_gear_can_be_a_scroll_and_a_light(game):
    who = game.hero()
    game.scene.define(
        '[gear.rune]\nname = "Rune"\nlantern = true\nscroll = true\nspell = "netherworld:healing"'
    )
    give_gear(game.run, who, "test:rune")
    game.set_life(who, 1)
    assert has_light(game.run)
    (healing,) = deeds(game.run, who, "peace")
    game.dice(d6=[2])
    healing.do()
    assert (game.life(who)[0] > 1, has_light(game.run)) == (True, False)


def test_a_scroll_that_is_given_with_no_spell_is_blank(game):
    who = game.hero()
    game.scene.apply({"do": "give", "gear": "netherworld:scroll"}, who)
    assert (game.sheet(who).kit[-1].gear, list(deeds(game.run, who, "peace"))) == ("netherworld:scroll", [])


@pytest.mark.parametrize("how", ['knacks = ["picks_locks"]', 'kind_of = "netherworld:rogue"'])
def test_a_new_class_can_pick_locks(game, how):
    game.scene.define(f'[class.tinker]\ninherits = "netherworld:dwarf"\nname = "Tinker"\n{how}')
    _, tinker = game.hero("warrior", level=9), game.hero("test:tinker")
    roll = lock_save(game.run, Chamber(ruin=0, depth=0, name="Vault", lock=5))
    assert (roll.who, bonus_for(game.run, roll).value) == (tinker, 6)


def test_a_map_needs_neither_trenches_nor_a_shrine(game):
    who = game.hero()
    game.scene.define(ISLE)
    game.world.put(RUN, Land(chart="test:isle"))
    put_party(game.run, (0, 0))
    game.scene.apply({"do": "ride_with_pilgrims", "to": "netherworld:shrine"}, who)
    assert (land.trenches(game.run).at, "on no chart" in game.scene.log) == ((1, 0), True)


@pytest.mark.parametrize("table", ["minions", "wanderers"])
def test_a_foe_may_have_a_row_of_its_own_in_a_table_of_tables(game, table):
    game.party()
    game.scene.define(f"""
[dungeon.pit]
name = "Pit"
rooms = 3
room_names = ["Pit"]
minions_share = "a sub-table"
[foe.imp]
name = "Imp"
rank = "minion"
type = "demon"
glyph = "i"
colour = "#ff0000"
level = 3
[patch.table."netherworld:{table}"]
rows = [{{ result = "imp" }}]
""")
    pit = game.world.spawn(Ruin("test:pit", None))
    game.world.put(RUN, Delving(pit, [], area=game.world.spawn(Chamber(ruin=pit, depth=0, name="Pit"))))
    game.dice(d7=[7])
    if table == "minions":
        assert rooms.roll_occupant(game.run, MINIONS) == "test:imp"
    else:
        rooms.wandering_monsters(game.run)
        assert [game.run.name(each) for each in game.foes()] == ["the Imp"]


@pytest.mark.parametrize(
    "verb", [{"do": "occupants"}, {"do": "accost", "reaction": "netherworld:fight"}], ids=["dungeon", "town"]
)
def test_foes_who_are_written_for_indoors_are_simply_met_out_of_doors(game, verb):
    who = game.hero()
    game.scene.define('[foe.imp]\ninherits = "netherworld:skeletons"\nname = "Imp"\nnumber = 2\nlevel = 3')
    game.scene.apply(verb | {"foe": "test:imp"}, who)
    assert game.life(*game.foes()) == [2]


def test_a_kind_of_a_class_adds_what_that_class_adds_to_a_save(game):
    game.scene.define(
        '[class.tinker]\ninherits = "netherworld:dwarf"\nname = "Tinker"\nkind_of = "netherworld:rogue"'
    )
    tinker = game.hero("test:tinker")
    game.dice(d8=[2])
    game.scene.apply(
        {"do": "save", "level": 8, "adds": {"netherworld:rogue": "level"}, "fail": ["wound"]}, tinker
    )
    assert game.life(tinker) == [11]


def test_a_new_class_can_hold_a_gate_open_and_lean_to_an_objective(game):
    game.scene.define(
        '[class.seer]\ninherits = "netherworld:dwarf"\nname = "Seer"\nknacks = ["holds_gates"]\nleaning = 2'
    )
    seer, _ = game.hero("test:seer"), game.hero("test:seer")
    stand_in(game, "canyons")
    open_gate(game.run)
    game.sheet(seer).madness = 5
    game.dice(d8=[3], d6=[4])
    try_the_gate(game.run)
    game.answer("roll")
    choose_objective(game.run)
    assert gate_here(game.run)
    assert aims(game.run).objective.entry == "netherworld:soul_harvest"


def test_a_paladin_refuses_apotheosis_however_the_table_is_patched(game):
    game.hero("paladin")
    game.scene.define('[patch.table."netherworld:objectives"]\nset.rows.7.result = "netherworld:conversion"')
    offered = []
    game.scene.player.answer = lambda question: offered.extend(question.options) or "netherworld:conversion"
    choose_objective(game.run)
    assert {"Conversion", "Apotheosis"} & {option.label for option in offered} == {"Conversion"}


def test_a_new_terrain_can_hide_things_and_take_in_the_banished(game):
    game.hero()
    game.scene.define(f"""{ISLE}set.legend.d = "pits"

[terrain.pits]
inherits = "netherworld:canyons"
name = "Pits"
harrowing = true
hiding_places = true
""")
    game.world.put(RUN, Land(chart="test:isle"))
    put_party(game.run, (0, 0))
    game.stores.clues = 3
    pick(game, "secrets", f"netherworld:hidden_treasure:{leader(game.run)}", d6=[1, 1, 1])
    assert (land.trenches(game.run).at, game.stores.gold) == ((0, 0), 30)


def test_a_town_may_have_a_quest_of_its_own(game):
    game.scene.define('[patch.charter."netherworld:stronghold"]\nset.quest = "netherworld:clear_a_dungeon"')
    in_town(game)
    game.answer("offer:1", "done", "accept")
    game.dice(d6=[4])
    pay_homage(game.run)
    assert [quest.entry for quest in aims(game.run).quests] == ["netherworld:clear_a_dungeon"]


@pytest.mark.parametrize("verb", ['do = "occupants"', 'do = "accost", reaction = "netherworld:fight"'])
def test_a_verb_that_names_no_foes_is_refused_at_load(game, verb):
    with pytest.raises(ContentError, match="either a `foe` or a `table`"):
        game.scene.define(f'[scene.nobody]\nname = "Nobody"\neffects = [{{ {verb} }}]')
