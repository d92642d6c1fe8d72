"""Measures of a hero's level, and predicates about the foe, the gear and the hero."""

from typing import get_args

from engine.api import Catalog, Context, Predicate, content, measure, modifiers_of, predicate
from packs.netherworld.components.heroes import Training
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.flags import CannotAttack, Unhallowed
from packs.netherworld.entries.heroes import Expertise, Sort
from packs.netherworld.rules.equipment import class_of, sorts_ready
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.ranks import ABREAST, in_melee
from packs.netherworld.terms import Rank
from packs.netherworld.vocabulary.predicates import level

HELLSPAWN = ("demon", "chaos", "aberration")


@measure("level + 1")
def level_and_one(context: Context) -> int:
    return level.take(context) + 1


@measure("1 + half the level")
def one_and_half_level(context: Context) -> int:
    return 1 + level.take(context) // 2


@measure("the other half of the level")
def rest_of_level(context: Context) -> int:
    return level.take(context) - level.take(context) // 2


@predicate("the foe is hellspawn", clause="against hellspawn")
def facing_hellspawn(context: Context) -> bool:
    foe = foe_of(context.run, context.target)
    return foe is not None and foe.type in HELLSPAWN


@content
class Facing(Predicate):
    """The target is a foe of one of these ranks."""

    TAG = "facing"

    ranks: tuple[Rank, ...] = get_args(Rank)

    def holds(self, context: Context) -> bool:
        foe = foe_of(context.run, context.target)
        return foe is not None and foe.rank in self.ranks

    def describe(self, catalog: Catalog) -> str:
        if self.ranks == get_args(Rank):
            return "a foe is the cause"
        return f"the foe is a {' or '.join(self.ranks).replace('weird', 'weird monster')}"


@predicate("the foe is of the kind named when this was learnt")
def facing_named_foe(context: Context) -> bool:
    foe, skill = foe_of(context.run, context.target), context.carried and context.carried.feature
    named = context.run.world.ensure(context.actor, Training).named
    return foe is not None and isinstance(skill, Expertise) and named.get(skill.id) in (foe.id, foe.type)


@content
class Wielding(Predicate):
    """The actor has gear of one of these sorts ready."""

    TAG = "equipped"

    sorts: tuple[Sort, ...]

    def holds(self, context: Context) -> bool:
        return not sorts_ready(context.run, context.actor).isdisjoint(self.sorts)

    def describe(self, catalog: Catalog) -> str:
        names = ((sort, catalog.label("roll_tag", sort)) for sort in self.sorts)
        return "using " + " or ".join(
            name if sort.endswith("armour") else f"a {name}" for sort, name in names
        )


@predicate("the hero's class may use a bow")
def can_draw_a_bow(context: Context) -> bool:
    return "bow" in class_of(context.run, context.actor).uses


@predicate("in the melee")
def able_to_strike(context: Context) -> bool:
    return in_melee(context.run, context.actor) and not modifiers_of(context.run, context.actor).has(
        CannotAttack
    )


@predicate("in the front rank")
def in_front_rank(context: Context) -> bool:
    return context.actor in heroes(context.run)[:ABREAST]


@predicate("the hero has 3 or more Madness")
def half_mad(context: Context) -> bool:
    return context.run.world.get(context.actor, Hero).madness >= 3


@predicate("the hero has more than 1 life")
def can_bleed(context: Context) -> bool:
    return context.run.world.get(context.actor, Life).current > 1


@predicate("the hero cannot touch holy things")
def unhallowed(context: Context) -> bool:
    return modifiers_of(context.run, context.actor).has(Unhallowed)
