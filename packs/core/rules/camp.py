"""Planning a camp. Nothing is spent until the plan is carried out."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Protocol, cast, runtime_checkable

from attrs import define, evolve, field, frozen

from engine.api import (
    GO_BACK,
    Context,
    Entity,
    Line,
    Odds,
    Option,
    Run,
    Section,
    Sheet,
    Tone,
    Total,
    apply_effects,
    choose,
    is_alive,
)
from packs.core.components.combatants import Survivor
from packs.core.entries.places import CampActivity
from packs.core.rules.belongings import count_of, use_up
from packs.core.rules.exhaustion import DEADLY, change_exhaustion, dares, felt
from packs.core.rules.outlook import chance_of_at_least
from packs.core.rules.people import survivors
from packs.core.rules.rest import (
    CAMP_CHECK_DIE,
    RATION,
    REST_CAMP_CHECK,
    SAFE_CAMP,
    camp_modifier,
    exhaustion_slept_off,
    sleep,
)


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
        makers = [cast(Yields, e) for a, _ in self.tasks for e in a.effects if issubclass(type(e), Yields)]
        made = sum(maker.yields().get(item, 0) for maker in makers)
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
        closing = [(option, option) for option in (*_closing_options(run, plans), GO_BACK)]
        choices: list[tuple[Option, Option | tuple[CampActivity, Subject]]] = [
            *_task_options(run, plans),
            *closing,
        ]
        prompt, sheet = f"{run.name(plan.who)}'s camp", _forecast(run, plans)
        chosen = choose(
            run, plan.who, "camp", prompt, choices, default="sleep" if plan.tasks else "rest", sheet=sheet
        )
        if isinstance(chosen, tuple):
            plan.tasks.append(chosen)
        elif chosen.id == "undo":
            plan.tasks.pop()
        elif chosen is GO_BACK:
            return False
        elif dares(run, plan.who, plan.exhaustion):
            plan.resting = chosen.id == "rest"
            return True


def _task_options(run: Run, plans: list[CampPlan]) -> Iterator[tuple[Option, tuple[CampActivity, Subject]]]:
    """Each shows the camp as it would be with that task added."""
    plan = plans[-1]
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
                    detail=partial(_told, run, activity),
                    facts=partial(_outlook_with, run, plans, (activity, subject)),
                    group="Add to the plan",
                    navigation=True,
                )
                yield option, (activity, subject)


def _told(run: Run, activity: CampActivity) -> str:
    return "\n".join(activity.rules_text(run.catalog))


def _closing_options(run: Run, plans: list[CampPlan]) -> Iterator[Option]:
    plan, odds = plans[-1], partial(_safety, run, plans)
    benefits = "All Toughness, 1 Health, D4 Sanity and -10 Exhaustion. Hunger or an intruder halves it."
    if plan.tasks:
        yield Option(
            "sleep",
            "Do the work, then sleep",
            "s",
            detail=benefits,
            odds=odds,
            group="Finish",
            tone=Tone.GOOD,
        )
        yield Option("undo", "Take back the last task", "u", group="Finish", navigation=True)
    else:
        detail = f"{benefits}\nDoing no work adds 1 Health, -5 Exhaustion and +2 to the Camp Check."
        yield Option(
            "rest", "Do nothing but rest", "r", detail=detail, odds=odds, group="Finish", tone=Tone.GOOD
        )


def _camp_check(run: Run, plans: list[CampPlan]) -> Total:
    """Whoever has planned no work is taken to rest."""
    total, (*others, plan) = Total(), plans
    total.add("the others", sum(each.camp_check for each in others))
    for activity in plan.activities:
        total.add(activity.name, evolve(plan, tasks=[t for t in plan.tasks if t[0] is activity]).camp_check)
    total.add("resting", REST_CAMP_CHECK * (not plan.tasks))
    total.add("gear and surroundings", camp_modifier(run))
    return total


def _safety(run: Run, plans: list[CampPlan]) -> Odds:
    bonus = _camp_check(run, plans)
    why = f"The Camp Check is safe on {SAFE_CAMP} or more, with a D20 and a bonus of {bonus}."
    return Odds(chance_of_at_least(CAMP_CHECK_DIE, SAFE_CAMP - bonus.value), why=why, outcome="safe")


def _exhaustion(run: Run, plan: CampPlan, *, safe: bool) -> list[Line]:
    now, hungry = run.world.get(plan.who, Survivor).exhaustion, plan.stock(run, RATION) <= 0
    tired, deadly = now + plan.exhaustion, felt(run, plan.who) + plan.exhaustion >= DEADLY
    relief = [exhaustion_slept_off(not plan.tasks, hungry + intruder) for intruder in (0, 1)]
    calm, disturbed = (max(0, tired - each) for each in relief)
    work = f"{tired} = now {now} + work {plan.exhaustion}."
    sleep_takes = f"Sleep takes off {relief[0]}, or {relief[1]} if something finds the camp."
    return [
        Line(
            "Exhaustion before sleep",
            f"{now} → {tired}",
            Tone.BAD if deadly else Tone.PLAIN,
            why=lambda: work,
        ),
        Line(
            "On waking",
            f"{calm}" + f"; {disturbed} if disturbed" * (calm != disturbed and not safe),
            why=lambda: sleep_takes,
        ),
    ]


def _outlook(run: Run, plans: list[CampPlan]) -> list[Line]:
    safety, roll = _safety(run, plans), f"Camp Check D20{_camp_check(run, plans).value:+}"
    return [
        *_exhaustion(run, plans[-1], safe=safety.chance == 1),
        Line(roll, f"{safety.chance:.0%} safe", why=lambda: safety.why),
    ]


def _outlook_with(run: Run, plans: list[CampPlan], task: tuple[CampActivity, Subject]) -> list[Line]:
    longer = evolve(plans[-1], tasks=[*plans[-1].tasks, task])
    return [Line("With this added:", tone=Tone.DIM), *_outlook(run, [*plans[:-1], longer])]


def _forecast(run: Run, plans: list[CampPlan]) -> Sheet:
    plan = plans[-1]
    fed = plan.stock(run, RATION) > 0
    outlook = [
        *_outlook(run, plans),
        Line(
            "Ration",
            "yes" if fed else "none: half benefit",
            Tone.PLAIN if fed else Tone.WARNING,
            why=lambda: "One is eaten before sleep. Cook one here, if you have the ingredients.",
        ),
    ]
    used = dict.fromkeys(item for activity in run.catalog.all(CampActivity) for item in activity.uses)
    stocks = [
        Line(
            run.catalog.name("item", item),
            f"{plan.stock(run, item)} left",
            why=partial(_about_stock, run, plan, item),
        )
        for item in used
    ]
    tasks = [Line(name, f"× {count}") for name, count in Counter(a.name for a, _ in plan.tasks).items()]
    # The smallest window has no line to spare for headings. The plan may be of any length, so it comes last.
    sections = (Section("", [*outlook, *stocks]), Section("Plan", tasks))
    return Sheet(sections=[section for section in sections if section.rows])


def _about_stock(run: Run, plan: CampPlan, item: str) -> str:
    held = count_of(run, plan.who, item)
    left = Total([("carried", held)])
    left.add("the plan", plan.stock(run, item) - held)
    uses = (f"{each.name} ({each.uses[item]})" for each in run.catalog.all(CampActivity) if item in each.uses)
    return f"{left}. Used for: {', '.join(uses)}."


def _carry_out(run: Run, plan: CampPlan) -> None:
    for activity, subject in plan.tasks:
        for item, count in activity.uses.items():
            use_up(run, plan.who, item, count)
        apply_effects(activity.effects, Context(run, plan.who, plan.who, activity.name, subject=subject))
    if is_alive(run, plan.who):
        change_exhaustion(run, plan.who, plan.exhaustion)
