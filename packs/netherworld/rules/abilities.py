"""A hero's abilities: which can be used, how often, and using one."""

from engine.api import Carried, Context, Entity, Loadout, Run, Tone, apply_effects, carried_by, current_fight
from packs.netherworld.components.heroes import Tactics, Training
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.abilities import Ability
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.rules.equipment import can_use


def abilities_of(run: Run, who: Entity, held: Loadout | None = None) -> list[tuple[Ability, Carried]]:
    """Two things that grant one ability, such as two bandages, grant it once."""
    found: dict[str, tuple[Ability, Carried]] = {}
    for ability, carried in (carried_by(run, who) if held is None else held).derive(_granted):
        if _is_usable(run, who, ability, carried):
            found.setdefault(ability.name, (ability, carried))
    return list(found.values())


def _granted(held: Loadout, _: None) -> list[tuple[Ability, Carried]]:
    return [(each, carried) for carried in held for each in carried.granted if isinstance(each, Ability)]


def moments_answered(held: Loadout, _: None) -> set[str | None]:
    return {ability.at for ability, _ in held.derive(_granted)}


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
    return ability.uses.resolve(Context(run, who, who)).plus - tally.get(key, 0)


def reserves(run: Run, who: Entity) -> dict[str, int]:
    """What is left of each limit that lasts the adventure."""
    return {
        ability.pool or ability.name: uses_left(run, who, ability) or 0
        for ability, _ in abilities_of(run, who)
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
