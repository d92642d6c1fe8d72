"""Add this version's sample saves to tests/saves, from which every later version must play on.

Run it for each release that changes what is saved. Those of earlier releases are never made again.
"""

import json
import os
import sqlite3
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from engine.api import ACCEPT, Event, Question, Setup, Side, standing
from engine.plugins.discovery import engine_version
from engine.plugins.registry import Registry
from engine.rules.questions import Quit
from engine.runs.bots import make_bot
from engine.runs.game import Game
from engine.runs.library import load_registry

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "saves" / engine_version()
MOST_ANSWERS = 600

# Each has a campaign, a bot, how many answers come first, and the question to stop at.
SAMPLES: dict[str, tuple[str, str, int, Callable[[Question], bool]]] = {
    "exploring": ("core:first_domain", "careful", 60, lambda question: question.kind == "explore"),
    "fighting": ("core:necropolis", "careful", 30, lambda question: question.kind == "combat_action"),
    "in_camp": ("core:first_domain", "careful", 30, lambda question: question.kind == "camp"),
    "expedition": ("netherworld:expedition", "careful", 60, lambda question: question.top_level),
    "second_chance": (
        "core:necropolis",
        "random",
        0,
        lambda question: question.campaign == "netherworld:second_chance" and question.top_level,
    ),
}


class _Sitter:
    """Lets a bot play until the wanted question, and notes what a player would see there."""

    def __init__(self, game: Game, sample: str, seed: int) -> None:
        _, bot, self._least, self._is_wanted = SAMPLES[sample]
        self._game, self._bot, self._answers = game, make_bot(game.registry, bot, seed), count()
        self.seen: dict[str, object] = {}

    def observe(self, event: Event) -> None:
        self._bot.observe(event)

    def answer(self, question: Question) -> str:
        answers, run = next(self._answers), self._game.run
        if answers >= self._least and self._is_wanted(question):
            party = [run.name(who) for who in standing(run, Side.PARTY)]
            self.seen = {"campaign": question.campaign, "question": question.kind, "party": party}
        if self.seen or answers > MOST_ANSWERS:
            raise Quit
        return ACCEPT if question.kind == "second_chance" else self._bot.answer(question)


def make_sample(registry: Registry, sample: str, scratch: Path) -> dict[str, object]:
    for seed in count():
        path, campaign = scratch / f"{sample}{seed}.save", registry.campaign(SAMPLES[sample][0])
        with Game.start(registry, path, campaign, Setup(quick=True), seed) as game:
            sitter = _Sitter(game, sample, seed)
            with suppress(Quit):
                game.play(sitter)
        if sitter.seen:
            break
    with closing(sqlite3.connect(path)) as database:
        database.execute("VACUUM")
    (FOLDER / f"{sample}.save").write_bytes(path.read_bytes())
    return sitter.seen


if __name__ == "__main__":
    if FOLDER.exists():
        sys.exit(f"{FOLDER} is there already. Raise the project's version first.")
    FOLDER.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MIDNIGHT_HOME"] = home
        loaded = load_registry()
        seen = {sample: make_sample(loaded, sample, Path(home)) for sample in SAMPLES}
    (FOLDER / "seen.json").write_text(json.dumps(seen, indent=2) + "\n", encoding="utf-8")
