"""What a camp would come to, as the player is shown it. Nothing here rolls."""

from collections import Counter
from functools import partial

from engine.api import Line, Odds, Run, Section, Sheet, Tone, Total
from packs.core.components.combatants import Survivor
from packs.core.entries.places import CampActivity
from packs.core.rules.belongings import count_of
from packs.core.rules.camp_plans import CampPlan, Task, materials
from packs.core.rules.exhaustion import limit, would_kill
from packs.core.rules.outlook import chance_of_at_least
from packs.core.rules.rest import (
    CAMP_CHECK_DIE,
    RATION,
    REST_CAMP_CHECK,
    SAFE_CAMP,
    camp_modifier,
    exhaustion_slept_off,
)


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


def _odds(bonus: Total) -> Odds:
    why = f"The Camp Check is safe on {SAFE_CAMP} or more, with a D20 and a bonus of {bonus}."
    return Odds(chance_of_at_least(CAMP_CHECK_DIE, SAFE_CAMP - bonus.value), why=why, outcome="safe")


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


def _outlook(run: Run, plans: list[CampPlan], stocks: dict[str, int]) -> list[Line]:
    bonus = _camp_check(run, plans)
    odds = _odds(bonus)
    return [
        *_exhaustion(run, plans[-1], fed=stocks[RATION] > 0, safe=odds.chance == 1),
        Line(f"Camp Check D20{bonus.value:+}", f"{odds.chance:.0%} safe", why=lambda: odds.why),
    ]


def outlook_with(run: Run, plans: list[CampPlan], task: Task) -> list[Line]:
    longer = CampPlan(plans[-1].who, [*plans[-1].tasks, task])
    return [
        Line("With this added:", tone=Tone.DIM),
        *_outlook(run, [*plans[:-1], longer], longer.stocks(run)),
    ]


def forecast(run: Run, plans: list[CampPlan], stocks: dict[str, int]) -> Sheet:
    """`stocks` are those of the last plan."""
    plan, fed = plans[-1], stocks[RATION] > 0
    rows = [
        *_outlook(run, plans, stocks),
        Line(
            "Ration",
            "yes" if fed else "none: half benefit",
            Tone.PLAIN if fed else Tone.WARNING,
            why=lambda: "One is eaten before sleep. Cook one here, if you have the ingredients.",
        ),
    ]
    rows += [
        Line(
            run.catalog.name("item", item), f"{stocks[item]} left", why=partial(_about_stock, run, plan, item)
        )
        for item in materials(run)
    ]
    tasks = [Line(name, f"× {count}") for name, count in Counter(a.name for a, _ in plan.tasks).items()]
    # The smallest window has no line to spare for headings. The plan may be of any length, so it comes last.
    return Sheet(sections=[Section("", rows), Section("Plan", tasks)] if tasks else [Section("", rows)])


def _about_stock(run: Run, plan: CampPlan, item: str) -> str:
    held = count_of(run, plan.who, item)
    left = Total([("carried", held)])
    left.add("the plan", plan.stocks(run)[item] - held)
    uses = (f"{each.name} ({each.uses[item]})" for each in run.catalog.all(CampActivity) if item in each.uses)
    return f"{left}. Used for: {', '.join(uses)}."
