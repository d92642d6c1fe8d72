"""The odds shown between fights, against every way that the dice can fall."""

from contextlib import suppress

import pytest

from engine.api import EncountersDue, check_track
from packs.core.components.places import Chest, Lock
from packs.core.rules import darkness, locks
from packs.core.rules.darkness import chance_of_calm
from packs.core.rules.outlook import opening_odds
from packs.core.rules.people import chamber
from packs.core.rules.rest import catch_breath, sleep, wake
from packs.core.rules.traps import roll_trap, spots
from tests.packs.core.enumeration import mean_of
from tests.packs.core.exploration.ledger import supplied, tension, wanderer


class Stopped(Exception):
    """The rule has gone far enough to tell."""


def stop(*_):
    raise Stopped


def gets_through(rule):
    with suppress(Stopped):
        return rule() is not False
    return False


def facts(option):
    return {line.text: line.value for line in option.facts()}


@pytest.mark.parametrize("parts", [(), (Chest(),)], ids=["door", "chest"])
def test_the_chance_that_it_is_neither_locked_nor_trapped(game, monkeypatch, parts):
    who = wanderer(game)
    shown = opening_odds(game.run, who, game.world.spawn(Lock(), *parts))()
    monkeypatch.setattr(locks, "roll_trap", stop)
    monkeypatch.setattr(locks.checks, "random_difficulty", stop)

    def trial():
        return gets_through(lambda: locks.try_to_open(game.run, who, game.world.spawn(Lock(), *parts)))

    assert shown.chance == pytest.approx(mean_of(game, trial))


def test_the_chance_to_open_a_lock_that_has_been_tried(game, monkeypatch):
    who = wanderer(game, athletics=25)
    monkeypatch.setattr(locks, "make_noise", lambda run: None)

    def door():
        return game.world.spawn(Lock(locked=True, trap="", failed_forcings=1))

    def trial():
        return locks.try_to_open(game.run, who, door())

    assert opening_odds(game.run, who, door())().chance == pytest.approx(mean_of(game, trial))


def test_the_chance_to_spot_a_trap(game, monkeypatch):
    who = wanderer(game, perception=15)
    game.dice(d10=[1])
    trap = roll_trap(game.run)
    monkeypatch.setattr("packs.core.rules.traps.trigger", lambda *_: None)
    spotted = mean_of(game, lambda: spots(game.run, who, trap, who))
    assert f"spotted {spotted:.0%}" in opening_odds(game.run, who, game.world.spawn(Lock()))().why


@pytest.mark.parametrize(("sides", "rolls"), [(8, 2), (8, 3), (6, 3), (4, 2)])
def test_the_chance_that_a_journey_raises_no_darkness(game, monkeypatch, sides, rolls):
    wanderer(game)
    monkeypatch.setattr(darkness, "darkness_rises", stop)

    def trial():
        tension(game).sides = sides
        return gets_through(lambda: [check_track(game.run, darkness.TENSION) for _ in range(rolls)])

    assert darkness.chance_of_calm(sides, rolls) == pytest.approx(mean_of(game, trial))


def test_a_doorway_tells_the_tension_roll_and_what_lies_beyond(game):
    wanderer(game)
    tension(game).sides = 4
    way = next(option for option in game.scene.play().options if option.id.startswith("go:"))
    assert facts(way) == {"The darkness rises": "50%", "Not searched.": ""}


def test_a_search_tells_its_chance_of_a_fumble(game):
    wanderer(game)
    assert facts(game.scene.play().option("search")) == {"A fumble": "6%"}


def test_a_breath_tells_the_mean_toughness_that_it_restores(game, monkeypatch):
    who = wanderer(game)
    game.set(who, toughness=16)
    shown = facts(game.scene.play().option("breath"))
    monkeypatch.setattr("packs.core.rules.rest.burn_down", lambda *_: None)

    def trial():
        game.set(who, toughness=16)
        tension(game).sides = 8
        catch_breath(game.run, who)
        return game.pool(who, "toughness") - 16

    assert shown == {"Mean Toughness regained": f"{mean_of(game, trial):.1f}", "Tension Die": "D8 → D6"}


def test_each_camp_task_shows_the_camp_that_would_result(game):
    who = supplied(game)
    game.survivor(who).exhaustion = 9
    torch = game.scene.play("camp").option("core:craft_torch")

    def trial():
        sleep(game.run, -2, [])
        intruders = game.world.state(EncountersDue).queue
        return not (intruders and intruders.pop())

    shown = facts(torch)
    assert (shown["Exhaustion before sleep"], shown["On waking"]) == ("9 → 10 of 21", "0; 5 if disturbed")
    assert shown["Camp Check D20-2"] == f"{mean_of(game, trial):.0%} safe"
    assert "-2 = Craft a torch -2" in torch.facts()[-1].why()


def test_the_exhaustion_foretold_for_a_hungry_disturbed_rest_comes_true(game):
    who = wanderer(game)
    game.survivor(who).exhaustion = 9
    outlook = {row.text: row.value for row in game.scene.play("camp").sheet.sections[0].rows}
    game.dice(d20=[1], d4=[1])
    sleep(game.run, 2, [who])
    chamber(game.run).agenda.clear()
    wake(game.run)
    assert (outlook["On waking"], game.survivor(who).exhaustion) == ("2; 6 if disturbed", 6)


def test_rounding_never_takes_the_chance_of_calm_past_certainty():
    assert max(chance_of_calm(sides, rolls) for sides in (4, 6, 8, 10, 12, 20) for rolls in range(7)) == 1
