"""Items, and who has them."""

from attrs import Factory, frozen

from engine.api import Entity, define, watched
from packs.core.terms import Slot


@frozen(cache_hash=True)
class Enchantment:
    """A magic property as one thing has it."""

    property: str
    pick: str = ""
    """The type of damage, type of foe or skill that it is about."""
    number: int = 0
    """What was rolled for it, or else the rarity that it goes by."""


@define(field_transformer=watched)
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
    age: str = ""
    """What time has made of a potion."""
    rarity: int = 0
    """Of a magic item: 1 Uncommon, 2 Rare, 3 Epic."""
    quirk: str = ""
    attuned: bool = False
    enchantments: tuple[Enchantment, ...] = ()
    """All are known and at work. A magic item's own are not rolled until it is attuned."""
    mastery: str = ""
    """What an attuned amulet teaches."""


@define(field_transformer=watched)
class Belongings:
    """What a survivor has, or what lies on a floor."""

    things: list[Thing] = Factory(list)
    coins: int = 0


@define
class FullPriceSales:
    """On a merchant's area: how many things each survivor has sold there at full price."""

    made: dict[Entity, int] = Factory(dict)


COMPONENTS = (Belongings, FullPriceSales)
