"""Pure souls, from the Guf."""

from engine.api import define


@define
class PureSouls:
    held: int = 0


COMPONENTS = (PureSouls,)
