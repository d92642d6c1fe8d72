"""The window as a player: it shows each question, and waits for the answer."""

from contextlib import suppress
from functools import partial

from engine.content.teaching import Hint
from engine.rules.events import Event
from engine.rules.questions import ACCEPT, BACK, DECLINE, Question
from engine.rules.views import View
from engine.runs.game import Game
from engine.runs.log import Bookmark
from engine.runs.table_dice import DICE
from engine.ui.codex import codex_of
from engine.ui.keys import COMMANDS as KEY_COMMANDS
from engine.ui.keys import REPEAT, Keymap
from engine.ui.lessons import Tutor, hint_text
from engine.ui.repeating import Repeater
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.display import Surface
from engine.ui.window.effects import Effects
from engine.ui.window.ending import show_ending
from engine.ui.window.game_menu import show_game_menu
from engine.ui.window.hint_band import draw_hint
from engine.ui.window.inputs import ENTER, ESCAPE, STEPS, Key, is_click
from engine.ui.window.inspector import CODEX, LOOK, Inspector
from engine.ui.window.layout import Layout
from engine.ui.window.log_panel import draw_log
from engine.ui.window.pages import show_help, show_messages, show_sheet
from engine.ui.window.prompts import ALWAYS, NEVER, Dialog, Menu, Prompt
from engine.ui.window.scene import Scene
from engine.ui.window.stage import Stage
from engine.ui.window.typed_prompts import DiceEntry, TextEntry

COMMANDS = {"c": "character", "m": "messages", LOOK: "look", CODEX: "codex", "?": "help", ESCAPE: "menu"}
SHORTER_HINTS = ((REPEAT, "again"), (ENTER, "choose"), ("c", "sheet"))
ORDERS = {ALWAYS: ACCEPT, NEVER: DECLINE}


