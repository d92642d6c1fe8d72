"""Watching a bot or a journal play, with pause, step and speed."""

from collections.abc import Callable, Iterable
from time import monotonic

from engine.ecs.components import FightResult
from engine.plugins.registry import Registry
from engine.rules.events import Event
from engine.rules.questions import Option, Player, Question, Quit
from engine.rules.run import Run
from engine.rules.views import Line, Meter, Section, Sheet, Tone, View
from engine.runs.arena import Bout, Match
from engine.runs.bots import make_bot
from engine.runs.log import Bookmark, Log
from engine.runs.replay import Replay
from engine.ui.window.canvas import Canvas
from engine.ui.window.display import Surface
from engine.ui.window.effects import Effects
from engine.ui.window.inputs import DOWN, END, ENTER, ESCAPE, RIGHT, UP, Input
from engine.ui.window.inspector import LOOK, Inspector
from engine.ui.window.layout import Layout
from engine.ui.window.log_panel import draw_log
from engine.ui.window.options import OptionList
from engine.ui.window.pages import show_messages, show_sheet
from engine.ui.window.palette import KEY
from engine.ui.window.stage import Stage
from engine.ui.window.wrapping import section_rows, wrapped_rows

SPEEDS = (0.5, 1, 2, 4, 8, 16, 64)
"""In answers a second."""
PAUSE, SKIP = "p", "e"
LAST_ANSWERS = 10
PROGRESS_SECONDS = 0.1
_SPEED_KEYS = {"+": 1, "=": 1, UP: 1, "-": -1, DOWN: -1}


