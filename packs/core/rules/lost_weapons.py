"""A weapon that a fumble has put out of reach."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.api import Afflictions, Entity, Run, Tone, end_affliction, modifiers_of
from packs.core.components.things import Thing
from packs.core.modifiers.flags import Disarmed
from packs.core.rules.belongings import add, name_of
from packs.core.rules.equipment import in_slot, part_with
from packs.core.rules.gear import is_disarmed
from packs.core.rules.people import here
from packs.core.terms import Slot


def out_of_reach(run: Run, who: Entity) -> Thing | None:
    """It keeps its slot until it is recovered or given up."""
    return in_slot(run, who, Slot.MAIN_HAND) if is_disarmed(run, who) else None


def give_up_weapon(run: Run, who: Entity) -> None:
    """It stays on the floor of this room, and the hand is free for another."""
    if weapon := out_of_reach(run, who):
        run.say(f"{run.name(who)} leaves the {name_of(run, weapon)} where it is.", Tone.WARNING)
        add(run, here(run), part_with(run, who, weapon))
        for _, carried in modifiers_of(run, who).each(Disarmed):
            if carried.affliction:
                end_affliction(run, who, carried.affliction, quietly=True)


@contextmanager
def as_if_not_disarmed(run: Run, who: Entity) -> Iterator[None]:
    """For weighing up another weapon, since taking one in hand gives up the lost one."""
    borne = run.world.get(who, Afflictions)
    real, disarming = borne.active, [each.affliction for _, each in modifiers_of(run, who).each(Disarmed)]
    borne.active = [each for each in real if each not in disarming]
    try:
        yield
    finally:
        borne.active = real
