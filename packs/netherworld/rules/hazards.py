"""What traps and the land's dangers need to know about a hero, and do to one."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve

from engine.api import Bonus, Context, Entity, Run, carried_by, kill, leave
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.rules.party import heroes, leader, readied
from packs.netherworld.terms import DEFENCE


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


def maddest(run: Run) -> Entity:
    return max(heroes(run), key=lambda who: run.world.get(who, Hero).madness)


def for_party(context: Context) -> Context:
    """For effects that must happen even if the hero whom they began with has died."""
    who = leader(context.run)
    return evolve(context, actor=who, target=who)


def lose_for_ever(run: Run, who: Entity, cause: str, text: str) -> None:
    """A death that leaves no body to raise."""
    kill(run, who, cause, text=text)
    leave(run, who)


@contextmanager
def wielding(run: Run, who: Entity, spare: Kit | None) -> Iterator[None]:
    """A spare weapon, or bare hands, for one blow, so that its own edge and penalty count."""
    swapped = [kit for kit in (readied(run, who, "weapon"), spare) if kit]
    for kit in swapped:
        kit.ready = kit is spare
    yield
    for kit in swapped:
        kit.ready = kit is not spare
