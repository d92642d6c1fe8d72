"""Where the party is in a dungeon, and what that does to other rules."""

from engine.api import (
    RUN,
    Carried,
    Condition,
    Dead,
    Entity,
    Party,
    Run,
    Tone,
    only,
    until_change_in,
)
from packs.netherworld.components.dungeons import Chamber, Delving, Ruin
from packs.netherworld.components.encounters import Paraphernalia
from packs.netherworld.components.land import Journey
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.components.party import Hero, Kit, Store
from packs.netherworld.entries.dungeons import Dungeon
from packs.netherworld.rules import land
from packs.netherworld.rules.equipment import gear_of
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.stores import change_store

UNLIT = "netherworld:unlit"
MONEY, FINAL_BOSS_MONEY = ("gold", "necros"), 3


@until_change_in(only(Delving, "ruin"), only(Ruin, "at"), only(Journey, "at"))
def underground(run: Run) -> bool:
    """False as soon as anything has carried the party off to another hex, or home."""
    return run.world.has(RUN, Delving) and ruin(run).at == land.party_hex(run)


@until_change_in(only(Delving))
def delving(run: Run) -> Delving:
    return run.world.get(RUN, Delving)


@until_change_in(only(Delving, "ruin"), only(Ruin))
def ruin(run: Run) -> Ruin:
    return run.world.get(delving(run).ruin, Ruin)


@until_change_in(ruin, only(Ruin, "dungeon"))
def dungeon(run: Run) -> Dungeon:
    return run.catalog.get(Dungeon, ruin(run).dungeon)


def chamber(run: Run) -> Chamber:
    return run.world.get(delving(run).area, Chamber)


def chambers(run: Run, depth: int | None = None) -> dict[Entity, Chamber]:
    """Of the present dungeon, or one level of it."""
    own = delving(run).ruin
    return {
        area: room
        for area, room in run.world.each(Chamber)
        if room.ruin == own and depth in (None, room.depth)
    }


def depth_bonus(run: Run) -> int:
    return chamber(run).depth if underground(run) else 0


def has_light(run: Run) -> bool:
    return any(gear_of(run, kit).lantern for who in fighters(run) for kit in run.world.get(who, Hero).kit)


@until_change_in(underground, Party, Dead, only(Hero, "kit"), only(Kit, "gear", "detail"))
def darkness(run: Run) -> list[Carried]:
    """What each hero bears for want of a light."""
    return [Carried(run.catalog.get(Condition, UNLIT))] if underground(run) and not has_light(run) else []


def confine(run: Run, terms: Meeting) -> None:
    """The walls have their say in any meeting."""
    if underground(run):
        terms.evadable, terms.corridor = False, chamber(run).corridor
        terms.door = delving(run).came_through is not None
        terms.level_bonus += depth_bonus(run)


def is_final_hoard(run: Run) -> bool:
    terms = run.world.find(RUN, Meeting)
    return terms is not None and terms.rich


def find(run: Run, store: Store, amount: int) -> None:
    """A Final Boss has three times the money, and some dungeons hold curios in place of other things."""
    if store in MONEY and is_final_hoard(run):
        amount *= FINAL_BOSS_MONEY
    for curio in dungeon(run).curios if underground(run) and amount else ():
        if curio.store == store:
            run.say("Old books and stranger things, which someone will pay for.", Tone.LOOT)
            store, amount = "necros", amount * curio.necros
            run.world.state(Paraphernalia).worth += amount * curio.occult
    change_store(run, store, amount)
