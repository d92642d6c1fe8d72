"""Dealing damage: rolling a blow, what the target's nature makes of it, and the loss itself."""

from math import prod

from engine.api import Dice, Modifiers, Rolled, Run, Side, fire, is_alive, report_damage, side_of
from packs.core.components.combatants import Monster
from packs.core.modifiers.damage import (
    DamageFilter,
    Immune,
    Multiplied,
    Reduction,
    Resistant,
    Restored,
    Soak,
    Vulnerable,
)
from packs.core.rules.blows import Blow
from packs.core.rules.damage_table import ByType, Susceptibility, convert, damage_dealt, mitigate, outcomes
from packs.core.rules.pending import propose
from packs.core.rules.people import survivors
from packs.core.rules.pools import available, die_if_spent, half, restore, spend
from packs.core.terms import PHYSICAL, DamageType, Pool, Score, When

READING = (
    "Any bonus goes on the lowest die. Then 2-4 deal 1, 5-7 deal 2, 8-9 deal 3 and more deals 4, less armour."
)


def _susceptibility(target: Modifiers, kind: DamageType | None, magical: bool) -> Susceptibility:
    magical = magical or (kind is not None and kind not in PHYSICAL)
    found = [
        (m, carried) for m, carried in target.each(DamageFilter) if m.covers(kind, magical, carried.detail)
    ]
    levels = {type(modifier) for modifier, _ in found}
    reduction = sum(m.amount.resolve(target.context(c)).plus for m, c in found if isinstance(m, Reduction))
    return Susceptibility(
        Resistant in levels, Vulnerable in levels, Immune in levels, Restored in levels, reduction
    )


def susceptibilities(blow: Blow, target: Modifiers) -> dict[DamageType | None, Susceptibility]:
    takes = {kind: _susceptibility(target, kind, blow.magical) for kind in blow.types}
    if blow.also:
        other = _susceptibility(target, blow.also, blow.magical)
        takes[blow.type] = max(takes[blow.type], other, key=lambda way: way.taken(4))
    return takes


def loss_from(blow: Blow, dealt: ByType, takes: dict[DamageType | None, Susceptibility]) -> int:
    scaled = {kind: (half(n) if blow.halved else n) * blow.multiplier for kind, n in dealt.items()}
    loss = mitigate(scaled, blow.armour, takes)
    return max(loss, blow.at_least) if blow.at_least else loss


def _expose(blow: Blow, target: Modifiers) -> int:
    """Apply what makes the target take more. Gives the whole bonus for the lowest die."""
    blow.multiplier *= prod(each.times for each, _ in target.each(Multiplied) if each.damage == "taken")
    blow.add_total(target.total(Score.INCOMING_DAMAGE))
    return blow.bonus * blow.doublings


def mean_damage(blow: Blow, target: Modifiers) -> float:
    takes, dice, bonus = susceptibilities(blow, target), blow.dice * blow.doublings, _expose(blow, target)
    typed = tuple(blow.typed_bonuses * blow.doublings)
    results = [(convert(dice, bonus, typed), 1.0)] if blow.maximised else outcomes(tuple(dice), bonus, typed)
    return sum(chance * max(0, loss_from(blow, dealt, takes)) for dealt, chance in results)


def deal(run: Run, blow: Blow) -> int:
    """Roll a blow and apply it. Gives the damage taken."""
    dealer = blow.source if blow.deed else None
    if dealer is not None:
        fire(run, When.DEALING_DAMAGE, dealer, blow.target, subject=blow)
    target = Modifiers(run, blow.target, blow.source, blow)
    bonus = _expose(blow, target)
    blow.by_type = _roll(run, blow, bonus)
    rolled = sum(blow.by_type.values())
    if (
        dealer is not None
        and propose(run, When.DAMAGE_ROLLED, dealer, blow.target, about=blow, value=rolled).again
    ):
        blow.by_type = _roll(run, blow, bonus)
    amount = loss_from(blow, blow.by_type, susceptibilities(blow, target))
    for soak, carried in target.each(Soak):
        if amount > 0:
            amount = max(
                0, amount - damage_dealt(run.roll(soak.dice, carried.feature.name, about="(damage stopped)"))
            )
    return suffer(run, blow, amount)


def _roll(run: Run, blow: Blow, bonus: int) -> ByType:
    dice, typed = blow.dice * blow.doublings, blow.typed_bonuses * blow.doublings
    sides = tuple(each for each, _ in dice)
    shown = sides if blow.maximised else run.dice.throw(sides, f"Damage to {run.name(blow.target)}")
    faces = [(face, kind) for face, (_, kind) in zip(shown, dice, strict=True)]
    if faces:
        rolled = Dice(sides, bonus + sum(plus for plus, _ in typed))
        armour = f", armour {blow.armour}" if blow.armour else ""
        critical = f", all × {blow.doublings} for a critical hit" * (blow.doublings > 1)
        why = f"Damage {rolled} = {blow.breakdown}{critical}. {READING}"
        run.emit(Rolled(f"{rolled}: {' '.join(map(str, shown))}{armour}", faces=shown, why=why))
    return convert(faces or [(0, blow.type)], bonus, typed)


def deal_direct(run: Run, blow: Blow, amount: int, *, unavoidable: bool = False) -> int:
    """Damage that is not read on the table."""
    blow.by_type = {blow.type: amount}
    if not unavoidable:
        amount = loss_from(
            blow, {blow.type: amount}, susceptibilities(blow, Modifiers(run, blow.target, blow.source, blow))
        )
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
    for guardian in survivors(run) if blow.amount and side_of(run, target) is Side.PARTY else ():
        if guardian != target and blow.amount:
            fire(run, When.ALLY_TAKING_DAMAGE, guardian, target, subject=blow)
    if blow.amount >= endurable(run, blow):
        fire(run, When.DYING, target, source, subject=blow)
    amount = blow.amount
    to_health = amount if blow.skips_toughness else spend(run, target, Pool.TOUGHNESS, amount)
    blow.toughness_taken = amount - to_health
    spend(run, target, Pool.HEALTH, to_health)
    report_damage(run, target, amount, _told(run, blow, amount), source, critical=blow.critical)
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
