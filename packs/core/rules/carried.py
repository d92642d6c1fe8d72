"""Everything that gives a combatant its modifiers and triggers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

from engine.api import (
    Carried,
    Catalog,
    Condition,
    Dead,
    Entity,
    Feature,
    Party,
    Run,
    Side,
    afflictions,
    carried_conditions,
    only,
    standing,
    until_change_in,
)
from packs.core.components.combatants import Gifts, Monster, Phantom, Survivor
from packs.core.components.places import Domain, Expedition
from packs.core.entries.creatures import Creature, Influence
from packs.core.entries.powers import Mastery, Trait, abilities_of
from packs.core.modifiers.combat import Aura
from packs.core.modifiers.flags import IgnoresArmourPenalties
from packs.core.rules.gear import carried_gear
from packs.core.rules.maintenance import maintained
from packs.core.rules.people import expedition, master_of, survivors

CO_OP = "core:co_op"


def carried(run: Run, who: Entity) -> list[Carried]:
    found = list(_own(run, who))
    party = run.world.state(Party).members
    if who in party and len(party) > 1:
        allies = [each for each in _people(run) if each != who]
        if allies and len(survivors(run)) > 1:
            found.append(_as_carried(run.catalog, Trait, CO_OP, 1, ""))
        found += _lent_by_allies(run, who, allies)
    if journey := expedition(run):
        if who not in party:
            found += _influence(run, who, run.world.get(journey.domain, Domain))
        found += _of_the_place(run, journey.domain, journey.area)
    return found


@until_change_in(carried_conditions)
def _of_the_place(run: Run, domain: Entity, area: Entity) -> list[Carried]:
    taints = afflictions(run, domain) + afflictions(run, area)
    return [_as_carried(run.catalog, Condition, each.condition, each.stacks, each.detail) for each in taints]


@lru_cache(maxsize=256)
def _as_carried(catalog: Catalog, kind: type[Feature], entry_id: str, stacks: int, detail: str) -> Carried:
    """The very same one each time, which is quick to compare."""
    return Carried(catalog.get(kind, entry_id), stacks, detail)


@until_change_in(Party, Dead, Monster)
def _people(run: Run) -> list[Entity]:
    return run.world.without(standing(run, Side.PARTY), Monster)


def _own(run: Run, who: Entity) -> Sequence[Carried]:
    if monster := run.world.find(who, Monster):
        return _nature(run.catalog, monster.creature, monster.level)
    if run.world.has(who, Survivor):
        powers, unhindered = _powers(run, who)
        return powers + carried_gear(run, who, unhindered)
    return ()


@until_change_in(only(Survivor, "masteries", "maintaining"), Gifts)
def _powers(run: Run, who: Entity) -> tuple[tuple[Carried, ...], bool]:
    survivor, gifts = run.world.get(who, Survivor), run.world.find(who, Gifts)
    masteries, kept_up = tuple(survivor.masteries.items()), tuple(survivor.maintaining)
    learnt, unhindered = _learnt(run.catalog, masteries, tuple(gifts.entries) if gifts else ())
    return learnt + maintained(run.catalog, masteries, kept_up), unhindered


@lru_cache(maxsize=256)
def _nature(catalog: Catalog, creature_id: str, level: int) -> tuple[Carried, ...]:
    creature = catalog.get(Creature, creature_id)
    traits = (Carried(catalog.get(Trait, each.trait), each.rank) for each in creature.traits)
    return Carried(creature), *traits, *map(Carried, creature.scaling_at(level))


@lru_cache(maxsize=64)
def _learnt(
    catalog: Catalog, masteries: tuple[tuple[str, int], ...], gifts: tuple[tuple[str, str], ...]
) -> tuple[tuple[Carried, ...], bool]:
    """Also says whether any of them lifts the penalties of armour."""
    features: list[Feature] = [catalog.get(Mastery, mastery) for mastery, _ in masteries]
    features += (each for mastery, tier in masteries for each in abilities_of(catalog, mastery, up_to=tier))
    features += (cast(Feature, catalog.entries[kind][entry_id]) for kind, entry_id in gifts)
    unhindered = any(type(each) is IgnoresArmourPenalties for feature in features for each in feature.granted)
    return tuple(map(Carried, features)), unhindered


def _lent_by_allies(run: Run, who: Entity, allies: list[Entity]) -> Iterator[Carried]:
    for ally in allies:
        for aura, lent in _auras(run, ally):
            if aura.reaches == "allies" or master_of(run, who) == ally:
                yield lent


@until_change_in(Monster, _powers, carried_gear, carried_conditions)
def _auras(run: Run, who: Entity) -> list[tuple[Aura, Carried]]:
    return [
        (aura, Carried(aura, each.stacks, each.detail, who))
        for each in (*_own(run, who), *carried_conditions(run, who))
        for aura in each.feature.granted
        if type(aura) is Aura
    ]


def _influence(run: Run, who: Entity, domain: Domain) -> list[Carried]:
    monster = run.world.find(who, Monster)
    if monster is None or domain.overseer_slain or run.catalog.get(Creature, monster.creature).role != "foe":
        return []
    return [_as_carried(run.catalog, Influence, domain.influence, 1, domain.influence_detail)]


READS = (
    *(_auras, _people, Phantom, only(Expedition, "domain", "area")),
    only(Domain, "overseer_slain", "influence", "influence_detail"),
)
"""All that `carried` reads."""
