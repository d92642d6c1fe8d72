"""Creatures: bringing them in, scaled to the party, and taking their turns."""

from functools import partial

from engine.api import (
    Appearance,
    Cast,
    Context,
    Dead,
    Entity,
    Event,
    Party,
    Run,
    Side,
    Tone,
    apply_effects,
    fire,
    glow_of,
    is_alive,
    modifiers_of,
    only,
    row_for,
    side_of,
    spend_action,
    spread_attack,
    until_change_in,
)
from packs.core.components.combatants import Monster, Pools, RoundTally, Scores
from packs.core.components.places import Standing
from packs.core.entries.creatures import Creature, Deed
from packs.core.modifiers.flags import CannotAct, CannotCast
from packs.core.rules.coop import is_coop
from packs.core.rules.escapes import after_spare_free_action, attempt, ways_out
from packs.core.rules.people import creature_of, here, party_level
from packs.core.rules.placement import give_place
from packs.core.rules.pools import available, fill
from packs.core.rules.power_use import affect
from packs.core.rules.powers import can_be_harmed
from packs.core.terms import Delivery, Pool, Score, Skill, When


def spawn(
    run: Run, creature: Creature, level: int = 1, master: Entity | None = None, number: int = 0
) -> Entity:
    health = creature.health + creature.health_per_level * level
    for step in creature.scaling_at(level):
        health += run.roll(step.health, "Health", about=f"added to that of {creature.name}")
    scores: dict[str, int] = {
        Pool.HEALTH: health,
        Score.COMBAT_SKILL: creature.combat_skill,
        Score.MAGIC_RESISTANCE: creature.magic_resistance,
        Score.VIGILANCE: creature.vigilance,
        Skill.ENDURANCE: creature.endurance,
        Skill.ATHLETICS: creature.athletics,
    }
    name = (creature.singular or creature.name) + (f" {number}" if number else "")
    look = Appearance(name, creature.glyph, creature.colour, proper=bool(number))
    who = run.world.spawn(look, Monster(creature.id, level, master), Scores(scores), Pools())
    fill(run, who, Pool.HEALTH)
    give_place(run, who)
    return who


def spawn_encounter(run: Run, creature_id: str) -> list[Entity]:
    creature = run.catalog.get(Creature, creature_id)
    count, level = run.roll(creature.number, "Number", about=f"of {creature.name}"), party_level(run)
    if is_coop(run) and creature.role != "overseer":
        count *= 2
    foes = [spawn(run, creature, level, number=n + 1 if count > 1 else 0) for n in range(count)]
    who = f"{count} {creature.plural}" if count > 1 else creature.singular or creature.name
    run.say(f"{who}! {creature.text}".strip(), Tone.BAD)
    for foe in foes:
        fire(run, When.SPAWNED, foe)
        fill(run, foe, Pool.HEALTH)
    return foes


def creatures_in(run: Run, area: Entity) -> list[Entity]:
    """Living or dead, but not the party's."""
    return list(_by_area(run).get(area, ()))


@until_change_in(only(Monster), only(Standing, "area"), Party)
def _by_area(run: Run) -> dict[Entity, list[Entity]]:
    found: dict[Entity, list[Entity]] = {}
    for who, _ in run.world.each(Monster):
        if side_of(run, who) is Side.FOES:
            found.setdefault(run.world.get(who, Standing).area, []).append(who)
    return found


def lurkers(run: Run, area: Entity) -> list[Entity]:
    return run.world.without(_by_area(run).get(area, ()), Dead)


@until_change_in(_by_area, Dead)
def haunts(run: Run) -> list[Entity]:
    """The areas that have living foes in them."""
    return [area for area, foes in _by_area(run).items() if run.world.without(foes, Dead)]


def is_minion(run: Run, who: Entity) -> bool:
    creature = creature_of(run, who)
    return creature is not None and creature.role == "minion"


def corpses(run: Run) -> list[Entity]:
    bodies = _by_area(run).get(here(run), ())
    return [who for who in bodies if run.world.has(who, Dead) and not is_minion(run, who)]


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
    tags = (Delivery.DEED, Delivery.MAGICAL) if deed.kind == "magical" else (Delivery.DEED,)
    context = Context(run, who, who, deed.name, tags=tags, subject=deed)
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
