"""What a pack supplies to make a game: a ruleset for the systems to consult, and a campaign."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import esper
from attrs import define, frozen

from engine.ecs.changes import until_change_in
from engine.ecs.components import Fight, Outcome, Side
from engine.ecs.world import Entity
from engine.errors import ContentError, unwritten
from engine.maps.areas import Position
from engine.rules.questions import Option
from engine.rules.reckoning import Reckoning
from engine.rules.views import Line, Section, Sheet, Tone, View

if TYPE_CHECKING:
    from engine.content.catalog import Catalog
    from engine.rules.loadouts import Carried, Loadout
    from engine.rules.run import Run


MOST_IN_A_TICK = 20
"""So that a system which goes on for ever is still caught as a hang."""


@define
class Tick:
    run: Run
    taken: bool = False


class System(esper.Processor):
    """A processor. In each tick, only the first system that has work due does any."""

    ahead: Sequence[System] = ()
    """Those that come before it. The run sets this."""

    def due(self, run: Run) -> bool:
        """Whether there is work to do now."""
        raise unwritten(self, "due")

    def work(self, run: Run) -> None:
        """Do one piece of it."""
        raise unwritten(self, "work")

    def goes_on(self, run: Run) -> bool:
        """Whether more work is due that asks no top-level question. For speed, it may then share the tick."""
        return False

    def process(self, tick: Tick) -> None:
        if not tick.taken and self.due(run := tick.run):
            tick.taken = True
            self.work(run)
            done = 1
            while self.goes_on(run) and done < MOST_IN_A_TICK:
                for system in self.ahead:
                    if system.due(run):
                        return
                self.work(run)
                done += 1


class Ruleset:
    """The systems own each procedure and ask this for the dice. The defaults are the plainest game."""

    @until_change_in()
    def carried(self, run: Run, who: Entity) -> Sequence[Carried]:
        """What gives `who` modifiers and triggers, besides its conditions. It is asked very often."""
        return ()

    def interrupt(
        self, run: Run, moment: str, who: Entity, other: Entity, carried: Loadout, subject: object
    ) -> None:
        """Offer what `who` may choose to do at a moment, now that its triggers have fired."""

    def first_side(self, run: Run, fight: Fight) -> Side:
        """Who begins. May also set `fight.surprised`."""
        return fight.surprised.other if fight.surprised else Side.PARTY

    def turns_per_round(self, run: Run, who: Entity) -> int:
        """How many turns someone has in each round."""
        return 1

    def acts_last(self, run: Run, who: Entity) -> bool:
        """Whether someone's turns come after everyone else's."""
        return False

    def start_round(self, run: Run, fight: Fight) -> None:
        """A round has begun, and its order of turns is set."""

    def start_turn(self, run: Run, who: Entity) -> int:
        """How many actions the turn has."""
        return 1

    def act(self, run: Run, who: Entity) -> None:
        """Do one thing in a fight, calling `spend_action` unless it was free."""
        raise unwritten(self, "act")

    def died(self, run: Run, who: Entity, cause: str, killer: Entity | None) -> None:
        """Someone has died, and the triggers of that have fired."""

    def is_group(self, run: Run, foe: Entity) -> bool:
        """Whether it stands for several, so that each point of damage to it counts as a kill."""
        return False

    def closing_words(self, run: Run, fight: Fight) -> str:
        """What the log says as a fight ends, where the usual words for its result would not fit."""
        return ""

    def end_fight(self, run: Run, fight: Fight) -> None:
        """A fight is over: give the rewards and clear the bodies."""
        for foe in fight.foes:
            run.world.destroy(foe)

    def spawn_foes(self, run: Run, foe: str) -> list[Entity]:
        """One encounter's worth of an entry, scaled to the party."""
        raise unwritten(self, "spawn_foes")

    def track_fired(self, run: Run, track: str) -> None:
        """A usage die has run out."""


@frozen
class Setup:
    """What the player chose before the run began."""

    name: str = ""
    quick: bool = False
    players: int = 1
    switched_off: tuple[str, ...] = ()
    """The ids of switches, and of packs, to play without."""
    wizard: bool = False
    """The player may cheat, and the run is not scored."""
    by_hand: bool = False
    """A quick start has been turned down already."""
    table_dice: bool = False
    """The player rolls real dice, and types in their faces."""


