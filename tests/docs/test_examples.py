"""Runs the examples in the docs, page by page, in an empty folder.

A block whose first line is a comment with a path is written there. Each line of an `sh` block is run, unless
it opens the window, and must succeed unless it says that it fails. A `text` block is part of the last output.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = ["modding.md", "modding-the-games.md", "content.md", "python-packs.md", "scenes.md"]


def run_pytest(*arguments):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *arguments], capture_output=True, text=True, env=environment
    )
    return done.returncode, done.stdout, done.stderr


def remove(*paths):
    for path in paths:
        Path(path).unlink()
    return 0, "", ""


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_work_as_the_page_says(page, midnight, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    programs, output = {"midnight": midnight, "pytest": run_pytest, "rm": remove}, None
    for language, text in BLOCK.findall((ROOT / "docs" / page).read_text("utf-8")):
        if language == "text":
            assert text.strip() in output.replace(os.sep, "/")
        elif language == "sh":
            for line in (line for line in text.splitlines() if "opens the window" not in line):
                program, *arguments = shlex.split(line, comments=True)
                status, *streams = programs[program](*arguments)
                output = "".join(streams)
                assert status == line.endswith("# fails"), f"{line}\n{output}"
        else:
            path = Path(text.partition("\n")[0].removeprefix("# "))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    assert output is not None
