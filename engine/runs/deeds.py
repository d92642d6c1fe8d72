"""What a saved run counts as it goes, from its events alone. No rule reads it."""

import re

from attrs import define, evolve, field

from engine.ecs.components import Appearance, FightResult, Side
from engine.rules.events import Damaged, Died, Event, FightEnded, Rolled
from engine.rules.run import Run
from engine.rules.sides import side_of
from engine.runs.log import Log, Message

BLOWS_RECALLED = 4
_SERIAL_NUMBER = re.compile(r" \d+$")


@define
class Luck:
    """The party's rolls against a target."""

    rolls: int = 0
    made: int = 0
    due: float = 0
    """How many of them fair dice would make, on average."""
    variance: float = 0

    def count(self, chance: float, *, made: bool) -> None:
        self.rolls += 1
        self.made += made
        self.due += chance
        self.variance += chance * (1 - chance)

    @property
    def deviations(self) -> float:
        """How far the dice were above their due, in standard deviations."""
        return float((self.made - self.due) / self.variance**0.5) if self.variance > 0 else 0.0


@define
class Deeds:
    slain: dict[str, int] = field(factory=dict)
    fights_won: int = 0
    fights_fled: int = 0
    damage_dealt: int = 0
    damage_taken: int = 0
    luck: Luck = field(factory=Luck)
    last_blows: list[Message] = field(factory=list)
    """What the party has suffered since it last came through a fight."""

    def copy(self) -> "Deeds":
        return evolve(self, slain=dict(self.slain), luck=evolve(self.luck), last_blows=list(self.last_blows))

    def observe(self, run: Run, event: Event, log: Log) -> None:
        """The log has taken the event in already, and so has set its dice beside it."""
        match event:
            case Rolled(chance=float(chance)):
                self.luck.count(chance, made=event.made)
            case Damaged(target=who) | Died(who=who) if side_of(run, who) is Side.PARTY:
                self.damage_taken += event.amount if isinstance(event, Damaged) else 0
                # What kills a visitor to another campaign is not what ends the run.
                if len(run.campaigns) == 1 and (isinstance(event, Died) or event.amount):
                    self.last_blows = [*self.last_blows, log.messages[-1]][-BLOWS_RECALLED:]
            case Damaged(target=who) | Died(who=who):
                damage = event.amount if isinstance(event, Damaged) else 0
                self.damage_dealt += damage
                count = damage if run.rules.is_group(run, who) else isinstance(event, Died)
                if count and (look := run.world.find(who, Appearance)):
                    name = _SERIAL_NUMBER.sub("", look.name)
                    self.slain[name] = self.slain.get(name, 0) + count
            case FightEnded() if event.result is not FightResult.LOST:
                self.fights_won += event.result is FightResult.WON
                self.fights_fled += event.result is FightResult.FLED
                self.last_blows = self.last_blows if len(run.campaigns) > 1 else []
