"""The run: everything that a rule can see and do."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NoReturn

from engine.content.catalog import Catalog
from engine.dice.expression import Dice
from engine.dice.sources import DiceSource, SeededDice
from engine.ecs.changes import forget_everything
from engine.ecs.components import Appearance, Ending, Outcome
from engine.ecs.regions import Regions
from engine.ecs.snapshot import ComponentTypes
from engine.ecs.visits import Visits, resting_place
from engine.ecs.world import RUN, Entity, World
from engine.rules.campaign import Campaign, Character, Setup, Tick
from engine.rules.events import Event, Rolled
from engine.rules.questions import Player, Question
from engine.rules.views import Tone, View

if TYPE_CHECKING:
    from engine.rules.loadouts import Loadout


class RunOver(BaseException):
    """Unwinds the rule in progress when the run ends, or leaves its campaign."""


class Run:
    """One game in progress: its world, content, dice and player. Every rule is given it.

    It has the `world`, the `catalog` and the `campaign`. `dice.die(6)` rolls without telling the player.
    `hooks.NAME(...)` takes keywords only, and gives a list of all the answers that are not None.
    """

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
        self.player = player
        self.is_heard = True
        """False in a simulation whose bot observes nothing. Rules may then leave rolls untold."""
        self.world = World()
        self.regions = Regions(components)
        self.dice: DiceSource = SeededDice(seed, "rules")
        self.map_dice: DiceSource = SeededDice(seed, "maps")
        self.cosmetic_dice: DiceSource = SeededDice(seed, "cosmetics")
        self.decisions = 0
        self.depth = 0
        """How deeply triggers and tables are nested just now."""
        self.questions = 0
        """How many have been answered. Unlike `decisions`, it counts opening a menu and going back."""
        self._events = 0
        self._tick_began_at: tuple[int, ...] | None = None
        self.earlier_dead: Callable[[], list[Character]] = list
        """The player's dead of other runs, the latest first. A saved game journals what this gives."""
        self.witness: Callable[[object], None] = lambda at_work: None
        """Is shown each effect applied, table rolled on and condition inflicted, for a soak test."""
        self._after_tick: Callable[[], None] | None = None
        self.loadouts: dict[Entity, Loadout] = {}
        """What each carries, for those looked at since anything changed."""
        self.last_loadouts: dict[Entity, Loadout] = {}
        """What each was last seen to carry."""
        self.stack_up([campaign])

    def stack_up(self, campaigns: list[Campaign]) -> None:
        """Play the last of these. The others wait for it."""
        self.campaigns = campaigns
        self.campaign = campaigns[-1]
        self.rules = self.campaign.rules
        forget_everything()
        added = [system for systems in self.hooks.add_systems(campaign=self.campaign) for system in systems]
        self.systems = (*added, *self.campaign.systems)
        processors = [system() for system in self.systems]
        for rank, processor in enumerate(processors):
            processor.ahead = processors[:rank]
        self.world.set_processors(processors)

    def play_by(self, catalog: Catalog) -> None:
        """Go on with other content."""
        self.catalog = catalog
        forget_everything()

    @property
    def streams(self) -> tuple[DiceSource, ...]:
        return self.dice, self.map_dice, self.cosmetic_dice

    @property
    def ending(self) -> Ending | None:
        """How the run ended, if it has."""
        return self.world.find(RUN, Ending)

    @property
    def in_tick(self) -> bool:
        return self._tick_began_at is not None

    def progress(self) -> tuple[int, ...]:
        """It changes with each event, decision and roll."""
        return (
            self._events + self.decisions,
            self.dice.position,
            self.map_dice.position,
            self.cosmetic_dice.position,
        )

    def tick(self) -> bool:
        """Do one piece of work. False if no system had any."""
        tick = Tick(self)
        self._tick_began_at = self.progress()
        try:
            self.world.process(tick)
        except RunOver:
            pass
        finally:
            self._tick_began_at = None
        self.regions.swap_if_wanted(self.world)
        if change_campaign := self._after_tick:
            self._after_tick = None
            with suppress(RunOver):
                change_campaign()
        return tick.taken

    def visit(self, campaign: Campaign, *luggage: object) -> NoReturn:
        """Drop the rule in progress and start another campaign, in a world that holds only `luggage`."""

        def arrive() -> None:
            self.regions.put_away(self.world, resting_place(len(self.campaigns)), self.world.entities())
            self.stack_up([*self.campaigns, campaign])
            self.world.put(RUN, Visits([each.id for each in self.campaigns[1:]]), *luggage)
            campaign.start(self, Setup(quick=True))

        self._after_tick = arrive
        raise RunOver

    def come_back(self, *luggage: object) -> NoReturn:
        """End a visit. The world that was left returns as it was, with `luggage` added to the run's state."""

        def arrive() -> None:
            self.world.destroy(*self.world.entities())
            self.stack_up(self.campaigns[:-1])
            self.regions.bring_out(self.world, resting_place(len(self.campaigns)))
            self.world.put(RUN, *luggage)
            self.hooks.came_back(run=self)

        self._after_tick = arrive
        raise RunOver

    def ask(self, question: Question) -> str:
        if question.top_level and self._tick_began_at not in (None, self.progress()):
            raise RuntimeError(f"The top-level question {question.kind!r} did not come first in its tick.")
        question.campaign, question.view, question.glance = self.campaign.id, self.view, self.glance
        answer = self.player.answer(question)
        option = question.option(answer)
        if option is None:
            answer = question.accept(answer)
            option = question.option(answer)
        self.questions += 1
        self.decisions += option is None or not option.navigation
        return answer

    def emit(self, event: Event) -> None:
        """Tell the player of an event of any kind."""
        self._events += 1
        self.player.observe(event)

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        """Put a message in the log."""
        if self.is_heard:
            self.emit(Event(text, tone))

    def roll(self, dice: Dice, purpose: str, about: str = "") -> int:
        """Roll and add up, and tell the player. The dice are such as `d(6) + 1` or `Dice.parse("2D6")`.

        `about` goes on from `purpose` for a player who is asked for real dice: "Level", "of the trap".
        """
        if not dice.sides:
            return dice.plus
        faces = self.dice.throw(dice.sides, f"{purpose} {about}" if about else purpose)
        total = sum(faces) + dice.plus
        if self.is_heard:
            self.emit(Rolled(f"{purpose} {dice}: {total}", faces=faces, minor=True))
        return total

    def name(self, who: Entity) -> str:
        """As it stands in a sentence: 'Maren', 'the rat'."""
        try:
            look = self.world.get(who, Appearance)
        except LookupError:
            return "something"
        return look.name if look.proper else f"the {look.name}"

    def view(self) -> View:
        return self.campaign.view(self)

    def glance(self) -> View:
        return self.campaign.glance(self)

    def end(self, outcome: Outcome, cause: str, text: str = "") -> NoReturn:
        """End the run, and the rule in progress. `cause` is for the records, `text` for the player."""
        ending = Ending(outcome, cause, text)
        self.hooks.run_ending(run=self, ending=ending)
        self.world.put(RUN, ending)
        raise RunOver
