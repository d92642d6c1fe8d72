"""Using an Ability or an item: what it costs, whom it reaches, and who resists."""

from collections.abc import Callable, Sequence

from attrs import define, evolve

from engine.api import (
    Carried,
    Cast,
    Context,
    Effect,
    Entity,
    Loadout,
    Modifiers,
    Odds,
    Option,
    Party,
    Run,
    Side,
    Tone,
    afflictions,
    apply_effects,
    carried_by,
    choose,
    confirm,
    cure,
    current_fight,
    enemies,
    fire,
    inflict,
    is_alive,
    side_of,
    spend_action,
    until_changed,
)
from packs.core.components.combatants import Casting, Monster, RoundTally, Survivor
from packs.core.components.things import Thing
from packs.core.entries.items import Item
from packs.core.entries.powers import Ability, Mastery, Power
from packs.core.modifiers.flags import (
    CannotAct,
    CannotCast,
    CannotHarm,
    KeepsSanity,
    SparesSource,
    Untargetable,
)
from packs.core.modifiers.masteries import FOE_ATTACKING, POWER_USED
from packs.core.rules import checks
from packs.core.rules.attack_terms import Attack
from packs.core.rules.belongings import belongings, count_of, item_of, take, use_up
from packs.core.rules.exhaustion import change_exhaustion
from packs.core.rules.forecasts import odds_of
from packs.core.rules.pending import Pending, propose
from packs.core.rules.pools import available, spend
from packs.core.rules.prompts import situation
from packs.core.rules.sanity import lose_sanity
from packs.core.terms import BELT_SLOTS, Delivery, Pool, Score, When

USED, CONCENTRATING = "core:used", "core:concentrating"
INGREDIENT = "core:ritual_ingredient"


@define
class Use:
    """A power in one user's hands."""

    power: Power
    user: Entity
    thing: Thing | None = None
    carried: Carried | None = None
    spent: int = 1
    """How many times over its variable cost is paid."""

    @property
    def thing_id(self) -> int | None:
        """Of the thing that gives the power, if one does."""
        return self.thing.id if self.thing else self.carried.source if self.carried else None

    @property
    def key(self) -> str:
        """Two items with one power each count their own uses."""
        return f"{self.power.KIND}/{self.power.id}" + (f"/{self.thing_id}" if self.thing_id else "")

    @property
    def is_free(self) -> bool:
        return self.power.action == "free" or (self.thing is not None and self.thing.slot in BELT_SLOTS)

    def times_paid(self, cost: str) -> int:
        return self.spent if self.power.variable == cost else 1

    def context(self, run: Run, target: Entity, subject: object = None) -> Context:
        tags = (Delivery.DEED, Delivery.MAGICAL) if self.power.spell else (Delivery.DEED,)
        return Context(run, self.user, target, self.power.name, self.carried, tags, subject or self)


def abilities(run: Run, who: Entity) -> list[Use]:
    """What can be used, other than items."""
    return [Use(power, who, None, carried) for power, carried in carried_by(run, who).derive(_usable)]


def _usable(loadout: Loadout, _: None) -> list[tuple[Power, Carried]]:
    return [
        (power, carried)
        for carried in loadout
        if isinstance(power := carried.feature, Power) and power.action and not isinstance(power, Item)
    ]


def usable_items(run: Run, who: Entity) -> list[Use]:
    return [Use(item, who, thing) for item, thing in _to_hand(run, who)]


@until_changed
def _to_hand(run: Run, who: Entity) -> list[tuple[Item, Thing]]:
    pairs = ((item_of(run, thing), thing) for thing in belongings(run, who).things)
    return [(item, thing) for item, thing in pairs if item.action and (item.slot is None or thing.slot)]


def can_be_harmed(run: Run, who: Entity, *, by_area: bool = False) -> list[Entity]:
    """The foes that `who` may attack just now. An area effect also reaches the untargetable."""
    own = Modifiers(run, who)
    spared = [carried.source for _, carried in own.each(SparesSource)]
    foes = [] if own.has(CannotHarm) else [foe for foe in enemies(run, who) if foe not in spared]
    return [foe for foe in foes if by_area or not Modifiers(run, foe, who).has(Untargetable)]


