"""A hero's abilities: which can be used, how often, and using one."""

from collections.abc import Iterable

from engine.api import Carried, Context, Entity, Run, Tone, apply_effects, carried_by, current_fight
from packs.netherworld.components.heroes import Tactics, Training
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.abilities import Ability
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.rules.equipment import can_use

Granted = tuple[Ability, Carried]


def usable(run: Run, who: Entity, abilities: Iterable[Granted]) -> Iterable[Granted]:
    """Two things that grant one ability, such as two bandages, grant it once."""
    found: dict[str, Granted] = {}
    for ability, carried in abilities:
        if ability.name not in found and _is_usable(run, who, ability, carried):
            found[ability.name] = ability, carried
    return found.values()


def _is_usable(run: Run, who: Entity, ability: Ability, carried: Carried) -> bool:
    if not isinstance(carried.feature, Gear):
        return True
    charged = ability.spends != "charge" or _kit_of(run, who, carried).charges > 0
    return charged and can_use(run, who, carried.feature)


def _kit_of(run: Run, who: Entity, carried: Carried) -> Kit:
    return next(kit for kit in run.world.get(who, Hero).kit if kit.id == carried.source)


def _tally(run: Run, who: Entity, ability: Ability) -> tuple[dict[str, int], str]:
    pool = ability.pool or ability.name
    if ability.per == "fight":
        return run.world.state(Tactics).used, f"{who} {pool}"
    return run.world.ensure(who, Training).used, pool


def uses_left(run: Run, who: Entity, ability: Ability) -> int | None:
    """None if there is no limit."""
    if ability.uses is None:
        return None
    if ability.per == "fight" and not current_fight(run):
        return 0
    tally, key = _tally(run, who, ability)
    uses = ability.uses
    return uses.dice.plus * (uses.per.take(Context(run, who, who)) if uses.per else 1) - tally.get(key, 0)


def reserves(run: Run, who: Entity) -> dict[str, int]:
    """What is left of each limit that lasts the adventure."""
    return {
        ability.pool or ability.name: uses_left(run, who, ability) or 0
        for ability, _ in usable(run, who, carried_by(run, who).by_kind.get(Ability, ()))
        if ability.uses and ability.per == "adventure" and ability.timing != "home" and not ability.spends
    }


def use_ability(context: Context, ability: Ability) -> None:
    run, who = context.run, context.actor
    if ability.uses:
        tally, key = _tally(run, who, ability)
        tally[key] = tally.get(key, 0) + 1
    if ability.spends and context.carried:
        kit = _kit_of(run, who, context.carried)
        if ability.spends == "item":
            run.world.get(who, Hero).kit.remove(kit)
        else:
            kit.charges -= 1
    run.say(f"{run.name(who)}: {ability.name}.", Tone.MAGIC)
    apply_effects(ability.effects, context)
