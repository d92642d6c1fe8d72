"""What the bot keeps in mind from one question to the next."""

from collections import defaultdict
from collections.abc import Hashable
from typing import TypeAlias

from attrs import define, field

from engine.api import Entity, Event, FightEnded, FightResult, Question
from packs.core.bots.lore import (
    INGREDIENT,
    RATION,
    SUPPLIES,
    is_draught,
)
from packs.core.bots.reading import status_at
from packs.core.rules.listings import Listing
from packs.core.rules.news import Found, GearRuined, LeftOnFloor
from packs.core.views.glance import Status

Errand: TypeAlias = tuple[str, ...]
"""What to do with a thing, as the beginnings of the ids of the options that would do it."""

UNATTUNED = "unattuned"
_HEEDED = frozenset((FightEnded, Found, GearRuined, LeftOnFloor))


@define
class Kit:
    """A pack, as it was when last opened."""

    counts: dict[str, int] = field(factory=dict)
    """By item, except that all unattuned items are counted together."""
    has_broken_gear: bool = False
    has_draught: bool = False
    has_changed: bool = True
    supplies_found: int = 0
    """How many times since, which is no reason to open it while it is well stocked."""
    outfit: tuple[object, ...] = ()
    """What decides whether a thing is better: the things in use, the level, and whether there is light."""
    passed_over: set[Hashable] = field(factory=set)
    """What is known to be no better, since weighing a thing is slow."""

    def look_into(self, wares: list[Listing], status: Status) -> None:
        self.counts, self.has_broken_gear, self.has_changed, self.supplies_found = {}, False, False, 0
        self.has_draught = any(is_draught(ware.item) for ware in wares)
        in_use = []
        for ware in wares:
            item = UNATTUNED if ware.is_unattuned else ware.item.id
            self.counts[item] = self.counts.get(item, 0) + ware.count
            if ware.is_equipped:
                in_use.append(ware.label)
            elif ware.is_broken:
                self.has_broken_gear = True
        if (outfit := (in_use, status.level, status.light > 0)) != self.outfit:
            self.outfit = outfit
            self.passed_over.clear()

    def is_bettered_by(self, ware: Listing) -> bool:
        if ware.item.slot is None or ware.is_equipped:
            return False
        if (likeness := ware.likeness) in self.passed_over:
            return False
        if not ware.is_better:
            self.passed_over.add(likeness)
            return False
        return True

    def count(self, item: str) -> int:
        return self.counts.get(item, 0)

    @property
    def supplies(self) -> int:
        return self.counts.get(SUPPLIES, 0)

    @property
    def meals(self) -> int:
        return self.counts.get(RATION, 0) + self.counts.get(INGREDIENT, 0)

    @property
    def needs_a_look(self) -> bool:
        return self.has_changed or self.supplies_found > self.supplies // 3


@define
class Memory:
    status: Status = field(init=False)
    """As of the last turn or room. Menus and interruptions go by it."""
    kits: defaultdict[Entity, Kit] = field(factory=lambda: defaultdict(Kit))
    done_here: dict[tuple[Entity, str], int] = field(factory=dict)
    errand: Errand = ()
    """For the thing that was just picked from the pack."""
    floor_has_finds: bool = False
    outfitted_for: dict[Entity, int] = field(factory=dict)
    """How deep each survivor will go before looking over a merchant's arms and armour again."""
    turns: int = 0
    """Taken in this fight."""
    flights: int = 0
    """Since the last victory."""
    damage: dict[tuple[Entity, object, int], dict[str, float]] = field(factory=dict)
    """By survivor, foe and level, the mean damage of each move, since odds are slow to work out."""

    def look(self, question: Question) -> Status:
        self.status = status_at(question)
        return self.status

    def may(self, who: Entity, chore: str, times: int = 1) -> bool:
        """Count one more go at a chore. Each has its limit in a room, so that none goes on for ever."""
        goes = self.done_here[who, chore] = self.done_here.get((who, chore), 0) + 1
        return goes <= times

    def move_on(self) -> None:
        self.done_here.clear()
        self.floor_has_finds = False

    def packs_have_changed(self) -> None:
        for kit in self.kits.values():
            kit.has_changed = True

    def note(self, event: Event) -> None:
        if type(event) not in _HEEDED:
            return
        if isinstance(event, FightEnded):
            self.turns = 0
            self.flights = 0 if event.result is FightResult.WON else self.flights + 1
        elif isinstance(event, LeftOnFloor):
            self.floor_has_finds = True
        elif isinstance(event, Found) and event.item in (SUPPLIES, INGREDIENT):
            for kit in self.kits.values():
                kit.supplies_found += 1
        else:
            self.packs_have_changed()
