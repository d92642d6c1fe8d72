"""Where the parts of the main screen lie."""

from functools import lru_cache

from attrs import frozen

from engine.ui.window.box import Box

MIN_SIDE_WIDTH = 39
MAX_LOG_WIDTH = 140
"""Any wider, and the eye loses the way from a line to its dice."""


@frozen
class Layout:
    status: Box
    map: Box
    side: Box
    log: Box
    hints: Box

    @staticmethod
    @lru_cache(maxsize=4)
    def of(whole: Box, *, short_log: bool = False) -> "Layout":
        log_height = 1 if short_log else min(14, max(7, whole.height // 4))
        top = whole.top(whole.height - log_height - 1)
        status, rest = top.split(min(30, max(25, whole.width // 5 + 2)))
        middle, side = rest.split(rest.width - min(48, max(MIN_SIDE_WIDTH, whole.width // 3)))
        lower, _ = whole.inset(1, 0).below(top.height).split(min(MAX_LOG_WIDTH, whole.width - 2))
        return Layout(status, middle, side, lower.top(log_height), lower.below(log_height))

    @property
    def stage(self) -> Box:
        """The map and the side panel together."""
        return Box(self.map.x, self.map.y, self.map.width + self.side.width, self.map.height)
