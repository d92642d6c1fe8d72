"""What a camp would come to, as the player is shown it. Nothing here rolls."""

from collections import Counter
from functools import partial

from attrs import frozen

from engine.api import Line, Odds, Run, Section, Sheet, Tone, Total
from packs.core.components.combatants import Survivor
from packs.core.entries.places import CampActivity
from packs.core.rules.belongings import count_of
from packs.core.rules.camp_plans import CampPlan, Task, materials
from packs.core.rules.exhaustion import limit, would_kill
from packs.core.rules.rest import (
    CAMP_CHECK_DIE,
    RATION,
    REST_CAMP_CHECK,
    SAFE_CAMP,
    camp_modifier,
    exhaustion_slept_off,
)


@frozen(kw_only=True)
class Forecast(Sheet):
    """The page beside a plan. It also gives its figures as data, for a bot."""

    exhaustion: int
    """Before sleep."""
    exhaustion_limit: int
    safety: float
    is_fed: bool
    left: dict[str, int]
    """Of each material, by its id."""
    tasks: list[str]
    """The id of the activity, for each go at one."""


def _camp_check(run: Run, plans: list[CampPlan]) -> Total:
    """Whoever has planned no work is taken to rest."""
    total, (*others, plan) = Total(), plans
    total.add("the others", sum(each.camp_check for each in others))
    for activity in plan.activities:
        total.add(activity.name, CampPlan(plan.who, [t for t in plan.tasks if t[0] is activity]).camp_check)
    total.add("resting", REST_CAMP_CHECK * (not plan.tasks))
    total.add("gear and surroundings", camp_modifier(run))
    return total


def safety(run: Run, plans: list[CampPlan]) -> Odds:
    return _odds(_camp_check(run, plans))


def _chance(bonus: Total) -> float:
    return CAMP_CHECK_DIE.chance_of(SAFE_CAMP - bonus.value)


def _odds(bonus: Total) -> Odds:
    why = f"The Camp Check is safe on {SAFE_CAMP} or more, with a D20 and a bonus of {bonus}."
    return Odds(_chance(bonus), why=why, outcome="safe")


def _exhaustion(run: Run, plan: CampPlan, *, fed: bool, safe: bool) -> list[Line]:
    now = run.world.get(plan.who, Survivor).exhaustion
    tired, deadly = now + plan.exhaustion, would_kill(run, plan.who, plan.exhaustion)
    relief = [exhaustion_slept_off(not plan.tasks, (not fed) + intruder) for intruder in (0, 1)]
    calm, disturbed = (max(0, tired - each) for each in relief)
    work = f"{tired} = now {now} + work {plan.exhaustion}."
    sleep_takes = f"Sleep takes off {relief[0]}, or {relief[1]} if something finds the camp."
    return [
        Line(
            "Exhaustion before sleep",
            f"{now} → {tired} of {limit(run, plan.who)}",
            Tone.BAD if deadly else Tone.PLAIN,
            why=lambda: work,
        ),
        Line(
            "On waking",
            f"{calm}" + f"; {disturbed} if disturbed" * (calm != disturbed and not safe),
            why=lambda: sleep_takes,
        ),
    ]


def _outlook(run: Run, plan: CampPlan, bonus: Total, stocks: dict[str, int]) -> list[Line]:
    chance = _chance(bonus)
    return [
        *_exhaustion(run, plan, fed=stocks[RATION] > 0, safe=chance == 1),
        Line(f"Camp Check D20{bonus.value:+}", f"{chance:.0%} safe", why=lambda: _odds(bonus).why),
    ]


def outlook_with(run: Run, plans: list[CampPlan], task: Task) -> list[Line]:
    longer = CampPlan(plans[-1].who, [*plans[-1].tasks, task])
    return [
        Line("With this added:", tone=Tone.DIM),
        *_outlook(run, longer, _camp_check(run, [*plans[:-1], longer]), longer.stocks(run)),
    ]


def forecast(run: Run, plans: list[CampPlan], stocks: dict[str, int]) -> Forecast:
    """`stocks` are those of the last plan."""
    plan, fed, bonus = plans[-1], stocks[RATION] > 0, _camp_check(run, plans)
    names = {item: run.catalog.name("item", item) for item in materials(run)}
    rows = [
        *_outlook(run, plan, bonus, stocks),
        Line(
            "Ration",
            "yes" if fed else "none: half benefit",
            Tone.PLAIN if fed else Tone.WARNING,
            why=lambda: "One is eaten before sleep. Cook one here, if you have the ingredients.",
        ),
    ]
    rows += [
        Line(name, f"{stocks[item]} left", why=partial(_about_stock, run, plan, item))
        for item, name in names.items()
    ]
    tasks = [Line(name, f"× {count}") for name, count in Counter(a.name for a, _ in plan.tasks).items()]
    return Forecast(
        # The smallest window has no line to spare for headings. The plan, of any length, comes last.
        sections=[Section("", rows), Section("Plan", tasks)] if tasks else [Section("", rows)],
        exhaustion=run.world.get(plan.who, Survivor).exhaustion + plan.exhaustion,
        exhaustion_limit=limit(run, plan.who),
        safety=_chance(bonus),
        is_fed=fed,
        left=stocks,
        tasks=[activity.id for activity, _ in plan.tasks],
    )


def _about_stock(run: Run, plan: CampPlan, item: str) -> str:
    held = count_of(run, plan.who, item)
    left = Total([("carried", held)])
    left.add("the plan", plan.stocks(run)[item] - held)
    uses = (f"{each.name} ({each.uses[item]})" for each in run.catalog.all(CampActivity) if item in each.uses)
    return f"{left}. Used for: {', '.join(uses)}."