def is_ready(run: Run, use: Use, subject: object = None) -> bool:
    """Whether it could be used now, on someone."""
    power, who, fighting = use.power, use.user, current_fight(run) is not None
    tally = run.world.find(who, RoundTally)
    return not (
        (power.usable == ("exploring" if fighting else "fighting") and power.action != "interruption")
        or (power.maintains and power.id in run.world.get(who, Survivor).maintaining)
        or (power.spell and Modifiers(run, who).has(CannotCast))
        or (fighting and use.is_free and tally is not None and tally.free_action)
        or not _can_pay(run, use)
        or (power.health_cost and power.health_cost >= available(run, who, Pool.HEALTH))
        or uses_left(run, use) <= 0
    ) and bool(possible_targets(run, use, subject))


def _affordable(run: Run, use: Use) -> dict[str, int]:
    """How many times over the user could pay each of the costs that may be variable."""
    power, who, times = use.power, use.user, {}
    if power.aether:
        times["aether"] = available(run, who, Pool.AETHER) // power.aether
    if power.sanity_cost:
        sanity = 0 if Modifiers(run, who).has(KeepsSanity) else available(run, who, Pool.SANITY)
        times["sanity"] = sanity // power.sanity_cost
    if power.ingredients:
        times["ingredients"] = count_of(run, who, INGREDIENT) // power.ingredients
    return times


def _can_pay(run: Run, use: Use) -> bool:
    short = [cost for cost, times in _affordable(run, use).items() if not times]
    return not short or (short == ["aether"] and _can_waive(run, use))


def _can_waive(run: Run, use: Use) -> bool:
    if current_fight(run) is None or use.power.variable == "aether" or use.power.action == "interruption":
        return False
    waivers = (each for each in abilities(run, use.user) if each.power.waives_aether)
    return any(uses_left(run, each) > 0 for each in waivers)


def most_spendable(run: Run, use: Use) -> int:
    """Of a variable cost. Where it buys targets, no more than there are."""
    most = _affordable(run, use)[use.power.variable] if use.power.variable else 1
    return min(most, len(possible_targets(run, use))) if use.power.up_to else most


def uses_left(run: Run, use: Use) -> int:
    """An item's uses count against it, whoever made them."""
    users = run.world.state(Party).members if use.thing_id else [use.user]
    return use.power.times - sum(times_used(run, each, use) for each in users)


def times_used(run: Run, bearer: Entity, use: Use) -> int:
    return sum(
        each.stacks for each in afflictions(run, bearer) if each.condition == USED and each.detail == use.key
    )


def possible_targets(run: Run, use: Use, subject: object = None) -> list[Entity]:
    candidates = (
        [use.user]
        if use.power.targets == "self"
        else can_be_harmed(run, use.user, by_area=use.power.targets == "all")
    )
    return [
        target
        for target in candidates
        if all(test.holds(use.context(run, target, subject)) for test in use.power.requires)
        and not any(test.holds(use.context(run, target, subject)) for test in use.power.pointless_if)
        and not (use.power.once_per_target and times_used(run, target, use))
    ]


def begin(run: Run, use: Use, target: Entity) -> None:
    """Use a power as an action. One that takes two Standard Actions may have to wait for the second."""
    if current_fight(run) is None or use.power.action == "at_will":
        release(run, use, target)
    elif use.is_free:
        run.world.ensure(use.user, RoundTally).free_action = True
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
    stop_casting(run, who)
    use = next((use for use in abilities(run, who) if use.key == casting.power), None)
    if use is None or not is_ready(run, use):
        run.say(f"{run.name(who)}'s working comes to nothing.", Tone.WARNING)
        return
    targets = possible_targets(run, use)
    release(run, use, casting.target if casting.target in targets else targets[0])


def stop_casting(run: Run, who: Entity) -> None:
    run.world.remove(who, Casting)
    cure(run, who, CONCENTRATING, quietly=True)


def release(run: Run, use: Use, target: Entity, subject: object = None) -> None:
    """Pay for a power and apply it."""
    power, who = use.power, use.user
    targets = _reach(run, use, target, subject)
    pending = Pending(use, power.aether * use.times_paid("aether"))
    if not power.is_incidental:
        fire(run, When.USING_POWER, who, target, subject=pending)
    pending.cancelled |= pending.value > available(run, who, Pool.AETHER)
    spend(run, who, Pool.AETHER, max(0, pending.value))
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
    apply_effects(power.first, context)
    for each in targets if power.effects else ():
        affect(context.at(each), power.effects, power.resisted)
    if not power.is_incidental and is_alive(run, who):
        fire(run, POWER_USED, who, next(iter(targets), who), subject=use, results=context.results)


