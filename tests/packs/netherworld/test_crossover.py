from contextlib import suppress
from itertools import repeat

import pytest

from engine.api import Character, Modifiers, Outcome, Setup, is_alive, kill, leave
from engine.rules.questions import Quit
from engine.runs.bots import BasicBot
from engine.runs.game import Game
from engine.testing import registry_of
from packs.core.rules.belongings import belongings
from packs.core.rules.people import here
from packs.netherworld.components.party import Hero
from packs.netherworld.components.revenants import Revenant
from packs.netherworld.crossover.callings import companion_of, revenant_of
from packs.netherworld.rules.agenda import later
from packs.netherworld.rules.exits import get_out
from packs.netherworld.rules.party import heroes

BOTH = registry_of("core", "netherworld")
CROSSOVER = "netherworld:crossover"


@pytest.mark.parametrize(("level", "becomes"), [(1, 6), (3, 6), (4, 7), (8, 8), (12, 9), (20, 9)])
def test_a_survivor_wakes_at_level_six_and_one_more_for_every_four(level, becomes):
    dead = Character("Ada", level, ("core:tracker", "core:zealot"), alive=False)
    assert revenant_of(BOTH.catalog, dead) == Revenant("Ada", "netherworld:rogue", becomes)


def test_a_companion_may_have_died_in_either_game_but_in_no_other():
    dead = [Character("Ada", 8, (each,), False) for each in ("core:zealot", "netherworld:elf", "mod:spy")]
    assert [companion_of(BOTH.catalog, each) for each in dead] == [
        Revenant("Ada", "netherworld:cleric", 8),
        Revenant("Ada", "netherworld:elf", 8),
        None,
    ]


def test_every_mastery_has_one_calling():
    named = [mastery for calling in BOTH.catalog.entries["calling"].values() for mastery in calling.masteries]
    assert sorted(named) == sorted(BOTH.catalog.entries["mastery"])


def test_neither_game_alone_loads_any_of_it():
    assert not any("calling" in registry_of(pack).catalog.kinds for pack in ("core", "netherworld"))


class Plain(BasicBot):
    """Takes the plain move, and quits when `until` holds at a question at which the run is saved whole."""

    def __init__(self, until=lambda question: False, offer="accept"):
        self.until, self.offer, self.offers = until, offer, 0

    def answer(self, question):
        if question.top_level and self.until(question):
            raise Quit
        self.offers += question.kind == "second_chance"
        return self.offer if question.kind == "second_chance" else super().answer(question)


class Walker(Plain):
    """Walks on until there is a gate, and lets its guardians speak first."""

    def answer(self, question):
        if question.kind == "opening":
            return "accept"
        wanted = (question.option(each) for each in ("go_home", "gate_guardians"))
        return next((option.id for option in wanted if option), None) or super().answer(question)


def smooth_the_way(run):
    """Nothing stirs, the second new hex has a gate, and its guardians are Salamandrines who would trade."""
    faces = {
        "Encounter": repeat(1),
        "A new gate": iter([5, 6]),
        "At the gate": repeat(4),
        "Netherworld Minions": repeat(3),
        "Humanoid Minions": repeat(3),
        "Reaction": repeat(2),
    }
    roll = run.roll
    run.roll = lambda dice, purpose, *_, **__: (
        next(faces[purpose]) if purpose in faces else roll(dice, purpose)
    )


def play(saved, player):
    with suppress(Quit):
        return saved.play(player)


def die(path, *switched_off, offer="accept", name="Ada"):
    """A survivor who never eats, rests or runs."""
    setup, player = (
        Setup(name, True, 1, switched_off),
        Plain(lambda q: q.campaign != "core:necropolis", offer),
    )
    with Game.start(BOTH, path, BOTH.campaign("core:necropolis"), setup, seed=3) as saved:
        return play(saved, player), player.offers


def test_declining_or_switching_the_crossover_off_lets_the_death_stand(tmp_path):
    declined, switched_off = die(tmp_path / "a", offer="decline"), die(tmp_path / "b", CROSSOVER)
    assert [(ending.outcome, offers) for ending, offers in (declined, switched_off)] == [
        (Outcome.DEATH, 1),
        (Outcome.DEATH, 0),
    ]


def test_a_survivor_dies_resumes_in_the_netherworld_escapes_and_plays_on(tmp_path):
    die(tmp_path / "earlier", offer="decline", name="Bede")
    fell = {}

    class Witness(Plain):
        def answer(self, question):
            if question.kind == "second_chance":
                run, who = saved.run, question.actor
                fell.update(who=who, room=here(run), things=[each.id for each in belongings(run, who).things])
            return super().answer(question)

    with Game.start(
        BOTH, tmp_path / "run", BOTH.campaign("core:necropolis"), Setup("Ada", True), seed=3
    ) as saved:
        assert play(saved, Witness(lambda question: question.campaign != "core:necropolis")) is None

    with Game.resume(BOTH, tmp_path / "run") as saved:
        run = saved.run
        assert run.campaign.id == "netherworld:second_chance"
        assert {"Ada", "Bede"} < {run.name(who) for who in heroes(run)}
        assert [run.world.get(who, Hero).kit for who in heroes(run)] == [[]] * 4
        smooth_the_way(run)
        play(saved, Walker(lambda question: question.campaign == "core:necropolis"))
        told = [message.text for message in saved.log.messages]
        assert "The way to the gate is clear." in told

    with Game.resume(BOTH, tmp_path / "run") as saved:
        run, who = saved.run, fell["who"]
        assert (run.campaign.id, is_alive(run, who), here(run)) == ("core:necropolis", True, fell["room"])
        assert [each.id for each in belongings(run, who).things] == fell["things"]
        assert ("Mark of the Trenches", 10) in Modifiers(run, who).total("resolve").parts
        ending = play(saved, player := Plain())
        assert (ending.outcome, player.offers) == (Outcome.DEATH, 0)


@pytest.mark.parametrize("lose", [lambda run, who: kill(run, who, "a test"), leave], ids=["dead", "left"])
def test_the_death_stands_if_the_others_get_home_without_the_survivor(tmp_path, lose):
    cause = die(tmp_path / "a", offer="decline")[0].cause
    die(tmp_path / "b")
    with Game.resume(BOTH, tmp_path / "b") as saved:
        run = saved.run
        lose(run, next(who for who in heroes(run) if run.name(who) == "Ada"))
        later(run, get_out)
        ending = play(saved, Plain())
        assert (run.campaign.id, ending.outcome, ending.cause) == ("core:necropolis", Outcome.DEATH, cause)
