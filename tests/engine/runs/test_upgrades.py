"""Saves outlive changes to the format and to packs."""

import sqlite3
from contextlib import closing, suppress

import pytest

from engine.api import Setup
from engine.errors import SaveError
from engine.plugins.discovery import folder_pack
from engine.plugins.loading import load_packs
from engine.rules.questions import Quit
from engine.runs import save_format
from engine.runs.bots import BasicBot
from engine.runs.failures import PlayError
from engine.runs.game import Game
from engine.systems import builtin

CODE = """
from attrs import define
from engine.api import *

@define
class Purse:
    FIELD: int = 7

class Wait(System):
    def due(self, run):
        return True

    def work(self, run):
        choose(run, RUN, "wait", str(run.world.state(Purse)), [(Option("on", "On"), 0)], top_level=True)

class Idle(Campaign):
    id, name, systems = "toy:idle", "Idle", (Wait,)

def gold_became_coins(components):
    if "FIELD" == "coins" and "gold" in components.get("toy:Purse", {}):
        components["toy:Purse"] = {"coins": components["toy:Purse"]["gold"] * 100}

@hookimpl
def register_campaigns(registrar):
    registrar.components(Purse)
    registrar.upgrade(gold_became_coins)
    registrar.campaign(Idle())
"""


class Glance(BasicBot):
    def answer(self, question):
        self.prompt = question.prompt
        raise Quit


def prompt_of(game):
    with game, suppress(Quit):
        game.play(player := Glance())
    return player.prompt


@pytest.fixture
def toy(write_pack, tmp_path):
    def load(version, field):
        folder = write_pack(
            "toy", f'version = "{version}"', code=CODE.replace("FIELD", field), under=tmp_path / version
        )
        return load_packs(builtin, [folder_pack(folder)])

    return load


@pytest.fixture
def old_save(toy, tmp_path):
    registry = toy("1.0", "gold")
    prompt_of(Game.start(registry, tmp_path / "run.save", registry.campaign(None), Setup()))
    return tmp_path / "run.save"


def test_a_pack_mends_its_old_components_and_the_save_then_needs_the_new_version(toy, old_save):
    for _ in range(2):
        assert prompt_of(game := Game.resume(toy("2.0", "coins"), old_save)) == "Purse(coins=700)"
    assert game.save.header.begun_with == {"toy": "1.0"}
    with pytest.raises(SaveError, match=r"toy 2\.0, which is newer"):
        Game.resume(toy("1.0", "gold"), old_save)


def test_a_pack_that_fails_as_a_save_opens_is_blamed_and_the_save_is_not(toy, old_save, write_pack):
    folder = write_pack("toy", code=CODE.replace("FIELD", "coins").replace('["gold"]', '["glod"]'))
    before = old_save.read_bytes()
    with pytest.raises(PlayError, match=r"The pack 'toy' failed at .*KeyError: 'glod'.*details are in"):
        Game.resume(load_packs(builtin, [folder_pack(folder)]), old_save)
    assert old_save.read_bytes() == before
    assert prompt_of(Game.resume(toy("1.0", "gold"), old_save)) == "Purse(gold=7)"


def format_of(path):
    with closing(sqlite3.connect(path)) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master")]
        return database.execute("PRAGMA user_version").fetchone()[0], "added" in tables


def test_migrations_run_once_and_all_or_not_at_all(toy, old_save, monkeypatch):
    def add_table(database):
        database.execute("CREATE TABLE added (x)")

    now, steps = save_format.format_version(), save_format.MIGRATIONS
    monkeypatch.setattr(save_format, "MIGRATIONS", [*steps, add_table, add_table])
    with pytest.raises(SaveError):
        Game.resume(toy("1.0", "gold"), old_save)
    assert format_of(old_save) == (now, False)
    monkeypatch.setattr(save_format, "MIGRATIONS", [*steps, add_table])
    for _ in range(2):
        assert prompt_of(Game.resume(toy("1.0", "gold"), old_save)) == "Purse(gold=7)"
    assert format_of(old_save) == (now + 1, True)
