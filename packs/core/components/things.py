"""Items, and who has them."""

from attrs import define, field

from packs.core.terms import Slot


@define
class Thing:
    """One item, or a stack of like ones."""

    id: int
    item: str
    count: int = 1
    slot: Slot | None = None
    integrity: int = 0
    """The sides of its Integrity die."""
    struck: bool = False
    """It has earned an Integrity roll in this fight."""
    broken: bool = False
    fuel: int = 0
    """How many more rooms it can light."""
    value: int = 0
    """What a gem is worth."""


@define
class Belongings:
    """What a survivor has, or what lies on a floor."""

    things: list[Thing] = field(factory=list)
    coins: int = 0


COMPONENTS = (Belongings,)
