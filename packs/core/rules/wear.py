"""What harms gear: breakage, Integrity and the Belt Check. And what mends it."""

from engine.api import CHAIN, Entity, Run, Tone, d, larger, modifiers_of, smaller, wears
from packs.core.components.things import Thing
from packs.core.modifiers.flags import UnbreakableWeapon
from packs.core.modifiers.things import SecureBelt
from packs.core.rules.belongings import belongings, item_of, name_of, take
from packs.core.rules.equipment import held_weapon, in_slot, shield_of, unequip
from packs.core.rules.news import GearRuined
from packs.core.terms import BELT_SLOTS, Slot


def breakable(run: Run, who: Entity) -> list[Thing]:
    """The shield and weapon in hand, if they can break."""
    weapon = held_weapon(run, who)
    if weapon and modifiers_of(run, who).has(UnbreakableWeapon):
        weapon = None
    return [thing for thing in (shield_of(run, who), weapon) if thing]


def break_thing(run: Run, who: Entity, thing: Thing) -> None:
    run.emit(GearRuined(f"{run.name(who)}'s {name_of(run, thing)} breaks.", Tone.BAD))
    thing.broken = True
    unequip(run, who, thing)


def roll_integrity(run: Run, who: Entity) -> None:
    """After a fight, each piece that was used rolls its Integrity die."""
    for thing in [each for each in belongings(run, who).things if each.struck]:
        thing.struck = False
        name = name_of(run, thing)
        if not thing.integrity or not wears(
            run.roll(d(thing.integrity), name, about="(Integrity: it wears on 1 or 2)")
        ):
            continue
        if sides := smaller(thing.integrity):
            thing.integrity = sides
            run.say(f"{run.name(who)}'s {name} wears down to Integrity D{sides}.", Tone.WARNING)
        else:
            take(run, who, thing)
            run.emit(GearRuined(f"{run.name(who)}'s {name} falls apart for good.", Tone.BAD))


def repairs_needed(run: Run, thing: Thing) -> int:
    """One for being broken, and one for each step of Integrity lost."""
    new = item_of(run, thing).integrity
    if thing.integrity >= new:
        return int(thing.broken)
    return thing.broken + sum(thing.integrity < sides <= new for sides in CHAIN)


def repair(thing: Thing) -> None:
    if thing.broken:
        thing.broken = False
    else:
        thing.integrity = larger(thing.integrity)


def belt_check(run: Run, who: Entity) -> None:
    """A D4 picks a belt slot, and what hangs there is destroyed."""
    if not in_slot(run, who, Slot.WAIST):
        return
    if modifiers_of(run, who).has(SecureBelt):
        run.say("The belt keeps hold of all that hangs on it.", Tone.DIM)
    elif thing := in_slot(run, who, BELT_SLOTS[run.roll(d(4), "Belt", about="slot that is struck") - 1]):
        take(run, who, thing)
        run.say(f"The {name_of(run, thing)} on {run.name(who)}'s belt is destroyed.", Tone.BAD)
    else:
        run.say("Nothing on the belt is harmed.", Tone.DIM)
