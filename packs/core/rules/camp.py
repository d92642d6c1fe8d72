"""Planning a camp. Nothing is spent until the plan is carried out."""

from collections import Counter
from collections.abc import Iterator
from typing import Protocol, runtime_checkable

from attrs import define, field, frozen

from engine.api import (
    GO_BACK,
    Context,
    Entity,
    Line,
    Option,
    Run,
    Section,
    Sheet,
    Tone,
    apply_effects,
    choose,
    is_alive,
)
from packs.core.components.combatants import Survivor
from packs.core.entries.places import CampActivity
from packs.core.rules.belongings import count_of, use_up
from packs.core.rules.exhaustion import DEADLY, change_exhaustion, dares, felt
from packs.core.rules.people import survivors
from packs.core.rules.rest import CAMP_CHECK_DIE, RATION, REST_CAMP_CHECK, SAFE_CAMP, camp_modifier, sleep


@frozen
class Subject:
    """What one go at an activity is done to, such as a dented helmet."""

    id: str = ""
    name: str = ""
    times: int = 1000
    """How many goes it has use for."""


@runtime_checkable
class NeedsSubject(Protocol):
    """A verb that a camp activity applies to one of several things. It finds that in `context.subject`."""

    def subjects(self, context: Context) -> list[Subject]: ...


@runtime_checkable
class Yields(Protocol):
    """A verb that makes items, which the same camp can then use."""

    def yields(self) -> dict[str, int]: ...


@define
class CampPlan:
    who: Entity
    tasks: list[tuple[CampActivity, Subject]] = field(factory=list)
    resting: bool = False

    @property
    def activities(self) -> list[CampActivity]:
        return list({activity.id: activity for activity, _ in self.tasks}.values())

    @property
    def exhaustion(self) -> int:
        return sum(a.exhaustion for a in self.activities) + sum(a.exhaustion_each for a, _ in self.tasks)

    @property
    def camp_check(self) -> int:
        worked = sum(a.camp_check for a in self.activities) + sum(a.camp_check_each for a, _ in self.tasks)
        return worked + REST_CAMP_CHECK * self.resting

    def stock(self, run: Run, item: str) -> int:
        """How many will be left once the plan is carried out."""
        made = sum(e.yields().get(item, 0) for a, _ in self.tasks for e in a.effects if isinstance(e, Yields))
        return count_of(run, self.who, item) + made - sum(a.uses.get(item, 0) for a, _ in self.tasks)


def make_camp(run: Run) -> None:
    plans: list[CampPlan] = []
    for who in survivors(run):
        plans.append(CampPlan(who))
        if not _settle_on(run, plans):
            return
    run.say("You make camp.", Tone.TITLE)
    for plan in plans:
        _carry_out(run, plan)
    sleep(run, sum(plan.camp_check for plan in plans), [plan.who for plan in plans if plan.resting])


def _settle_on(run: Run, plans: list[CampPlan]) -> bool:
    """Let the last plan's survivor fill it. False if they would rather not camp."""
    plan = plans[-1]
    while True:
        tasks = dict(_task_options(run, plan))
        options = [*tasks, *_closing_options(plan), GO_BACK]
        prompt, sheet = f"{run.name(plan.who)}'s camp", _forecast(run, plans)
        choices = [(option, option) for option in options]
        chosen = choose(
            run, plan.who, "camp", prompt, choices, default="sleep" if plan.tasks else "rest", sheet=sheet
        )
        if chosen in tasks:
            plan.tasks.append(tasks[chosen])
        elif chosen.id == "undo":
            plan.tasks.pop()
        elif chosen is GO_BACK:
            return False
        elif dares(run, plan.who, plan.exhaustion):
            plan.resting = chosen.id == "rest"
            return True


def _task_options(run: Run, plan: CampPlan) -> Iterator[tuple[Option, tuple[CampActivity, Subject]]]:
    context = Context(run, plan.who, plan.who)
    for activity in run.catalog.all(CampActivity):
        if any(plan.stock(run, item) < count for item, count in activity.uses.items()):
            continue
        if not all(test.holds(context) for test in activity.requires):
            continue
        first = activity.effects[0] if activity.effects else None
        for subject in first.subjects(context) if isinstance(first, NeedsSubject) else [Subject()]:
            planned = sum(task.id == activity.id and done.id == subject.id for task, done in plan.tasks)
            if planned < min(subject.times, activity.at_most or subject.times):
                option = Option(
                    ":".join(filter(None, (activity.id, subject.id))),
                    ": ".join(filter(None, (activity.name, subject.name))),
                    note=f"× {planned}" if planned else "",
                    detail="\n".join(activity.rules_text(run.catalog)),
                    group="Add to the plan",
                    navigation=True,
                )
                yield option, (activity, subject)


def _closing_options(plan: CampPlan) -> Iterator[Option]:
    benefits = "All Toughness, 1 Health, D4 Sanity and -10 Exhaustion. Hunger or an intruder halves it."
    if plan.tasks:
        yield Option("sleep", "Do the work, then sleep", "s", detail=benefits, group="Finish", tone=Tone.GOOD)
        yield Option("undo", "Take back the last task", "u", group="Finish", navigation=True)
    else:
        detail = f"{benefits}\nDoing no work adds 1 Health, -5 Exhaustion and +2 to the Camp Check."
        yield Option("rest", "Do nothing but rest", "r", detail=detail, group="Finish", tone=Tone.GOOD)


def _forecast(run: Run, plans: list[CampPlan]) -> Sheet:
    plan = plans[-1]
    modifier = (
        sum(each.camp_check for each in plans) + camp_modifier(run) + REST_CAMP_CHECK * (not plan.tasks)
    )
    safe = min(1.0, max(0.0, (CAMP_CHECK_DIE.highest + modifier - SAFE_CAMP + 1) / CAMP_CHECK_DIE.highest))
    now = run.world.get(plan.who, Survivor).exhaustion
    deadly = felt(run, plan.who) + plan.exhaustion >= DEADLY
    fed = plan.stock(run, RATION) > 0
    outlook = [
        Line(
            "Exhaustion before sleep", f"{now} → {now + plan.exhaustion}", Tone.BAD if deadly else Tone.PLAIN
        ),
        Line(f"Camp Check D20{modifier:+}", f"{safe:.0%} safe"),
        Line("Ration", "yes" if fed else "none: half benefit", Tone.PLAIN if fed else Tone.WARNING),
    ]
    used = dict.fromkeys(item for activity in run.catalog.all(CampActivity) for item in activity.uses)
    stocks = [Line(run.catalog.name("item", item), str(plan.stock(run, item))) for item in used]
    tasks = [Line(name, f"× {count}") for name, count in Counter(a.name for a, _ in plan.tasks).items()]
    sections = (Section("Outlook", outlook), Section("Left afterwards", stocks), Section("Plan", tasks))
    return Sheet(sections=[section for section in sections if section.rows])


def _carry_out(run: Run, plan: CampPlan) -> None:
    for activity, subject in plan.tasks:
        for item, count in activity.uses.items():
            use_up(run, plan.who, item, count)
        apply_effects(activity.effects, Context(run, plan.who, plan.who, activity.name, subject=subject))
    if is_alive(run, plan.who):
        change_exhaustion(run, plan.who, plan.exhaustion)