@frozen
class Character:
    """Someone who was played, as the record of their run has them."""

    name: str
    level: int
    callings: tuple[str, ...]
    """The ids of their class or the like, the chief one first."""
    alive: bool


@frozen
class CampaignListing:
    """What the new-game screen says of a campaign, for a pack whose rules are slow to import."""

    id: str
    name: str
    text: str
    made_by: str
    """As "module:Class". That class is written `class Game(Campaign, listing=...)`."""
    max_players: int = 1


class Campaign:
    """A game that can be started. It keeps no state: all of that is in the run's components."""

    id: str
    """It begins with the pack's id and a colon."""
    name: str
    """As the new-game screen shows it."""
    text: str = ""
    """A sentence or two for the new-game screen."""
    rules: Ruleset = Ruleset()
    """What the five systems ask for the dice."""
    systems: Sequence[type[System]] = ()
    """Highest priority first."""
    max_players: int = 1
    """How many may play it together."""
    foe_kind: str = ""
    """The kind of entry that `midnight arena` can pit against this campaign's party."""
    arena_levels: range = range(1, 2)
    """The levels that its party can have there."""
    stage_name: str = ""
    """What it calls its numbered parts, if wizard mode can `jump` between them."""
    keys: Sequence[Option] = ()
    """An id, a label and the usual key for each top-level choice that a player may rebind."""

    def __init_subclass__(cls, listing: CampaignListing | None = None) -> None:
        if listing:
            cls.id, cls.name, cls.text = listing.id, listing.name, listing.text
            cls.max_players = listing.max_players

    def start(self, run: Run, setup: Setup) -> None:
        """Place the first components. Questions wait for the systems."""

    def view(self, run: Run) -> View:
        """All that the player sees just now. It must roll nothing."""
        return View()

    def glance(self, run: Run) -> View:
        """The cards, and what the campaign's own bots read. It may leave out the rest, to be quick."""
        return self.view(run)

    def summary(self, run: Run) -> str:
        """One line that tells this run from others, for the list of saves."""
        return self.name

    def figures(self, run: Run) -> dict[str, int]:
        """How far the run got, for reports."""
        return {}

    def characters(self, run: Run) -> list[Character]:
        """For the record of a finished run."""
        return []

    def reckon(self, run: Run, slain: int) -> Reckoning:
        """The score of a finished run, and what its summary and its morgue file tell of it."""
        won = run.ending is not None and run.ending.outcome is Outcome.VICTORY
        return Reckoning(
            reached=", ".join(f"{name} {count}" for name, count in self.figures(run).items()).capitalize(),
            points={"Victory": 1000 * won, "Foes slain": 10 * slain},
            sheets=[self.sheet(run)],
        )

    def sheet(self, run: Run) -> Sheet:
        """The character sheet. By default, the status panel with each row's reason spelt out."""
        status, sections = self.view(run).status, []
        for section in status.sections:
            told = (each for row in section.rows for each in (row, Line(row.why(), tone=Tone.DIM)))
            sections.append(Section(section.title, [row for row in told if row != Line("", tone=Tone.DIM)]))
        return Sheet(status.title, sections)

    def about(self, run: Run, at: Position) -> Section:
        """What the party knows of the room or hex at a place on the map, for a player who looks there."""
        return Section("", ())

    def region_names(self, catalog: Catalog) -> Iterable[str]:
        """Every name that a palette may have. `pack check` refuses any other."""
        return ()

    def room_names(self, catalog: Catalog) -> Iterable[str]:
        """Every name that a decor may have. `pack check` refuses any other."""
        return ()

    def read_hero(self, path: Path, catalog: Catalog) -> object:
        """The contents of an arena hero file, to be given to `enter_arena`."""
        raise ContentError(f"{path}: {self.name} takes no hero file.")

    def enter_arena(self, run: Run, hero: object | None, level: int | None) -> None:
        """Make a fresh party for one fight, of its usual level unless one is given."""
        raise unwritten(self, "enter_arena")

    def jump(self, run: Run, stage: int) -> None:
        """For wizard mode: take the party to one of the campaign's numbered parts."""
        raise unwritten(self, "jump")
