"""Reactions and interruptions: offering a power out of turn, at the moment that it answers."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.api import (
    ACCEPT,
    DECLINE,
    Entity,
    Odds,
    Option,
    Question,
    Run,
    current_fight,
    define,
    is_alive,
    modifiers_of,
    side_of,
)
from packs.core.components.combatants import Casting, RoundTally
from packs.core.entries.powers import Power
from packs.core.modifiers.flags import CannotAct
from packs.core.rules import checks
from packs.core.rules.attack_terms import Attack
from packs.core.rules.pending import Pending, at_issue
from packs.core.rules.power_use import pick_foe, release
from packs.core.rules.powers import (
    Use,
    abilities,
    ready_targets,
    usable_items,
    use_odds,
    uses_left,
)
from packs.core.rules.prompts import situation
from packs.core.terms import When


@define(kw_only=True)
class Interruption(Option):
    """The option that accepts one. It also gives what the question tells as data, for a bot."""

    power: str
    skill: str
    """Of the check that it would roll again, if any."""


def offer_interruptions(run: Run, moment: str, who: Entity, other: Entity, subject: object = None) -> None:
    """Offer each Reaction or interruption that answers this moment, until one has settled it."""
    for use in abilities(run, who) + usable_items(run, who):
        power = use.power
        if moment not in power.moments:
            continue
        if not is_alive(run, who) or (isinstance(subject, Pending) and (subject.again or subject.cancelled)):
            return
        targets = _open_to(run, use, other, subject)
        if not targets:
            continue
        check = _lost_check(moment, subject)
        odds = partial(_second_try, check) if check else use_odds(run, use, targets[0], subject)
        if _accepts(run, use, situation(run, moment, who, other, subject), odds, check):
            release(run, use, pick_foe(run, who, f"{power.name}: at whom?", targets), subject)
            if power.action == "reaction":
                _count_reaction(run, who, moment, subject)


def _open_to(run: Run, use: Use, other: Entity, subject: object) -> list[Entity]:
    """Whom an interruption could be aimed at just now."""
    power, who, targets = use.power, use.user, ready_targets(run, use, subject)
    if not targets:
        return []
    if power.action != "interruption" and (
        modifiers_of(run, who).has(CannotAct) or run.world.has(who, Casting)
    ):
        return []
    if power.opens_fights:
        fight = current_fight(run)
        return targets if fight and fight.surprised is not side_of(run, who) else []
    return [each for each in targets if power.targets == "self" or each == other]


def _lost_check(moment: str, subject: object) -> checks.Check | None:
    """What answers a check that has gone badly rolls it again."""
    check = at_issue(subject)
    return (
        check if isinstance(check, checks.Check) and moment in (When.CHECK_FAILED, When.OUTROLLED) else None
    )


def _second_try(check: checks.Check) -> Odds:
    return evolve(check.odds(), outcome="passes")


def _accepts(
    run: Run, use: Use, prompt: str, odds: Callable[[], Odds] | None, check: checks.Check | None
) -> bool:
    power, detail = use.power, partial(_about, run, use.power)
    notes = ", ".join(filter(None, (power.cost_text, power.once_per and f"{uses_left(run, use)} left")))
    label = (power.label or power.name) + (f" ({notes})" if notes else "")
    skill = check.skill if check else ""
    options = (
        Interruption(ACCEPT, label, "y", detail=detail, odds=odds, power=power.id, skill=skill),
        Option(DECLINE, "Not now", "n", detail=detail),
    )
    question = Question(
        kind="reaction",
        prompt=prompt,
        actor=use.user,
        options=options,
        default=DECLINE,
        standing_order=power.name,
    )
    return run.ask(question) == ACCEPT


def _about(run: Run, power: Power) -> str:
    caution = ["Each Reaction makes the round's later ones harder."] * (power.action == "reaction")
    return " ".join([*power.rules_text(run.catalog), *caution])


def _count_reaction(run: Run, who: Entity, moment: str, subject: object) -> None:
    """One that meets an attack goes with the defence against it, and hinders only what comes later."""
    if moment == When.ATTACKED and isinstance(subject, Attack):
        subject.reactions += 1
    else:
        run.world.ensure(who, RoundTally).reactions += 1
