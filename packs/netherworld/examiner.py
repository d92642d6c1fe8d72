"""The Netherworld under a soak test."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from attrs import asdict

from engine.api import (
    RUN,
    Context,
    DiceSource,
    Entity,
    Entry,
    Examiner,
    Question,
    Run,
    current_fight,
    hex_neighbours,
    looks_of,
    roll_on,
)
from packs.netherworld.components.aims import Aims
from packs.netherworld.components.blasphemous import Abomination, Incarnate, Pantheon
from packs.netherworld.components.meetings import Agenda
from packs.netherworld.components.party import Hero, Life, Store, Stores
from packs.netherworld.entries.aims import Objective, Quest
from packs.netherworld.entries.blasphemous import Syllable
from packs.netherworld.entries.heroes import Gear, HeroClass
from packs.netherworld.entries.towns import Hireling
from packs.netherworld.rules import land
from packs.netherworld.rules.advancement import TOP_LEVEL
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.days import move
from packs.netherworld.rules.equipment import gear_of
from packs.netherworld.rules.gifts import ORDER, bestow
from packs.netherworld.rules.party import fighters, heroes
from packs.netherworld.rules.quests import give_epic_reward
from packs.netherworld.rules.recruits import STARTING_LEVEL, enlist_by_hand, free_name, refusal
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.rules.towns import charter_here
from packs.netherworld.rules.underground import chamber, dungeon, ruin, underground
from packs.netherworld.vocabulary.conversion import Convert
from packs.netherworld.vocabulary.dungeons import hear_of_a_gate
from packs.netherworld.vocabulary.gossip import REVELATION

MAGIC_ITEMS = ("netherworld:magic_items", "netherworld:base_magic_items", "netherworld:abyss_magic_items")
MOST_STORES: dict[Store, int] = {
    "rations": 30,
    "necros": 600,
    "gold": 500,
    "soul_cubes": 9,
    "captives": 4,
    "clues": 7,
    "xp_rolls": 6,
}
MOVING = ("gear_owner", "gear", "gear_action", "marching_order")


class NetherworldExaminer(Examiner):
    def give_head_start(self, run: Run, dice: DiceSource) -> bool:
        """It waits until the party has arrived somewhere, with nothing left to do."""
        if not (land.on_the_map(run) or underground(run) or current_fight(run)):
            return False
        if run.world.state(Agenda).tasks and not current_fight(run):
            return False
        for _ in range(dice.die(4)):
            _strengthen(run, dice)
        _restock(run, dice)
        if heroes(run):
            _give_a_past(run, dice.pick(heroes(run)), dice)
        if land.on_the_map(run) and not (underground(run) or current_fight(run)):
            _go_far(run, dice)
        return True

    def take_short_cut(self, run: Run, question: Question, dice: DiceSource) -> bool:
        """Across the map, or to the stairs of a deep dungeon."""
        if question.kind == "hex":
            _restock(run, dice)
            _go_far(run, dice)
        elif question.kind == "dungeon" and dungeon(run).levels > 1:
            floor = ruin(run).floors[-1]
            floor.rooms_left = min(floor.rooms_left, 1)
        else:
            return False
        return True

    def faults(self, run: Run, at_rest: bool) -> Iterator[str]:
        stores = run.world.find(RUN, Stores)
        if stores and min(asdict(stores).values()) < 0:
            yield f"a store is below 0: {stores}"
        for who, life in run.world.each(Life):
            if not 0 <= life.current <= life.maximum:
                yield f"{run.name(who)} has {life.current} life of {life.maximum}"
        seen: set[int] = set()
        for who, hero in run.world.each(Hero):
            for kit in hero.kit:
                if kit.id in seen:
                    yield f"the {kit.gear} is in two places"
                if kit.charges < 0:
                    yield f"the {kit.gear} has {kit.charges} charges"
                seen.add(kit.id)
            if min(hero.madness, hero.level, *hero.spells.values()) < 0:
                yield f"{run.name(who)} has a count below 0: {hero}"
        for who in fighters(run) if at_rest else ():
            yield from _unfit(run, who)

    def holdings(self, run: Run) -> Counter[str]:
        held = Counter(kit.gear for _, hero in run.world.each(Hero) for kit in hero.kit)
        return held + Counter(asdict(run.world.find(RUN, Stores) or Stores()))

    def only_moves_things(self, question: Question, answer: str) -> bool:
        return question.kind in MOVING

    def in_play(self, run: Run, question: Question, answer: str) -> Iterator[Entry]:
        catalog = run.catalog
        if answer.startswith("hire:"):
            yield catalog.get(Hireling, answer.removeprefix("hire:"))
        if not question.top_level:
            return
        for who in fighters(run):
            yield from (catalog.get(Gear, kit.gear) for kit in run.world.get(who, Hero).kit)
        for _, incarnate in run.world.each(Incarnate):
            names = run.world.get(RUN, Pantheon).known[incarnate.of].names
            yield from (catalog.get(Syllable, name) for name in names)
        if aims := run.world.find(RUN, Aims):
            yield from [catalog.get(Objective, aims.objective.entry)] if aims.objective else ()
            yield from (catalog.get(Quest, quest.entry) for quest in aims.quests)
        if underground(run):
            yield dungeon(run)
            yield from looks_of(catalog, dungeon(run).name, chamber(run).name)
        if land.on_the_map(run):
            yield from filter(None, (land.chart(run), land.terrain_here(run), charter_here(run)))
            yield from looks_of(catalog, land.terrain_here(run).name)
        if question.kind == "hex":
            around = filter(None, (land.place_at(run, at) for at in hex_neighbours(land.journey(run).at)))
            terrains = (land.terrain_of(run, place) for place in around)
            yield from (each for each in terrains if each.impassable)


def _strengthen(run: Run, dice: DiceSource) -> None:
    """One more hero of any class, with skills of the bot's choosing, and a magic item."""
    willing = [each for each in run.catalog.all(HeroClass) if each.playable and not refusal(run, each)]
    level = dice.pick(range(STARTING_LEVEL, TOP_LEVEL + 1))
    who = None
    while who is None:
        who = enlist_by_hand(run, free_name(run), dice.pick(willing), level)
    roll_on(dice.pick(MAGIC_ITEMS), Context(run, who, who))


