"""Ker Nethalas under a soak test."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from attrs import evolve

from engine.api import (
    Area,
    Catalog,
    Condition,
    DiceSource,
    Entity,
    Entry,
    Examiner,
    Furnishing,
    Question,
    Run,
    Table,
    Tracks,
    current_fight,
    everyone,
    inflict,
    is_alive,
    looks_of,
    orientations,
)
from packs.core.components.combatants import Phantom, Pools, Survivor
from packs.core.components.histories import Ambitions, Past
from packs.core.components.things import Belongings, Enchantment
from packs.core.entries.items import Item
from packs.core.entries.magic import MagicProperty, PotionAge
from packs.core.entries.objectives import Objective
from packs.core.entries.places import DomainPlan, RoomShape
from packs.core.entries.training import training_for
from packs.core.rules.belongings import add, belongings, capacity, item_of, load, name_of
from packs.core.rules.domains import EXIT, LAIR
from packs.core.rules.equipment import equip, in_the_way, slots_for
from packs.core.rules.loot import find, find_coins, find_item, roll_loot
from packs.core.rules.magic_items import attune, pick_for, roll_magic_item
from packs.core.rules.objectives import open_objectives
from packs.core.rules.pasts import CRIMES
from packs.core.rules.people import anatomy_of, chamber, current_domain, here, survivors
from packs.core.rules.pools import available, fill, maximum
from packs.core.rules.potions import roll_potion
from packs.core.rules.progression import XP_PER_LEVEL, change_score
from packs.core.rules.stairs import jump_to
from packs.core.rules.upkeep import take_stock
from packs.core.terms import Pool, Skill, Slot, Tag

MOST_LEVELS, DEEPEST = 14, 12
OBJECTIVES_IN_HAND, SMALLEST_DIE = 8, 4
LOOT_TABLES = ("random_weapon", "random_armour", "valuables", "precious_items", "relics", "loot")
FRAGMENTS, THIEVES_KIT = "core:fragments", "core:thieves_kit"
MOVES = ("equip", "remove", "drop", "drop_one", "give", "give_all")


class KerNethalasExaminer(Examiner):
    def give_head_start(self, run: Run, dice: DiceSource) -> bool:
        """Every thing comes from the game's own tables, so that none is had that play could not give."""
        if (domain := current_domain(run)) is None or current_fight(run):
            return False
        levels = dice.die(MOST_LEVELS)
        for who in survivors(run):
            _toughen(run, who, levels, dice)
            _enrich(run, who, dice)
            _set_objectives(run, who, dice)
            _unhinge(run, who, dice)
        take_stock(run)
        # The Domain that is drawn beforehand can be had at no other depth.
        if (depth := dice.die(DEEPEST)) > 1 and not (domain.plan and dice.die(3) == 1):
            jump_to(run, depth)
        return True

    def take_short_cut(self, run: Run, question: Question, dice: DiceSource) -> bool:
        """The party is rested, its objectives are all but done, and the lair or the way on is near."""
        if question.kind != "explore":
            return False
        for who in survivors(run):
            fill(run, who, *Pool)
            _all_but_fulfil(run, who)
        tracks = run.world.state(Tracks).by_id
        for track in tracks.keys() & {LAIR, EXIT}:
            tracks[track].sides = SMALLEST_DIE
        return True

    def faults(self, run: Run, at_rest: bool) -> Iterator[str]:
        yield from _doubled_things(run)
        for who, pools in run.world.each(Pools):
            if any(points < 0 for points in (*pools.current.values(), *pools.temporary.values())):
                yield f"{run.name(who)} has a pool below 0: {pools}"
            if at_rest and is_alive(run, who) and not available(run, who, Pool.HEALTH):
                yield f"{run.name(who)} is alive with no Health"
        for who in survivors(run):
            survivor = run.world.get(who, Survivor)
            if min(survivor.xp, survivor.exhaustion, survivor.ability_points) < 0:
                yield f"{run.name(who)} has a count below 0: {survivor}"
            if at_rest:
                yield from _misplaced_things(run, who)
            if at_rest and not current_fight(run):
                yield from _excesses(run, who)

    def holdings(self, run: Run) -> Counter[str]:
        """What has been poured into a lamp still counts."""
        held = Counter[str]()
        for _, owned in run.world.each(Belongings):
            held["coins"] += owned.coins
            for thing in owned.things:
                held[thing.item] += thing.count
                if thing.fuel and (oil := item_of(run, thing).fuel):
                    held[oil] += thing.count
        return held

    def only_moves_things(self, question: Question, answer: str) -> bool:
        moves = question.kind in ("inventory", "floor", "give_coins") or (
            question.kind == "item" and answer.partition(":")[0] in MOVES
        )
        return moves and answer != "back"

    def in_play(self, run: Run, question: Question, answer: str) -> Iterator[Entry]:
        catalog = run.catalog
        if current_fight(run):
            yield from filter(None, (anatomy_of(run, who) for who in everyone(run)))
        if question.top_level and (domain := current_domain(run)):
            yield from [catalog.get(DomainPlan, domain.plan)] if domain.plan else ()
            yield from _scenery(catalog, run.world.get(here(run), Area).shape.rows)
            yield from looks_of(catalog, domain.name, chamber(run).name)
        for who in survivors(run) if question.top_level else ():
            for thing in belongings(run, who).things:
                yield catalog.get(Item, thing.item)
                yield from (catalog.get(MagicProperty, each.property) for each in thing.enchantments)
                yield from [catalog.get(PotionAge, thing.age)] if thing.age else ()
            if past := run.world.find(who, Past):
                yield catalog.get(Table, CRIMES)
                yield from filter(None, (training_for(catalog, mastery) for mastery in past.training))


