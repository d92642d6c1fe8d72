"""Dealing damage: dice, bonuses, armour, the target's nature, and the loss itself."""

from math import prod

from attrs import define, field

from engine.api import (
    Dice,
    Entity,
    Modifiers,
    Rolled,
    Run,
    Side,
    Total,
    fire,
    is_alive,
    report_damage,
    row_for,
    side_of,
)
from packs.core.components.combatants import Monster
from packs.core.components.things import Belongings
from packs.core.entries.creatures import LOCATION_DIE, BodyPart
from packs.core.entries.items import Item
from packs.core.modifiers.combat import (
    Armour,
    DamageFilter,
    ExtraDamage,
    Immune,
    Multiplied,
    Reduction,
    Resistant,
    Restored,
    Soak,
    Vulnerable,
)
from packs.core.modifiers.masteries import NoArmour
from packs.core.rules.damage_table import (
    ByType,
    Die,
    Susceptibility,
    convert,
    damage_dealt,
    mitigate,
    outcomes,
)
from packs.core.rules.pending import propose
from packs.core.rules.people import anatomy_of, survivors
from packs.core.rules.pools import available, die_if_spent, half, restore, spend
from packs.core.terms import PHYSICAL, DamageType, Pool, Score, When

READING = (
    "Any bonus goes on the lowest die. Then 2-4 deal 1, 5-7 deal 2, 8-9 deal 3 and more deals 4, less armour."
)


@define(kw_only=True)
class Blow:
    """Damage on its way to a target."""

    target: Entity
    source: Entity | None = None
    origin: str
    """The weapon, spell, trap or condition."""
    type: DamageType | None = None
    dice: list[Die] = field(factory=list)
    bonus: int = 0
    """Added to the lowest die. With no dice it is read on the table as a face."""
    typed_bonuses: list[Die] = field(factory=list)
    """Fixed bonuses that have a type of their own. They go on the lowest die too."""
    parts: list[tuple[str, Dice]] = field(factory=list)
    """Where each of the dice and bonuses comes from."""
    doublings: int = 1
    """A critical hit multiplies the dice and the bonus by this."""
    critical: bool = False
    part: BodyPart | None = None
    armour: int = 0
    magical: bool = False
    also: DamageType | None = None
    halved: bool = False
    multiplier: int = 1
    maximised: bool = False
    at_least: int = 0
    skips_toughness: bool = False
    attack: object = None
    """The attack that it comes from, if any."""
    deed: bool = False
    """It comes from the source's own action or Ability."""
    by_type: ByType = field(factory=dict)
    """What the dice came to, once they are rolled."""
    story: str = ""
    """How the log begins, as in 'Maren hits the rat in the head'."""
    amount: int = 0
    """What the target is about to lose. Triggers may change it."""
    toughness_taken: int = 0

    def add(self, source: str, dice: Dice, kind: DamageType | None = None) -> None:
        self.parts.append((source, dice))
        self.dice += [(sides, kind or self.type) for sides in dice.sides]
        if kind and not dice.sides:
            self.typed_bonuses.append((dice.plus, kind))
        else:
            self.bonus += dice.plus

    def add_total(self, total: Total) -> None:
        for source, amount in total.parts:
            self.add(source, Dice(plus=amount))

    @property
    def total(self) -> Dice:
        """Before a critical hit multiplies it."""
        return sum((dice for _, dice in self.parts), Dice())

    @property
    def breakdown(self) -> str:
        """For example, 'dagger D6 + Weapon Master D4 - Weakened 1'."""
        terms = (
            f"- {source} {-dice.plus}" if dice.highest < 0 else f"+ {source} {dice}"
            for source, dice in self.parts
            if dice
        )
        return " ".join(terms).removeprefix("+ ")

    @property
    def types(self) -> list[DamageType | None]:
        return list(dict.fromkeys([self.type, *(kind for _, kind in self.dice + self.typed_bonuses)]))


def add_bonuses(blow: Blow, dealer: Modifiers, *stats: str) -> None:
    """Add the dealer's bonuses to all damage, and to these kinds of damage."""
    stats = (Score.DAMAGE, *stats, *((Score.PHYSICAL_DAMAGE,) if blow.type in PHYSICAL else ()))
    blow.deed = True
    blow.add_total(dealer.total(*stats))
    for extra, carried in dealer.each(ExtraDamage):
        if extra.to in stats:
            blow.add(carried.feature.name, extra.dice.resolve(dealer.context(carried)), extra.type)


def random_part(run: Run, who: Entity) -> BodyPart | None:
    anatomy = anatomy_of(run, who)
    return (
        row_for(anatomy.parts, run.roll(LOCATION_DIE, "Location", about=f"of the blow on {run.name(who)}"))
        if anatomy
        else None
    )


def armour_total(wearer: Modifiers, part: BodyPart | None) -> Total:
    total, spot = Total(), part.id if part else "all"
    covering = {"all", spot, part.group} if part else {"all"}
    for armour, carried in wearer.each(Armour):
        names = covering | {"chosen"} if carried.detail in covering else covering
        if not names.isdisjoint(armour.at) and names.isdisjoint(armour.except_for):
            total.add(carried.feature.name, armour.amount.resolve(wearer.context(carried)).plus)
    for gap, carried in wearer.each(NoArmour):
        if not gap.chosen or carried.detail == spot:
            total.add(carried.feature.name, -total.value)
    return total


def armour_at(wearer: Modifiers, part: BodyPart | None) -> int:
    return max(0, armour_total(wearer, part).value)


def armour_by_part(run: Run, who: Entity) -> dict[str, int]:
    """Something with no anatomy has the one part 'all'."""
    wearer, anatomy = Modifiers(run, who), anatomy_of(run, who)
    if anatomy is None:
        return {"all": armour_at(wearer, None)}
    return {part.id: armour_at(wearer, part) for part in anatomy.parts}


def meet_armour(blow: Blow, armour: int, dealer: Modifiers | None, acts_first: bool) -> None:
    """What the three physical types make of the armour at the spot."""
    if blow.type is DamageType.SLASHING and not armour:
        blow.add("no armour", Dice(plus=1))
    elif blow.type is DamageType.PIERCING and acts_first:
        blow.add("acting first", Dice(plus=1))
    ignored = (blow.type is DamageType.BLUNT) + (dealer.bonus(Score.PENETRATION) if dealer else 0)
    blow.armour = max(0, armour - ignored)


def mark_struck(run: Run, who: Entity, part: BodyPart | None) -> None:
    belongings = run.world.find(who, Belongings)
    for thing in belongings.things if belongings and part else ():
        item = run.catalog.get(Item, thing.item)
        thing.struck |= bool(part and thing.slot is item.slot and part.group in item.covers)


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
            amount = max(0, amount - damage_dealt(run.roll(soak.dice, carried.feature.name)))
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
    story = blow.story or f"{blow.origin} hurts {run.name(target)}"
    harmless = (
        f"{blow.story}, but does no harm."
        if blow.story
        else f"{blow.origin} does {run.name(target)} no harm."
    )
    report_damage(
        run, target, amount, f"{story} for {amount}." if amount else harmless, source, critical=blow.critical
    )
    die_if_spent(run, target, _cause(run, blow), source)
    if amount and is_alive(run, target):
        fire(run, When.WOUNDED, target, source, subject=blow, results={"dealt": amount})
    if amount and source is not None and source != target and is_alive(run, source):
        fire(run, When.DEALT_DAMAGE, source, target, subject=blow, results={"dealt": amount})
    return amount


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
