"""Everything that gives a combatant its modifiers and triggers."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from engine.api import Carried, Entity, Modifier, Run, Side, Trigger, carried_conditions, side_of, standing
from packs.core.components import Belongings, Monster, Survivor
from packs.core.entries.creatures import Creature, Influence
from packs.core.entries.items import Item
from packs.core.entries.powers import Ability, Mastery, Trait
from packs.core.modifiers import Aura, Disarmed, IgnoresArmourPenalties
from packs.core.rules.people import current_domain, expedition, master_of
from packs.core.terms import BELT_SLOTS, Slot

DUAL_WIELDING = "core:dual_wielding"


@frozen
class _Hindrance:
    name: str
    granted: Sequence[Modifier]
    triggers: Sequence[Trigger] = ()


def carried(run: Run, who: Entity) -> list[Carried]:
    found = _own(run, who)
    if side_of(run, who) is Side.PARTY:
        found += _lent_by_allies(run, who)
    elif influence := _influence(run, who):
        found.append(influence)
    if journey := expedition(run):
        in_the_air = carried_conditions(run, journey.domain) + carried_conditions(run, journey.area)
        found += (evolve(each, affliction=None) for each in in_the_air)
    return found


def _own(run: Run, who: Entity) -> list[Carried]:
    if monster := run.world.find(who, Monster):
        creature = run.catalog.get(Creature, monster.creature)
        traits = [Carried(run.catalog.get(Trait, each.trait), each.rank) for each in creature.traits]
        return [Carried(creature), *traits, *map(Carried, creature.scaling_at(monster.level))]
    if survivor := run.world.find(who, Survivor):
        learnt = list(_learnt(run, survivor))
        return learnt + list(_gear(run, who, learnt + carried_conditions(run, who)))
    return []


def _learnt(run: Run, survivor: Survivor) -> Iterator[Carried]:
    for mastery in survivor.masteries:
        yield Carried(run.catalog.get(Mastery, mastery))
    for ability in run.catalog.all(Ability):
        if ability.tier <= survivor.masteries.get(ability.mastery, 0):
            yield Carried(ability)


def _gear(run: Run, who: Entity, others: list[Carried]) -> Iterator[Carried]:
    flags = {type(modifier) for each in others for modifier in each.feature.granted}
    weapons_held = 0
    tools_counted = set()
    for thing in run.world.ensure(who, Belongings).things:
        item = run.catalog.get(Item, thing.item)
        if item.slot is None and thing.item not in tools_counted:
            tools_counted.add(thing.item)
            yield Carried(item)
        if item.slot is None or thing.slot is None or thing.slot in BELT_SLOTS or thing.broken:
            continue
        if item.category == "weapon":
            weapons_held += Disarmed not in flags
            # Only the main weapon strikes and parries.
            if Disarmed in flags or thing.slot is Slot.OFF_HAND:
                continue
        yield Carried(item)
        yield from (Carried(run.catalog.get(Trait, trait)) for trait in item.traits)
        if item.penalties and IgnoresArmourPenalties not in flags:
            yield Carried(_Hindrance(item.name, item.penalties))
    if weapons_held == 2:
        yield Carried(run.catalog.get(Trait, DUAL_WIELDING))


def _lent_by_allies(run: Run, who: Entity) -> Iterator[Carried]:
    for ally in standing(run, Side.PARTY):
        if ally == who:
            continue
        for each in _own(run, ally) + carried_conditions(run, ally):
            for aura in each.feature.granted:
                if isinstance(aura, Aura) and (aura.reaches == "allies" or master_of(run, who) == ally):
                    yield Carried(aura, each.stacks, each.detail, ally)


def _influence(run: Run, who: Entity) -> Carried | None:
    domain, monster = current_domain(run), run.world.find(who, Monster)
    if domain is None or monster is None or domain.overseer_slain:
        return None
    if run.catalog.get(Creature, monster.creature).role != "foe":
        return None
    return Carried(run.catalog.get(Influence, domain.influence), detail=domain.influence_detail)