def _restock(run: Run, dice: DiceSource) -> None:
    for store, most in MOST_STORES.items():
        change_store(run, store, max(0, dice.die(most + 1) - 1 - stores(run)[store]))


def _give_a_past(run: Run, who: Entity, dice: DiceSource) -> None:
    """Madness, and one of the things that take a long expedition to come by."""
    for each in heroes(run):
        hero = run.world.get(each, Hero)
        hero.madness = max(hero.madness, dice.pick([0, dice.die(hero.level) - 1]))
    match dice.die(5):
        case 1:
            give_epic_reward(run)
        case 2:
            giver = Abomination(names=[], powers=[], level=1, life=1, attacks=1)
            for die in ORDER[: dice.die(len(ORDER))]:
                bestow(run, giver, who, die)
        case 3:
            hear_of_a_gate().apply(Context(run, who, who))
        case 4:
            note(run, REVELATION)
        case 5:
            Convert(refused=()).apply(Context(run, who, who))


def _go_far(run: Run, dice: DiceSource) -> None:
    """To a landmark, or else to any kind of terrain, however little of it there is."""
    places = [each for each in land.land(run).places.values() if land.can_enter(run, each)]
    terrain = dice.pick(sorted({each.terrain for each in places}))
    marked = [each for each in places if each.landmarks] if dice.die(2) == 1 else []
    move(run, dice.pick(marked or [each for each in places if each.terrain == terrain]).at)


def _unfit(run: Run, who: Entity) -> Iterator[str]:
    hero = run.world.get(who, Hero)
    if not run.world.get(who, Life).current:
        yield f"{run.name(who)} is on their feet with no life"
    if hero.madness > hero.level:
        yield f"{run.name(who)} has Madness {hero.madness} at level {hero.level}"
    for one, other in combinations([gear_of(run, kit) for kit in hero.kit if kit.ready], 2):
        if one.crowds_out(other):
            yield f"{run.name(who)} has both the {one.name} and the {other.name} ready"
