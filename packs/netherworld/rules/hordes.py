"""Making foes, and what anyone carries."""

from functools import lru_cache
from operator import attrgetter
from typing import cast

from attrs import evolve

from engine.api import (
    Appearance,
    Carried,
    Catalog,
    Entity,
    Feature,
    Modifiers,
    Run,
    Side,
    Tone,
    current_fight,
    fire,
    join,
    only,
    roll_row,
    until_change_in,
)
from packs.netherworld.components.meetings import Footing, Horde, Meeting
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.entries.foes import Foe, Power
from packs.netherworld.entries.heroes import Gear, HeroClass
from packs.netherworld.rules.underground import darkness
from packs.netherworld.terms import FOE_LEVEL, MET

_as_it_is = attrgetter("id", "gear", "detail", "ready")


def spawn_horde(run: Run, foe_id: str, number: int | None = None) -> Entity:
    foe = run.catalog.get(Foe, foe_id)
    about, minor = f"of {foe.name}", foe.minor
    level = run.roll(foe.level, "Level", about=about) + run.world.state(Meeting).level_bonus
    life = max(
        1,
        number
        or (
            run.roll(foe.number, "Number", about=about) if minor else run.roll(foe.life, "Life", about=about)
        ),
    )
    how_many = "The" if not minor else "One of the" if life == 1 else life
    run.say(f"{how_many} {foe.name}! {foe.text}", Tone.BAD)
    footing = Footing((9 + 2 * (len(run.world.each(Horde)) % 3), 5))
    horde = Horde(foe_id, level, run.roll(foe.attacks, "Attacks", about=about))
    who = run.world.spawn(_look(run, foe), horde, Life(life, life), footing)
    fire(run, MET, who)
    if not minor and [each.foe for _, each in run.world.each(Horde)].count(foe_id) == 1:
        for _ in range(run.roll(foe.number, "Number", about=about) - 1):
            bring_in(run, foe_id)
    return who


def _look(run: Run, foe: Foe) -> Appearance:
    """The second and later major foes of a kind are numbered, to be told apart in the log and in lists."""
    name, number = foe.name, 1
    taken = [] if foe.minor else [run.world.get(who, Appearance).name for who, _ in run.world.each(Horde)]
    while name in taken:
        number += 1
        name = f"{foe.name} {number}"
    return Appearance(name, foe.glyph, foe.colour, proper=number > 1)


def bring_in(run: Run, foe_id: str, number: int | None = None) -> Entity:
    """Into the fight, if there is one. A latecomer opens with whatever it would have opened with."""
    who = spawn_horde(run, foe_id, number)
    if fight := current_fight(run):
        join(run, who, Side.FOES)
        if fight.first is not None:
            fire(run, "fight_start", who)
    return who


def roll_servants(run: Run, table: str, *, blasphemous: bool) -> str:
    """A kind that will serve such a master."""
    while True:
        foe = run.catalog.get(Foe, roll_row(run, table).result)
        if foe.serves_the_blasphemous or not blasphemous:
            return foe.id


def spawn_company(run: Run, foe_id: str) -> list[Entity]:
    """A foe, and any that it brings with it and that have no fight to join yet."""
    leader = spawn_horde(run, foe_id)
    return [leader] if current_fight(run) else [who for who, _ in run.world.each(Horde) if who >= leader]


@until_change_in(only(Horde, "foe", "powers", "lord", "risen"))
def foe_of(run: Run, who: Entity | None) -> Foe | None:
    horde = None if who is None else run.world.find(who, Horde)
    return kind_of(run, horde) if horde else None


@until_change_in(foe_of)
def entry_of(run: Run, foe: Entity) -> Foe:
    return kind_of(run, run.world.get(foe, Horde))


def heads(run: Run, foe: Entity) -> int:
    """How many of a group are left. A major foe is one."""
    return run.world.get(foe, Life).current if entry_of(run, foe).minor else 1


def kind_of(run: Run, horde: Horde) -> Foe:
    if horde.powers or horde.lord or horde.risen:
        return _kind(run.catalog, horde.foe, tuple(horde.powers), horde.lord, horde.risen)
    return run.catalog.get(Foe, horde.foe)


@lru_cache(maxsize=256)
def _kind(catalog: Catalog, foe: str, powers: tuple[str, ...], lord: bool, risen: bool) -> Foe:
    entry = catalog.get(Foe, foe)
    if immune := [tag for power in powers for tag in catalog.get(Power, power).immune]:
        entry = evolve(entry, immune=(*entry.immune, *immune))
    entry = evolve(entry, rank="boss") if lord else entry
    return evolve(entry, type="undead") if risen else entry


def level_of(run: Run, foe: Entity, against: Entity | None = None, subject: object = None) -> int:
    return max(1, run.world.get(foe, Horde).level + Modifiers(run, foe, against, subject).bonus(FOE_LEVEL))


@lru_cache(maxsize=256)
def _outfit(
    catalog: Catalog,
    hero_class: str,
    features: tuple[tuple[str, str], ...],
    kit: tuple[tuple[int, str, str, bool], ...],
) -> list[Carried]:
    found = [Carried(catalog.get(HeroClass, hero_class))]
    for kind, entry in features:
        found.append(Carried(cast(Feature, catalog.entries[kind][entry])))
    for kit_id, gear, detail, ready in kit:
        item = catalog.get(Gear, gear)
        if ready or not item.slot:
            found.append(Carried(item, 1, detail, kit_id))
    return found


@until_change_in(only(Hero, "hero_class", "features", "kit"), only(Kit, "id", "gear", "detail", "ready"))
def _outfit_of(run: Run, who: Entity) -> list[Carried]:
    """The very same list while this hero's things are the same, which spares comparing them."""
    hero = run.world.get(who, Hero)
    return _outfit(run.catalog, hero.hero_class, tuple(hero.features), tuple(map(_as_it_is, hero.kit)))


@lru_cache(maxsize=256)
def _nature(catalog: Catalog, foe: str, powers: tuple[str, ...]) -> list[Carried]:
    return [Carried(catalog.get(Foe, foe)), *(Carried(catalog.get(Power, each)) for each in powers)]


@until_change_in(_outfit_of, only(Horde, "foe", "powers"), darkness)
def carried(run: Run, who: Entity) -> list[Carried]:
    if run.world.has(who, Hero):
        return _outfit_of(run, who) + darkness(run)
    horde = run.world.find(who, Horde)
    return _nature(run.catalog, horde.foe, tuple(horde.powers)) if horde else []
