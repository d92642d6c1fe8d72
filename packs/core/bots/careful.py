"""The bot itself, which hands each kind of question to the function that knows about it."""

from collections.abc import Callable
from typing import TypeAlias

from engine.api import BACK, DiceSource, Event, Question
from packs.core.bots import creation, exploring, fighting, gear, upkeep
from packs.core.bots.memory import Memory
from packs.core.bots.reading import has_survivor

Adviser: TypeAlias = Callable[[Question, Memory], str | None]
"""It answers one kind of question. One that has no opinion gives None, which takes the default."""

CREATION: dict[str, Adviser] = {
    "creation": creation.how_to_create,
    "mastery": creation.pick_mastery,
    "allotment": creation.allot_skill,
    "objective": creation.pick_objective,
}
PLAY: dict[str, Adviser] = {
    **CREATION,
    "ability": creation.learn_ability,
    "level_up": creation.pick_benefit,
    "explore": exploring.explore,
    "lair": exploring.enter_lair,
    "choice": exploring.choose_branch,
    "camp": upkeep.plan_camp,
    "surprise": fighting.sneak_up,
    "combat_action": fighting.take_turn,
    "reaction": fighting.react,
    "sacrifice": fighting.sacrifice_gear,
    "inventory": gear.go_through_pack,
    "item": gear.handle_thing,
    "floor": gear.pick_up,
    "merchant": gear.visit_merchant,
    "sell": gear.sell,
    "buy": gear.buy,
}


class CarefulBot:
    def __init__(self, dice: DiceSource | None = None) -> None:
        self._memory = Memory()
        self._has_survivor = False
        self._last_kind = ""

    def observe(self, event: Event) -> None:
        self._memory.note(event)

    def answer(self, question: Question) -> str:
        if not self._has_survivor and has_survivor(question):
            self._has_survivor = True
            self._memory.look(question)
        # It has just refused the deadly work of this very plan.
        warned, self._last_kind = self._last_kind == "deadly_exhaustion", question.kind
        if warned and question.kind == "camp":
            return BACK
        adviser = (PLAY if self._has_survivor else CREATION).get(question.kind)
        return (adviser and adviser(question, self._memory)) or question.default
