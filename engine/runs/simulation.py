"""Whole runs played by a bot, unsaved."""

import traceback
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256

from attrs import field, frozen

from engine.plugins.registry import Registry
from engine.rules.bots import Bot
from engine.rules.campaign import Setup
from engine.rules.questions import Player, Question, Quit
from engine.rules.run import Run
from engine.runs.bots import make_bot
from engine.runs.failures import blame
from engine.runs.loop import capture, digest, new_run, play_to_end
from engine.runs.workers import Workers

UNFINISHED = "unfinished"
QUESTIONS_PER_DECISION = 100
"""A bot that only opens and closes menus is cut off too."""


@frozen(kw_only=True)
class Trial:
    campaign: str
    bot: str
    players: int = 1
    max_decisions: int = 100_000
    switched_off: Sequence[str] = ()


@frozen
class Result:
    seed: int
    outcome: str
    cause: str
    decisions: int
    digest: str
    error: str = ""
    figures: dict[str, int] = field(factory=dict)


@frozen
class Report:
    runs: int
    decisions: int
    seconds: float
    outcomes: dict[str, int]
    causes: dict[str, int]
    figures: dict[str, dict[int, int]]
    """For each of the campaign's figures, how many runs ended on each value."""
    lengths: dict[int, int]
    """How many runs took each number of decisions."""
    errors: list[dict[str, object]]
    digest: str


class _Limited:
    """Lets a bot make only so many decisions."""

    def __init__(self, bot: Player, run: Run, decisions: int) -> None:
        self._bot, self._run, self._decisions = bot, run, decisions
        self._questions_left = decisions * QUESTIONS_PER_DECISION
        self.observe = bot.observe

    def answer(self, question: Question) -> str:
        if self._run.decisions >= self._decisions or not self._questions_left:
            raise Quit
        self._questions_left -= 1
        return self._bot.answer(question)


def play_trial(registry: Registry, trial: Trial, seed: int) -> Result:
    campaign = registry.campaign(trial.campaign)
    run = new_run(registry, campaign, make_bot(registry, trial.bot, seed), seed, trial.switched_off)
    run.is_heard = getattr(run.player.observe, "__func__", None) is not Bot.observe
    run.regions.will_be_saved = False
    run.player = _Limited(run.player, run, trial.max_decisions)
    try:
        campaign.start(run, Setup(players=trial.players))
        try:
            ending = play_to_end(run)
            outcome, cause = ending.outcome.value, ending.cause
        except Quit:
            outcome, cause = UNFINISHED, ""
        return Result(
            seed,
            outcome,
            cause,
            run.decisions,
            digest(capture(registry, run)),
            figures=run.campaign.figures(run),
        )
    except Exception as error:
        return Result(
            seed, "error", "", run.decisions, "", f"{blame(error, registry)}\n{traceback.format_exc()}"
        )
    finally:
        run.world.close()


def _play_seed(trial: Trial, registry: Registry, seed: int) -> Result:
    return play_trial(registry, trial, seed)


def simulate(
    registry: Registry,
    trial: Trial,
    first_seed: int,
    runs: int,
    jobs: int | None = 1,
    progress: Callable[[], object] = lambda: None,
) -> Report:
    """Each result is counted and dropped, so that memory does not grow with the runs."""
    outcomes, causes, lengths = Counter[str](), Counter[str](), Counter[int]()
    figures: dict[str, Counter[int]] = defaultdict(Counter)
    errors: list[dict[str, object]] = []
    states, workers = sha256(), Workers(registry, partial(_play_seed, trial), jobs)
    for result in workers.results(first_seed, runs):
        outcomes[result.outcome] += 1
        causes[result.cause] += 1
        lengths[result.decisions] += 1
        for name, value in result.figures.items():
            figures[name][value] += 1
        errors += [{"seed": result.seed, "error": result.error}] if result.error else []
        states.update(result.digest.encode())
        progress()
    return Report(
        runs=runs,
        decisions=sum(length * count for length, count in lengths.items()),
        seconds=workers.seconds,
        outcomes=dict(outcomes.most_common()),
        causes={cause: count for cause, count in causes.most_common() if cause},
        figures={name: dict(sorted(counts.items())) for name, counts in figures.items()},
        lengths=dict(sorted(lengths.items())),
        errors=errors,
        digest=states.hexdigest()[:32],
    )
