"""Fleeing from a fight."""

from functools import partial

from engine.api import (
    RUN,
    Doorway,
    Entity,
    Fight,
    FightResult,
    Odds,
    Offer,
    Option,
    Run,
    Tone,
    current_fight,
    has_condition,
    inflict,
    modifiers_of,
    spend_action,
)
from packs.core.components.combatants import Phantom
from packs.core.modifiers.flags import CannotMove
from packs.core.rules import checks
from packs.core.rules.belongings import name_of
from packs.core.rules.creatures import lurkers
from packs.core.rules.lost_weapons import give_up_weapon, out_of_reach
from packs.core.rules.people import expedition, here, survivors
from packs.core.terms import Skill

AT_THE_DOOR = "core:at_the_door"
STALEMATE_ROUNDS = 100


def can_flee(run: Run, who: Entity) -> bool:
    journey = expedition(run)
    held = modifiers_of(run, who).has(CannotMove) or run.world.has(who, Phantom)
    return not held and (journey is None or journey.came_through is not None)


def flee_offer(run: Run, who: Entity) -> Offer:
    journey = expedition(run)
    doorway = run.world.get(journey.came_through, Doorway) if journey and journey.came_through else None
    option = Option(
        "flee",
        "Flee",
        key="f",
        note=partial(_warnings, run, who, doorway),
        odds=None if has_condition(run, who, AT_THE_DOOR) else partial(_odds, run, who),
        at=doorway.at if doorway else None,
        detail="Back to the last room, with no reward. The foes stay here and heal.",
    )
    return option, partial(_flee, run, who)


def _warnings(run: Run, who: Entity, doorway: Doorway | None) -> str:
    behind = doorway.beyond(here(run)) if doorway else None
    warnings = ["into other foes"] if behind is not None and lurkers(run, behind) else []
    warnings += [f"without the {name_of(run, lost)}"] if (lost := out_of_reach(run, who)) else []
    return ", ".join(warnings)


def _odds(run: Run, who: Entity) -> Odds:
    return checks.prepare(run, who, Skill.DODGE).odds()


def _flee(run: Run, who: Entity) -> None:
    spend_action(run)
    if not has_condition(run, who, AT_THE_DOOR) and not checks.passes(run, who, Skill.DODGE):
        run.say(f"{run.name(who)} is cut off from the way out.", Tone.WARNING)
    elif all(each == who or _is_ready_to_go(run, each) for each in survivors(run)):
        run.say(f"{run.name(who)} breaks away.", Tone.GOOD)
        break_off(run)
    else:
        inflict(run, who, AT_THE_DOOR, quietly=True)
        run.say(f"{run.name(who)} reaches the way out, and holds it for the others.", Tone.GOOD)


def _is_ready_to_go(run: Run, who: Entity) -> bool:
    return has_condition(run, who, AT_THE_DOOR) and can_flee(run, who)


def break_off(run: Run) -> None:
    """The party leaves the fight, and any weapon that is out of reach."""
    for who in survivors(run):
        give_up_weapon(run, who)
    run.world.get(RUN, Fight).result = FightResult.FLED


def call_a_truce(run: Run) -> None:
    """Any fight ends, and the party may leave by any way."""
    if current_fight(run):
        break_off(run)
    if journey := expedition(run):
        journey.truce = True


def break_stalemate(run: Run, fight: Fight) -> None:
    """House rule. Sides that can neither harm nor leave each other would fight for ever."""
    if fight.round > STALEMATE_ROUNDS and expedition(run):
        run.say("Neither side can end it. The foes lose interest.", Tone.DIM)
        call_a_truce(run)
