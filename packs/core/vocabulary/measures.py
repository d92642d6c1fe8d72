"""Numbers that an amount can be read from."""

from math import ceil

from engine.api import Context, afflictions, allies, measure, modifiers_of
from packs.core.modifiers.flags import HuntsInPack
from packs.core.rules.darkness import active_results
from packs.core.rules.people import level_of
from packs.core.rules.pools import half, maximum
from packs.core.terms import Pool


@measure("level")
def level(context: Context) -> int:
    return level_of(context.run, context.actor)


@measure("half the level")
def half_level(context: Context) -> int:
    return half(level_of(context.run, context.actor))


@measure("each five levels")
def five_levels(context: Context) -> int:
    return ceil(level_of(context.run, context.actor) / 5)


@measure("D4 for each five levels")
def vitality(context: Context) -> int:
    return sum(
        each.stacks for each in afflictions(context.run, context.actor) if each.condition == "core:vitality"
    )


@measure("the damage dealt")
def dealt(context: Context) -> int:
    return context.results.get("dealt", 0)


@measure("half the damage dealt")
def half_dealt(context: Context) -> int:
    return half(context.results.get("dealt", 0))


@measure("half its maximum")
def half_maximum_health(context: Context) -> int:
    return half(maximum(context.run, context.actor, Pool.HEALTH))


@measure("(others of its pack)")
def pack_mates(context: Context) -> int:
    return sum(
        modifiers_of(context.run, ally).has(HuntsInPack) for ally in allies(context.run, context.actor)
    )


@measure("active Rising Darkness results")
def risen_darkness(context: Context) -> int:
    """The result that asks is one of them."""
    return active_results(context.run) + 1
