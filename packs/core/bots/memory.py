"""What the bot keeps in mind from one question to the next."""

import re
from collections import Counter, defaultdict
from typing import TypeAlias

from attrs import define, field

from engine.api import Entity, Event, Question, Tone
from packs.core.bots.reading import Status, Ware

Errand: TypeAlias = tuple[str, ...]
"""What to do with a thing, as the beginnings of the ids of the options that would do it."""

PACK_NEWS = re.compile(r" finds: | picks up: | buys: | breaks\.| falls apart|You break camp")
SUPPLIES = ("Crafting Supplies", "Cooking Ingredient")


@define
class Kit:
    """A pack, as it was when last opened."""

    wares: list[Ware] = field(factory=list)
    has_changed: bool = True
    supplies_found: int = 0
    """How many times since, which is no reason to open it while it is well stocked."""
    outfit: tuple[object, ...] = ()
    """What decides whether a thing is better: the things in use, the level, and whether there is light."""
    passed_over: set[str] = field(factory=set)

    def look_into(self, question: Question, status: Status) -> None:
        self.wares, self.has_changed, self.supplies_found = Ware.all_in(question, self.passed_over), False, 0
        outfit = [ware.name for ware in self.wares if ware.is_equipped], status.level, status.light > 0
        if outfit != self.outfit:
            self.outfit = outfit
            self.passed_over.clear()

    def count(self, name: str) -> int:
        """Stacks go by their plurals, so only the beginning of the name has to match."""
        return sum(ware.count for ware in self.wares if ware.name.startswith(name))

    @property
    def supplies(self) -> int:
        return self.count("Crafting Supplies")

    @property
    def meals(self) -> int:
        return self.count("Ration") + self.count("Cooking Ingredient")

    @property
    def needs_a_look(self) -> bool:
        return self.has_changed or self.supplies_found > self.supplies // 3


@define
class Memory:
    status: Status = field(init=False)
    """As of the last turn or room. Menus and interruptions go by it."""
    kits: defaultdict[Entity, Kit] = field(factory=lambda: defaultdict(Kit))
    done_here: Counter[tuple[Entity, str]] = field(factory=Counter)
    errand: Errand = ()
    """For the thing that was just picked from the pack."""
    floor_has_finds: bool = False
    outfitted_for: dict[Entity, int] = field(factory=dict)
    """How deep each survivor will go before looking over a merchant's arms and armour again."""
    turns: int = 0
    """Taken in this fight."""
    flights: int = 0
    """Since the last victory."""
    damage: dict[tuple[object, ...], float] = field(factory=dict)
    """The mean damage of each move by survivor, foe and level, since odds are slow to work out."""

    def look(self, question: Question) -> Status:
        self.status = Status.read(question.glance())
        return self.status

    def wares_in(self, question: Question) -> list[Ware]:
        return Ware.all_in(question, self.kits[question.actor].passed_over)

    def may(self, who: Entity, chore: str, times: int = 1) -> bool:
        """Count one more go at a chore. Each has its limit in a room, so that none goes on for ever."""
        self.done_here[who, chore] += 1
        return self.done_here[who, chore] <= times

    def move_on(self) -> None:
        self.done_here.clear()
        self.floor_has_finds = False

    def note(self, event: Event) -> None:
        text = event.text
        if event.KIND == "fight_ended":
            self.turns = 0
            self.flights = 0 if event.tone is Tone.GOOD else self.flights + 1
        elif text.endswith("on the floor."):
            self.floor_has_finds |= "¢" not in text
        elif PACK_NEWS.search(text):
            for kit in self.kits.values():
                if " finds: " in text and any(name in text for name in SUPPLIES):
                    kit.supplies_found += 1
                else:
                    kit.has_changed = True
