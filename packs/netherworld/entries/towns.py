"""What sets one walled town apart from another, and who can be hired in them."""

from collections.abc import Iterator

from engine.api import (
    Catalog,
    Condition,
    ConditionId,
    Dice,
    Effect,
    Entry,
    content,
    describe_effects,
    out_of_range,
    with_article,
)
from packs.netherworld.entries.aims import QuestId
from packs.netherworld.entries.foes import MOST_AT_ONCE, FoeId
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.entries.land import TerrainId


@content
class Ruler:
    """Who rules a town. What is left out is as in the foe's own entry."""

    foe: FoeId
    number: Dice = Dice(plus=1)
    level: int = 0
    life: int = 0
    blasphemous: bool = False

    def describe(self, catalog: Catalog) -> str:
        number = "" if self.number == Dice(plus=1) else f"{self.number} × "
        level, life = (
            f" of level {self.level}" * bool(self.level),
            f" with {self.life} life" * bool(self.life),
        )
        return f"{number}{catalog.name('foe', self.foe)}{level}{life}"


@content
class Charter(Entry):
    """The rules of every town of one terrain. What it leaves open is rolled for each."""

    KIND = "charter"

    terrain: TerrainId
    city: bool = False
    wardens: FoeId | None = None
    """Its militia."""
    numberless: tuple[FoeId, ...] = ()
    """Wardens of these kinds never run out."""
    rulers: tuple[Ruler, ...] = ()
    beside_a_shrine: tuple[Ruler, ...] = ()
    """The rulers, if the town and a shrine form one building."""
    final_bosses: bool = False
    """Each ruler is a Final Boss."""
    contested: bool = False
    """Each ruler has a militia of its own, and is glad of a rival's death."""
    reactions: int = 0
    """Added to reaction rolls in the town."""
    resents: tuple[ClassId, ...] = ()
    """With one of these in the party, reactions are worse by 1."""
    abhors_gifts: bool = False
    """A hero with a Blasphemous One's gift is attacked on sight."""
    furnace_bonus: int = 0
    """Added to rolls at its soul furnace."""
    cube_price: int = 0
    """Soul cubes fetch this, and none are for sale."""
    pays_bounties: bool = False
    """Its ruler pays for Blasphemous hearts and the heads of city lords."""
    bounties_on_lord: int = 1
    """How many its own ruler's head is worth."""
    quest: QuestId = "netherworld:a_rivals_head"
    """What its Lord asks of a party that is given a hearing. It lapses if a Lord here is slain."""
    daily: tuple[Effect, ...] = ()
    """Applied on each day spent in it."""

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from out_of_range(self, "cube_price", "bounties_on_lord")
        for ruler in (*self.rulers, *self.beside_a_shrine):
            yield from (
                f"rulers: {fault}" for fault in out_of_range(ruler, "number", low=1, high=MOST_AT_ONCE)
            )
            yield from (f"rulers: {fault}" for fault in out_of_range(ruler, "level", "life"))
        first = next(each for each in catalog.all(Charter) if each.terrain == self.terrain)
        if first.id != self.id:
            yield f"terrain: it has {first.id} already, so patch that"

    def rules_text(self, catalog: Catalog) -> list[str]:
        rulers = ", ".join(each.describe(catalog) for each in self.rulers)
        enshrined = ", ".join(each.describe(catalog) for each in self.beside_a_shrine)
        lines = {
            "A day costs 1 necro a head, and allows one activity.": True,
            "Prices are 20% higher, foes a level higher, and the militia three times the size.": self.city,
            f"Ruled by: {rulers}.": rulers,
            "Its Lord is a weird monster, with +3 levels, +D8 life and +2 attacks.": not rulers,
            f"Beside a shrine, it is ruled by: {enshrined}.": enshrined,
            "Each ruler is a Final Boss.": self.final_bosses,
            f"Wardens: {self.wardens and catalog.name('foe', self.wardens)}.": self.wardens,
            "Each ruler slain improves reactions by 1.": self.contested,
            f"Reaction rolls {self.reactions:+}.": self.reactions,
            **{
                f"Reaction rolls +1 with {with_article(catalog.name('class', each))}.": True
                for each in self.resents
            },
            "The Wardens attack anyone who has an Abominable Gift.": self.abhors_gifts,
            f"Furnace rolls {self.furnace_bonus:+}.": self.furnace_bonus,
            f"Soul cubes sell for {self.cube_price} necros, and cannot be bought.": self.cube_price,
            "Its ruler pays for Blasphemous hearts and the heads of city lords.": self.pays_bounties,
            f"Its ruler's head is worth {self.bounties_on_lord} bounties.": self.bounties_on_lord > 1,
            f"Each day: {describe_effects(self.daily, catalog)}.": self.daily,
        }
        return [line for line, applies in lines.items() if applies]


@content
class Hireling(Entry):
    """A retainer who comes along, or a professional who does one thing for one hero."""

    KIND = "hireling"

    price: int
    retainer: ClassId | None = None
    """The class of one who comes along."""
    classes: tuple[ClassId, ...] = ()
    """The only heroes whom a professional can help."""
    gives: tuple[ConditionId, ...]

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from out_of_range(self, "price")
        if not (self.retainer or self.gives):
            yield "it needs a `retainer`, or a condition that it `gives`"

    def rules_text(self, catalog: Catalog) -> list[str]:
        lines = catalog.entries["class"][self.retainer].rules_text(catalog) if self.retainer else []
        for condition in (catalog.get(Condition, each) for each in self.gives):
            lines += condition.rules_text(catalog)
        return lines
