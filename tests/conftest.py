import sys
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from engine.cli import main
from engine.testing import registry_of
from tests.exercise import Exercise, is_whole_suite

# Property tests are seeded, and no clock can fail one.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_configure(config):
    if is_whole_suite(config):
        config.pluginmanager.register(Exercise())


@pytest.fixture(autouse=True)
def midnight_home(tmp_path, monkeypatch):
    """No test touches the player's own saves."""
    monkeypatch.setenv("MIDNIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def midnight(monkeypatch, capsys, tmp_path):
    """Runs the command in this process. Gives its status, output and error output."""

    def run(*arguments, typed=""):
        (tmp_path / "stdin").write_bytes(typed.encode() if isinstance(typed, str) else typed)
        with (tmp_path / "stdin").open() as stdin, pytest.raises(SystemExit) as stop:
            monkeypatch.setattr(sys, "stdin", stdin)
            monkeypatch.setattr(sys, "argv", ["midnight", *map(str, arguments)])
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def write_pack(tmp_path):
    """`write_pack("eels", 'requires = ["core"]', data="…", code="…")` gives the folder."""

    def write(pack_id, manifest="", data="", code="", under=tmp_path, **files):
        folder = under / pack_id
        version = "" if "version =" in manifest else 'version = "1.0"\n'
        files |= {"pack.toml": f'id = "{pack_id}"\nname = "{pack_id.title()}"\n{version}{manifest}'}
        for name, text in (files | {"data.toml": data, "__init__.py": code}).items():
            if text:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_text(text, encoding="utf-8")
        return folder

    return write


@pytest.fixture
def plug_in():
    """`plug_in(plugin, "core")` adds an object's hooks to the scenes of those packs, for this test."""
    with ExitStack() as undo:

        def register(plugin, *packs):
            manager = registry_of(*packs).manager
            manager.register(plugin)
            undo.callback(manager.unregister, plugin)
            return plugin

        yield register
