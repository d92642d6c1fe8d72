"""One encounter, fought again and again by a fresh party."""

from pathlib import Path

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
from engine.systems.encounters import Encounter, queue_encounter

MAX_ROUNDS = 1000
"""A fight that neither side can win is stopped here, and is no victory."""


@frozen
class ArenaReport:
    fights: int
    win_rate: float
    mean_rounds: float
    mean_damage_taken: float


class _Bout:
    """Watches one fight on its way to the bot."""

    def __init__(self, registry: Registry, campaign: Campaign, bot: Player, seed: int) -> None:
        self._bot = bot
        self.run = new_run(registry, campaign, self, seed)
        self.result: FightResult | None = None
        self.rounds = self.damage_taken = 0

    def observe(self, event: Event) -> None:
        if isinstance(event, Damaged) and side_of(self.run, event.target) is Side.PARTY:
            self.damage_taken += event.amount
        elif isinstance(event, FightEnded):
            self.result = event.result
        self._bot.observe(event)

    def answer(self, question: Question) -> str:
        return self._bot.answer(question)

    def fight(self, foe: str, hero: object) -> None:
        run = self.run
        try:
            run.campaign.enter_arena(run, hero)
            queue_encounter(run, Encounter(foe=foe))
            while not (self.result or run.ending) and self.rounds < MAX_ROUNDS and run.tick():
                if fight := current_fight(run):
                    self.rounds = fight.round
            if run.ending and run.ending.outcome is Outcome.DEATH:
                self.result = FightResult.LOST
        finally:
            run.world.close()


def campaign_for(registry: Registry, foe: str) -> Campaign:
    entries = registry.catalog.entries
    foes = {
        foe_id: campaign
        for campaign in reversed(registry.campaigns.values())
        for foe_id in entries.get(campaign.foe_kind, ())
    }
    if foe not in foes:
        raise UnknownNameError("foe", foe, foes)
    return foes[foe]


def fight_in_arena(
    registry: Registry, foe: str, hero_file: Path | None, fights: int, bot: str, first_seed: int
) -> ArenaReport:
    campaign = campaign_for(registry, foe)
    hero = campaign.read_hero(hero_file, registry.catalog) if hero_file else None
    wins = rounds = damage = 0
    for seed in range(first_seed, first_seed + fights):
        bout = _Bout(registry, campaign, make_bot(registry, bot, seed), seed)
        bout.fight(foe, hero)
        wins += bout.result is FightResult.WON
        rounds += bout.rounds
        damage += bout.damage_taken
    return ArenaReport(fights, wins / fights, rounds / fights, damage / fights)