class WindowPlayer:
    def __init__(self, surface: Surface, game: Game) -> None:
        self._surface = Inspector(
            surface, lambda: codex_of(game.registry, game.run.catalog, game.run.campaign.id)
        )
        self._tutor = Tutor(game)
        self._hint: Hint | None = None
        self._game = game
        self._stage = Stage()
        self._effects = Effects(self._stage.map)
        self._stage.about = lambda at: game.run.campaign.about(game.run, at)
        self._bookmark = Bookmark(game.log.count - 1)
        self._last_kind, self._was_on_the_map = "", False
        self._repeater = Repeater()
        self._cursors: dict[str, str] = {}
        """Where the cursor last was in each menu, until play moves on."""
        self._keys: dict[str, dict[str, str]] = {}
        """The key that each option had in each menu, for as long."""

    def observe(self, event: Event) -> None:
        self._effects.observe(event)
        self._tutor.observe(event)

    def answer(self, question: Question) -> str:
        answer = self._repeater.follow(question) or self._ask(question)
        self._repeater.note(question, answer)
        self._was_on_the_map = question.top_level and question.sheet is None
        return answer

    def _ask(self, question: Question) -> str:
        self._bookmark.take_news(self._game.log)
        had_foes = bool(self._stage.view.cards)
        if not question.dice:
            self._set_scene(question.view(), question)
        else:
            # Dice may be wanted for a place that is half built. Until it is whole, the last scene stays.
            with suppress(LookupError):
                self._set_scene(question.view())
        wants_hint = self._surface.settings.current.hints and not question.input
        self._hint = self._tutor.hint_for(question, self._stage.view) if wants_hint else None
        self._surface.topic = self._hint.topic if self._hint else None
        after_dice = self._last_kind == DICE and not question.dice
        needs_thought = question.fateful or after_dice or (had_foes and not self._stage.view.cards)
        prompt = self._prompt_for(question)
        if isinstance(prompt, Menu) and question.actor in self._effects.fallen:
            self._play_last_blow()
        is_attending = False
        while True:
            canvas = self._draw(prompt)
            event = self._effects.show(self._surface, canvas)
            key, is_claimed = canvas.as_key(canvas.as_usual(event)), prompt.claims(canvas.as_key(event))
            if isinstance(event, Key) and not is_attending:
                if self._is_left_over(event, key, prompt, needs_thought=needs_thought):
                    continue
                is_attending = not (event.held or event.hammered)
            # A click on the status or the log is no choice, whichever option has its letter.
            if key in COMMANDS and (not is_claimed or (is_click(event) and not question.dice)):
                self._command(key, prompt)
            elif key == REPEAT and isinstance(prompt, Scene):
                if again := self._repeater.begin(question, self._stage.target):
                    self._last_kind = question.kind
                    return again
            elif (answer := prompt.respond(canvas, event)) is not None:
                self._last_kind, self._cursors[question.kind] = question.kind, answer
                if answer in ORDERS:
                    self._game.set_standing_order(question.standing_order, ORDERS[answer])
                return ORDERS.get(answer, answer) if question.standing_order else answer

    def _is_left_over(self, event: Key, usual: str, prompt: Prompt, *, needs_thought: bool) -> bool:
        """Whether a key that is held or hammered was meant for the last question, and not for this one."""
        if event.held and prompt.question.kind != self._last_kind:
            return True
        if usual not in STEPS:
            # One blow too many must not leave the room, or spend a new level.
            return event.hammered and needs_thought
        # A step is harmless, unless its letter is now a choice, as y and n often are.
        return event.hammered and prompt.claims(event.name) and (needs_thought or self._was_on_the_map)

    def _set_scene(self, view: View, question: Question | None = None) -> None:
        self._stage.set_view(view, question)
        self._effects.begin(wanted=self._surface.settings.current.effects)

    def _play_last_blow(self) -> None:
        """Before a page hides the map."""
        canvas = self._surface.canvas()
        self._draw_log(canvas, Layout.of(canvas.whole).log)
        self._draw_scene(canvas)
        self._effects.play_out(self._surface, canvas)

    def _draw_scene(self, canvas: Canvas) -> None:
        layout = Layout.of(canvas.whole)
        self._stage.draw(canvas, layout)
        self._stage.draw_side(canvas, layout.side, reserve=0)

    def _draw_log(self, canvas: Canvas, box: Box, *, has_key: bool = False) -> None:
        log = self._game.log
        draw_log(canvas, box, log.messages, log.index_of(self._bookmark.first_new), has_key=has_key)

    def _prompt_for(self, question: Question) -> Prompt:
        if question.top_level:
            self._cursors.clear()
            self._keys.clear()
        if question.input:
            return (DiceEntry if question.dice else TextEntry)(question, self._stage)
        view = self._stage.view
        nothing_to_see = not (view.map or view.land or view.cards or view.description)
        if question.sheet is not None or nothing_to_see:
            return self._menu_for(question)
        return Scene(question, self._stage) if question.top_level else Dialog(question, self._stage)

    def _menu_for(self, question: Question) -> Menu:
        cursor = self._cursors.get(question.kind, BACK)
        if cursor == BACK or not question.option(cursor):
            # One Enter too many must not turn down an offer that is made only once.
            refuses = question.default == BACK or (question.fateful and question.default == DECLINE)
            cursor = question.options[0].id if refuses else question.default
        keys = self._keys.setdefault(question.kind, {})
        menu = Menu(question, self._stage, cursor, keys)
        keys.update(zip((option.id for option in question.options), menu.options.keys, strict=True))
        return menu

    def _draw(self, prompt: Prompt) -> Canvas:
        canvas = self._surface.canvas()
        canvas.keymap = self._keymap()
        # Before there is anyone to show, as in making a character, a page needs the room more than the log.
        is_page = prompt.question.sheet is not None or isinstance(prompt, TextEntry)
        short_log = is_page and not (prompt.view.status.sections or prompt.question.dice)
        layout = Layout.of(canvas.whole, short_log=short_log)
        if self._hint and self._surface.settings.current.hints:
            keys = {command.id: canvas.keymap.shown(command.key) for command in KEY_COMMANDS}
            layout = draw_hint(canvas, layout, hint_text(self._hint, keys))
        self._draw_log(canvas, layout.log, has_key=not prompt.claims(canvas.keymap.in_force("m")))
        commands = [
            (key, meaning)
            for key, meaning in COMMANDS.items()
            if not prompt.claims(canvas.keymap.in_force(key))
        ]
        shown = commands if isinstance(prompt, Scene | Dialog) else [c for c in commands if c[0] not in "cm"]
        canvas.hints(layout.hints, [*shown, *prompt.hints(), *self._repeat_hint(prompt)], SHORTER_HINTS)
        prompt.draw(canvas, layout)
        return canvas

    def _keymap(self) -> Keymap:
        return Keymap(self._game.run.campaign.keys, self._surface.settings.current.keys)

    def _repeat_hint(self, prompt: Prompt) -> list[tuple[str, str]]:
        label = self._repeater.label(prompt.question, self._stage.target) if isinstance(prompt, Scene) else ""
        return [(REPEAT, f"again: {label}")] if label else []

    def _command(self, key: str, prompt: Prompt) -> None:
        run = self._game.run
        if key == "?":
            show_help(self._surface, self._game.registry, run.campaign)
        elif key == "m":
            show_messages(self._surface, self._game.log.messages, self._keymap().in_force("m"))
        elif key == "c" and (sheet := run.campaign.sheet(run)).sections:
            show_sheet(self._surface, sheet, closers=self._keymap().in_force("c"))
        elif key == ESCAPE:
            show_game_menu(self._surface, self._game, partial(self._draw, prompt))

    def show_ending(self) -> None:
        self._bookmark.take_news(self._game.log)
        self._set_scene(self._game.run.view())
        self._play_last_blow()
        show_ending(self._surface, self._game, self._draw_scene)
