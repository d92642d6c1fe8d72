"""Whole runs played by a bot, unsaved."""

import traceback
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from time import perf_counter

from attrs import field, frozen

from engine.dice.sources import MAX_SEED
from engine.plugins.registry import Registry
from engine.rules.campaign import Setup
from engine.rules.events import Event
from engine.rules.questions import Player, Question, Quit
from engine.runs.bots import make_bot
from engine.runs.loop import capture, digest, load_registry, new_run, play_to_end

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
    pack_folders: Sequence[Path] = ()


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
    errors: list[dict[str, object]]
    digest: str


class _Limited:
    """Lets a bot make only so many decisions."""

    def __init__(self, bot: Player, decisions: int) -> None:
        self._bot = bot
        self._left = decisions * QUESTIONS_PER_DECISION

    def observe(self, event: Event) -> None:
        self._bot.observe(event)

    def answer(self, question: Question) -> str:
        if self._left <= 0:
            raise Quit
        answer = self._bot.answer(question)
        option = question.option(answer)
        if option and option.navigation:
            self._left -= 1
        else:
            self._left -= self._left % QUESTIONS_PER_DECISION or QUESTIONS_PER_DECISION
        return answer


def play_trial(registry: Registry, trial: Trial, seed: int) -> Result:
    campaign = registry.campaign(trial.campaign)
    bot = _Limited(make_bot(registry, trial.bot, seed), trial.max_decisions)
    run = new_run(registry, campaign, bot, seed, trial.switched_off)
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
    except Exception:
        return Result(seed, "error", "", run.decisions, "", traceback.format_exc())
    finally:
        run.world.close()


def _play_share(trial: Trial, seeds: Sequence[int]) -> tuple[list[Result], float]:
    return _play_timed(load_registry(trial.pack_folders), trial, seeds)


def _play_timed(registry: Registry, trial: Trial, seeds: Sequence[int]) -> tuple[list[Result], float]:
    began = perf_counter()
    return [play_trial(registry, trial, seed) for seed in seeds], perf_counter() - began


def simulate(registry: Registry, trial: Trial, first_seed: int, runs: int, jobs: int = 1) -> Report:
    seeds = [(first_seed + number) % (MAX_SEED + 1) for number in range(runs)]
    jobs = min(jobs, runs)
    if jobs == 1:
        shares = [_play_timed(registry, trial, seeds)]
    else:
        with ProcessPoolExecutor(jobs) as pool:
            shares = list(pool.map(_play_share, [trial] * jobs, [seeds[job::jobs] for job in range(jobs)]))
    results = sorted((result for share, _ in shares for result in share), key=lambda result: result.seed)
    return Report(
        runs=runs,
        decisions=sum(result.decisions for result in results),
        seconds=max(seconds for _, seconds in shares),
        outcomes=dict(Counter(result.outcome for result in results).most_common()),
        causes=dict(Counter(result.cause for result in results if result.cause).most_common()),
        figures={
            name: dict(
                sorted(Counter(result.figures[name] for result in results if name in result.figures).items())
            )
            for name in dict.fromkeys(name for result in results for name in result.figures)
        },
        errors=[{"seed": result.seed, "error": result.error} for result in results if result.error],
        digest=digest("".join(result.digest for result in results)),
    )
