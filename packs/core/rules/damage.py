"""Dealing damage: rolling a blow, what the target's nature makes of it, and the loss itself."""

from engine.api import Carried, Dice, Modifiers, Rolled, Run, Side, fire, is_alive, report_damage, side_of
from packs.core.components.combatants import Monster
from packs.core.modifiers.damage import (
    DamageFilter,
    Immune,
    Reduction,
    Resistant,
    Restored,
    Soak,
    Vulnerable,
)
from packs.core.rules.blows import Blow
from packs.core.rules.damage_table import ByType, Mitigation, Susceptibility, convert, damage_dealt, mean_loss
from packs.core.rules.pending import propose
from packs.core.rules.people import survivors
from packs.core.rules.pools import available, die_if_spent, restore, spend
from packs.core.terms import PHYSICAL, DamageType, Pool, Score, When

READING = (
    "Any bonus goes on the lowest die. Then 2-4 deal 1, 5-7 deal 2, 8-9 deal 3 and more deals 4, less armour."
)


def _susceptibility(
    target: Modifiers, filters: list[tuple[DamageFilter, Carried]], kind: DamageType | None, magical: bool
) -> Susceptibility:
    magical = magical or (kind is not None and kind not in PHYSICAL)
    levels, reduction = set(), 0
    for modifier, carried in filters:
        if modifier.covers(kind, magical, carried.detail):
            levels.add(type(modifier))
            if isinstance(modifier, Reduction):
                reduction += modifier.amount.resolve(target.context(carried)).plus
    return Susceptibility(
        Resistant in levels, Vulnerable in levels, Immune in levels, Restored in levels, reduction
    )


def mitigation(blow: Blow, target: Modifiers) -> Mitigation:
    takes: dict[DamageType | None, Susceptibility] = {}
    if filters := list(target.each(DamageFilter)):
        for kind in blow.types:
            takes[kind] = _susceptibility(target, filters, kind, blow.magical)
        if blow.also:
            other = _susceptibility(target, filters, blow.also, blow.magical)
            takes[blow.type] = max(takes[blow.type], other, key=lambda way: way.taken(4))
    return Mitigation(blow.halved, blow.multiplier, blow.armour, tuple(takes.items()), blow.at_least)


def _expose(blow: Blow, target: Modifiers) -> int:
    """Apply what makes the target take more. Gives the whole bonus for the lowest die."""
    blow.multiply(target, "taken")
    blow.add_total(target.total(Score.INCOMING_DAMAGE))
    return blow.bonus * blow.doublings


def mean_damage(run: Run, blow: Blow) -> float:
    target = Modifiers(run, blow.target, blow.source, blow)
    bonus = _expose(blow, target)
    dice, typed = tuple(blow.dice * blow.doublings), tuple(blow.typed_bonuses * blow.doublings)
    if blow.maximised:
        return max(0, mitigation(blow, target).loss(convert(dice, bonus, typed)))
    return mean_loss(dice, bonus, typed, mitigation(blow, target))


def deal(run: Run, blow: Blow) -> int:
    """Roll a blow and apply it. Gives the damage taken."""
    dealer = blow.source if blow.deed else None
    if dealer is not None:
        fire(run, When.DEALING_DAMAGE, dealer, blow.target, subject=blow)
    target = Modifiers(run, blow.target, blow.source, blow)
    bonus = _expose(blow, target)
    blow.by_type = _roll(run, blow, bonus)
    if dealer is not None:
        rolled = sum(blow.by_type.values())
        if propose(run, When.DAMAGE_ROLLED, dealer, blow.target, about=blow, value=rolled).again:
            blow.by_type = _roll(run, blow, bonus)
    amount = mitigation(blow, target).loss(blow.by_type)
    for soak, carried in target.each(Soak):
        if amount > 0:
            soaked = damage_dealt(run.roll(soak.dice, carried.feature.name, about="(damage stopped)"))
            amount = max(0, amount - soaked)
    return suffer(run, blow, amount)


