"""The local virtual environment that play.py and check.py share."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def prepare(extras: str = "") -> None:
    """Install the project into .venv, unless it is there already and pyproject.toml is unchanged."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Midnight Throne needs Python 3.11 or later.")
    stamp = VENV / f"installed{extras}.txt"
    # An editable install points at this folder, so a moved checkout needs a new one.
    wanted = f"{ROOT}\n" + (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print("Setting up .venv. This happens once and takes a minute.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e"]
    done = subprocess.run([*install, f".{extras}"], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    if done.returncode:
        sys.exit("The libraries could not be installed; pip's message is above.")
    stamp.write_text(wanted, encoding="utf-8")
