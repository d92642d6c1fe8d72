"""The real window: a grid that follows its size, and a wait for input that uses no CPU."""

from collections import deque
from collections.abc import Iterable, Sequence
from time import monotonic
from types import TracebackType
from typing import Protocol, Self

import tcod.context
import tcod.event
from tcod.cffi import ffi, lib
from tcod.sdl.video import Window

from engine.maps.areas import Position
from engine.rules.questions import Quit
from engine.ui.settings import SettingsFile
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.cells import uncleared_console
from engine.ui.window.font import FONT_SIZE, Font, cell_size, largest_size
from engine.ui.window.inputs import (
    ESCAPE,
    FULLSCREEN,
    WHEEL_DOWN,
    WHEEL_UP,
    ZOOM_IN,
    ZOOM_OUT,
    Input,
    Key,
    Keyboard,
    Pointer,
    Redraw,
    is_click,
)
from engine.ui.window.opening import DEFAULT_GRID, open_window
from engine.ui.window.palette import BACKGROUND
from engine.ui.window.recolouring import recoloured

SMALLEST_GRID = (100, 30)
ECHO_NANOSECONDS = 25_000_000
"""Under some X11 window managers SDL reports each click twice, faster than any finger."""


class WindowClosed(Quit):
    """Quits the game, and the title screen too."""


class Surface(Protocol):
    """Where screens are shown: the window, or a stand-in for tests and screenshots."""

    settings: SettingsFile

    def canvas(self) -> Canvas: ...
    def show(self, canvas: Canvas) -> Input:
        """Show a finished screen, and wait for what the player does."""

    def show_for(self, canvas: Canvas, seconds: float) -> Input | None:
        """The same, but give None once the time is up."""


class Display:
    def __init__(self, context: tcod.context.Context, font: Font) -> None:
        self.settings = SettingsFile()
        self._context = context
        self._font = font
        self._zoom, self._fullscreen = 100, False
        """As the window now is."""
        self._last_click = -ECHO_NANOSECONDS
        self._presented: Box | None = None
        self._keyboard = Keyboard()
        self._waiting: deque[Input] = deque()
        self._pointer: Position | None = None

    @classmethod
    def open(cls) -> Self:
        return cls(*open_window())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._context.close()

    def canvas(self) -> Canvas:
        if window := self._context.sdl_window:
            self._follow_settings(window)
            self._fit_font(window)
        return Canvas(uncleared_console(*self._context.recommended_console_size(*SMALLEST_GRID)))

    @property
    def _zoomed_size(self) -> int:
        return round(FONT_SIZE * self._zoom / 100)

    def _follow_settings(self, window: Window) -> None:
        wanted = self.settings.current
        if (wanted.zoom, wanted.fullscreen) == (self._zoom, self._fullscreen):
            return
        if wanted.fullscreen != self._fullscreen:
            window.fullscreen = wanted.fullscreen
        self._zoom, self._fullscreen = wanted.zoom, wanted.fullscreen
        if not wanted.fullscreen:
            desktop, cell = ffi.new("SDL_Rect*"), cell_size(self._zoomed_size)
            lib.SDL_GetDisplayUsableBounds(lib.SDL_GetDisplayForWindow(window.p), desktop)
            width = min(desktop.w, DEFAULT_GRID[0] * cell[0])
            height = min(desktop.h - 2 * window.border_size[0], DEFAULT_GRID[1] * cell[1])
            window.size = width, height
            window.position = desktop.x + (desktop.w - width) // 2, desktop.y + (desktop.h - height) // 2

    def _fit_font(self, window: Window) -> None:
        """A window too small for the smallest grid gets a smaller font, since scaling would lose strokes."""
        pixels = ffi.new("int[2]")
        lib.SDL_GetWindowSizeInPixels(window.p, pixels, pixels + 1)
        size = largest_size(self._zoomed_size, (pixels[0], pixels[1]), SMALLEST_GRID)
        if size != self._font.size:
            self._font, self._presented = Font(size), None
            self._context.change_tileset(self._font.tileset)

    def show(self, canvas: Canvas) -> Input:
        self._collect(tcod.event.get())
        if not self._waiting:
            self._present(canvas)
        while not self._waiting:
            self._collect(tcod.event.wait())
        return self._waiting.popleft()

    def show_for(self, canvas: Canvas, seconds: float) -> Input | None:
        until = monotonic() + seconds
        self._collect(tcod.event.get())
        if not self._waiting:
            self._present(canvas)
        while not self._waiting and (left := until - monotonic()) > 0:
            self._collect(tcod.event.wait(left))
        return self._waiting.popleft() if self._waiting else None

    def _present(self, canvas: Canvas) -> None:
        console = recoloured(canvas.console, self.settings.current.palette, canvas.backdrop)
        self._font.cover(console)
        # OpenGL without a GPU draws the first frame after a resize at the old size.
        for _ in range(1 if canvas.whole == self._presented else 2):
            self._context.present(
                console, keep_aspect=True, integer_scaling=True, clear_color=BACKGROUND, align=(0, 0)
            )
        self._presented = canvas.whole

    def _collect(self, events: Iterable[tcod.event.Event]) -> None:
        for event in events:
            for each in map(self._unless_for_the_window, self._translate(event)):
                # Only the latest of a run of moves or redraws matters, and a held key must not run ahead.
                if (
                    self._waiting
                    and _is_passing(each)
                    and type(self._waiting[-1]) is type(each)
                    and _is_passing(self._waiting[-1])
                ):
                    self._waiting.pop()
                self._waiting.append(each)

    def _unless_for_the_window(self, each: Input) -> Input:
        """Zoom and fullscreen work on every screen, which is only told to draw itself again."""
        match each:
            case Key(name) if name in (ZOOM_IN, ZOOM_OUT):
                self.settings.zoom_by(1 if name == ZOOM_IN else -1)
            case Key(name, held) if name == FULLSCREEN:
                if not held:
                    self.settings.change(fullscreen=not self.settings.current.fullscreen)
            case _:
                return each
        return Redraw()

    def _translate(self, event: tcod.event.Event) -> Sequence[Input]:
        match event:
            case tcod.event.Quit():
                raise WindowClosed
            case tcod.event.WindowEvent():
                return [Redraw()]
            case tcod.event.MouseMotion():
                cell = self._cell(event)
                moved, self._pointer = cell != self._pointer, cell
                return [Pointer(cell)] if moved else []
            case tcod.event.MouseButtonDown() if self._is_echo(event):
                return []
            case tcod.event.MouseButtonDown(button=tcod.event.MouseButton.LEFT):
                return [Pointer(self._cell(event), clicked=True)]
            case tcod.event.MouseButtonDown(button=tcod.event.MouseButton.RIGHT):
                return [Key(ESCAPE)]
            case tcod.event.MouseWheel() if event.y and self._keyboard.ctrl_is_down:
                return [Key(ZOOM_IN if event.y > 0 else ZOOM_OUT)]
            case tcod.event.MouseWheel() if event.y:
                return [Key(WHEEL_UP if event.y > 0 else WHEEL_DOWN)]
        return self._keyboard.read(event)

    def _is_echo(self, click: tcod.event.MouseButtonDown) -> bool:
        before, self._last_click = self._last_click, click.timestamp_ns
        return click.timestamp_ns - before < ECHO_NANOSECONDS

    def _cell(self, event: tcod.event.MouseMotion | tcod.event.MouseButtonDown) -> Position:
        x, y = self._context.convert_event(event).integer_position
        return x, y


def _is_passing(each: Input) -> bool:
    return each.held if isinstance(each, Key) else not is_click(each)
