"""Messages about a survivor's things, which a bot can tell apart without reading them."""

from engine.api import Event, define


@define(kw_only=True)
class Found(Event):
    item: str


class LeftOnFloor(Event):
    """Things, not coins, that the party could come back for."""


class GearRuined(Event):
    """Something worn or held has broken, or fallen apart."""
