"""Using an Ability or an item: paying for it, whom it reaches, and who resists."""

from collections.abc import Sequence

from engine.api import (
    Cast,
    Context,
    Effect,
    Entity,
    Option,
    Run,
    Side,
    Tone,
    afflictions,
    apply_effects,
    choose,
    cure,
    current_fight,
    enemies,
    fire,
    inflict,
    is_alive,
    side_of,
    spend_action,
)
from packs.core.components.combatants import Casting, Monster, Survivor
from packs.core.entries.powers import Ability, Mastery, Power
from packs.core.modifiers.masteries import FOE_ATTACKING, POWER_USED
from packs.core.rules import checks
from packs.core.rules.belongings import item_of, take, use_up
from packs.core.rules.exhaustion import change_exhaustion
from packs.core.rules.free_actions import spend_free_action
from packs.core.rules.pending import Pending, propose
from packs.core.rules.pools import available, spend
from packs.core.rules.powers import (
    INGREDIENT,
    USED,
    Use,
    abilities,
    other_targets,
    possible_targets,
    ready_targets,
    usable_items,
)
from packs.core.rules.sanity import lose_sanity
from packs.core.terms import Delivery, Pool, Score, When

CONCENTRATING = "core:concentrating"


def begin(run: Run, use: Use, target: Entity) -> None:
    """Use a power as an action. One that takes two Standard Actions may have to wait for the second."""
    if current_fight(run) is None or use.power.action == "at_will":
        release(run, use, target)
    elif use.is_free:
        spend_free_action(run, use.user)
        release(run, use, target)
    elif use.power.actions > 1:
        spend_action(run)
        run.world.put(use.user, Casting(use.key, target, use.power.actions - 1))
        run.say(f"{run.name(use.user)} begins {use.power.name}.", Tone.MAGIC)
        inflict(run, use.user, CONCENTRATING, quietly=True)
    else:
        spend_action(run)
        release(run, use, target)


def carry_on_casting(run: Run, who: Entity, casting: Casting) -> None:
    spend_action(run)
    casting.actions_left -= 1
    if casting.actions_left > 0:
        return
    run.world.remove(who, Casting)
    cure(run, who, CONCENTRATING, quietly=True)
    use = next(
        (use for use in abilities(run, who) + usable_items(run, who) if use.key == casting.power), None
    )
    if use is None or not (targets := ready_targets(run, use)):
        run.say(f"{run.name(who)}'s working comes to nothing.", Tone.WARNING)
        return
    release(run, use, casting.target if casting.target in targets else targets[0])


def release(run: Run, use: Use, target: Entity, subject: object = None) -> None:
    """Pay for a power and apply it."""
    power, who = use.power, use.user
    targets = _reach(run, use, target, subject)
    pending = Pending(use, power.aether * use.times_paid("aether"))
    if not power.is_incidental:
        fire(run, When.USING_POWER, who, target, subject=pending)
    if pending.value > 0:
        pending.cancelled |= spend(run, who, Pool.AETHER, pending.value) > 0
    if power.health_cost:
        spend(run, who, Pool.HEALTH, power.health_cost)
    if power.once_per:
        inflict(run, who, USED, clock=power.once_per, detail=use.key, quietly=True)
    for each in targets if power.once_per_target else ():
        inflict(run, each, USED, detail=use.key, quietly=True)
    if use.thing and item_of(run, use.thing).consumed:
        take(run, who, use.thing, 1)
    _announce(run, who, power, targets)
    _pay_further_costs(run, use)
    if not is_alive(run, who):
        return
    if pending.cancelled:
        run.say("It comes to nothing.", Tone.WARNING)
        return
    if power.maintains:
        run.world.get(who, Survivor).maintaining.append(power.id)
    context = use.context(run, who, subject)
    run.witness(power)
    if power.first:
        apply_effects(power.first, context)
    for each in targets if power.effects else ():
        affect(context.at(each), power.effects, power.resisted)
    if not power.is_incidental and is_alive(run, who):
        fire(run, POWER_USED, who, next(iter(targets), who), subject=use, results=context.results)


def _pay_further_costs(run: Run, use: Use) -> None:
    power, who = use.power, use.user
    if power.ingredients:
        use_up(run, who, INGREDIENT, power.ingredients * use.times_paid("ingredients"))
    if power.sanity_cost:
        lose_sanity(run, who, power.sanity_cost * use.times_paid("sanity"), power.name)
    if power.exhaustion_cost:
        change_exhaustion(run, who, power.exhaustion_cost)


def _announce(run: Run, who: Entity, power: Power, targets: list[Entity]) -> None:
    name = f"the {power.name}'s passive" if isinstance(power, Mastery) else power.name
    text = f"{run.name(who)} uses {name}."
    if not power.aether:
        run.say(text)
        return
    school = run.catalog.get(Mastery, power.mastery) if isinstance(power, Ability) else power
    run.emit(Cast(text, Tone.MAGIC, caster=who, targets=tuple(targets), colour=power.glow or school.glow))


def _reach(run: Run, use: Use, target: Entity, subject: object) -> list[Entity]:
    power = use.power
    if power.targets == "self" or not (power.up_to or power.targets == "all"):
        return [target]
    everyone = possible_targets(run, use, subject)
    if power.up_to is None:
        return everyone
    reached, most = [target], power.up_to.roll(use.context(run, target))
    others = other_targets(run, use, target, subject)
    while len(reached) < most < len(everyone) and not _are_alike(run, others):
        prompt = f"{power.name}: whom else? ({len(reached) + 1} of {most})"
        reached.append(pick_foe(run, use.user, prompt, others))
        others.remove(reached[-1])
    return [*reached, *others][:most]


def _are_alike(run: Run, foes: list[Entity]) -> bool:
    """There is nothing to choose between them."""
    first, *rest = (
        (run.world.get(foe, Monster).creature, available(run, foe, Pool.HEALTH), afflictions(run, foe))
        for foe in foes
    )
    return all(each == first for each in rest)


def pick_foe(run: Run, who: Entity, prompt: str, foes: list[Entity]) -> Entity:
    choices = [(Option(f"foe:{each}", run.name(each), target=each), each) for each in foes]
    return choose(run, who, "target", prompt, choices)


def affect(context: Context, effects: Sequence[Effect], resisted: Sequence[Effect] = ()) -> None:
    """Apply a power or an action to one target. Against magic, a foe first checks Magic Resistance."""
    run, target = context.run, context.target
    _announce_foes_attack(context)
    if _is_turned_aside(context) or not (is_alive(run, target) and is_alive(run, context.actor)):
        return
    context.results.pop("dealt", None)
    hostile = Delivery.MAGICAL in context.tags and target in enemies(run, context.actor)
    if hostile and checks.passes(run, target, Score.MAGIC_RESISTANCE):
        run.say(f"{run.name(target)} resists {context.origin}.")
        apply_effects(resisted, context)
    else:
        apply_effects(effects, context)


def _is_turned_aside(context: Context) -> bool:
    """A foe may have an answer to a power that is aimed at it."""
    run, use = context.run, context.subject
    if not isinstance(use, Use) or context.target not in enemies(run, use.user):
        return False
    return propose(run, When.TARGETED, context.target, use.user, about=use).cancelled


def _announce_foes_attack(context: Context) -> None:
    """Once for each action, however many it reaches."""
    run, foe = context.run, context.actor
    if "announced" in context.results:
        return
    if side_of(run, foe) is Side.FOES and side_of(run, context.target) is Side.PARTY:
        context.results["announced"] = 1
        for each in enemies(run, foe):
            fire(run, FOE_ATTACKING, each, foe)
