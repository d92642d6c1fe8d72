"""What is built for installing holds all that the game needs."""

import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]
FIRST_LAUNCH = """
import sys
from importlib.metadata import distributions

sys.path += sys.argv[1:]
from engine.runs.library import load_registry
from engine.ui.window.app import title_screen
from engine.ui.window.font import Font
from engine.ui.window.headless import HeadlessSurface

surface = HeadlessSurface(["n", "q"])
title_screen(surface, registry := load_registry())
assert Font().picture(surface.screens[-1].console).getbbox()
print(surface.text, *(pack.folder for pack in registry.packs), sep="\\n")

(command,) = next(distributions(name="midnight-throne")).entry_points.select(group="console_scripts")
sys.argv = [command.name, "pack", "new", "eels", "--python"]
command.load()()
"""


def test_the_wheel_starts_from_anywhere_with_its_data_templates_and_font(tmp_path):
    installed, elsewhere = tmp_path / "installed", tmp_path / "elsewhere"
    (built,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(built) as wheel:
        wheel.extractall(installed)
    elsewhere.mkdir()
    # With -I and -S nothing leads back to this folder: the libraries are given without their .pth files.
    libraries = sysconfig.get_path("purelib"), sysconfig.get_path("platlib")
    command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", FIRST_LAUNCH, installed, *libraries]
    done = subprocess.run(command, cwd=elsewhere, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "The Pile of Corpses" in done.stdout
    assert all(str(installed / "packs" / pack) in done.stdout for pack in ("core", "netherworld"))
    assert list(elsewhere.rglob("pack.toml"))
    files = [path for top in ("engine", "packs") for path in (ROOT / top).rglob("*.t[eo]m*")]
    assert [path for path in files if not (installed / path.relative_to(ROOT)).exists()] == []
