"""A bot at the keyboard of a window that is never presented."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from benchmarks.measuring import now
from engine.rules.events import Event
from engine.rules.questions import Player, Question, Quit
from engine.runs.bots import BasicBot
from engine.runs.game import Game
from engine.ui.window.canvas import Canvas
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.inputs import DOWN, ENTER, TAB, Input, Key
from engine.ui.window.player import WindowPlayer
from engine.ui.window.prompts import Dialog, Menu, Prompt
from engine.ui.window.scene import Scene


class Rehearsal:
    """Keeps a bot's answers."""

    def __init__(self, bot: Player) -> None:
        self._bot = bot
        self.answers: list[str] = []

    def observe(self, event: Event) -> None:
        self._bot.observe(event)

    def answer(self, question: Question) -> str:
        self.answers.append(self._bot.answer(question))
        return self.answers[-1]


class ByHeart(BasicBot):
    """Gives the answers of a rehearsal. It works nothing out, and so spares the game no work."""

    def __init__(self, answers: Iterable[str]) -> None:
        self._answers = iter(answers)

    def answer(self, question: Question) -> str:
        return next(self._answers)


class Typist(HeadlessSurface):
    """Presses the keys for a bot's answers, and times each answer from its key to the next screen."""

    def __init__(self, bot: Player) -> None:
        super().__init__()
        self.bot = bot
        self.times: list[float] = []
        self.answering = 0.0
        """How long the window and the bot took over the last question."""
        self._keys: Iterator[str] = iter(())
        self._pressed: float | None = None
        self._answered = False

    def play(self, game: Game) -> None:
        """Until the run ends, or the bot quits."""
        self._pressed = None
        with suppress(Quit):
            game.play(_Window(self, game))

    def face(self, prompt: Prompt) -> None:
        self._keys, self._answered = self._keys_for(prompt), self._pressed is not None

    def show(self, canvas: Canvas) -> Input:
        if self._answered and self._pressed:
            self.times.append(now() - self._pressed)
        self.screens, self._answered, self._pressed = [canvas], False, None
        key = Key(next(self._keys))
        self._pressed = now()
        return key

    def show_for(self, canvas: Canvas, seconds: float) -> Input:
        """It does not wait for an effect to play out."""
        return self.show(canvas)

    def _keys_for(self, prompt: Prompt) -> Iterator[str]:
        wanted = self.bot.answer(prompt.question)
        if not isinstance(prompt, Scene | Menu | Dialog):
            yield from (*wanted, ENTER)
            return
        for _ in range(len(prompt.question.options)):
            keys = dict(zip((each.id for each in prompt.options.options), prompt.options.keys, strict=True))
            if prompt.options.current.id == wanted:
                break
            yield keys.get(wanted) or (TAB if isinstance(prompt, Scene) else DOWN)
        yield ENTER


class _Window(WindowPlayer):
    def __init__(self, typist: Typist, game: Game) -> None:
        super().__init__(typist, game)
        self._typist = typist

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._typist.bot.observe(event)

    def answer(self, question: Question) -> str:
        began = now()
        answer = super().answer(question)
        self._typist.answering = now() - began
        return answer

    def _prompt_for(self, question: Question) -> Prompt:
        prompt = super()._prompt_for(question)
        self._typist.face(prompt)
        return prompt
