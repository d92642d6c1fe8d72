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
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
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
        # SDL may replace its first window, and early keys are lost. A second n does no harm.
        presses = 0
        while presses < 4 and time.monotonic() < deadline:
            with suppress(subprocess.CalledProcessError):
                window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
                xdotool("windowfocus", "--sync", window, "key", "n")
                presses += 1
            time.sleep(0.5)
        xdotool("key", "q")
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
