"""It roams, heals and hides, and makes for the gate once its aim is met or it can bear no more."""

from attrs import frozen

from engine.api import DiceSource, Event, Hex, Line, Meter, Option, Question
from packs.netherworld.bots.routes import first_step, is_fresh_country

BADLY_HURT, NEAR_DEATH, LONG_ENOUGH, FEW_RATIONS = 0.45, 0.3, 30, 8
HEALING = ("cast:netherworld:healing", "use:drink_a_healing_potion", "use:bind_a_wound")
ATTACK_SPELLS = ("cast:netherworld:fireball", "cast:netherworld:lightning")


@frozen
class Status:
    life: dict[str, float]
    """Each hero's share of their full life, by name."""
    lines: dict[str, str]

    @classmethod
    def read(cls, question: Question) -> "Status":
        rows = [row for section in question.glance().status.sections for row in section.rows]
        life = {row.label: row.value / row.maximum for row in rows if isinstance(row, Meter) and row.maximum}
        return cls(life, {row.text: row.value for row in rows if isinstance(row, Line)})

    @property
    def vigour(self) -> float:
        return sum(self.life.values()) / max(1, len(self.life))

    def count(self, label: str) -> int:
        return int(self.lines.get(label, 0))

    def wants_home(self) -> bool:
        has_an_aim = "not yet" in self.lines.values()
        hungry = "Days of food" in self.lines and self.count("Rations") < FEW_RATIONS
        worn = self.vigour < BADLY_HURT or len(self.life) < 4 or self.count("Day") > LONG_ENOUGH
        return not has_an_aim or hungry or worn


def _cure(question: Question, status: Status, below: float) -> Option | None:
    """The patient is named last in a spell's label, first in a potion's, or else has the turn."""
    for option in question.options:
        user = option.label.rpartition(": ")[0] or question.prompt.removesuffix("'s turn")
        patient = option.label.partition(" on ")[2] or user
        if option.id.startswith(HEALING) and status.life.get(patient, 1) < below:
            return option
    return None


def _is_gate(place: Hex) -> bool:
    return "Gate" in place.name


class CarefulBot:
    def __init__(self, dice: DiceSource) -> None:
        self._menus_tried: set[str] = set()

    def observe(self, event: Event) -> None:
        pass

    def answer(self, question: Question) -> str:
        match question.kind:
            case "combat_action":
                chosen = self._fight(question, Status.read(question))
            case "party_use":
                chosen = _cure(question, Status.read(question), BADLY_HURT)
            case "xp_roll":
                chosen = question.options[0]
            case "hex":
                chosen = self._see_to_the_party(question) or self._travel(question, Status.read(question))
            case _:
                chosen = None
        return chosen.id if chosen else question.default

    def _fight(self, question: Question, status: Status) -> Option | None:
        spells = (option for option in question.options if option.id.startswith(ATTACK_SPELLS))
        return _cure(question, status, NEAR_DEATH) or next(spells, None)

    def _see_to_the_party(self, question: Question) -> Option | None:
        """Each menu once a day, so that none is opened for ever."""
        for menu in ("party:xp", "party:use"):
            if menu not in self._menus_tried and (option := question.option(menu)):
                self._menus_tried.add(menu)
                return option
        self._menus_tried.clear()
        return None

    def _travel(self, question: Question, status: Status) -> Option | None:
        homeward = status.wants_home()
        if homeward and (way_out := question.option("go_home") or question.option("gate_guardians")):
            return way_out
        land, ways = question.view().land, {option.at: option for option in question.options if option.at}
        if land is None:
            return None
        step = first_step(land, list(ways), _is_gate) if homeward else None
        step = step or first_step(land, list(ways), is_fresh_country)
        return ways[step] if step else None
