"""Each thing that a soak test watches for is noticed, in a game that has just that fault."""

from collections import Counter
from functools import partial
from itertools import count

import pytest
from attrs import define, evolve

from engine.api import (
    RUN,
    Affliction,
    Appearance,
    Campaign,
    Context,
    Entity,
    Examiner,
    Fight,
    Line,
    Odds,
    Option,
    Outcome,
    Party,
    Question,
    Remembered,
    Section,
    Setup,
    Sheet,
    System,
    View,
    cure,
    d,
    fire,
    hookimpl,
    inflict,
    roll_on,
)
from engine.ecs.components import Afflictions
from engine.runs.soak import playing
from engine.runs.soak.dangling import dangling_references
from engine.runs.soak.plans import Plan, plan_for
from engine.runs.soak.playing import Examination
from engine.runs.soak.usage import out_of_reach, ways_to
from engine.testing import registry_of

PLAN = Plan(
    seed=1, campaign="toy", setup=Setup(), bot="basic", whims=0, head_start=True, wizard=False, decisions=5
)
ON = Option("on", "Go on")


@pytest.fixture(autouse=True)
def thorough_and_impatient(monkeypatch):
    limits = {"LOOK_ONE_IN": 1, "MOST_STEPS_UNASKED": 50, "MOST_QUESTIONS_UNROLLED": 50, "LAST_ROUND": 50}
    for name, value in limits.items():
        monkeypatch.setattr(playing, name, value)


def ask(run, *options, default="on"):
    options = options or [ON]
    run.ask(
        Question(kind="turn", prompt="Well?", actor=RUN, default=default, options=options, top_level=True)
    )
    run.roll(d(6), "Luck")


def soaked(work, *, view=lambda run: View(), due=True, packs=(), seconds=60, **plan):
    turn = type("Turn", (System,), {"due": lambda *_: due, "work": staticmethod(work)})
    game = type(
        "Toy", (Campaign,), {"id": "toy", "name": "Toy", "systems": [turn], "view": staticmethod(view)}
    )
    registry = evolve(registry_of(*packs), listed={"toy": game()})
    return Examination(registry, evolve(PLAN, **plan)).play(seconds)


def then(deed):
    return lambda run: (ask(run), deed(run))


def offering(**lazily):
    return lambda run: ask(
        run, Option("on", "Go on", **{name: partial(each, run) for name, each in lazily.items()})
    )


def roll(run):
    return str(run.dice.die(6))


def next_round(run):
    run.world.ensure(RUN, Fight).round += 1


def test_a_sound_game_is_capped_or_ends():
    verdict = soaked(ask)
    assert (verdict.outcome, verdict.decisions, verdict.failure) == ("capped", 5, "")
    assert soaked(then(lambda run: run.end(Outcome.VICTORY, "Won"))).outcome == "victory"


@pytest.mark.parametrize(
    ("work", "outcome", "failure"),
    [
        (lambda run: ask(run, ON, ON), "fault", "two options have the id 'on'"),
        (lambda run: ask(run, default="off"), "fault", "the default 'off' is not an option"),
        (offering(odds=lambda run: Odds(1.2)), "fault", "has a chance of 1.2"),
        (offering(odds=lambda run: Odds(-0.1)), "fault", "has a chance of -0.1"),
        (offering(detail=roll), "fault", "looking changed the dice"),
        (
            offering(note=lambda run: run.world.put(RUN, Party([RUN]))),
            "fault",
            "looking changed engine:Party",
        ),
        (offering(facts=lambda run: [Line("", why=lambda: 1 / 0)]), "error", "ZeroDivisionError"),
        (then(lambda run: run.world.put(RUN, Party([7]))), "fault", "Party.members of entity 0 names 7"),
        (then(lambda run: run.world.put(RUN, Appearance(("A",)))), "fault", "a save turns Appearance"),
        (then(lambda run: [][0]), "error", "IndexError"),
        (lambda run: None, "hang", "without a question"),
        (lambda run: [run.say("Again.") for _ in count()], "hang", "without a question"),
        (then(lambda run: setattr(run.dice, "position", 0)), "dead end", "without a roll"),
        (then(next_round), "dead end", "a fight has lasted"),
    ],
)
def test_a_faulty_game_fails(work, outcome, failure):
    verdict = soaked(work)
    assert verdict.outcome == outcome and failure in verdict.failure


def test_a_view_whose_reasons_roll_fails():
    def view(run):
        return View(status=Sheet("", [Section("", [Line("Luck", why=lambda: roll(run))])]))

    assert soaked(ask, view=view).failure == "looking changed the dice"


def test_a_game_with_nothing_to_do_is_a_dead_end():
    assert soaked(ask, due=False).outcome == "dead end"


def test_a_silent_loop_is_broken_off_and_shown():
    def spin(run):
        while True:
            pass

    verdict = soaked(spin, seconds=0.1)
    assert verdict.outcome == "hang" and "in spin" in verdict.details


