"""Ways in which games of this kind are known to fail. docs/testing.md lists the rest of them."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from engine.dice.sources import SeededDice
from engine.rules.campaign import Setup
from engine.rules.questions import BACK, DECLINE, Quit
from engine.runs.bots import RandomBot, make_bot
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.runs.loop import capture
from engine.runs.replay import Replay
from engine.testing import registry_of
from engine.ui.new_game import QUICK, NewGame
from engine.ui.window.app import title_screen
from engine.ui.window.headless import HeadlessSurface
from engine.ui.wording import row_text

REGISTRY = registry_of("core", "netherworld")
ROOT = Path(__file__).parents[3]


class Brief(RandomBot):
    """Quits after so many answers, which it keeps."""

    def __init__(self, seed, most):
        super().__init__(SeededDice(seed, "bot"))
        self.most, self.given = most, []

    def choose(self, question):
        return super().answer(question)

    def answer(self, question):
        if len(self.given) == self.most:
            raise Quit
        self.given.append(self.choose(question))
        return self.given[-1]


class Canceller(Brief):
    """Opens every menu on offer, and backs out of each prompt the first time and every other time after."""

    def __init__(self, seed, most):
        super().__init__(seed, most)
        self._careful = make_bot(REGISTRY, "careful", seed)
        self.offered, self.cancelled, self._opened, self._just_cancelled = set(), set(), set(), set()

    def choose(self, question):
        kind, ways_out = question.kind, [each.id for each in question.options if each.id in (BACK, DECLINE)]
        self.offered |= {kind} if ways_out else set()
        self._just_cancelled ^= {kind}
        if ways_out and kind in self._just_cancelled:
            self.cancelled.add(kind)
            return ways_out[0]
        for option in question.options:
            if option.navigation and option.id not in ways_out and (kind, option.id) not in self._opened:
                self._opened.add((kind, option.id))
                return option.id
        return super().choose(question) if self.dice.die(3) == 1 else self._careful.answer(question)


def start(campaign, seed=1, quick=True):
    return Game.start(REGISTRY, new_save_path(), REGISTRY.campaign(campaign), Setup(quick=quick), seed)


def played(game, bot):
    with game:
        with suppress(Quit):
            game.play(bot)
        return capture(REGISTRY, game.run)


@pytest.mark.parametrize(
    ("campaign", "quick", "expected"),
    [
        ("core:necropolis", True, {"inventory", "item", "camp", "reaction"}),
        ("netherworld:expedition", False, {"muster_hero", "muster_shop", "gear", "chart", "party_use"}),
    ],
)
def test_a_bot_that_cancels_every_kind_of_prompt_replays_exactly(campaign, quick, expected):
    game, bot = start(campaign, quick=quick), Canceller(1, 700)
    state = played(game, bot)
    replay = Replay(REGISTRY, game.save.path)
    replay.play()
    assert bot.cancelled == bot.offered >= expected
    assert (replay.position, capture(REGISTRY, replay.run)) == (replay.length, state)


@pytest.mark.parametrize(
    ("campaign", "hash_seed"), [("core:necropolis", "1"), ("netherworld:expedition", "2")]
)
def test_resuming_in_another_process_and_hash_seed_equals_unbroken_play(campaign, hash_seed):
    whole, broken = Brief(3, 40), start(campaign, seed=3)
    unbroken = played(start(campaign, seed=3), whole)
    played(broken, Brief(3, 7))
    subprocess.run(
        [sys.executable, "-m", "engine", "play", "--json", "--save", broken.save.path],
        input="".join(f"{answer}\n" for answer in whole.given[7:]).encode(),
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=ROOT,
        stdout=subprocess.DEVNULL,
        check=True,
    )
    assert len(whole.given) == 40
    assert played(Game.resume(REGISTRY, broken.save.path), Brief(3, 0)) == unbroken


@pytest.mark.parametrize("campaign", ["core:necropolis", "netherworld:expedition"])
def test_two_runs_in_one_process_share_nothing(campaign):
    class Distracted(Brief):
        """Plays some of another run before every tenth answer."""

        def choose(self, question):
            if len(self.given) % 10 == 0:
                played(start(campaign, seed=len(self.given) + 100), Brief(9, 8))
            return super().choose(question)

    assert played(start(campaign, 3), Brief(3, 30)) == played(start(campaign, 3), Distracted(3, 30))


@pytest.mark.parametrize("campaign", ["core:necropolis", "netherworld:expedition"])
def test_a_save_reads_the_same_with_all_entries_reordered(campaign, monkeypatch):
    game = start(campaign, seed=3)
    played(game, Brief(3, 25))

    def seen():
        with Game.resume(REGISTRY, game.save.path) as resumed:
            view = resumed.run.view()
            sheet = resumed.run.campaign.sheet(resumed.run)
            rows = {row_text(row) for section in sheet.sections for row in section.rows}
            return capture(REGISTRY, resumed.run), view.title, rows

    as_it_was = seen()
    for kind, entries in REGISTRY.catalog.entries.items():
        monkeypatch.setitem(REGISTRY.catalog.entries, kind, dict(reversed(entries.items())))
    assert seen() == as_it_was


@pytest.mark.parametrize("campaign", REGISTRY.campaigns)
def test_each_campaign_plays_to_its_end_as_text(midnight, campaign):
    code, told, _ = midnight("play", "--text", "--campaign", campaign, "--seed", 1, typed="\n" * 2000)
    assert (code, "Morgue file:" in told) == (0, True)


def test_the_next_game_gets_a_seed_of_its_own():
    new = NewGame(REGISTRY)
    with new.choose(QUICK) as first, new.choose(QUICK) as second:
        assert first.save.header.seed != second.save.header.seed


@pytest.mark.parametrize(
    "damage",
    [lambda whole: b"", lambda whole: whole[: len(whole) // 2 - 1], lambda whole: whole[::-1] + b"\xff\0"],
    ids=["empty", "cut short", "garbled"],
)
def test_damaged_settings_records_and_saves_together_are_named_and_left(midnight_home, damage):
    HeadlessSurface().settings.change(hints=False, zoom=120, keys={"look": "v"})
    played(start("netherworld:skirmish"), Brief(1, 10_000))
    played(spoilt := start("core:necropolis"), Brief(1, 3))
    played(start("core:first_domain"), Brief(1, 0))
    settings, record = midnight_home / "settings.toml", next(midnight_home.glob("records/*"))
    damaged = {path: damage(path.read_bytes()) for path in (settings, record, spoilt.save.path)}
    for path, content in damaged.items():
        path.write_bytes(content)

    def after(*keys):
        title_screen(surface := HeadlessSurface(keys), REGISTRY)
        return "".join(line.strip("│ ") for line in surface.text.splitlines())

    warnings = after("w")
    # Empty settings are sound: they are the usual ones.
    assert all(path.name in warnings for path in damaged if damaged[path] or path != settings)
    assert "The Pile of Corpses" in after("c")
    assert {path: path.read_bytes() for path in damaged} == damaged
