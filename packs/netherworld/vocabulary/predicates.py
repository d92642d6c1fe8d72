"""Predicates and measures."""

from engine.api import Catalog, Context, Predicate, Stat, content, d, measure, predicate, with_article
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Life, Store
from packs.netherworld.entries.foes import FoeId
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.party import fighters, heroes, is_a
from packs.netherworld.rules.rolls import LABELS, Roll
from packs.netherworld.rules.stores import STORE_NAMES, stores
from packs.netherworld.terms import FoeType, RollTag


@measure("level")
def level(context: Context) -> int:
    return (context.run.world.find(context.actor, Hero) or context.run.world.get(context.actor, Horde)).level


@measure("half the level")
def half_level(context: Context) -> int:
    return level.take(context) // 2


@content
class Against(Predicate):
    """The target is a foe of one of these types."""

    TAG = "against"

    types: tuple[FoeType, ...]

    def holds(self, context: Context) -> bool:
        foe = foe_of(context.run, context.target)
        return foe is not None and foe.type in self.types

    @property
    def _kinds(self) -> str:
        return " or ".join(each if each in ("undead", "chaos") else with_article(each) for each in self.types)

    def describe(self, catalog: Catalog) -> str:
        return f"the foe is {self._kinds}"

    def clause(self, catalog: Catalog) -> str:
        return f"against {self._kinds}"


@content
class FoeIs(Predicate):
    """The target is one of these foes."""

    TAG = "foe_is"

    foes: tuple[FoeId, ...]

    def holds(self, context: Context) -> bool:
        foe = foe_of(context.run, context.target)
        return foe is not None and foe.id in self.foes

    def describe(self, catalog: Catalog) -> str:
        return f"facing the {' or the '.join(catalog.name('foe', each) for each in self.foes)}"


_TOLD_OF = {
    **dict.fromkeys(("spell", "missile"), "it is a {}"),
    **dict.fromkeys(("bow", "sling", "two_handed"), "it is made with a {}"),
    **dict.fromkeys(("traps", "fear", "poison"), "it is against {}"),
    **dict.fromkeys(("climbing", "fleeing", "unarmed"), "the hero is {}"),
    "melee": "it is in melee",
}
_CLAUSES = {
    **dict.fromkeys(("bow", "sling", "two_handed", "missile"), "with a {}"),
    **dict.fromkeys(("slashing", "crushing"), "with a {} weapon"),
    **dict.fromkeys(("fire", "lightning"), "with {}"),
    **dict.fromkeys(("traps", "fear", "poison", "magic"), "against {}"),
    **dict.fromkeys(("climbing", "fleeing"), "while {}"),
    **dict.fromkeys(("wizard_spell", "cleric_spell", "netherworld_spell"), "for {}"),
    "trial": "in {}",
    "unarmed": "with bare hands",
    "melee": "in melee",
    "spell": "by a spell",
}


@content
class Rolling(Predicate):
    """The roll or wound in question is of this stat, has this tag, or showed this natural face."""

    TAG = "rolling"

    stat: Stat | None = None
    tag: RollTag | None = None
    natural: int | None = None

    def holds(self, context: Context) -> bool:
        subject = context.subject
        if self.tag and not (isinstance(subject, Roll | Harm) and self.tag in subject.tags):
            return False
        if not isinstance(subject, Roll):
            return not (self.stat or self.natural)
        return self.stat in (None, subject.stat) and self.natural in (None, subject.throw.natural)

    def describe(self, catalog: Catalog) -> str:
        tag = catalog.label("roll_tag", self.tag) if self.tag else ""
        if not (self.stat or self.natural):
            return _TOLD_OF.get(self.tag or "", "it is {}").format(tag)
        kind = " ".join(filter(None, (tag, LABELS[self.stat].lower() if self.stat else "")))
        if self.natural:
            return f"the {kind or 'die'} is a natural {self.natural}"
        return f"it is {with_article(kind)}"

    def clause(self, catalog: Catalog) -> str:
        if self.natural:
            return ""
        if self.stat:
            return f"for {self.describe(catalog).removeprefix('it is ')}"
        return _CLAUSES.get(self.tag or "", "").format(catalog.label("roll_tag", self.tag or ""))


@content
class OfClass(Predicate):
    """The target is of one of these classes or, with `anyone`, someone in the party is."""

    TAG = "of_class"

    classes: tuple[ClassId, ...]
    anyone: bool = False

    def holds(self, context: Context) -> bool:
        among = heroes(context.run) if self.anyone else [context.target]
        return any(is_a(context.run, who, *self.classes) for who in among)

    def describe(self, catalog: Catalog) -> str:
        names = " or ".join(catalog.name("class", each) for each in self.classes)
        return f"{'the party has' if self.anyone else 'the hero is'} {with_article(names)}"


@content
class Has(Predicate):
    """The party holds at least so much."""

    TAG = "has"

    store: Store
    at_least: int = 1

    def holds(self, context: Context) -> bool:
        return stores(context.run)[self.store] >= self.at_least

    def describe(self, catalog: Catalog) -> str:
        return f"the party has {self.at_least} or more {STORE_NAMES[self.store]}"


@content
class Chance(Predicate):
    """Rolls a D6, so it belongs on an effect or a trigger, never on a modifier or a choice."""

    TAG = "chance"

    in_six: int

    def holds(self, context: Context) -> bool:
        return (
            context.run.roll(d(6), context.origin, about=f"(it happens on {self.in_six} or less)")
            <= self.in_six
        )

    def describe(self, catalog: Catalog) -> str:
        return f"a D6 shows {self.in_six} or less"


@predicate("the minions are outnumbered")
def outnumbering_minions(context: Context) -> bool:
    run, foe = context.run, foe_of(context.run, context.target)
    return bool(foe and foe.minor) and run.world.get(context.target, Life).current < len(fighters(run))


@predicate("a Fireball has hit it")
def burnt(context: Context) -> bool:
    return bool(context.run.world.get(context.actor, Horde).tallies.get("burnt"))
