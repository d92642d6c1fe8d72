"""The game menu: settings, standing orders, and leaving."""

from collections.abc import Callable

from engine.rules.questions import ACCEPT, BACK, Option, Quit
from engine.runs.game import Game
from engine.ui.window.canvas import Canvas
from engine.ui.window.display import Surface
from engine.ui.window.options import OptionList
from engine.ui.window.settings_screen import SETTINGS, show_settings

QUIT = Option("quit", "Save and quit", "q")
ORDERS = "Standing orders: choose one to be asked again"
WIDTH = 64


def show_game_menu(surface: Surface, game: Game, draw_behind: Callable[[], Canvas]) -> None:
    header = game.save.header
    while True:
        orders = [
            Option(f"order:{name}", name, note="always" if answer == ACCEPT else "never", group=ORDERS)
            for name, answer in header.standing_orders.items()
        ]
        options = OptionList([Option(BACK, "Back to the game"), SETTINGS, QUIT, *orders], BACK)
        chosen = _choose(surface, f"Game menu, seed {header.seed}", options, draw_behind)
        if chosen == QUIT.id:
            raise Quit
        if chosen == BACK:
            return
        if chosen == SETTINGS.id:
            show_settings(surface, game.registry)
        else:
            game.set_standing_order(chosen.removeprefix("order:"), None)


def _choose(surface: Surface, title: str, options: OptionList, draw_behind: Callable[[], Canvas]) -> str:
    while True:
        canvas = draw_behind()
        canvas.shade()
        options.draw(canvas, canvas.panel(canvas.whole.centred(WIDTH, options.height + 4), title).inset(1, 1))
        if option := options.respond(canvas, surface.show(canvas)):
            return option.id
