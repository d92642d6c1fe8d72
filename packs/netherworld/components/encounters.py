"""What the encounter tables leave behind them."""

from engine.api import define


@define
class Cough:
    """How a hero's bone cough is going."""

    clear_days: int = 0
    harrowing: bool = False
    """It has brought the hero under 4 life."""


@define
class Traveller:
    """An ally who may part ways with the party."""

    since: int
    """The day on which they met."""


@define
class Artefacts:
    """Grave goods from the catacombs, which are part of the purse."""

    worth: int = 0


@define
class Paraphernalia:
    """Occult curios from shrines, which are part of the purse, and are spent first."""

    worth: int = 0


COMPONENTS = (Artefacts, Paraphernalia, Cough, Traveller)
