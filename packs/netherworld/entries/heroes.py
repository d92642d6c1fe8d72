"""Classes, expert skills, gear and spells."""

from collections.abc import Iterator
from typing import Annotated, Literal

from attrs import Factory

from engine.api import (
    Catalog,
    Colour,
    Context,
    Effect,
    Entry,
    Feature,
    Moment,
    Predicate,
    RefersTo,
    capitalised,
    content,
    idle_without,
    left_empty,
    out_of_range,
    with_article,
)
from packs.netherworld.entries.abilities import Targets, Timing
from packs.netherworld.terms import RollTag
from packs.netherworld.wording import as_sentence, only_for

GearId = Annotated[str, RefersTo("gear")]
SpellId = Annotated[str, RefersTo("spell")]
ClassId = Annotated[str, RefersTo("class")]
ExpertiseId = Annotated[str, RefersTo("expertise")]

Sort = Literal["light", "hand", "two_handed", "bow", "sling", "shield", "light_armour", "heavy_armour"]
School = Literal["wizard", "cleric", "netherworld"]
Knack = Literal[
    "picks_locks",
    "breaks_doors",
    "breaks_bonds",
    "solves_puzzles",
    "duels_in_magic",
    "holds_gates",
    "works_furnaces",
    "sly",
    "radiant",
    "pays_tithes",
    "holds_out",
]

_KNACKS: dict[Knack, str] = {
    "picks_locks": "Picks locks, adding level.",
    "breaks_doors": "Adds level to breaking a door in.",
    "breaks_bonds": "Adds level to breaking captives' bonds.",
    "solves_puzzles": "Adds level to puzzles.",
    "duels_in_magic": "May take up a magic challenge.",
    "holds_gates": "+1 to the save that finds a gate still open.",
    "works_furnaces": "At a Soul Furnace, one more face yields a cube for every four levels.",
    "sly": "+1 to the party's stealth.",
    "radiant": "-2 to the party's stealth.",
    "pays_tithes": "Pays a tithe on coming home.",
    "holds_out": "Will not go home with the objective unmet, unless things are desperate.",
}
PLAIN_SCROLL = "netherworld:scroll"
MOST_CASTINGS = 30
_SLOTS = {"shield": "shield", "light_armour": "armour", "heavy_armour": "armour"}
_PLAINEST: dict[str | None, Sort] = {"weapon": "hand", "shield": "shield", "armour": "light_armour"}


@content
class Gear(Feature):
    """A thing to carry. Its modifiers count while it is ready or, with no `slot`, while it is carried."""

    KIND = "gear"

    slot: Literal["weapon", "shield", "armour"] | None = None
    sort: Sort | None = None
    """What a class must be allowed in order to use it. Left out, it is the plainest of its slot."""
    cost: int = 0
    tags: tuple[RollTag, ...] = ()
    """What an attack with it counts as."""
    magic: Literal["base", "abyss", "netherworld"] | None = None
    """For a magic item, the list that it belongs to."""
    only_for: tuple[ClassId, ...] = ()
    possessive: bool = False
    """Once it is ready it cannot be parted with, and allows no other in its slot."""
    holy: bool = False
    """Its aura hinders the party's stealth, and what a cleric who carries it slays does not rise again."""
    lantern: bool = False
    """While anyone carries it, the party can see in a dungeon."""
    scroll: bool = False
    """It is one casting of a spell, for a class that `reads` that school."""
    spell: SpellId | None = None
    """That of a scroll. The plain scroll has none, since the verb `scroll` writes one on it."""

    @property
    def counts_as(self) -> Sort | None:
        return self.sort or _PLAINEST.get(self.slot)

    @property
    def needs_both_hands(self) -> bool:
        return self.sort in ("two_handed", "bow")

    @property
    def is_plain_arms(self) -> bool:
        """A weapon, a shield or armour that is sold, and is not magical."""
        return bool(self.slot and self.cost and not self.magic)

    def crowds_out(self, other: "Gear") -> bool:
        """Whether the two cannot be ready together."""
        has_shield = "shield" in (self.slot, other.slot)
        return self.slot == other.slot or (has_shield and (self.needs_both_hands or other.needs_both_hands))

    @property
    def must_be_named(self) -> bool:
        return not self.cost or self.magic not in (None, "base")

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from out_of_range(self, "cost")
        yield from idle_without(self, "slot", "sort", "possessive")
        yield from idle_without(self, "scroll", "spell")
        if self.slot and self.sort and _SLOTS.get(self.sort, "weapon") != self.slot:
            yield f"sort: {self.sort} does not go in the slot for a {self.slot}"

    def rules_text(self, catalog: Catalog) -> list[str]:
        words = [catalog.label("roll_tag", word) for word in (self.counts_as or "", *self.tags)]
        kind = [f"{capitalised(', '.join(words))}."] if self.slot == "weapon" else []
        kind += only_for(self.only_for, catalog)
        kind += ["Holy: it hinders stealth, and a cleric with it lays the slain to rest."] * self.holy
        kind += ["It lights a dungeon."] * self.lantern
        kind += [f"One casting of {catalog.name('spell', self.spell)}."] if self.spell else []
        return kind + super().rules_text(catalog)


