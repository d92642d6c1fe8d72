"""Reading the screen: the status panel, and the things that a menu lists."""

import re
from collections.abc import Iterable

from attrs import frozen

from engine.api import Card, Line, Meter, Option, Question, Sheet, View

STEADY_LIGHT = 1000
"""The rooms of light that a spell counts as."""
_NUMBER = re.compile(r"\d+")


def numbers_in(text: str) -> list[int]:
    return list(map(int, _NUMBER.findall(text)))


def offered(question: Question, *beginnings: str) -> str | None:
    """The first option whose id begins in one of these ways, trying them in order."""
    for beginning in beginnings:
        for option in question.options:
            if option.id.startswith(beginning):
                return option.id
    return None


def labelled(question: Question, labels: Iterable[str]) -> str | None:
    ids = {option.label: option.id for option in question.options}
    return next((ids[label] for label in labels if label in ids), None)


def chance_of(option: Option | None) -> float:
    return option.odds().chance if option and option.odds else 0.0


def lines_of(sheet: Sheet) -> dict[str, str]:
    return {
        row.text: row.value for section in sheet.sections for row in section.rows if isinstance(row, Line)
    }


def missing(meter: Meter) -> int:
    return meter.maximum - meter.value


@frozen
class Status:
    """How the survivor who is to act stands."""

    health: Meter
    toughness: Meter
    aether: Meter
    sanity: Meter
    exhaustion: Meter
    level: int
    depth: int
    lines: dict[str, str]
    companions: list[str]
    foes: list[Card]

    @classmethod
    def read(cls, view: View) -> "Status":
        sections = view.status.sections
        meters = {row.label: row for row in sections[0].rows if isinstance(row, Meter)}
        companions = (row for section in sections if section.title == "Companions" for row in section.rows)
        return cls(
            health=meters["Health"],
            toughness=meters["Toughness"],
            aether=meters["Aether"],
            sanity=meters["Sanity"],
            exhaustion=meters["Exhaustion"],
            level=numbers_in(view.status.title)[-1],
            depth=next(iter(numbers_in(view.title)), 0),
            lines=lines_of(view.status),
            companions=[row.label for row in companions if isinstance(row, Meter)],
            foes=list(view.cards),
        )

    @property
    def life(self) -> int:
        return self.health.value + self.toughness.value

    @property
    def foes_life(self) -> int:
        return sum(foe.life.value for foe in self.foes)

    @property
    def coins(self) -> int:
        return next(int(value[:-1]) for value in self.lines.values() if value.endswith("¢"))

    @property
    def wounds(self) -> int:
        return missing(self.health) + missing(self.toughness)

    @property
    def light(self) -> int:
        """In rooms, with all that the party carries."""
        if self.lines.get("Light") == "steady":
            return STEADY_LIGHT
        return sum(sum(numbers_in(value)) for value in self.lines.values() if " room" in value)

    def shows(self, *beginnings: str) -> bool:
        return any(line.startswith(beginnings) for line in self.lines)


def is_ker_nethalas(view: View) -> bool:
    rows = (row for section in view.status.sections for row in section.rows)
    return any(isinstance(row, Meter) and row.label == "Exhaustion" for row in rows)


@frozen
class Ware:
    """A thing in the pack, on the floor or at a merchant's."""

    option: Option
    name: str
    count: int
    passed_over: set[str]
    """The descriptions of the things that are known to be no better, since weighing one is slow."""

    @classmethod
    def all_in(cls, question: Question, passed_over: set[str]) -> list["Ware"]:
        wares = []
        for option in question.options:
            if option.id.startswith(("item:", "buy:")):
                count, _, name = option.label.partition(" ")
                name, count = (name, count) if count.isdigit() else (option.label, "1")
                wares.append(cls(option, name, int(count), passed_over))
        return wares

    @property
    def is_better(self) -> bool:
        if self.is_equipped or self.option.detail in self.passed_over:
            return False
        if self.option.note.startswith("better"):
            return True
        self.passed_over.add(self.option.detail)
        return False

    @property
    def is_equipped(self) -> bool:
        return self.option.group == "Equipped"

    @property
    def is_broken(self) -> bool:
        return "Broken:" in self.option.detail

    @property
    def takes_room(self) -> bool:
        return not (self.is_equipped or self.name == "Gem" or "Takes no slot" in self.option.detail)

    @property
    def selling_price(self) -> int:
        return next(iter(numbers_in(self.option.detail.partition("Sells for")[2])), 0)
