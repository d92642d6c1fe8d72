"""A seed settles everything about its run, so the seed alone repeats it."""

from attrs import evolve, frozen

from engine.content.catalog import EntryKey
from engine.content.schema import pack_of
from engine.content.switches import Switch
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
SWITCH_OFF_ONE_IN = 8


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
    short_cuts: bool = False
    sought: EntryKey | None = None
    """It is spawned again and again, and so is whatever leads to it."""

    def __str__(self) -> str:
        traits = {
            f"{self.whims}% at random": self.whims,
            f"{self.setup.players} players": self.setup.players > 1,
            "a head start": self.head_start,
            "short cuts": self.short_cuts,
            "wizard mode": self.wizard,
            f"without {' or '.join(self.setup.switched_off)}": self.setup.switched_off,
        }
        return ", ".join([self.campaign, self.bot, *(trait for trait, has in traits.items() if has)])


def plan_for(registry: Registry, seed: int, decisions: int = USUAL_DECISIONS) -> Plan:
    """The campaigns take turns."""
    dice, campaigns = SeededDice(seed, "plan"), list(registry.campaigns.values())
    campaign, skilled = campaigns[seed % len(campaigns)], list(registry.bots) or ["basic"]
    bot = dice.pick(["random", "random", "basic", *[dice.pick(skilled)] * 7])
    off = tuple(each.id for each in registry.catalog.all(Switch) if dice.die(SWITCH_OFF_ONE_IN) == 1)
    players, head_start = dice.pick([1, dice.die(campaign.max_players)]), dice.die(6) > 1
    return Plan(
        seed=seed,
        campaign=campaign.id,
        setup=Setup(quick=dice.die(4) > 1, players=players, switched_off=off),
        bot=bot,
        whims=0 if bot == "random" else dice.pick([0, 10, 20, 30, 50]),
        head_start=head_start,
        short_cuts=head_start and dice.die(3) > 1,
        wizard=dice.die(6) == 1,
        decisions=decisions * (LONG_RUN if dice.die(LONG_RUN) == 1 else 1),
    )


def plan_seeking(registry: Registry, seed: int, decisions: int, sought: EntryKey) -> Plan:
    """A strong and curious party, in one of the campaigns of the entry's pack if that has any."""
    own = {name: each for name, each in registry.campaigns.items() if pack_of(name) == pack_of(sought[1])}
    dice = SeededDice(seed, "seeking")
    campaign = dice.pick(list((own or registry.campaigns).values()))
    plan = plan_for(evolve(registry, listed={campaign.id: campaign}), seed, decisions)
    return evolve(
        plan,
        setup=evolve(plan.setup, switched_off=()),
        whims=max(plan.whims, 30),
        head_start=True,
        short_cuts=True,
        wizard=True,
        sought=sought,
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