def _pay_further_costs(run: Run, use: Use) -> None:
    power, who = use.power, use.user
    use_up(run, who, INGREDIENT, power.ingredients * use.times_paid("ingredients"))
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


def other_targets(run: Run, use: Use, target: Entity, subject: object = None) -> list[Entity]:
    """The weakest first."""
    others = (foe for foe in possible_targets(run, use, subject) if foe != target)
    return sorted(others, key=lambda foe: available(run, foe, Pool.HEALTH))


def use_odds(run: Run, use: Use, target: Entity, subject: object = None) -> Callable[[], Odds] | None:
    return odds_of(
        use.power, use.context(run, target, subject), lambda: other_targets(run, use, target, subject)
    )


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
        reached.append(_pick_foe(run, use.user, prompt, others))
        others.remove(reached[-1])
    return [*reached, *others][:most]


def _are_alike(run: Run, foes: list[Entity]) -> bool:
    """There is nothing to choose between them."""
    first, *rest = (
        (run.world.get(foe, Monster).creature, available(run, foe, Pool.HEALTH), afflictions(run, foe))
        for foe in foes
    )
    return all(each == first for each in rest)


def _pick_foe(run: Run, who: Entity, prompt: str, foes: list[Entity]) -> Entity:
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
    hostile = side_of(run, foe) is Side.FOES and side_of(run, context.target) is Side.PARTY
    if hostile and "announced" not in context.results:
        context.results["announced"] = 1
        for each in enemies(run, foe):
            fire(run, FOE_ATTACKING, each, foe)


def offer_interruptions(run: Run, moment: str, who: Entity, other: Entity, subject: object = None) -> None:
    """Offer each Reaction or interruption that answers this moment, until one has settled it."""
    for use in abilities(run, who) + usable_items(run, who):
        power = use.power
        if moment not in (power.at, power.or_at) or not is_alive(run, who) or not is_ready(run, use, subject):
            continue
        if isinstance(subject, Pending) and (subject.again or subject.cancelled):
            return
        targets = _open_to(run, use, other, subject)
        if not targets:
            continue
        odds = _second_try(moment, subject) or use_odds(run, use, targets[0], subject)
        if _accepts(run, use, situation(run, moment, who, other, subject), odds):
            release(run, use, _pick_foe(run, who, f"{power.name}: at whom?", targets), subject)
            if power.action == "reaction":
                _count_reaction(run, who, moment, subject)


def _open_to(run: Run, use: Use, other: Entity, subject: object) -> list[Entity]:
    """Whom an interruption could be aimed at just now."""
    power, who, fight = use.power, use.user, current_fight(run)
    if power.action != "interruption" and (Modifiers(run, who).has(CannotAct) or run.world.has(who, Casting)):
        return []
    targets = possible_targets(run, use, subject)
    if power.opens_fights:
        return targets if fight and fight.surprised is not side_of(run, who) else []
    return [each for each in targets if power.targets == "self" or each == other]


def _second_try(moment: str, subject: object) -> Callable[[], Odds] | None:
    """What answers a check that has gone badly rolls it again."""
    check = subject.about if isinstance(subject, Pending) else None
    if isinstance(check, checks.Check) and moment in (When.CHECK_FAILED, When.OUTROLLED):
        return lambda: evolve(check.odds(), outcome="passes")
    return None


def _accepts(run: Run, use: Use, prompt: str, odds: Callable[[], Odds] | None) -> bool:
    power = use.power
    left = uses_left(run, use)
    notes = ", ".join(filter(None, (power.cost_text, f"{left} left" if power.once_per else "")))
    caution = ["Each Reaction makes the round's later ones harder."] * (power.action == "reaction")
    return confirm(
        run,
        use.user,
        "reaction",
        prompt,
        (power.label or power.name) + (f" ({notes})" if notes else ""),
        "Not now",
        standing_order=power.name,
        odds=odds,
        detail=" ".join([*power.rules_text(run.catalog), *caution]),
    )


def _count_reaction(run: Run, who: Entity, moment: str, subject: object) -> None:
    """One that meets an attack goes with the defence against it, and hinders only what comes later."""
    if moment == When.ATTACKED and isinstance(subject, Attack):
        subject.reactions += 1
    else:
        run.world.ensure(who, RoundTally).reactions += 1
