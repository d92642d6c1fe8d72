"""Who may use what, and what is in hand."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve

from engine.api import Bonus, Context, Entity, Run, carried_by, modifiers_of, only, until_change_in
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.flags import ShunsMagic
from packs.netherworld.entries.heroes import Gear, HeroClass, Sort, Spell
from packs.netherworld.rules.party import heroes, is_a
from packs.netherworld.terms import DEFENCE


@until_change_in(only(Hero, "hero_class"))
def class_of(run: Run, who: Entity) -> HeroClass:
    return run.catalog.get(HeroClass, run.world.get(who, Hero).hero_class)


def gear_of(run: Run, kit: Kit) -> Gear:
    """A weapon that changes shape has the grip and the edge of the one that its `detail` names."""
    gear = run.catalog.get(Gear, kit.gear)
    if kit.detail and gear.slot == "weapon" and kit.detail in run.catalog.entries["gear"]:
        shape = run.catalog.get(Gear, kit.detail)
        virtues = (tag for tag in gear.tags if tag not in ("melee", "slashing", "crushing"))
        return evolve(gear, sort=shape.sort, tags=(*shape.tags, *virtues))
    return gear


def spell_on(run: Run, kit: Kit) -> Spell | None:
    """None for what is no scroll, or a blank one."""
    gear = run.catalog.get(Gear, kit.gear)
    spell = gear.scroll and (gear.spell or kit.detail)
    return run.catalog.get(Spell, spell) if spell and spell in run.catalog.entries["spell"] else None


def is_stuck(run: Run, kit: Kit) -> bool:
    return kit.ready and gear_of(run, kit).possessive


def loose_kit(run: Run) -> list[tuple[Entity, Kit]]:
    """All that the heroes could part with, and who has it."""
    return [
        (who, kit) for who in heroes(run) for kit in run.world.get(who, Hero).kit if not is_stuck(run, kit)
    ]


@until_change_in(only(Hero, "kit"), only(Kit, "gear", "ready"))
def readied(run: Run, who: Entity, slot: str) -> Kit | None:
    for kit in run.world.get(who, Hero).kit:
        if kit.ready and run.catalog.get(Gear, kit.gear).slot == slot:
            return kit
    return None


@until_change_in(readied, only(Kit, "detail"))
def in_slot(run: Run, who: Entity, slot: str) -> Gear | None:
    kit = readied(run, who, slot)
    return gear_of(run, kit) if kit else None


@until_change_in(in_slot)
def sorts_ready(run: Run, who: Entity) -> set[Sort | None]:
    return {gear.counts_as for slot in ("weapon", "shield", "armour") if (gear := in_slot(run, who, slot))}


def kit_name(run: Run, kit: Kit) -> str:
    name = gear_of(run, kit).name
    if kit.detail in run.catalog.entries["spell"]:
        return f"{name} of {run.catalog.name('spell', kit.detail)}"
    return f"{name} ({kit.charges})" if kit.charges else name


def can_use(run: Run, who: Entity, gear: Gear) -> bool:
    if gear.magic and modifiers_of(run, who).has(ShunsMagic):
        return False
    if gear.only_for and not is_a(run, who, *gear.only_for):
        return False
    return gear.slot is None or (_is_trained_in(class_of(run, who), gear) and _has_room_for(run, who, gear))


def _is_trained_in(hero_class: HeroClass, gear: Gear) -> bool:
    sort = gear.counts_as
    return sort in hero_class.uses and not (
        hero_class.blades_only and sort == "hand" and "slashing" not in gear.tags
    )


def _has_room_for(run: Run, who: Entity, gear: Gear) -> bool:
    """Nothing that cannot be put down is in its way."""
    held = in_slot(run, who, gear.slot) if gear.slot else None
    if held and held.possessive and held.id != gear.id:
        return False
    weapon = in_slot(run, who, "weapon") if gear.slot == "shield" else None
    return not (weapon and weapon.possessive and weapon.needs_both_hands)


def put_by(kit: Kit) -> None:
    kit.ready = False


def make_ready(run: Run, who: Entity, kit: Kit) -> None:
    """Whatever held its place is put by. A shield comes and goes with the hand that is free for it."""
    kits, gear, weapon = run.world.get(who, Hero).kit, gear_of(run, kit), in_slot(run, who, "weapon")
    had_no_hand = weapon is not None and weapon.needs_both_hands
    for other in kits:
        other.ready &= not gear.crowds_out(gear_of(run, other))
    kit.ready = True
    if gear.slot == "weapon" and had_no_hand and not gear.needs_both_hands:
        for shield in spares(run, who, "shield")[:1]:
            shield.ready = True


def spares(run: Run, who: Entity, slot: str) -> list[Kit]:
    """What the hero carries for a slot and could use, but has not made ready."""
    return [kit for kit in _packed(run, who, slot) if can_use(run, who, gear_of(run, kit))]


@until_change_in(readied)
def _packed(run: Run, who: Entity, slot: str) -> list[Kit]:
    kits = run.world.get(who, Hero).kit
    return [kit for kit in kits if not kit.ready and run.catalog.get(Gear, kit.gear).slot == slot]


def stow(run: Run, who: Entity, kit: Kit) -> Kit:
    """Puts it in the hero's pack, or in hand if the hero can use it and has room."""
    gear, weapon = gear_of(run, kit), in_slot(run, who, "weapon")
    kit.ready = False
    run.world.get(who, Hero).kit.append(kit)
    no_hand = gear.slot == "shield" and weapon is not None and weapon.needs_both_hands
    if gear.slot and not no_hand and not readied(run, who, gear.slot) and can_use(run, who, gear):
        make_ready(run, who, kit)
    return kit


def _has_a_place(run: Run, gear: Gear, kits: list[Kit]) -> bool:
    if gear.slot is None:
        return False
    return not any(gear.crowds_out(run.catalog.get(Gear, kit.gear)) for kit in kits if kit.ready)


def give_gear(run: Run, who: Entity, gear_id: str) -> Kit:
    """It is made ready if its place is free. A shield takes the second hand."""
    gear = run.catalog.get(Gear, gear_id)
    kits = run.world.get(who, Hero).kit
    kit = Kit(run.world.new_id(), gear_id, ready=_has_a_place(run, gear, kits))
    kits.append(kit)
    return kit


def hand_over(run: Run, giver: Entity, kit: Kit, taker: Entity) -> None:
    run.world.get(giver, Hero).kit.remove(kit)
    stow(run, taker, kit)


def protection(run: Run, who: Entity, slot: str) -> int:
    """What the armour or the shield adds to a defence."""
    added = 0
    for carried in carried_by(run, who):
        if isinstance(gear := carried.feature, Gear) and gear.slot == slot:
            context = Context(run, who, who, gear.name, carried)
            for bonus in gear.granted:
                if isinstance(bonus, Bonus) and bonus.to == DEFENCE and bonus.applies(context):
                    added += bonus.amount.dice.plus
    return added


@contextmanager
def wielding(run: Run, who: Entity, spare: Kit | None) -> Iterator[None]:
    """A spare weapon, or bare hands, for one blow, so that its own edge and penalty count."""
    swapped = [kit for kit in (readied(run, who, "weapon"), spare) if kit]
    for kit in swapped:
        kit.ready = kit is spare
    yield
    for kit in swapped:
        kit.ready = kit is not spare
