"""One encounter, fought again and again by a fresh party."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from attrs import frozen

from engine.ecs.components import FightResult, Outcome, Side
from engine.errors import UnknownNameError
from engine.plugins.registry import Registry
from engine.rules.campaign import Campaign
from engine.rules.events import Damaged, Event, FightEnded
from engine.rules.questions import Player, Question
from engine.rules.sides import current_fight, side_of
from engine.runs.bots import make_bot
from engine.runs.loop import new_run
from engine.runs.tallies import mean, rate_interval
from engine.runs.workers import Workers
from engine.systems.encounters import Encounter, queue_encounter

MAX_ROUNDS = 1000
"""A fight that neither side can win is stopped here, and is no victory."""


@frozen
class Match:
    foe: str
    hero: object | None = None
    """What the campaign read from a hero file."""
    bot: str = "basic"
    level: int | None = None


@frozen
class ArenaReport:
    fights: int
    wins: int
    win_rate: float
    win_rate_interval: tuple[float, float]
    mean_rounds: float
    mean_damage_taken: float
    rounds: dict[int, int]
    """How many fights lasted each number."""
    damage_taken: dict[int, int]


class Bout:
    """Watches one fight on its way to the player."""

    def __init__(self, registry: Registry, match: Match, player: Player, seed: int) -> None:
        self._match, self._player = match, player
        self.run = new_run(registry, campaign_for(registry, match.foe), self, seed)
        self.result: FightResult | None = None
        self.rounds = self.damage_taken = 0

    def observe(self, event: Event) -> None:
        if isinstance(event, Damaged) and side_of(self.run, event.target) is Side.PARTY:
            self.damage_taken += event.amount
        elif isinstance(event, FightEnded):
            self.result = event.result
        self._player.observe(event)

    def answer(self, question: Question) -> str:
        return self._player.answer(question)

    def prepare(self) -> None:
        self.run.campaign.enter_arena(self.run, self._match.hero, self._match.level)
        queue_encounter(self.run, Encounter(foe=self._match.foe))

    def fight(self) -> None:
        run = self.run
        while not (self.result or run.ending) and self.rounds < MAX_ROUNDS and run.tick():
            if fight := current_fight(run):
                self.rounds = fight.round
        if run.ending and run.ending.outcome is Outcome.DEATH:
            self.result = FightResult.LOST


def campaign_for(registry: Registry, foe: str) -> Campaign:
    entries = registry.catalog.entries
    for campaign in registry.campaigns.values():
        if foe in entries.get(campaign.foe_kind, ()):
            return campaign
    foes = (each for campaign in registry.campaigns.values() for each in entries.get(campaign.foe_kind, ()))
    raise UnknownNameError("foe", foe, foes)


def _fight_once(match: Match, registry: Registry, seed: int) -> tuple[bool, int, int]:
    bout = Bout(registry, match, make_bot(registry, match.bot, seed), seed)
    try:
        bout.prepare()
        bout.fight()
    finally:
        bout.run.world.close()
    return bout.result is FightResult.WON, bout.rounds, bout.damage_taken


def fight_in_arena(
    registry: Registry,
    match: Match,
    fights: int,
    first_seed: int = 0,
    jobs: int | None = 1,
    progress: Callable[[], object] = lambda: None,
) -> ArenaReport:
    wins, rounds, damage = 0, Counter[int](), Counter[int]()
    for won, lasted, taken in Workers(registry, partial(_fight_once, match), jobs).results(
        first_seed, fights
    ):
        wins += won
        rounds[lasted] += 1
        damage[taken] += 1
        progress()
    return ArenaReport(
        fights=fights,
        wins=wins,
        win_rate=wins / fights,
        win_rate_interval=rate_interval(wins, fights),
        mean_rounds=mean(rounds),
        mean_damage_taken=mean(damage),
        rounds=dict(sorted(rounds.items())),
        damage_taken=dict(sorted(damage.items())),
    )
