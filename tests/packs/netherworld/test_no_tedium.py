"""Pressing on, fighting on, standing orders, and going back."""

import pytest

from engine.api import ACCEPT, BACK, DECLINE, FIVE_SYSTEMS, current_fight, inflict
from packs.netherworld.components.heroes import Tactics
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.components.party import Life
from packs.netherworld.rules.advancement import prepare_spells, roll_xp
from packs.netherworld.rules.agenda import later
from packs.netherworld.rules.dungeon_menu import offers
from packs.netherworld.rules.madness import change_madness
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.muster import make_party, muster
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.underground import chamber
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import stand_in
from tests.packs.netherworld.underfoot import CORRIDOR, EMPTY, ROOM, Loaded, go_below, take

OGRE = """
[foe.ogre]
name = "Ogre"
rank = "boss"
type = "humanoid"
glyph = "O"
colour = "#808080"
level = {level}
life = 99
"""


def facts(option):
    return {line.text: line.value for line in option.facts()}


def asked(game, kind):
    return [each for each in game.scene.player.questions if each.kind == kind]


def test_pressing_on_goes_through_an_empty_corridor_to_a_new_room(game):
    go_below(game, "labyrinth", d6=[6])
    option = next(each for each, _ in offers(game.run) if each.key == "p")
    assert facts(option) == {"Places walked again": "0", "An ambush there": "0%"}
    take(game, option.id, d6=[CORRIDOR, *EMPTY, ROOM, *EMPTY])
    assert not chamber(game.run).corridor


def fight_on(game, level, meanwhile=lambda hero: None):
    """Every die shows 4. Gives the hero, once the player is asked again."""
    game.scene.define(OGRE.format(level=level))
    hero, ogre = game.hero(), game.fight("test:ogre")
    game.run.dice = Loaded(4)
    game.answer(f"fight_on:{ogre}", "pass")
    game.scene.process(*FIVE_SYSTEMS, until=lambda: game.world.state(Tactics).onslaught)
    meanwhile(hero)
    game.scene.process(*FIVE_SYSTEMS, until=lambda: len(asked(game, "combat_action")) == 2)
    return hero


def test_fighting_on_stops_after_ten_rounds(game):
    fight_on(game, level=4)
    assert current_fight(game.run).round == 11


def test_fighting_on_stops_when_a_hero_is_down_to_half(game):
    life = game.world.get(fight_on(game, level=9), Life)
    assert (life.current, life.maximum) == (6, 12)


@pytest.mark.parametrize(
    "mishap",
    [
        lambda game, hero: change_madness(game.run, hero, 1),
        lambda game, hero: inflict(game.run, hero, full("cursed")),
        lambda game, hero: game.hero("rogue"),
    ],
)
def test_fighting_on_stops_when_something_changes(game, mishap):
    fight_on(game, 4, lambda hero: mishap(game, hero))
    assert current_fight(game.run).round == 2


def test_slipping_past_and_waiting_take_standing_orders(game):
    game.hero(), stand_in(game, "caverns")
    game.run.dice = Loaded(4)
    meet(game.run, [full("possessed_dwarves")], Meeting(evadable=True))
    game.answer(DECLINE, DECLINE)
    game.run.rules.first_side(game.run, current_fight(game.run))
    shown = [(each.standing_order, each.option(ACCEPT).label) for each in game.scene.player.questions]
    assert shown == [("Slip past foes", "Slip past"), ("See what foes do", "See what they do")]


def test_a_purchase_shows_its_outcome_and_can_be_backed_out_of(game):
    hero, game.stores.necros = game.hero(), 4
    game.run.dice = Loaded(1)
    game.answer("buy", "buy:rations", BACK, "buy", "buy:rations", "lots:10", BACK, "leave")
    game.scene.apply({"do": "merchant", "kind": "salamandrine_men"}, hero)
    assert facts(asked(game, "quantity")[0].option("lots:10")) == {
        "Necros": "4 → 0",
        "Rations": "0 → 10",
        "To pay in kind or in blood": "6",
    }
    assert (game.stores.necros, game.stores.rations, game.life(hero)) == (4, 0, [12])


def test_a_level_shows_its_gains_and_is_not_taken_until_its_spell_is(game):
    wizard = game.hero("wizard")
    game.dice(d8=[8])
    game.answer("level", BACK, "level", f"spell:{full('sleep')}")
    roll_xp(game.run, wizard)
    assert (game.sheet(wizard).level, len(asked(game, "advance"))) == (7, 2)
    assert facts(asked(game, "advance")[0].option("level"))["Level"] == "7 → 8"


def test_going_back_from_the_first_spell_leaves_them_all(game):
    wizard = game.hero("wizard")
    before = dict(game.sheet(wizard).spells)
    game.answer(f"spell:{full('sleep')}", BACK, BACK)
    prepare_spells(game.run, wizard)
    assert game.sheet(wizard).spells == before


def at_the_muster(game, *answers):
    make_party(game.run)
    party = fighters(game.run)
    game.answer(f"change:{party[0]}", *answers, "set_out")
    later(game.run, muster)
    game.follow_agenda()
    return party


def test_replacing_a_hero_can_be_backed_out_of(game):
    assert at_the_muster(game, "replace", f"class:{full('dwarf')}", BACK, BACK) == fighters(game.run)
    assert facts(asked(game, "level")[0].option("level:9"))["Level"] == "6 → 9"


def test_a_packs_gear_joins_the_supplies_at_the_muster(game):
    game.scene.define('[gear.chalk]\nname = "Chalk"\ncost = 2')
    leader = at_the_muster(game, "shop", "buy:test:chalk")[0]
    assert game.sheet(leader).kit[-1].gear == "test:chalk"