def examined_by(plug_in, **methods):
    examiner = type("Strict", (Examiner,), {name: staticmethod(each) for name, each in methods.items()})

    class Plugin:
        @hookimpl
        def examiner_for(self):
            return examiner()

    plug_in(Plugin())


def test_a_packs_examiner_gives_one_head_start_and_is_heeded(plug_in):
    examined_by(
        plug_in,
        give_head_start=lambda run, dice: bool(run.world.spawn()),
        faults=lambda run, at_rest: [f"{run.world.last_id} spawned"] * (run.decisions == 3),
    )
    assert soaked(ask).failure == "1 spawned"


@pytest.mark.parametrize("short_cuts", [False, True])
def test_short_cuts_are_taken_only_if_the_plan_has_them(plug_in, short_cuts):
    taken = []
    examined_by(plug_in, take_short_cut=lambda run, question, dice: not taken.append(question.kind))
    assert soaked(ask, short_cuts=short_cuts, decisions=40).outcome == "capped"
    assert set(taken) == ({"turn"} if short_cuts else set())


def test_a_move_that_makes_or_loses_a_thing_fails(plug_in):
    examined_by(
        plug_in,
        holdings=lambda run: Counter(cups=run.decisions, pots=9 - run.decisions),
        only_moves_things=lambda question, answer: True,
    )
    assert not soaked(ask).failure
    assert (
        soaked(then(lambda run: setattr(run.dice, "position", 0))).failure
        == "moving things lost {'pots': 1} and made {'cups': 1}"
    )


@define
class Debts:
    owed: dict[Entity, int]
    pairs: list[tuple[Entity, int]]
    former: Remembered


def test_a_reference_is_found_at_any_depth_unless_it_rests_or_is_only_remembered(scene):
    resting = scene.spawn(Appearance("Elsewhere"))
    scene.run.regions.put_away(scene.world, "cellar", [resting])
    held = Afflictions([Affliction("wet", source=source) for source in (None, resting, 54)])
    scene.spawn(Debts({50: 51}, [(52, 53)], 55), held)
    assert [each.split()[5] for each in dangling_references(scene.run)] == ["50,", "52,", "54,"]


CONTENT = """
[condition.wet]
name = "Wet"

[condition.itchy]
name = "Itchy"
triggers = [{ at = "turn_end", effects = [{ do = "inflict", condition = "wet" }] }]

[condition.sleepy]
name = "Sleepy"
triggers = [{ at = "turn_start", effects = [{ do = "inflict", condition = "dreaming" }] }]

[condition.dreaming]
name = "Dreaming"

[table.rolled]
name = "Rolled"
die = "D2"
rows = [{ roll = "1-2", text = "Nothing." }]

[table.listed]
name = "Listed"
die = "D2"
rows = [{ roll = "1-2", text = "Nothing." }]

[condition.orphan]
name = "Orphan"
"""


def test_only_what_is_used_comes_up_and_only_what_nothing_leads_to_is_out_of_reach(write_pack):
    def work(run):
        ask(run, ON, Option("read:toy:listed", "Read it"))
        run.world.put(RUN, Party([who := run.world.spawn()]))
        inflict(run, who, "toy:itchy")
        inflict(run, who, "toy:sleepy")
        fire(run, "turn_end", who)
        roll_on("toy:rolled", Context(run, who, who))

    folder = write_pack("toy", data=CONTENT)
    verdict = soaked(work, packs=[folder])
    assert {entry_id for _, entry_id in verdict.used} == {"toy:itchy", "toy:wet", "toy:rolled"}
    assert out_of_reach(registry_of(folder), verdict.met) == [("condition", "toy:orphan")]


def test_the_ways_to_an_entry_are_those_that_name_it(write_pack):
    catalog = registry_of(write_pack("toy", data=CONTENT)).catalog
    assert ways_to(catalog, ("condition", "toy:wet")) == [("condition", "toy:itchy")]


def test_a_condition_that_is_gone_by_the_next_question_comes_up_with_what_it_counts_as(write_pack):
    def work(run):
        ask(run)
        inflict(run, who := run.world.spawn(), "toy:soaked")
        cure(run, who, "toy:soaked")

    folder = write_pack("toy", data=f'{CONTENT}[condition.soaked]\nname = "Soaked"\ncounts_as = ["wet"]')
    assert {entry_id for _, entry_id in soaked(work, packs=[folder]).used} == {"toy:soaked", "toy:wet"}


def test_the_plans_cover_every_campaign_bot_switch_and_size_of_party():
    registry = registry_of("core", "netherworld")
    plans = [plan_for(registry, seed) for seed in range(1000)]
    assert {(plan.campaign, plan.bot) for plan in plans} == {
        (campaign, bot) for campaign in registry.campaigns for bot in ("random", "basic", "careful")
    }
    assert {plan.setup.players for plan in plans} == {1, 2, 3}
    switches = {each for plan in plans for each in plan.setup.switched_off}
    assert switches == {"netherworld:crossover", "netherworld:food"}
