"""The real window on a virtual screen, with real key presses."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    not (sys.platform == "linux" and shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Linux, Xvfb and xdotool",
)

ROOT = Path(__file__).parents[3]
PATIENCE = 60


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_until_idle(pid, deadline):
    """Until all its threads are asleep at several looks in a row. It would never be so if it spun."""
    asleep = 0
    while asleep < 6:
        assert time.monotonic() < deadline, "The game never came to rest."
        with suppress(OSError):
            threads = [stat.read_text() for stat in Path(f"/proc/{pid}/task").glob("*/stat")]
            asleep = asleep + 1 if all(each.rpartition(") ")[2][0] == "S" for each in threads) else 0
        time.sleep(0.1)


@pytest.fixture
def screen():
    command = ["Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "1600x1000x24"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        hidden = ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        yield environment | {"DISPLAY": f":{server.stdout.readline().strip()}"}


def test_a_newcomer_gets_from_the_title_screen_to_the_second_room(screen, midnight_home):
    def xdotool(*arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=screen, check=True, capture_output=True, text=True, timeout=PATIENCE
        ).stdout

    with running(
        [sys.executable, "-m", "engine"], env=screen, cwd=ROOT, stderr=subprocess.PIPE, text=True
    ) as game:
        deadline = time.monotonic() + PATIENCE
        # SDL replaces its first window while the game starts, and keys sent to that one are lost.
        xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid)
        wait_until_idle(game.pid, deadline)
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
        xdotool("windowfocus", "--sync", window)
        for key in "nq":
            wait_until_idle(game.pid, deadline)
            xdotool("key", key)
        while not list(midnight_home.glob("saves/*.save")) and time.monotonic() < deadline:
            time.sleep(0.1)
        xdotool("key", "--delay", 60, "question", "Escape")
        xdotool("windowsize", "--sync", window, 1400, 900)
        xdotool("key", "--delay", 60, "Right", "l", "KP_Right", "KP_6", "i", "Escape", "Escape", "q", "q")
        assert (game.wait(PATIENCE), game.stderr.read()) == (0, "")

    (save,) = midnight_home.glob("saves/*")
    with closing(sqlite3.connect(save)) as database:
        answers = [answer.split(":")[0] for (answer,) in database.execute("SELECT answer FROM journal")]
    assert answers == ["go", "pack", "back"]