@content
class Spell(Entry):
    """A spell, which a hero casts from memory or from a scroll."""

    KIND = "spell"

    school: School = "wizard"
    glow: Colour | None = None
    """The colour of its bolt."""
    targets: Targets
    timing: Timing = "fight"
    """When it is on the menu."""
    requires: tuple[Predicate, ...] = ()
    """It can be cast only if all of these hold."""
    unless: tuple[Predicate, ...] = ()
    """It cannot be cast if any of these holds."""
    heals: bool = False
    """While it can be cast, the party has healing left."""
    at: Moment | None = None
    """It is also offered at this moment, out of turn."""
    effects: tuple[Effect, ...]

    def suits(self, context: Context) -> bool:
        for test in self.requires:
            if not test.holds(context):
                return False
        return not (self.unless and any(test.holds(context) for test in self.unless))

    @property
    def must_be_named(self) -> bool:
        return self.school != "netherworld"

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from left_empty(self, "effects")
        if self.timing == "never" and not self.at:
            yield "timing: it is never on a menu, so it needs `at`"

    def rules_text(self, catalog: Catalog) -> list[str]:
        lines = [as_sentence(self.effects, catalog)]
        needs = " and ".join(test.describe(catalog) for test in self.requires)
        lines += [f"Only if {needs}."] if needs else []
        lines += [f"Not if {test.describe(catalog)}." for test in self.unless]
        return lines + ([f"Offered {catalog.label('moment', self.at)}."] if self.at else [])


@content
class Expertise(Feature):
    """An expert skill."""

    KIND = "expertise"

    names_a: Literal["foe_type", "minor_foe", "spell"] | None = None
    """What is chosen when it is learnt. One that names a spell gives a casting, and may be learnt again."""

    @property
    def must_be_named(self) -> bool:
        return True

    def rules_text(self, catalog: Catalog) -> list[str]:
        casting = ["One casting of a chosen Netherworld spell. It may be learnt again."]
        return (casting if self.names_a == "spell" else []) + super().rules_text(catalog)


@content
class HeroClass(Feature):
    """What a hero, a retainer or an ally is."""

    KIND = "class"

    life: int
    """Before the level is added."""
    colour: Colour
    playable: bool = False
    """It is offered when a party is mustered."""
    wage: int = 0
    """What a retainer of this class asks, in gold."""
    die: int = 8
    """The sides of the die that it rolls."""
    saves_as: ClassId | None = None
    """It gets that class's bonuses to saves."""
    kind_of: ClassId | None = None
    """Every rule about that class is about this one too."""
    knacks: tuple[Knack, ...] = ()
    """What sets it apart in the rules that take no modifiers, such as those of doors, gates and tithes."""
    leaning: int = 0
    """Added to the roll for an objective, once for all the heroes who lean that way."""
    shuns: tuple[ClassId, ...] = ()
    """It will not travel with these."""
    uses: tuple[Sort, ...] = ()
    """The sorts of weapon and armour that it is allowed."""
    blades_only: bool = False
    """Its hand weapon must be a slashing one."""
    gear: tuple[GearId, ...]
    """What it begins with."""
    spells: dict[SpellId, int] = Factory(dict)
    """At level 6. With a `repertoire` these may be swapped, and each level adds one."""
    repertoire: tuple[SpellId, ...] = ()
    reads: tuple[School, ...] = ("wizard", "cleric")
    """The scrolls that it can cast from."""
    skills: tuple[ExpertiseId, ...] = ()
    """The expert skills open to it. A quick start takes the first two."""
    begins: tuple[Effect, ...] = ()
    """What a new hero brings to the party."""

    @property
    def must_be_named(self) -> bool:
        return not (self.playable or self.wage)

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from out_of_range(self, "life", "wage")
        yield from out_of_range(self, "spells", low=1, high=MOST_CASTINGS)
        if self.die not in (6, 8):
            yield "die: it must be 6 or 8"
        if self.wage and not (self.playable or self.life):
            yield "life: a retainer has no level to add, so it needs at least 1"
        if self.playable and not self.skills:
            yield "skills: a hero with no expert skills can never rise a level"
        if len(set(self.skills)) < len(self.skills) or len(set(self.repertoire)) < len(self.repertoire):
            yield "its `skills` or its `repertoire` name something twice"
        for gear in (catalog.get(Gear, each) for each in self.gear):
            if self.playable and gear.counts_as and gear.counts_as not in self.uses:
                yield f"gear: it begins with a {gear.name}, but `uses` lacks {gear.counts_as}"

    def rules_text(self, catalog: Catalog) -> list[str]:
        def listed(lead: str, names: list[str]) -> list[str]:
            return [f"{lead} {', '.join(names)}."] if names else []

        def like(lead: str, other: str | None) -> list[str]:
            return [f"{lead} {with_article(catalog.name('class', other))}."] if other else []

        spells = [f"{catalog.name('spell', spell)} ×{count}" for spell, count in self.spells.items()]
        return [
            *([f"Life {self.life}{' + level' * self.playable}."] if self.life else []),
            *([f"Rolls a D{self.die}."] if self.die != 8 else []),
            *super().rules_text(catalog),
            *(_KNACKS[knack] for knack in self.knacks),
            *([f"{self.leaning:+} to the roll for an objective."] if self.leaning else []),
            *like("Counts as", self.kind_of),
            *like("Saves as", None if self.saves_as == self.kind_of else self.saves_as),
            *listed("Uses:", [catalog.label("roll_tag", sort) for sort in self.uses]),
            *(["A hand weapon must be a slashing one."] if self.blades_only else []),
            *listed("Begins with", spells),
            *listed("Will not travel with:", [catalog.name("class", other) for other in self.shuns]),
        ]
