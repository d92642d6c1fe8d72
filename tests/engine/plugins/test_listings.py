import subprocess
import sys

import pytest

from engine.errors import ContentError
from engine.plugins.checking import check_pack
from engine.runs.library import load_registry
from engine.systems import builtin

HOOKS = """
from engine.api import CampaignListing, hookimpl

LISTING = CampaignListing("late:game", "Late", "It waits.", made_by="late.rules:Game", max_players=2)

@hookimpl
def register_campaigns(registrar):
    registrar.campaign(LISTING)
"""
RULES = """
from engine.api import Campaign
from late import LISTING

class Game(Campaign, listing=LISTING):
    pass
"""
UP_TO_THE_NEW_GAME_SCREEN = """
import sys
from engine.runs.library import load_registry
from engine.ui.new_game import NewGame
NewGame(load_registry()).options()
print(*sys.modules)
"""


def late_pack(tmp_path, rules):
    (folder := tmp_path / "late").mkdir()
    (folder / "pack.toml").write_text('id = "late"\nname = "Late"\nversion = "1"\n', encoding="utf-8")
    (folder / "__init__.py").write_text(HOOKS, encoding="utf-8")
    (folder / "rules.py").write_text(rules, encoding="utf-8")
    return folder


def test_a_listed_campaign_is_imported_when_it_is_asked_for(tmp_path):
    registry = load_registry([late_pack(tmp_path, RULES)])
    assert "late.rules" not in sys.modules
    game = registry.campaign("late:game")
    assert (type(game).__name__, game.name, game.text, game.max_players) == ("Game", "Late", "It waits.", 2)
    assert registry.campaign("late:game") is game


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        (RULES, "Game lists no `systems`"),
        (RULES + "1 / 0", r"rules.py:7: ZeroDivisionError"),
        (RULES.replace(", listing=LISTING", ""), "must be a Campaign with the `listing` of 'late:game'"),
    ],
)
def test_pack_check_looks_into_a_listed_campaign(tmp_path, rules, fault):
    with pytest.raises(ContentError, match=fault):
        check_pack(builtin, late_pack(tmp_path, rules), [], tmp_path / "none")


def test_a_listed_campaign_that_fails_as_a_run_starts_is_named_with_its_line(tmp_path):
    registry = load_registry([late_pack(tmp_path, RULES + "1 / 0")])
    with pytest.raises(ContentError, match=r"rules.py:7: ZeroDivisionError"):
        registry.campaign("core:necropolis")


def test_the_games_are_offered_without_importing_their_campaigns():
    modules = subprocess.check_output([sys.executable, "-c", UP_TO_THE_NEW_GAME_SCREEN], text=True).split()
    ours = [name for name in modules if name.startswith("packs.")]
    assert {"packs.core.games", "packs.netherworld.games"} <= set(ours)
    assert [name for name in ours if {"campaigns", "ruleset", "bots"} & set(name.split("."))] == []
