"""The screen on which keys are rebound."""

from collections.abc import Iterator, Mapping

from engine.content.schema import pack_of
from engine.plugins.registry import Registry
from engine.rules.questions import BACK, Option
from engine.rules.views import Line, Tone
from engine.ui.keys import COMMANDS, MOVES, Keymap, binding_faults, checked_key, key_name, rebound
from engine.ui.window.canvas import Canvas
from engine.ui.window.display import Surface
from engine.ui.window.inputs import ENTER, ESCAPE, Key, is_click
from engine.ui.window.options import OptionList
from engine.ui.window.wrapping import wrapped_rows

RESET = Option("reset", "Reset all keys", "R")
HOW = (
    "Choose an action, then press its new key. If another action has that key, it is given a free one.\n\n"
    "Arrows, the numpad, digits, Enter, Tab and Esc keep their meanings, and so do the letters of a menu."
)


def _actions(registry: Registry, bound: Mapping[str, str]) -> Iterator[Option]:
    """Campaigns of one pack have the same keys, which are listed once. A command or step that has given its
    key to a choice of one game alone has a different key in each, and shows both."""
    packs = {pack.id: pack.manifest.name for pack in registry.packs}
    groups = {"Commands": COMMANDS, "Movement": MOVES} | {
        packs[pack_of(game.id)]: tuple(game.keys) for game in registry.campaigns.values()
    }
    every_keymap = [Keymap(game.keys, bound) for game in registry.campaigns.values()]
    for group, actions in groups.items():
        keymaps = every_keymap if actions in (COMMANDS, MOVES) else [Keymap(actions, bound)]
        for action in actions:
            shown = " or ".join(dict.fromkeys(keymap.shown(action.key) for keymap in keymaps))
            tone = Tone.PLAIN if shown == key_name(action.key) else Tone.MAGIC
            detail = f"Usually {key_name(action.key)}. The settings file calls it {action.id}."
            yield Option(action.id, action.label, "", "", shown, detail, group=group, tone=tone)


class _KeysScreen:
    def __init__(self, surface: Surface, registry: Registry) -> None:
        self._surface, self._registry = surface, registry
        self._games = list(registry.campaigns.values())
        self._news = list(binding_faults(self._games, surface.settings.current.keys))
        self._options = OptionList([RESET], "")
        self._list()

    def _list(self) -> None:
        actions = _actions(self._registry, self._surface.settings.current.keys)
        listed = [Option(BACK, "Back"), RESET, *actions]
        self._options, cursor = OptionList(listed, "", spare=""), self._options.cursor
        self._options.cursor = cursor

    def run(self) -> None:
        while True:
            canvas = self._draw([Line(HOW)], [(ENTER, "change"), (ESCAPE, "back")])
            if chosen := self._options.respond(canvas, self._surface.show(canvas)):
                if chosen.id == BACK:
                    return
                if chosen.id == RESET.id:
                    self._surface.settings.change(keys={})
                    self._news = ["Every key is as it first was."]
                else:
                    self._rebind(chosen)
                self._list()

    def _rebind(self, action: Option) -> None:
        self._news, file = [], self._surface.settings
        while True:
            asking = Line(f"Press the new key for {action.label}.", tone=Tone.TITLE)
            event = self._surface.show(self._draw([asking], [(ESCAPE, "cancel")]))
            if is_click(event) or (isinstance(event, Key) and event.name == ESCAPE):
                self._news = []
                return
            if isinstance(event, Key) and not event.held:
                try:
                    key = checked_key(event.name)
                except ValueError as error:
                    self._news = [str(error)]
                else:
                    bound, self._news = rebound(self._games, file.current.keys, action.id, key)
                    file.change(keys=bound)
                    return

    def _draw(self, lines: list[Line], hints: list[tuple[str, str]]) -> Canvas:
        canvas = self._surface.canvas()
        whole = canvas.whole
        inside = canvas.panel(whole.top(whole.height - 1).centred(96, whole.height), "Keys").inset(1, 1)
        listing, right = inside.split(46, gap=4)
        self._options.draw(canvas, listing)
        news = [Line(text, tone=Tone.WARNING) for text in self._news]
        detail = Line(self._options.current.detail, tone=Tone.DIM)
        canvas.rows(right, wrapped_rows([*lines, Line(""), detail, Line(""), *news], right.width))
        canvas.hints(whole.inset(1, 0).last_row, hints)
        return canvas


def rebind_keys(surface: Surface, registry: Registry) -> None:
    _KeysScreen(surface, registry).run()
