import pytest

from engine.api import RUN, Doorway, Setup, Tracks, Whereabouts, kill
from engine.dice.sources import SeededDice
from engine.rules.questions import Quit
from engine.runs.bots import BasicBot
from engine.runs.game import Game as SavedGame
from engine.testing import registry_of
from packs.core.components.combatants import Scores
from packs.core.components.places import Chamber, Expedition
from packs.core.rules.domains import begin_domain, grow_beyond
from packs.core.rules.light import rooms_of_light
from packs.core.rules.people import chamber, current_domain, here, survivors
from packs.core.rules.pools import fill
from packs.core.rules.stairs import region_of
from packs.core.rules.travel import arrive
from packs.core.terms import Pool

ROOM, CORRIDOR, QUIET = 26, 25, 8


@pytest.fixture
def hero(game):
    hero = game.hero("torch")
    enter(game, hero, 2)
    return hero


def enter(game, hero, depth):
    game.dice(d10=[1, 9] if depth != 10 else [9], d100=[ROOM], d12=[12])
    game.world.state(Whereabouts).region = region_of(depth)
    game.world.put(RUN, Expedition(*begin_domain(game.run, depth, way_back=True), leader=hero))
    chamber(game.run).agenda.clear()
    arrive(game.run)


def unexplored(game):
    return next(entity for entity, doorway in game.world.each(Doorway) if len(doorway.areas) == 1)


def grow(game, shape=ROOM, **dice):
    game.dice(d100=[shape], **dice)
    return game.world.get(grow_beyond(game.run, unexplored(game)), Chamber)


def dice(game):
    return {name: track.sides for name, track in game.world.state(Tracks).by_id.items()}


def find_lair(game):
    return [grow(game, **{die: [2]}) for die in ("d12", "d10", "d8", "d6", "d4")]


def test_25_or_less_is_a_corridor_which_makes_no_lair_check_and_cannot_be_searched(game, hero):
    corridor = grow(game, CORRIDOR)
    assert (corridor.corridor, corridor.searches_left, dice(game)) == (True, 0, {"tension": 8, "lair": 12})


def test_the_lair_is_the_room_in_which_the_lair_die_runs_out(game, hero):
    assert [room.lair for room in find_lair(game)] == [False] * 4 + [True]
    assert dice(game) == {"tension": 8, "exit": 8}


def test_after_the_lair_rooms_and_corridors_roll_for_the_exit_and_the_domain_goes_on(game, hero):
    find_lair(game)
    areas = [
        grow(game, ROOM, d8=[1]),
        grow(game, CORRIDOR, d6=[2]),
        grow(game, d4=[3]),
        grow(game, CORRIDOR, d4=[1]),
    ]
    assert [area.exit for area in (*areas, grow(game))] == [False, False, False, True, False]


def test_the_lair_need_not_be_entered(game, hero):
    game.world.state(Tracks).by_id["lair"].sides = 4
    start, doorway = here(game.run), unexplored(game)
    game.dice(d20=[11], d10=[6], d100=[ROOM], d4=[1])
    question = game.scene.play(f"go:{doorway}", "decline")
    assert (here(game.run), rooms_of_light(game.run)) == (start, 20)
    assert question.option(f"go:{doorway}").note == "lair"
    assert question.default != f"go:{doorway}"


def test_a_door_is_checked_only_once(game, hero):
    doorway = unexplored(game)
    game.dice(d20=[11, 14], d10=[6], d100=[CORRIDOR], d8=[QUIET, QUIET])
    game.scene.play(f"go:{doorway}", f"go:{doorway}")
    assert rooms_of_light(game.run) == 18


def take_stairs(game, way):
    game.scene.play(way)
    return current_domain(game.run)


def test_each_domain_keeps_its_own_darkness_and_lair_die_and_gives_its_xp_once(game, hero):
    game.row("rising_darkness", 21, hero)
    upper = grow(game, d12=[1]) and chamber(game.run)
    upper.exit, upper.way_back = True, False
    game.world.state(Tracks).by_id["tension"].sides = 4
    game.dice(d10=[1, 9], d100=[CORRIDOR], d8=[QUIET], d20=[1])
    assert (take_stairs(game, "descend").depth, game.score(hero, "magic_resistance")) == (3, 20)
    assert dice(game) == {"tension": 8, "lair": 12}
    game.dice(d8=[QUIET])
    assert (take_stairs(game, "ascend").depth, game.score(hero, "magic_resistance")) == (2, 15)
    assert (chamber(game.run), dice(game)["lair"]) == (upper, 10)
    game.dice(d8=[QUIET])
    assert (take_stairs(game, "descend").depth, game.survivor(hero).xp, rooms_of_light(game.run)) == (
        3,
        50,
        17,
    )


def test_travel_goes_room_by_room_at_the_usual_cost(game, hero):
    doorway = unexplored(game)
    game.dice(d20=[11, 14], d10=[6], d100=[CORRIDOR], d8=[QUIET, QUIET])
    game.scene.play(f"go:{doorway}", "travel", "travel:entrance")
    assert (chamber(game.run).way_back, rooms_of_light(game.run)) == (True, 18)


def test_foreseen_rooms_hold_what_was_seen(game, hero):
    game.dice(d20=[9, 10, 2, 9], d6=[1], d100=[21, 36])
    game.scene.apply("foresee", hero)
    assert "Merchant; Amalgam; Tremor" in game.scene.log
    game.dice(d20=[11], d10=[6], d100=[ROOM], d12=[12], d8=[QUIET])
    assert game.scene.play(f"go:{unexplored(game)}").option("trade")


def test_the_tenth_domain_holds_the_throne_and_its_overseer_bars_the_way_out(game):
    hero = game.hero("torch")
    enter(game, hero, 10)
    throne = find_lair(game)[-1]
    journey = game.world.get(RUN, Expedition)
    journey.area = next(entity for entity, room in game.world.each(Chamber) if room is throne)
    throne.agenda.clear()
    arrive(game.run)
    assert (throne.name, game.scene.play().option("leave")) == ("The Midnight Throne", None)
    game.run.dice = SeededDice(0, "rules")
    kill(game.run, game.foe(current_domain(game.run).overseer), "a test")
    assert game.scene.play("leave", "decline").option("leave")
    assert (game.scene.play("leave", "accept"), game.run.ending.outcome) == (None, "victory")


def test_a_resting_domain_is_in_the_save(tmp_path):
    registry, path = registry_of("core"), tmp_path / "run.save"

    class Climber(BasicBot):
        """Takes the plain way until it can take the stairs that it wants, and then stops."""

        def __init__(self, stairs):
            self.stairs, self.taken = stairs, False

        def answer(self, question):
            if question.kind == "explore" and self.taken:
                raise Quit
            if question.option(self.stairs):
                self.taken = True
                return self.stairs
            return super().answer(question)

    with SavedGame.start(registry, path, registry.campaign("core:necropolis"), Setup(quick=True), 1) as saved:
        while not saved.run.world.each(Chamber):
            saved.run.tick()
        first = chamber(saved.run)
        first.exit = True
        for who in survivors(saved.run):
            saved.run.world.get(who, Scores).base.update(health=999, sanity=999, dodge=80, unarmed_combat=80)
            fill(saved.run, who, *Pool)
        with pytest.raises(Quit):
            saved.play(Climber("descend"))
    with SavedGame.resume(registry, path) as saved, pytest.raises(Quit):
        try:
            saved.play(Climber("ascend"))
        finally:
            assert (current_domain(saved.run).depth, chamber(saved.run).name) == (1, first.name)
