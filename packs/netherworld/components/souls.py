"""Pure souls, from the Guf."""

from attrs import define


@define
class PureSouls:
    held: int = 0


COMPONENTS = (PureSouls,)