def _roll(run: Run, blow: Blow, bonus: int) -> ByType:
    dice, typed = blow.dice * blow.doublings, blow.typed_bonuses * blow.doublings
    if not dice:
        return convert([(0, blow.type)], bonus, typed)
    sides, kinds = zip(*dice, strict=True)
    shown = sides if blow.maximised else run.dice.throw(sides, f"Damage to {run.name(blow.target)}")
    if run.is_heard:
        run.emit(_roll_told(blow, Dice(sides, bonus + sum(plus for plus, _ in typed)), shown))
    return convert(list(zip(shown, kinds, strict=True)), bonus, typed)


def _roll_told(blow: Blow, rolled: Dice, faces: tuple[int, ...]) -> Rolled:
    armour = f", armour {blow.armour}" if blow.armour else ""
    critical = f", all × {blow.doublings} for a critical hit" if blow.doublings > 1 else ""
    why = f"Damage {rolled} = {blow.breakdown}{critical}. {READING}"
    return Rolled(f"{rolled}: {' '.join(map(str, faces))}{armour}", faces=faces, why=why)


def deal_direct(run: Run, blow: Blow, amount: int, *, unavoidable: bool = False) -> int:
    """Damage that is not read on the table."""
    blow.by_type = {blow.type: amount}
    if not unavoidable:
        amount = mitigation(blow, Modifiers(run, blow.target, blow.source, blow)).loss(blow.by_type)
    return suffer(run, blow, amount)


def suffer(run: Run, blow: Blow, amount: int) -> int:
    """Toughness goes first, then Health."""
    target, source = blow.target, blow.source
    if amount < 0:
        run.say(f"{blow.origin} only feeds {run.name(target)}.")
        restore(run, target, Pool.HEALTH, -amount)
        return 0
    if not (amount or blow.dice or blow.story or any(blow.by_type.values())):
        return 0  # Such as Bleeding 1, which rolls nothing and never harms.
    blow.amount = amount
    if amount:
        fire(run, When.TAKING_DAMAGE, target, source, subject=blow)
        for guardian in survivors(run) if side_of(run, target) is Side.PARTY else ():
            if guardian != target and blow.amount:
                fire(run, When.ALLY_TAKING_DAMAGE, guardian, target, subject=blow)
    if blow.amount >= endurable(run, blow):
        fire(run, When.DYING, target, source, subject=blow)
    amount = blow.amount
    to_health = amount if blow.skips_toughness else spend(run, target, Pool.TOUGHNESS, amount)
    blow.toughness_taken = amount - to_health
    if to_health:
        spend(run, target, Pool.HEALTH, to_health)
    told = _told(run, blow, amount) if run.is_heard else ""
    report_damage(run, target, amount, told, source, critical=blow.critical)
    die_if_spent(run, target, _cause(run, blow), source)
    if amount and is_alive(run, target):
        fire(run, When.WOUNDED, target, source, subject=blow, results={"dealt": amount})
    if amount and source is not None and source != target and is_alive(run, source):
        fire(run, When.DEALT_DAMAGE, source, target, subject=blow, results={"dealt": amount})
    return amount


def _told(run: Run, blow: Blow, amount: int) -> str:
    if blow.story:
        return f"{blow.story} for {amount}." if amount else f"{blow.story}, but does no harm."
    # An origin may be a plural or an adjective, such as Poisoned, so it cannot be the subject.
    return f"{run.name(blow.target)} takes {amount or 'no'} damage ({blow.origin})."


def endurable(run: Run, blow: Blow) -> int:
    """The damage that would kill the target."""
    toughness = 0 if blow.skips_toughness else available(run, blow.target, Pool.TOUGHNESS)
    return toughness + available(run, blow.target, Pool.HEALTH)


def _cause(run: Run, blow: Blow) -> str:
    monster = run.world.find(blow.source, Monster) if blow.source is not None else None
    if monster:
        return run.catalog.name("creature", monster.creature)
    if blow.source is None or blow.attack is None:
        return blow.origin
    return "Their own hand" if blow.source == blow.target else "An ally's blow"