class Spectator:
    """Shows each question with the answer that `decide` gives to it."""

    def __init__(
        self,
        surface: Surface,
        decide: Callable[[Question], str],
        caption: Callable[[], str],
        sheet: Callable[[], Sheet],
        answers_left: Callable[[], int] = int,
    ) -> None:
        self._surface, self._decide, self._caption = Inspector(surface), decide, caption
        self._sheet, self._answers_left = sheet, answers_left
        self._stage, self._log = Stage(), Log()
        self._effects = Effects(self._stage.map)
        self._bookmark = Bookmark()
        self._speed, self._paused, self._skipping = 1, False, False
        self._skipped_from, self._progress_due = 0, 0.0
        """The answers that were left when skipping began, and when to show next how far it has come."""
        self._page = Sheet()
        """What a menu shows beside its options."""

    def observe(self, event: Event) -> None:
        self._log.observe(event)
        if not (self._skipping and self._can_skip()):
            self._effects.observe(event)

    def answer(self, question: Question) -> str:
        answer = self._decide(question)
        if question.dice:
            return answer
        self._take_in_news(keep_minor=not question.top_level)
        if self._skipping and self._can_skip() and self._skips_on():
            return answer
        chosen = question.option(answer) or Option(answer, answer)
        shown = [option for option in question.options if option.target in (None, chosen.target)]
        options = OptionList(shown if any(each.id == answer for each in shown) else [chosen], answer)
        # No key chooses anything here, so none is shown.
        options.keys = [""] * len(options.keys)
        self._set_scene(question.view())
        self._stage.target, self._page = chosen.target, question.sheet or Sheet()
        self._wait(question.prompt, options)
        if chosen.at and self._stage.view.map:
            self._stage.map.walker.walk_to(chosen.at, beside=True)
        return answer

    def show_end(self, view: View, text: str, onward: str) -> None:
        self._take_in_news(keep_minor=False)
        self._set_scene(view)
        self._page = Sheet()
        options = OptionList([Option("onward", onward, ENTER)], "")
        while True:
            canvas = self._draw(text, options, [])
            event = self._effects.show(self._surface, canvas)
            if options.respond(canvas, event):
                return
            self._respond(canvas, event)

    def _set_scene(self, view: View) -> None:
        self._stage.set_view(view)
        self._effects.begin(wanted=self._surface.settings.current.effects)

    def _take_in_news(self, *, keep_minor: bool) -> None:
        self._log.flush(keep_minor=keep_minor)
        self._bookmark.take_news(self._log)
        self._log.forget_old()

    def _can_skip(self) -> bool:
        return self._answers_left() > LAST_ANSWERS

    def _skips_on(self) -> bool:
        """Shows now and then how far it has come. There the player may stop it."""
        if monotonic() < self._progress_due:
            return True
        canvas = self._surface.canvas()
        inside = canvas.panel(canvas.whole.centred(50, 3), self._caption(), edge=KEY)
        done, whole = self._skipped_from - self._answers_left(), self._skipped_from - LAST_ANSWERS
        canvas.rows(inside, [Meter("Skipping", 100 * done // whole, 100, Tone.TITLE)])
        canvas.hints(Layout.of(canvas.whole).hints, [(ESCAPE, "stop here")])
        event = self._surface.show_for(canvas, 0)
        self._skipping = event is None or canvas.as_key(event) != ESCAPE
        self._progress_due = monotonic() + PROGRESS_SECONDS
        return self._skipping

    def _wait(self, prompt: str, options: OptionList) -> None:
        began = monotonic()
        while True:
            hints = [(PAUSE, "play" if self._paused else "pause"), (".", "step"), ("-", "slower")]
            hints += [("+", f"faster ({SPEEDS[self._speed]}/s)"), *[(SKIP, "last moves")] * self._can_skip()]
            canvas = self._draw(prompt, options, hints)
            left = max(0.0, began + 1 / SPEEDS[self._speed] - monotonic())
            if self._paused:
                event: Input | None = self._effects.show(self._surface, canvas)
            else:
                event = self._effects.show_for(self._surface, canvas, left)
            if event is None:
                return
            key = self._respond(canvas, event)
            self._speed = max(0, min(len(SPEEDS) - 1, self._speed + _SPEED_KEYS.get(key, 0)))
            self._paused ^= key in (PAUSE, " ")
            self._skipping = key in (SKIP, END) and self._can_skip()
            self._skipped_from, self._progress_due = self._answers_left(), 0
            if self._skipping or key in (".", RIGHT, ENTER):
                self._paused = True
                return

    def _respond(self, canvas: Canvas, event: Input) -> str:
        """Does what can be done at any time, and gives the key."""
        key = canvas.as_key(event)
        self._stage.respond(canvas, event)
        if key == ESCAPE:
            raise Quit
        if key == "m":
            show_messages(self._surface, self._log.messages)
        elif key == "c" and (sheet := self._sheet()).sections:
            show_sheet(self._surface, sheet, closers="c")
        return key

    def _draw(self, prompt: str, options: OptionList, hints: Iterable[tuple[str, str]]) -> Canvas:
        canvas = self._surface.canvas()
        layout = Layout.of(canvas.whole)
        draw_log(canvas, layout.log, self._log.messages, self._log.index_of(self._bookmark.first_new))
        canvas.hints(
            layout.hints, [*hints, ("c", "sheet"), ("m", "messages"), (LOOK, "look"), (ESCAPE, "leave")]
        )
        self._stage.draw(canvas, layout)
        if sections := self._page.sections or self._foe_in_place_of_a_map():
            page = canvas.panel(layout.map, self._page.title)
            canvas.rows(page, section_rows(sections, page.width))
        heading = wrapped_rows([Line(prompt, tone=Tone.TITLE)], layout.side.inset().width)
        options.lay_out(layout.side.inset().width, brief=True)
        rest = self._stage.draw_side(canvas, layout.side, reserve=len(heading) + options.height + 3)
        inside = canvas.panel(rest, self._caption() + ", paused" * self._paused, edge=KEY)
        inside = inside.below(canvas.rows(inside, heading) + 1)
        options.draw(canvas, inside.top(options.height), brief=True)
        canvas.rows(inside.below(options.height + 1), options.explanation(inside.width))
        return canvas

    def _foe_in_place_of_a_map(self) -> list[Section]:
        view = self._stage.view
        card = self._stage.card_of(self._stage.target) or next(iter(view.cards), None)
        if card is None or not card.details or view.map or view.land:
            return []
        return [Section(card.life.label, card.details)]


def watch_replay(surface: Surface, replay: Replay) -> None:
    run = replay.run
    spectator = Spectator(
        surface,
        replay.upcoming,
        caption=lambda: f"Replay: {replay.position:,} of {replay.length:,}",
        sheet=lambda: run.campaign.sheet(run),
        answers_left=lambda: replay.length - replay.position,
    )
    ending = replay.play(spectator)
    text = f"{ending.outcome.upper()}. {ending.text or ending.cause}" if ending else "The journal ends here."
    spectator.show_end(run.view(), text, "Leave")


class _Watched:
    """A bot, with the spectator looking on once the party is made."""

    def __init__(self, surface: Surface) -> None:
        self.bot: Player
        self.run: Run
        self.seed, self.is_shown = 0, False
        self.spectator = Spectator(
            surface,
            lambda question: self.bot.answer(question),
            caption=lambda: f"Seed {self.seed}",
            sheet=lambda: self.run.campaign.sheet(self.run),
        )

    def observe(self, event: Event) -> None:
        for player in (self.bot, self.spectator) if self.is_shown else (self.bot,):
            player.observe(event)

    def answer(self, question: Question) -> str:
        return (self.spectator if self.is_shown else self.bot).answer(question)


def watch_arena(surface: Surface, registry: Registry, match: Match, seeds: range) -> None:
    watched, wins = _Watched(surface), 0
    for fought, seed in enumerate(seeds, 1):
        watched.bot, watched.seed, watched.is_shown = make_bot(registry, match.bot, seed), seed, False
        bout = Bout(registry, match, watched, seed)
        watched.run = bout.run
        try:
            bout.prepare()
            watched.is_shown = True
            watched.observe(Event(f"Fight {fought:,}.", Tone.TITLE))
            bout.fight()
            wins += bout.result is FightResult.WON
            outcome = (bout.result or "stopped").capitalize()
            result = f"{outcome} in round {bout.rounds}, with {bout.damage_taken} damage taken."
            onward = "Leave" if seed == seeds[-1] else "Next fight"
            watched.spectator.show_end(bout.run.view(), f"{result}\nWon so far: {wins} of {fought}.", onward)
        finally:
            bout.run.world.close()
