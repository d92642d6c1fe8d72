"""Making the party, and refitting it at home."""

from engine.api import BACK, DiceSource, Option, Question
from packs.netherworld.bots.aims import Memory
from packs.netherworld.bots.reading import first
from packs.netherworld.classes import WIZARD
from packs.netherworld.rules.muster import CLASSIC_PARTY
from packs.netherworld.views.glance import Status

LEVEL, MOST_EXPEDITIONS = 9, 5
_SPELLS = (
    *("sleep", "fireball", "sleep", "nether_portal", "sleep", "fireball"),
    *("sleep", "lightning", "sleep", "fireball", "sleep"),
)


class Musterer:
    def __init__(self, dice: DiceSource, memory: Memory) -> None:
        self._dice, self._memory = dice, memory
        self._class, self._errand = "", ""
        self._studied: set[str] = set()
        self._spells_wanted: list[str] = []

    def muster(self, question: Question, status: Status) -> Option | None:
        """The classic four, each made afresh at the highest level that the game allows."""
        self._spells_wanted = []
        for member in status.party:
            if option := question.option(f"change:{member.entity}"):
                self._class = member.hero_class
                if member.level < LEVEL:
                    self._errand = "replace"
                    return option
                if member.hero_class == WIZARD and option.id not in self._studied:
                    self._studied.add(option.id)
                    self._errand, self._spells_wanted = "spells", list(_SPELLS)
                    return option
        return None

    def change(self, question: Question) -> Option | None:
        return question.option(self._errand)

    def pick_class(self, question: Question) -> Option | None:
        return question.option(f"class:{self._class}")

    def pick_level(self, question: Question) -> Option | None:
        return question.option(f"level:{LEVEL}")

    def pick_spell(self, question: Question) -> Option | None:
        spell = self._spells_wanted.pop(0) if self._spells_wanted else "sleep"
        return question.option(f"spell:netherworld:{spell}")

    def pick_objective(self, question: Question) -> Option | None:
        """Any of the eight, with equal chances; and after a failure, the same again."""
        memory = self._memory
        chosen = question.option(memory.objective) or self._dice.pick(
            [each for each in question.options if each.id not in ("roll", BACK)]
        )
        memory.objective, memory.set_out_on, memory.sold_out = chosen.id, None, False
        memory.expeditions += 1
        return chosen

    def at_home(self, question: Question, status: Status) -> Option | None:
        if status.objectives_met or self._memory.expeditions >= MOST_EXPEDITIONS:
            return question.option("retire")
        present = {each.hero_class for each in status.party}
        self._class = next((each for each in CLASSIC_PARTY if each not in present), CLASSIC_PARTY[0])
        shops = (each for each in question.options if each.id.startswith("shop:"))
        visit = f"{self._memory.expeditions} "
        if shop := next((each for each in shops if visit + each.id not in self._studied), None):
            self._studied.add(visit + shop.id)
        return first(question, "resurrect", "recruit") or shop or question.option("set_out")

    def shop(self, question: Question) -> Option | None:
        return first(question, "buy:netherworld:healing_potion", "buy:netherworld:bandage")
