"""The run: everything that a rule can see and do."""

from typing import Any, NoReturn

from engine.content.catalog import Catalog
from engine.dice.expression import Dice
from engine.dice.sources import DiceSource, SeededDice
from engine.ecs.components import Appearance, Ending, Outcome
from engine.ecs.regions import Regions
from engine.ecs.snapshot import ComponentTypes
from engine.ecs.world import RUN, Entity, World
from engine.rules.campaign import Campaign, Tick
from engine.rules.events import Event, Rolled
from engine.rules.questions import Player, Question
from engine.rules.views import Tone, View


class RunOver(BaseException):
    """Unwinds the rule in progress when the run ends."""


class Run:
    def __init__(
        self,
        catalog: Catalog,
        components: ComponentTypes,
        hooks: Any,
        campaign: Campaign,
        player: Player,
        seed: int,
    ) -> None:
        self.catalog = catalog
        self.hooks = hooks
        self.campaign = campaign
        self.rules = campaign.rules
        self.player = player
        self.world = World()
        self.regions = Regions(components)
        self.dice: DiceSource = SeededDice(seed, "rules")
        self.map_dice: DiceSource = SeededDice(seed, "maps")
        self.cosmetic_dice: DiceSource = SeededDice(seed, "cosmetics")
        self.decisions = 0
        self.depth = 0
        """How deeply triggers and tables are nested just now."""
        self._exchanges = 0
        self._tick_began_at: tuple[int, ...] | None = None
        for rank, system in enumerate(campaign.systems):
            self.world.add_processor(system(), priority=-rank)

    @property
    def streams(self) -> tuple[DiceSource, ...]:
        return self.dice, self.map_dice, self.cosmetic_dice

    @property
    def ending(self) -> Ending | None:
        return self.world.find(RUN, Ending)

    def _progress(self) -> tuple[int, ...]:
        return self._exchanges, self.dice.position, self.map_dice.position, self.cosmetic_dice.position

    def tick(self) -> bool:
        """Do one piece of work. False if no system had any."""
        tick = Tick(self)
        self._tick_began_at = self._progress()
        try:
            self.world.process(tick)
        except RunOver:
            pass
        finally:
            self._tick_began_at = None
        self.regions.swap_if_wanted(self.world)
        return tick.taken

    def ask(self, question: Question) -> str:
        if question.top_level and self._tick_began_at not in (None, self._progress()):
            raise RuntimeError(f"The top-level question {question.kind!r} did not come first in its tick.")
        question.view, question.glance = self.view, self.glance
        answer = question.accept(self.player.answer(question))
        self._exchanges += 1
        option = question.option(answer)
        self.decisions += option is None or not option.navigation
        return answer

    def emit(self, event: Event) -> None:
        self._exchanges += 1
        self.player.observe(event)

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.emit(Event(text, tone))

    def roll(self, dice: Dice, purpose: str) -> int:
        """Roll and add up, and tell the player."""
        faces = tuple(self.dice.die(sides) for sides in dice.sides)
        total = sum(faces) + dice.plus
        if faces:
            self.emit(Rolled(f"{purpose} {dice}: {total}", faces=faces, minor=True))
        return total

    def name(self, who: Entity) -> str:
        """As it stands in a sentence: 'Maren', 'the rat'."""
        look = self.world.find(who, Appearance)
        if look is None:
            return "something"
        return look.name if look.proper else f"the {look.name}"

    def view(self) -> View:
        return self.campaign.view(self)

    def glance(self) -> View:
        return self.campaign.glance(self)

    def end(self, outcome: Outcome, cause: str, text: str = "") -> NoReturn:
        self.world.put(RUN, Ending(outcome, cause, text))
        raise RunOver
