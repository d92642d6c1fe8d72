"""A creature's turn: the deed that it rolls, and whom it picks."""

from functools import partial

from engine.api import (
    Cast,
    Context,
    Entity,
    Event,
    Run,
    Side,
    Tone,
    apply_effects,
    fire,
    glow_of,
    is_alive,
    modifiers_of,
    row_for,
    side_of,
    spend_action,
    spread_attack,
)
from packs.core.components.combatants import RoundTally
from packs.core.entries.creatures import Creature, Deed
from packs.core.modifiers.flags import CannotAct, CannotCast
from packs.core.rules.escapes import after_spare_free_action, attempt, ways_out
from packs.core.rules.people import creature_of
from packs.core.rules.pools import available
from packs.core.rules.power_use import affect
from packs.core.rules.powers import can_be_harmed
from packs.core.terms import Pool, When


def weakest(run: Run, candidates: list[Entity]) -> Entity:
    if len(candidates) == 1:
        return candidates[0]
    return min(candidates, key=lambda who: available(run, who, Pool.HEALTH))


def take_creature_action(run: Run, who: Entity) -> None:
    if ways_out(run, who):
        after_spare_free_action(run, who, partial(_struggle, run, who))
    else:
        _do_a_deed(run, who)


def _struggle(run: Run, who: Entity) -> None:
    if modifiers_of(run, who).has(CannotAct):
        spend_action(run)
    elif urgent := [way for way in ways_out(run, who) if way.escape.urgency != "optional"]:
        attempt(run, urgent[0])
    else:
        _do_a_deed(run, who)


def _do_a_deed(run: Run, who: Entity) -> None:
    if creature := creature_of(run, who):
        spend_action(run)
        perform(run, who, roll_action(run, creature))


def roll_action(run: Run, creature: Creature) -> Deed:
    return row_for(creature.actions, run.roll(creature.action_die, "Action", about=f"of {creature.name}"))


def perform(run: Run, who: Entity, deed: Deed, target: Entity | None = None) -> None:
    context = Context(run, who, who, deed.name, tags=deed.tags, subject=deed)
    if deed.kind == "magical" and (ban := modifiers_of(run, who).source_of(CannotCast)):
        run.say(f"{ban} smothers {run.name(who)}'s {deed.name}.", Tone.GOOD)
        return
    targets = [target] if target is not None else _targets(context, deed)
    for each in targets if deed.targets == "all" else ():
        fire(run, When.CAUGHT_IN_AREA, each, who)
    if not targets:
        run.say(f"{run.name(who)} holds back.", Tone.DIM)
        return
    if deed.kind != "physical":
        at = f" on {run.name(targets[0])}" if len(targets) == 1 and targets != [who] else ""
        text, glow = f"{run.name(who)} uses {deed.name}{at}.", glow_of(run, who, creature_of(run, who))
        run.emit(
            Cast(text, Tone.MAGIC, caster=who, targets=tuple(targets), colour=glow)
            if deed.kind
            else Event(text)
        )
    if deed.first:
        apply_effects(deed.first, context)
    for each in targets:
        affect(context.at(each), deed.effects, deed.resisted)
    if deed.then and (left := [each for each in can_be_harmed(run, who) if each in targets]):
        affect(context.at(pick_target(run, who, left)), deed.then)


def use_deed(run: Run, who: Entity, name: str, target: Entity, *, reaction: bool = False) -> None:
    """A creature does one of its deeds out of turn. A deed for one target is aimed at `target`."""
    creature = creature_of(run, who)
    if creature is None or not is_alive(run, who):
        return
    if reaction:
        if modifiers_of(run, who).has(CannotAct) or target not in can_be_harmed(run, who):
            return
        run.world.ensure(who, RoundTally).reactions += 1
    for deed in creature.deeds:
        if deed.name == name:
            perform(run, who, deed, target if deed.targets == "one" else None)


def pick_target(run: Run, who: Entity, candidates: list[Entity]) -> Entity:
    """Foes spread their attacks. Companions finish off the weakest."""
    return spread_attack(run, candidates) if side_of(run, who) is Side.FOES else weakest(run, candidates)


def _targets(context: Context, deed: Deed) -> list[Entity]:
    run, who = context.run, context.actor
    if deed.targets == "self":
        return [who]
    candidates = can_be_harmed(run, who, by_area=deed.targets == "all")
    if deed.prefers:
        preferred = [each for each in candidates if all(t.holds(context.at(each)) for t in deed.prefers)]
        candidates = preferred or candidates
    wanted = deed.up_to.roll(context) if deed.up_to else len(candidates) if deed.targets == "all" else 1
    if wanted >= len(candidates):
        return candidates
    chosen: list[Entity] = []
    for _ in range(wanted):
        chosen.append(pick_target(run, who, candidates))
        candidates.remove(chosen[-1])
    return chosen
