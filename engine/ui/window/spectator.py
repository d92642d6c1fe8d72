"""Watching a bot or a journal play, with pause, step and speed."""

from collections.abc import Callable, Iterable
from time import monotonic

from engine.plugins.registry import Registry
from engine.rules.events import Event
from engine.rules.questions import Option, Player, Question, Quit
from engine.rules.views import Line, Tone, View
from engine.runs.arena import Bout, Match
from engine.runs.bots import make_bot
from engine.runs.log import Log
from engine.runs.replay import Replay
from engine.ui.window.canvas import Canvas, wrapped_rows
from engine.ui.window.display import Surface
from engine.ui.window.inputs import DOWN, ENTER, ESCAPE, RIGHT, UP
from engine.ui.window.options import OptionList
from engine.ui.window.palette import KEY
from engine.ui.window.panels import Layout, draw_log
from engine.ui.window.stage import Stage

SPEEDS = (0.5, 1, 2, 4, 8, 16, 64)
"""In answers a second."""
PAUSE = "p"
_SPEED_KEYS = {"+": 1, "=": 1, UP: 1, "-": -1, DOWN: -1}


class Spectator:
    """Shows each question with the answer that `decide` gives to it."""

    def __init__(
        self, surface: Surface, decide: Callable[[Question], str], caption: Callable[[], str]
    ) -> None:
        self._surface, self._decide, self._caption = surface, decide, caption
        self._stage, self._log = Stage(), Log()
        self._first_new, self._speed, self._paused = 0, 1, False

    def observe(self, event: Event) -> None:
        self._log.observe(event)

    def answer(self, question: Question) -> str:
        answer = self._decide(question)
        if question.dice:
            return answer
        chosen = question.option(answer) or Option(answer, answer)
        shown = [option for option in question.options if option.target in (None, chosen.target)]
        options = OptionList(shown if any(each.id == answer for each in shown) else [chosen], answer)
        self._set_view(question.view(), keep_minor=not question.top_level)
        self._stage.target = chosen.target
        self._wait(question.prompt, options)
        if chosen.at and self._stage.view.map:
            self._stage.map.walker.walk_to(chosen.at, beside=True)
        self._first_new = len(self._log.messages)
        return answer

    def show_end(self, view: View, text: str, onward: str) -> None:
        self._set_view(view, keep_minor=False)
        options = OptionList([Option("onward", onward, ENTER)], "")
        while True:
            canvas = self._draw(text, options, [(ESCAPE, "leave")])
            event = self._surface.show(canvas)
            if canvas.as_key(event) == ESCAPE:
                raise Quit
            if options.respond(canvas, event):
                return

    def _set_view(self, view: View, *, keep_minor: bool) -> None:
        self._log.flush(keep_minor=keep_minor)
        self._stage.set_view(view)

    def _wait(self, prompt: str, options: OptionList) -> None:
        began = monotonic()
        while True:
            hints = [(PAUSE, "play" if self._paused else "pause"), (".", "step"), ("-", "slower")]
            hints += [("+", f"faster ({SPEEDS[self._speed]} a second)"), (ESCAPE, "leave")]
            canvas = self._draw(prompt, options, hints)
            left = max(0.0, began + 1 / SPEEDS[self._speed] - monotonic())
            event = self._surface.show(canvas) if self._paused else self._surface.show_for(canvas, left)
            if event is None:
                return
            key = canvas.as_key(event)
            self._stage.respond(canvas, event)
            self._speed = max(0, min(len(SPEEDS) - 1, self._speed + _SPEED_KEYS.get(key, 0)))
            self._paused ^= key in (PAUSE, " ")
            if key == ESCAPE:
                raise Quit
            if key in (".", RIGHT, ENTER):
                self._paused = True
                return

    def _draw(self, prompt: str, options: OptionList, hints: Iterable[tuple[str, str]]) -> Canvas:
        canvas = self._surface.canvas()
        layout = Layout.of(canvas.whole)
        draw_log(canvas, layout.log, self._log.messages, self._first_new)
        canvas.hints(layout.hints, hints)
        self._stage.draw(canvas, layout)
        heading = wrapped_rows([Line(prompt, tone=Tone.TITLE)], layout.side.inset().width)
        rest = self._stage.draw_side(canvas, layout.side, reserve=len(heading) + options.height + 3)
        inside = canvas.panel(rest, self._caption(), edge=KEY)
        options.draw(canvas, inside.below(canvas.rows(inside, heading) + 1), brief=True)
        return canvas


def watch_replay(surface: Surface, replay: Replay) -> None:
    spectator = Spectator(surface, replay.upcoming, lambda: f"Replay: {replay.position} of {replay.length}")
    ending = replay.play(spectator)
    text = (
        (ending.text or f"{ending.outcome.capitalize()}: {ending.cause}")
        if ending
        else "The journal ends here."
    )
    spectator.show_end(replay.run.view(), text, "Leave")


class _Watched:
    """A bot, with the spectator looking on once the party is made."""

    def __init__(self, surface: Surface) -> None:
        self.bot: Player
        self.seed, self.is_shown = 0, False
        self.spectator = Spectator(
            surface, lambda question: self.bot.answer(question), lambda: f"Seed {self.seed}"
        )

    def observe(self, event: Event) -> None:
        for player in (self.bot, self.spectator) if self.is_shown else (self.bot,):
            player.observe(event)

    def answer(self, question: Question) -> str:
        return (self.spectator if self.is_shown else self.bot).answer(question)


def watch_arena(surface: Surface, registry: Registry, match: Match, seeds: range) -> None:
    watched = _Watched(surface)
    for seed in seeds:
        watched.bot, watched.seed, watched.is_shown = make_bot(registry, match.bot, seed), seed, False
        bout = Bout(registry, match, watched, seed)
        try:
            bout.prepare()
            watched.is_shown = True
            bout.fight()
            outcome = (bout.result or "stopped").capitalize()
            result = f"{outcome} in round {bout.rounds}, with {bout.damage_taken} damage taken."
            watched.spectator.show_end(
                bout.run.view(), result, "Leave" if seed == seeds[-1] else "Next fight"
            )
        finally:
            bout.run.world.close()
