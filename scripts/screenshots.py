"""Draw the pictures in docs/images from the game itself: `.venv/bin/python scripts/screenshots.py`."""

import os
import tempfile
from contextlib import chdir
from pathlib import Path

from engine.maps.areas import FLOOR
from engine.plugins.registry import Registry
from engine.rules.campaign import Setup
from engine.rules.questions import Question, Quit
from engine.rules.views import TileMap
from engine.runs.bots import BasicBot
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.runs.library import load_registry
from engine.ui.window.app import play_in_window, title_screen
from engine.ui.window.font import Font
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.walker import tile_at

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
ROOMS_BEHIND = 6


def _is_firelit(tiles: TileMap) -> bool:
    glows = sum(bool(each.glow) and tile_at(tiles, each.at) == FLOOR for each in tiles.markers)
    return glows > 1 and tiles.light.fuel == 1


class Photographer(BasicBot):
    """Plays until several foes are being fought by firelight, some rooms in, and then quits."""

    def answer(self, question: Question) -> str:
        view = question.view()
        if (
            question.kind == "combat_action"
            and view.map is not None
            and view.map.visit >= ROOMS_BEHIND
            and _is_firelit(view.map)
            and len(view.cards) > 1
            and view.cards_title in ("Round 1", "Round 2")
        ):
            raise Quit
        return super().answer(question)


class Wanderer(BasicBot):
    """Crosses some of the Netherworld, and then quits."""

    def answer(self, question: Question) -> str:
        land = question.view().land
        if question.kind == "hex" and land and sum(place.visited for place in land.hexes) > ROOMS_BEHIND:
            raise Quit
        return super().answer(question)


def save_picture(surface: HeadlessSurface, name: str) -> None:
    Font().picture(surface.screens[-1].console).save(IMAGES / name, optimize=True)
    print(IMAGES / name)


def saved_by(registry: Registry, campaign: str, bot: BasicBot) -> Path:
    """The first run that the bot quits before it ends."""
    for seed in range(400):
        path, setup = new_save_path(), Setup("Maren", quick=True)
        with Game.start(registry, path, registry.campaign(campaign), setup, seed) as game:
            try:
                game.play(bot)
            except Quit:
                return path
    raise RuntimeError(f"No run of {campaign} came to the scene.")


def main() -> None:
    registry, surface = load_registry(), HeadlessSurface()
    surface.settings.change(hints=False)
    IMAGES.mkdir(exist_ok=True)
    title_screen(surface, registry)
    save_picture(surface, "title.png")
    for name, campaign, bot in (
        ("fight.png", "core:necropolis", Photographer()),
        ("hexes.png", "netherworld:expedition", Wanderer()),
    ):
        with Game.resume(registry, saved_by(registry, campaign, bot)) as game:
            play_in_window(surface, game)
        save_picture(surface, name)
    with Game.start(
        registry, new_save_path(), registry.campaign(None), Setup("Maren", quick=True), 3
    ) as game:
        game.play(BasicBot())
        play_in_window(surface, game)
    save_picture(surface, "summary.png")


if __name__ == "__main__":
    # The summary shows a path, which should not be this machine's.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["MIDNIGHT_HOME"] = "midnight-throne"
        main()
