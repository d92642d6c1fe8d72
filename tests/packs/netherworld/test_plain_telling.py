"""The marked choice is a safe one, and the log and the panels say what happened and why."""

import pytest

from engine.api import Total, hex_step, kill
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.rules import land
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.defences import defend
from packs.netherworld.rules.exploding import throw
from packs.netherworld.rules.hex_menu import offers
from packs.netherworld.rules.hordes import bring_in
from packs.netherworld.rules.marches import way_to
from packs.netherworld.views import reasons
from packs.netherworld.views.field import battlefield
from packs.netherworld.views.land import caption
from packs.netherworld.views.party import status
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import face
from tests.packs.netherworld.outdoors import MIDDLE, SOUTH, pick, stand_in, where
from tests.packs.netherworld.townsfolk import in_town
from tests.packs.netherworld.wayside import ones_after_the_script


@pytest.fixture
def climber(game):
    who = game.hero()
    stand_in(game, "mountains", around="canyons")
    land.journey(game.run).trail = [SOUTH]
    land.place_at(game.run, SOUTH).days, game.stores.rations = 3, 5
    return who


def test_enter_turns_back_from_the_mountains_and_does_not_climb(game, climber):
    pick(game, "", d8=[6, 1], d6=[1])
    assert where(game) == SOUTH


def test_a_way_over_the_mountains_tells_of_the_fall(game, climber):
    why = {option.id: option.odds().why for option, _ in offers(game.run) if option.at}
    assert "50% to get lost" in why["travel:north"] and "75% to fail the climb" in why["travel:north"]
    assert "50% to get lost" in why["travel:south"] and "fail the climb" not in why["travel:south"]


def test_a_march_turns_back_where_that_is_quicker_than_a_climb(game, climber):
    beside = hex_step(MIDDLE, "south-west")
    assert way_to(game.run, beside) == [SOUTH, beside]


@pytest.mark.parametrize(
    ("faces", "bonus", "level", "defending", "text"),
    [
        ([5], 0, 5, False, "Roll 5 vs 5"),
        ([1], 7, 7, False, "Roll 1 +7 = 8 vs 7 (natural 1)"),
        ([1], 0, 7, True, "Roll 1 vs 7"),
        ([6], 3, 9, True, "Roll 6 +3 = 9 vs 9 (a tie fails)"),
        ([8, 1], 0, 12, True, "Roll 8+1 = 9 vs 12 (natural 8)"),
    ],
)
def test_a_roll_says_why_it_went_against_its_total(game, faces, bonus, level, defending, text):
    game.dice(d8=faces)
    throw(game.run, "Roll", Total([("luck", bonus)]), level, defending=defending)
    assert text in game.scene.log


def test_a_wound_names_the_foe_as_every_other_line_does(game):
    hero = game.hero()
    game.fight("zombies", 1)
    game.dice(d8=[1])
    defend(game.run, hero, game.foes()[0])
    assert "loses 1 life to the Zombies." in game.scene.log


def test_a_dead_hero_stays_on_the_panel_until_the_place_is_filled(game):
    def dead():
        return [row.text for row in status(game.run).sections[0].rows if getattr(row, "value", "") == "dead"]

    fallen = [game.hero() for _ in range(4)][-1]
    kill(game.run, fallen, "a fall")
    assert dead() == [game.run.name(fallen)]
    game.hero()
    assert dead() == []


def test_a_spell_on_its_own_caster_names_them(game):
    cleric = game.hero("cleric")
    game.set_life(cleric, 1)
    assert f"Healing on {game.run.name(cleric)}" in [
        each.option.label for each in deeds(game.run, cleric, "peace")
    ]


def test_each_day_is_a_new_visit_to_the_field(game, climber):
    first = battlefield(game.run).visit
    land.land(game.run).day += 1
    assert battlefield(game.run).visit != first


def test_every_caption_of_a_town_explains_itself(game):
    in_town(game, favoured=True, furnace_crew=full("zombies"))
    why = {line.text: line.why() for line in caption(game.run)}
    assert list(why) == ["Lord", "Wardens", "Soul Furnace", "The Lord's favour"] and all(why.values())
    assert "Up to 15 come" in why["Wardens"]


def test_enter_goes_to_market_before_it_leaves_a_town(game):
    town, _ = in_town(game)
    ones_after_the_script(game)
    pick(game, "", "leave")
    assert (where(game), town.busy_on) == (MIDDLE, 1)
    pick(game, "")
    assert where(game) != MIDDLE


def test_several_of_one_kind_can_be_told_apart(game):
    game.hero()
    ones_after_the_script(game)
    game.fight("lictor")
    names = [game.run.name(bring_in(game.run, full("lictor"))) for _ in range(2)]
    assert names == ["Lictor 2", "Lictor 3"]


def test_a_foe_that_fights_to_the_death_is_not_said_to_flee(game):
    game.hero()
    foe = face(game, terms=Meeting(to_the_death=True), more="morale = 0")
    assert reasons.morale(game.run, foe) == "It never flees."


def test_a_foes_card_counts_its_powers_in_its_morale(game):
    game.hero()
    foe = face(game, more='morale = 1\nmodifiers = [{ gives = "bonus", to = "morale", amount = 1 }]')
    assert reasons.morale(game.run, foe).endswith("of a D6+2.")


@pytest.mark.parametrize(
    ("verb", "faces", "told"),
    [
        ("behold_obscenity", [6], "passes the fear save."),
        ({"do": "ordeal", "level": 4, "against": "traps"}, [6], "passes the traps save."),
        ({"do": "save", "level": 4, "fail": [{"do": "mend", "amount": 0}]}, [2], "fails the save."),
        ({"do": "find_the_way", "save": {"level": 6}, "fail": []}, [2], "The party loses its bearings."),
    ],
)
def test_a_save_that_nothing_comes_of_is_put_in_words(game, verb, faces, told):
    who = game.hero()
    game.dice(d8=faces)
    game.scene.apply(verb, who)
    assert game.scene.log.endswith(told)
