"""What the land keeps, what other packs hear of it, and what a save must hold."""

import pytest

from engine.api import FIVE_SYSTEMS, FightResult, Side, current_fight, hex_step, hookimpl, inflict
from engine.runs.loop import capture, restore
from engine.testing import registry_of
from packs.netherworld.components.land import HexArea
from packs.netherworld.components.souls import PureSouls
from packs.netherworld.entries.heroes import HeroClass
from packs.netherworld.rules import land
from packs.netherworld.rules.days import move
from packs.netherworld.rules.hordes import bring_in
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.bestiary import finish
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import NORTH, menu, pick, stand_in
from tests.packs.netherworld.test_castaways import banish, far_off, trenches
from tests.packs.netherworld.test_escape import escape_two_rooms_in
from tests.packs.netherworld.underfoot import Loaded, at_the_entrance, end_fight, go_below, take
from tests.packs.netherworld.wayside import happen, ones_after_the_script


def save_and_resume(game):
    registry = registry_of("netherworld")
    state = capture(registry, game.run)
    for entity in game.world.entities():
        game.world.destroy(entity)
    restore(registry, game.run, state)


def test_a_stranded_hero_is_found_again_after_a_save(game):
    sent, left = far_off(game, 2)
    banish(game, sent)
    finish(game, FightResult.AVOIDED)
    save_and_resume(game)
    assert heroes(game.run) == [left]
    move(game.run, hex_step(trenches(game).at, "north"))
    ones_after_the_script(game)
    game.follow_agenda()
    assert set(heroes(game.run)) == {sent, left}


def test_the_caster_of_escape_still_waits_after_a_save(game):
    warrior, wizard = escape_two_rooms_in(game)
    save_and_resume(game)
    end_fight(game, FightResult.AVOIDED, d6=[1, 2, 2])
    save_and_resume(game)
    assert heroes(game.run) == [warrior]
    end_fight(game, FightResult.AVOIDED, d6=[2])
    assert (at_the_entrance(game), heroes(game.run)) == (True, [warrior, wizard])


@pytest.mark.parametrize(
    ("row", "answer", "lasts"),
    [
        ("mountains/4", "nobody", True),
        ("mountains/10", "choice:1", True),
        ("plateau/2", "choice:1", True),
        ("plateau/2", "choice:3", False),
    ],
)
def test_a_well_a_refuge_and_an_unbroken_altar_can_be_visited_on_another_day(game, row, answer, lasts):
    game.hero(), stand_in(game, "mountains")
    game.run.dice = Loaded(1)
    happen(game, row, answer)
    assert not any(each.startswith("visit:") for each in menu(game))
    land.land(game.run).day += 1
    assert any(each.startswith("visit:") for each in menu(game)) == lasts


def test_a_pure_soul_can_be_consumed_underground(game):
    (hero,) = go_below(game, "shrine", d6=[6])
    game.world.state(PureSouls).held = 1
    inflict(game.run, hero, full("dark_plague"))
    take(game, f"pure_soul:{hero}")
    assert (game.conditions(hero), game.sheet(hero).madness) == ({}, 1)


def test_dwarves_in_a_retinue_attack_first_and_their_master_does_not(game):
    hero = game.hero()
    game.run.dice = Loaded(2)
    master = game.fight("skeletal_beasts")
    bring_in(game.run, full("possessed_dwarves"), 1)
    game.scene.process(*FIVE_SYSTEMS, until=lambda: current_fight(game.run).round)
    fight = current_fight(game.run)
    assert (fight.first, fight.waiting) == (Side.PARTY, [game.foes()[1], hero, master])


def test_packs_hear_of_each_hex_entered_and_of_a_good_nights_rest(game, plug_in):
    heard = []

    class Listener:
        @hookimpl
        def area_entered(self, run, area, first_visit):
            heard.append((run.world.get(area, HexArea).at, first_visit))

        @hookimpl
        def rested(self, who):
            heard.append(who)

    plug_in(Listener(), "netherworld")
    hero, game.stores.rations = game.hero(), 5
    stand_in(game, "caverns")
    for _ in range(2):
        move(game.run, NORTH)
        game.follow_agenda()
    land.journey(game.run).days_here = 1
    pick(game, "camp", d6=[1], d8=[1, 7, 6])
    assert heard == [(NORTH, True), (NORTH, False), hero]


def test_a_bonus_of_the_level_reads_as_words(game):
    text = " ".join(game.run.catalog.get(HeroClass, full("warrior")).rules_text(game.run.catalog))
    assert "adds level to attack rolls" in text.lower()
