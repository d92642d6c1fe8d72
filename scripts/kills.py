"""Kill a real game at random moments, and check that it loses no answer and that its save stays whole."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from threading import Timer

from engine.runs.library import load_registry
from engine.runs.replay import Replay
from engine.runs.saves import EARLIER_DEAD, SaveFile

CAMPAIGNS = ("core:first_domain", "netherworld:expedition", "core:necropolis", "netherworld:delve")
LONGEST_LIFE = 0.3
"""In seconds, from the first question."""


def play_until_killed(save: Path, campaign: str, chance: random.Random) -> tuple[list[str], int, bool]:
    """Gives the answers sent, how many of them the game went on from, and whether the run ended."""
    command = [sys.executable, "-m", "engine", "play", "--json", "--quick", "--save", str(save)]
    command += ["--campaign", campaign, "--seed", str(chance.getrandbits(32))]
    sent: list[str] = []
    confirmed, ended = 0, False
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        assert game.stdin and game.stdout
        killer = Timer(chance.uniform(0, LONGEST_LIFE), game.kill)
        with suppress(OSError), open(game.stdout.fileno(), "rb", closefd=False) as output:
            for message in (json.loads(line) for line in output if line.endswith(b"\n")):
                confirmed, ended = len(sent), message["type"] == "end"
                if message["type"] == "question":
                    if not sent:
                        killer.start()
                    options = [option["id"] for option in message.get("options", ())]
                    sent.append(
                        chance.choice(options) if options and chance.random() < 0.3 else message["default"]
                    )
                    game.stdin.write(f"{sent[-1]}\n".encode())
        killer.cancel()
    if not (sent or ended):
        raise AssertionError(f"{save} did not resume")
    return sent, confirmed, ended


def journal_of(save: Path) -> list[str]:
    with SaveFile.copy_of(save) as opened:
        opened.checkpoint()
        return [row.answer for row in opened.journal() if row.fingerprint != EARLIER_DEAD]


def kill_repeatedly(kills: int, seed: int, folder: Path) -> int:
    """Gives how many answers were played. The game must recover by itself, so only copies are looked into."""
    chance, registry = random.Random(seed), load_registry()
    runs = answers = 0
    before: list[str] = []
    while kills:
        save = folder / f"{runs}.save"
        sent, confirmed, ended = play_until_killed(save, CAMPAIGNS[runs % len(CAMPAIGNS)], chance)
        after = journal_of(save)
        if after not in (before + sent[:confirmed], before + sent):
            raise AssertionError(f"{len(before) + confirmed} answers were taken, but {save} has {len(after)}")
        kills, answers = kills - (not ended), answers + len(after) - len(before)
        if ended or not kills:
            Replay(registry, save).play()
        runs, before = (runs + 1, []) if ended else (runs, after)
    return answers


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["MIDNIGHT_HOME"] = home
        played = kill_repeatedly(arguments.kills, arguments.seed, Path(home))
    print(f"{arguments.kills} kills over {played:,} answers lost nothing, and every run replays.")
