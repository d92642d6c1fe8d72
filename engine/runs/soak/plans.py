"""A seed settles everything about its run, so the seed alone repeats it."""

from attrs import frozen

from engine.dice.sources import DiceSource, SeededDice
from engine.plugins.registry import Registry
from engine.rules.bots import Bot
from engine.rules.campaign import Setup
from engine.rules.events import Event
from engine.rules.questions import Player, Question
from engine.runs.bots import make_bot

USUAL_DECISIONS = 120
LONG_RUN = 10
"""One run in this many has this many times the decisions."""


@frozen(kw_only=True)
class Plan:
    seed: int
    campaign: str
    setup: Setup
    bot: str
    whims: int
    """In how many questions of a hundred the bot is overruled at random."""
    head_start: bool
    wizard: bool
    """Entries are spawned as it goes."""
    decisions: int

    def __str__(self) -> str:
        traits = {
            f"{self.whims}% at random": self.whims,
            f"{self.setup.players} players": self.setup.players > 1,
            "a head start": self.head_start,
            "wizard mode": self.wizard,
        }
        return ", ".join([self.campaign, self.bot, *(trait for trait, has in traits.items() if has)])


def plan_for(registry: Registry, seed: int, decisions: int = USUAL_DECISIONS) -> Plan:
    """The campaigns take turns."""
    dice, campaigns = SeededDice(seed, "plan"), list(registry.campaigns.values())
    campaign, skilled = campaigns[seed % len(campaigns)], list(registry.bots) or ["basic"]
    bot = dice.pick(["random", "random", "basic", *[dice.pick(skilled)] * 7])
    return Plan(
        seed=seed,
        campaign=campaign.id,
        setup=Setup(quick=dice.die(4) > 1, players=dice.pick([1, dice.die(campaign.max_players)])),
        bot=bot,
        whims=0 if bot == "random" else dice.pick([0, 10, 20, 30, 50]),
        head_start=dice.die(6) > 1,
        wizard=dice.die(4) == 1,
        decisions=decisions * (LONG_RUN if dice.die(LONG_RUN) == 1 else 1),
    )


class MixedBot(Bot):
    """A bot with whims. On a whim it picks at random, from what it has not tried yet if it can."""

    def __init__(self, dice: DiceSource, usual: Player, whims: int) -> None:
        super().__init__(dice)
        self._usual, self.whims, self._tried = usual, whims, set[str]()
        self._in_a_menu = False

    def observe(self, event: Event) -> None:
        self._usual.observe(event)

    def answer(self, question: Question) -> str:
        """A menu that was opened on a whim is used on one too, or it would only be closed again."""
        if self.dice.die(100) > self.whims and (question.top_level or not self._in_a_menu):
            self._in_a_menu = False
            return self._usual.answer(question)
        if not question.options:
            return question.default
        untried = [each for each in question.options if (each.brief or each.label) not in self._tried]
        option = self.dice.pick(untried or question.options)
        self._tried.add(option.brief or option.label)
        self._in_a_menu = option.navigation
        return option.id


def bot_for(registry: Registry, plan: Plan) -> MixedBot:
    return MixedBot(SeededDice(plan.seed, "whims"), make_bot(registry, plan.bot, plan.seed), plan.whims)
