"""Making camp. Nothing is spent until the plans are carried out."""

from collections.abc import Iterator
from functools import partial

from engine.api import GO_BACK, Context, Option, Run, Tone, apply_effects, choose, is_alive
from packs.core.entries.places import CampActivity
from packs.core.rules.belongings import use_up
from packs.core.rules.camp_forecasts import forecast, outlook_with, safety
from packs.core.rules.camp_plans import CampPlan, Task, subjects_of
from packs.core.rules.exhaustion import change_exhaustion, dares
from packs.core.rules.people import survivors
from packs.core.rules.rest import sleep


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
    prompt = f"{run.name(plan.who)}'s camp"
    while True:
        stocks = plan.stocks(run)
        choices: list[tuple[Option, Option | Task]] = [*_task_options(run, plans, stocks)]
        choices += [(option, option) for option in (*_closing_options(run, plans), GO_BACK)]
        default, sheet = "sleep" if plan.tasks else "rest", partial(forecast, run, plans, stocks)
        chosen = choose(run, plan.who, "camp", prompt, choices, default=default, sheet=sheet)
        if isinstance(chosen, tuple):
            plan.tasks.append(chosen)
        elif chosen.id == "undo":
            plan.tasks.pop()
        elif chosen is GO_BACK:
            return False
        elif dares(run, plan.who, plan.exhaustion):
            plan.resting = chosen.id == "rest"
            return True


def _task_options(run: Run, plans: list[CampPlan], stocks: dict[str, int]) -> Iterator[tuple[Option, Task]]:
    """Each shows the camp as it would be with that task added."""
    plan = plans[-1]
    context = Context(run, plan.who, plan.who)
    so_far = [(activity.id, subject.id) for activity, subject in plan.tasks]
    for activity in run.catalog.all(CampActivity):
        if not _can_do(activity, stocks, context):
            continue
        for subject in subjects_of(activity, context):
            planned = so_far.count((activity.id, subject.id))
            if planned < subject.times and planned < (activity.at_most or subject.times):
                option = Option(
                    f"{activity.id}:{subject.id}" if subject.id else activity.id,
                    f"{activity.name}: {subject.name}" if subject.name else activity.name,
                    note=f"× {planned}" if planned else "",
                    detail=partial(_told, run, activity),
                    facts=partial(outlook_with, run, plans, (activity, subject)),
                    group="Add to the plan",
                    navigation=True,
                )
                yield option, (activity, subject)


def _can_do(activity: CampActivity, stocks: dict[str, int], context: Context) -> bool:
    for item, count in activity.uses.items():
        if stocks[item] < count:
            return False
    return not activity.requires or all(test.holds(context) for test in activity.requires)


def _told(run: Run, activity: CampActivity) -> str:
    return "\n".join(activity.rules_text(run.catalog))


def _closing_options(run: Run, plans: list[CampPlan]) -> Iterator[Option]:
    plan, odds = plans[-1], partial(safety, run, plans)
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


def _carry_out(run: Run, plan: CampPlan) -> None:
    for activity, subject in plan.tasks:
        for item, count in activity.uses.items():
            use_up(run, plan.who, item, count)
        run.witness(activity)
        apply_effects(activity.effects, Context(run, plan.who, plan.who, activity.name, subject=subject))
    if is_alive(run, plan.who):
        change_exhaustion(run, plan.who, plan.exhaustion)