def _toughen(run: Run, who: Entity, levels: int, dice: DiceSource) -> None:
    """The levels are then taken as in play."""
    run.world.get(who, Survivor).xp += levels * XP_PER_LEVEL
    for stat in (*Pool, *dice.shuffled(Skill)[:4]):
        change_score(run, who, stat, dice.die(3 * levels))
    fill(run, who, *Pool)


def _enrich(run: Run, who: Entity, dice: DiceSource) -> None:
    for _ in range(dice.die(4)):
        thing = add(run, who, roll_magic_item(run))
        attune(run, who, thing)
        for slot in slots_for(run, who, thing)[:1]:
            equip(run, who, thing, slot)
        roll_loot(run, who, f"core:{dice.pick(LOOT_TABLES)}")
    for _ in range(2):
        find(run, who, evolve(roll_potion(run), age=dice.pick(run.catalog.all(PotionAge)).id))
        find_item(run, who, dice.pick([each for each in run.catalog.all(Item) if each.for_sale]).id)
        roll_loot(run, who, FRAGMENTS)
    find_coins(run, who, dice.die(200))


def _unhinge(run: Run, who: Entity, dice: DiceSource) -> None:
    madnesses = [each for each in run.catalog.all(Condition) if Tag.MADNESS in each.tags]
    for madness in dice.shuffled(madnesses)[: dice.pick([0, 0, 1, 2])]:
        inflict(run, who, madness.id)


def _set_objectives(run: Run, who: Entity, dice: DiceSource) -> None:
    """More than play allows at once, since some deeds are rare, and the means for the rarest."""
    ambitions = run.world.ensure(who, Ambitions)
    objectives = dice.shuffled(open_objectives(run.catalog, ambitions.completed))
    ambitions.pursuing = {each.id: 0 for each in objectives[:OBJECTIVES_IN_HAND]}
    _all_but_fulfil(run, who)
    if dice.die(2) == 1:
        find_item(run, who, THIEVES_KIT)
        element = dice.pick([each for each in run.catalog.all(MagicProperty) if each.picks == "damage_type"])
        for thing in belongings(run, who).things:
            if thing.slot is Slot.MAIN_HAND:
                thing.enchantments += (Enchantment(element.id, pick_for(run, who, element)),)


def _all_but_fulfil(run: Run, who: Entity) -> None:
    """The last deed is left to play, to show that it can be done."""
    pursuing = run.world.ensure(who, Ambitions).pursuing
    for objective, count in pursuing.items():
        pursuing[objective] = max(count, run.catalog.get(Objective, objective).goal - 1)


def _doubled_things(run: Run) -> Iterator[str]:
    """A double's things are copies, ids and all, so that they share their uses."""
    seen: set[int] = set()
    for owner, owned in run.world.each(Belongings):
        if run.world.has(owner, Phantom):
            continue
        if owned.coins < 0:
            yield f"there is a purse of {owned.coins} coins"
        for thing in owned.things:
            if thing.id in seen:
                yield f"the {name_of(run, thing)} is in two places"
            if thing.count < 1 or thing.fuel < 0:
                yield f"there is less than nothing of {thing}"
            seen.add(thing.id)


def _misplaced_things(run: Run, who: Entity) -> Iterator[str]:
    for thing in belongings(run, who).things:
        if thing.slot and (others := in_the_way(run, who, thing, thing.slot)):
            yield f"the {name_of(run, thing)} and the {name_of(run, others[0])} are worn in one place"


def _excesses(run: Run, who: Entity) -> Iterator[str]:
    """In a fight these wait until stock is next taken."""
    for pool, points in run.world.get(who, Pools).current.items():
        if points > maximum(run, who, pool):
            yield f"{run.name(who)} has more {pool.label} than the maximum"
    if load(run, who) > capacity(run, who):
        yield f"{run.name(who)} carries more than the pack holds"


@lru_cache(maxsize=64)
def _scenery(catalog: Catalog, rows: tuple[str, ...]) -> list[Entry]:
    """The shape that an area was grown from, and its furnishings."""
    symbols = set("".join(rows))
    furnishings = (each for each in catalog.all(Furnishing) if each.symbol in symbols)
    return [*_shapes_by_floor(catalog).get(rows, ()), *furnishings]


@lru_cache(maxsize=4)
def _shapes_by_floor(catalog: Catalog) -> dict[tuple[str, ...], list[RoomShape]]:
    shapes: dict[tuple[str, ...], list[RoomShape]] = {}
    for each in catalog.all(RoomShape):
        for piece in orientations(each.plan):
            shapes.setdefault(piece.shape.rows, []).append(each)
    return shapes
