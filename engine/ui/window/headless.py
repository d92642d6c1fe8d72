"""A surface with no window, which takes scripted input and keeps each screen. For tests and screenshots."""

from collections import deque
from collections.abc import Iterable

from engine.ui.settings import SettingsFile
from engine.ui.window.canvas import Canvas
from engine.ui.window.cells import uncleared_console
from engine.ui.window.display import WindowClosed
from engine.ui.window.font import character_of
from engine.ui.window.inputs import Input, Key
from engine.ui.window.opening import DEFAULT_GRID


class HeadlessSurface:
    def __init__(self, inputs: Iterable[Input | str] = (), grid: tuple[int, int] = DEFAULT_GRID) -> None:
        self.inputs = deque(Key(each) if isinstance(each, str) else each for each in inputs)
        self.grid = grid
        self.settings = SettingsFile()
        self.screens: list[Canvas] = []

    def canvas(self) -> Canvas:
        return Canvas(uncleared_console(*self.grid))

    def show(self, canvas: Canvas) -> Input:
        """When the input runs out, the window is closed."""
        self.screens.append(canvas)
        if not self.inputs:
            raise WindowClosed
        return self.inputs.popleft()

    def show_for(self, canvas: Canvas, seconds: float) -> Input | None:
        """Time passes at once, so scripted input waits for a screen that waits."""
        self.screens.append(canvas)
        return None

    @property
    def text(self) -> str:
        """The last screen. A map tile reads as its character twice."""
        rows = self.screens[-1].console.ch.tolist()
        return "\n".join("".join(map(character_of, row)) for row in rows)
