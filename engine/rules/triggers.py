"""Triggers are gathered from what someone carries at that moment, so nothing ever unsubscribes."""

from engine.ecs.components import Afflictions
from engine.ecs.world import Entity
from engine.rules.effects import Context, apply_effects
from engine.rules.loadouts import Carried, Loadout, carried_by
from engine.rules.run import Run


def fire(
    run: Run,
    moment: str,
    who: Entity,
    other: Entity | None = None,
    *,
    subject: object = None,
    results: dict[str, int] | None = None,
    among: list[Carried] | None = None,
) -> None:
    """Fire `who`'s triggers by priority, then in the order carried. Their target is `other`, or `who`."""
    held = carried_by(run, who) if among is None else Loadout(among)
    target = who if other is None else other
    for trigger, carried in held.by_moment.get(moment, ()):
        context = Context(
            run, who, target, carried.feature.name, carried, (), subject, dict(results) if results else {}
        )
        if _still_carried(run, who, carried) and trigger.applies(context):
            run.witness(carried.feature)
            apply_effects(trigger.effects, context)
    run.rules.interrupt(run, moment, who, target, held, subject)


def _still_carried(run: Run, who: Entity, carried: Carried) -> bool:
    """An earlier trigger may have ended the condition."""
    if carried.affliction is None:
        return True
    afflictions = run.world.find(who, Afflictions)
    return afflictions is not None and any(each is carried.affliction for each in afflictions.active)
