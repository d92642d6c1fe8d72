from contextlib import suppress

import pytest

from engine.api import (
    Character,
    EncountersDue,
    Modifiers,
    Outcome,
    Setup,
    Side,
    Table,
    is_alive,
    kill,
)
from engine.rules.patches import patched
from engine.rules.questions import Quit
from engine.runs.bots import BasicBot
from engine.runs.game import Game
from engine.testing import registry_of
from packs.core.rules.belongings import belongings
from packs.core.rules.people import here
from packs.netherworld.components.party import Hero
from packs.netherworld.components.revenants import Revenant
from packs.netherworld.crossover.callings import revenant_of
from packs.netherworld.rules.agenda import later
from packs.netherworld.rules.exits import get_out
from packs.netherworld.rules.party import heroes
from tests.packs.core import harness
from tests.packs.core.harness import FAIL, PASS

BOTH = registry_of("core", "netherworld")
CROSSOVER = "netherworld:crossover"


@pytest.fixture
def game(make_scene):
    return harness.Game(make_scene("core:necropolis", "netherworld"))


@pytest.mark.parametrize(("level", "becomes"), [(1, 6), (3, 6), (4, 7), (8, 8), (12, 9), (20, 9)])
def test_a_survivor_wakes_at_level_six_and_one_more_for_every_four(level, becomes):
    dead = Character("Ada", level, ("core:tracker", "core:zealot"), alive=False)
    assert revenant_of(BOTH.catalog, dead) == Revenant("Ada", "netherworld:rogue", becomes)


def test_every_mastery_has_one_calling():
    named = [mastery for calling in BOTH.catalog.entries["calling"].values() for mastery in calling.masteries]
    assert sorted(named) == sorted(BOTH.catalog.entries["mastery"])


def test_the_events_replace_only_house_rows_and_lose_none():
    before, after = (
        catalog.get(Table, "core:events").rows for catalog in (BOTH.catalog, patched(BOTH.catalog))
    )
    assert [row for row in after if not row.house] == [row for row in before if not row.house]
    assert len({row.name for row in after}) == len({row.name for row in before}) + 5
    assert patched(BOTH.catalog, [CROSSOVER]).get(Table, "core:events").rows == before


def test_neither_game_alone_loads_any_of_it():
    assert not any("calling" in registry_of(pack).catalog.kinds for pack in ("core", "netherworld"))


@pytest.mark.parametrize(
    ("face", "answers", "rolls", "foe", "surprised"),
    [
        (42, [], [], "doom_pyre", None),
        (46, ["1"], [FAIL], "chime_bearer", None),
        (46, ["1"], [PASS], None, None),
        (50, ["2"], [], "salamandrine_man", None),
        (54, ["2"], [], "pale_one", None),
        (54, ["1"], [], None, None),
        (58, [], [PASS], "maggot_man", None),
        (58, [], [FAIL], "maggot_man", Side.PARTY),
    ],
)
def test_each_event_brings_its_foe(game, face, answers, rolls, foe, surprised):
    hero = game.hero()
    game.explore()
    game.answer(*(f"choice:{each}" for each in answers))
    game.dice(d100=rolls)
    game.row("events", face, hero)
    due = [(each.foe, each.surprised) for each in game.world.state(EncountersDue).queue]
    assert due == ([(f"netherworld:{foe}", surprised)] if foe else [])


def test_the_slaver_can_be_paid_in_blood(game):
    hero = game.hero()
    game.explore()
    game.answer("choice:1")
    game.dice(d6=[5])
    game.row("events", 50, hero)
    assert game.lost(hero) == 2


def test_a_doom_pyres_embrace_sets_its_victim_alight(game):
    hero, foe = game.duel("netherworld:doom_pyre")
    game.dice(d100=[FAIL])
    game.act(foe, "Embrace")
    assert game.conditions(hero) == {"burning": 1}


def test_a_chime_bearers_mould_slows_a_dodge(game):
    hero, foe = game.duel("netherworld:chime_bearer")
    game.dice(d100=[12, FAIL, FAIL], d20=[harness.LEG], d6=[2])
    game.act(foe, "Mouldy Claw")
    assert game.score(hero, "dodge") == 45


def test_a_salamandrine_mans_blood_burns_his_killer(game):
    hero, foe = game.duel("netherworld:salamandrine_man")
    game.dice(d100=[FAIL], d4=[4])
    kill(game.run, foe, "a test", hero)
    assert game.lost(hero) == 1


def test_a_pale_one_reaches_through_armour(game):
    hero, foe = game.duel("netherworld:pale_one")
    game.dice(d100=[FAIL], d6=[5])
    game.act(foe, "Reach Through")
    assert game.lost(hero) == 2


def test_a_maggot_man_spoils_a_ration(game):
    hero, foe = game.duel("netherworld:maggot_man")
    game.give(hero, "ration", 2)
    game.dice(d100=[FAIL])
    game.act(foe, "Into the Pack")
    assert game.count(hero, "ration") == 1


class Plain(BasicBot):
    """Takes the plain move, and quits when `until` holds at a question at which the run is saved whole."""

    def __init__(self, until=lambda question: False, offer="accept"):
        self.until, self.offer, self.offers = until, offer, 0

    def answer(self, question):
        if question.top_level and self.until(question):
            raise Quit
        self.offers += question.kind == "second_chance"
        return self.offer if question.kind == "second_chance" else super().answer(question)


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
        later(run, get_out)
        play(saved, Plain(lambda question: question.kind == "explore"))

    with Game.resume(BOTH, tmp_path / "run") as saved:
        run, who = saved.run, fell["who"]
        assert (run.campaign.id, is_alive(run, who), here(run)) == ("core:necropolis", True, fell["room"])
        assert [each.id for each in belongings(run, who).things] == fell["things"]
        assert ("Mark of the Trenches", 10) in Modifiers(run, who).total("resolve").parts
        ending = play(saved, player := Plain())
        assert (ending.outcome, player.offers) == (Outcome.DEATH, 0)


def test_the_death_stands_if_the_others_get_home_without_the_survivor(tmp_path):
    cause = die(tmp_path / "a", offer="decline")[0].cause
    die(tmp_path / "b")
    with Game.resume(BOTH, tmp_path / "b") as saved:
        run = saved.run
        kill(run, next(who for who in heroes(run) if run.name(who) == "Ada"), "a test")
        later(run, get_out)
        ending = play(saved, Plain())
        assert (run.campaign.id, ending.outcome, ending.cause) == ("core:necropolis", Outcome.DEATH, cause)
