"""What the screen says: the status panel, the foes' cards and the options."""

import re

from attrs import frozen

from engine.api import Card, Line, Meter, Option, Question

BADLY_HURT, SPENT, UNHINGED = 0.55, 0.4, 4


def number_in(text: str) -> int:
    found = re.search(r"\d+", text)
    return int(found[0]) if found else 0


def first(question: Question, *beginnings: str) -> Option | None:
    """The option whose id has the earliest of these beginnings."""
    options = (each for beginning in beginnings for each in question.options if each.id.startswith(beginning))
    return next(options, None)


def labelled(question: Question, *labels: str) -> Option | None:
    return next((each for label in labels for each in question.options if label in each.label), None)


@frozen
class Foe:
    entity: int
    name: str
    life: int
    """Or their number, for minions and vermin."""
    share_left: float
    minor: bool
    rules: str

    @classmethod
    def read(cls, card: Card) -> "Foe":
        minor = any(line.text.endswith(("minion", "vermin")) for line in card.lines)
        rules = " ".join(line.text for line in card.details)
        life = card.life
        return cls(card.entity, life.label, life.value, life.value / max(1, life.maximum), minor, rules)

    @property
    def blasphemous(self) -> bool:
        return "its heart is taken" in self.rules.lower()

    def shrugs_off(self, harm: str) -> bool:
        return bool(re.search(rf"Immune to [^.]*{harm}", self.rules))


@frozen
class Status:
    life: dict[str, Meter]
    lines: dict[str, str]
    madness: int
    """The worst in the party."""
    foes: list[Foe]
    round: int

    @classmethod
    def read(cls, question: Question) -> "Status":
        view = question.glance()
        rows = [row for section in view.status.sections for row in section.rows]
        lines = [row for row in rows if isinstance(row, Line)]
        return cls(
            {row.label: row for row in rows if isinstance(row, Meter) and row.maximum},
            {line.text: line.value for line in lines},
            max((number_in(line.value) for line in lines if "Madness" in line.value), default=0),
            [Foe.read(card) for card in view.cards if not card.friendly],
            number_in(view.cards_title),
        )

    def count(self, label: str) -> int:
        return number_in(self.lines.get(label, ""))

    @property
    def vigour(self) -> float:
        """The share of its life that the party has left."""
        meters = self.life.values()
        return sum(each.value for each in meters) / max(1, sum(each.maximum for each in meters))

    @property
    def hurt(self) -> bool:
        return self.vigour < BADLY_HURT or any(each.value <= 3 for each in self.life.values())

    @property
    def spent(self) -> bool:
        starving = self.hungry and self.vigour < BADLY_HURT
        return starving or self.vigour < SPENT or len(self.life) < 3 or self.madness > UNHINGED

    @property
    def hungry(self) -> bool:
        return "Days of food" in self.lines and self.count("Days of food") < 2
