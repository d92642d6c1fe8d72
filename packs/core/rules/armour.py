"""Where a blow lands, and the armour that it meets there."""

from engine.api import Dice, Entity, Modifiers, Run, Total, current_fight, modifiers_of, row_for, side_of
from packs.core.components.things import Belongings
from packs.core.entries.anatomies import LOCATION_DIE, BodyPart
from packs.core.entries.items import Item
from packs.core.modifiers.damage import Armour
from packs.core.modifiers.flags import ActsLast
from packs.core.modifiers.masteries import NoArmour
from packs.core.rules.blows import Blow
from packs.core.rules.people import anatomy_of
from packs.core.terms import DamageType, Score

_ANYWHERE = frozenset({"all"})
_ONE_MORE = Dice(plus=1)


def random_part(run: Run, who: Entity) -> BodyPart | None:
    anatomy = anatomy_of(run, who)
    if anatomy is None:
        return None
    return row_for(anatomy.parts, run.roll(LOCATION_DIE, "Location", about=f"of the blow on {run.name(who)}"))


def armour_total(wearer: Modifiers, part: BodyPart | None) -> Total:
    total, covering = Total([]), part.known_as if part else _ANYWHERE
    for armour, carried in wearer.each(Armour):
        names = covering | {"chosen"} if carried.detail in covering else covering
        if not names.isdisjoint(armour.at) and names.isdisjoint(armour.except_for):
            total.add(carried.feature.name, armour.amount.resolve(wearer.context(carried)).plus)
    for gap, carried in wearer.each(NoArmour):
        if not gap.chosen or carried.detail == (part.id if part else "all"):
            total.add(carried.feature.name, -total.value)
    return total


def armour_at(wearer: Modifiers, part: BodyPart | None) -> int:
    return max(0, armour_total(wearer, part).value)


def armour_by_part(run: Run, who: Entity) -> dict[str, int]:
    """Something with no anatomy has the one part 'all'."""
    wearer, anatomy = modifiers_of(run, who), anatomy_of(run, who)
    if anatomy is None:
        return {"all": armour_at(wearer, None)}
    return {part.id: armour_at(wearer, part) for part in anatomy.parts}


def _acts_before(run: Run, who: Entity, other: Entity) -> bool:
    fight = current_fight(run)

    def place(each: Entity) -> tuple[bool, bool]:
        return modifiers_of(run, each).has(ActsLast), fight is None or side_of(run, each) is not fight.first

    return place(who) < place(other)


def meet_armour(run: Run, blow: Blow, armour: int, dealer: Modifiers) -> None:
    """What the three physical types make of the armour at the spot."""
    if blow.type is DamageType.SLASHING and not armour:
        blow.add("no armour", _ONE_MORE)
    elif blow.type is DamageType.PIERCING and _acts_before(run, blow.source or blow.target, blow.target):
        blow.add("acting first", _ONE_MORE)
    ignored = (blow.type is DamageType.BLUNT) + dealer.bonus(Score.PENETRATION)
    blow.armour = max(0, armour - ignored)


def mark_struck(run: Run, who: Entity, part: BodyPart | None) -> None:
    if part and (belongings := run.world.find(who, Belongings)):
        for thing in belongings.things:
            if thing.slot and not thing.struck:
                item = run.catalog.get(Item, thing.item)
                if thing.slot is item.slot and part.group in item.covers:
                    thing.struck = True
