"""How much better off a survivor would be with a thing equipped. It rolls nothing and knows no secrets."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from math import log

from attrs import evolve

from engine.api import Bonus, Catalog, Entity, Modifiers, Run
from packs.core.components.combatants import Scores
from packs.core.components.things import Belongings, Thing
from packs.core.entries.anatomies import LOCATION_DIE, Anatomy
from packs.core.entries.items import Item
from packs.core.entries.powers import Power
from packs.core.modifiers.damage import Armour, ExtraDamage
from packs.core.rules.armour import armour_at
from packs.core.rules.attack_terms import ATTACKERS_BONUS, Attack, standard_attack
from packs.core.rules.belongings import item_of
from packs.core.rules.blows import Blow, add_bonuses
from packs.core.rules.checks import prepare
from packs.core.rules.damage_table import outcomes
from packs.core.rules.equipment import in_the_way, slots_for
from packs.core.rules.light import has_lasting_light
from packs.core.rules.people import HUMAN_ANATOMY
from packs.core.rules.variations import property_of
from packs.core.terms import BELT_SLOTS, Pool, Score, Skill, Slot

NOTICEABLE = 2.0

_LIGHT, _MASTERY, _BELT, _ODD_RULE = 150, 25, 5, 5
_SAVED_BY_A_DEFENCE = 0.7
_THROUGH_ONE_ARMOUR = 0.65
_PER_POINT: tuple[tuple[float, tuple[str, ...]], ...] = (
    (0.1, tuple(Skill)),
    (0.2, (Skill.PERCEPTION, Skill.RESOLVE, Score.INITIATIVE)),
    (0.4, (Score.MAGIC_RESISTANCE, Score.SLOTS)),
    (1, (Pool.AETHER, Pool.SANITY)),
    (-1.5, (Score.INCOMING_ATTACKS,)),
    (2.5, (Score.EXHAUSTION_RESISTANCE,)),
    (5, (Score.FREE_PARRIES, Score.FREE_REACTIONS, Score.COMPANIONS, Score.PENETRATION)),
)
"""What a point of each stat is worth, beyond its part in dealing and avoiding blows."""


class Appraisal:
    """Weighs many things against a survivor's gear as it is now."""

    def __init__(self, run: Run, who: Entity) -> None:
        self.run, self.who = run, who

    @cached_property
    def _things(self) -> list[Thing]:
        return _that_count(self.run, self.run.world.get(self.who, Belongings).things)

    @cached_property
    def _now(self) -> float:
        return _worth(self.run, self.who, self._things)

    def is_in_use(self, thing: Thing) -> bool:
        return thing.slot not in (None, *BELT_SLOTS) and any(each is thing for each in self._things)

    def after_change(self, thing: Thing, slot: Slot | None = None) -> list[Thing] | None:
        """The gear with this thing put on or, if it is in use, taken off. None if it cannot go on."""
        run, who = self.run, self.who
        others = [each for each in self._things if each is not thing]
        if slot is None and self.is_in_use(thing):
            return others
        if (slot := slot or item_of(run, thing).slot) is None:
            return None
        with having(run, who, self._things):
            if slot not in slots_for(run, who, evolve(thing, slot=None)):
                return None
            displaced = [each.id for each in in_the_way(run, who, thing, slot)]
        kept = [evolve(each, slot=None) if each.id in displaced else each for each in others]
        return [*kept, evolve(thing, slot=slot, count=1)]

    def merit(self, thing: Thing) -> float:
        """Roughly the per cent gained in fighting strength. For a thing in use, what it gives now."""
        if (gear := self.after_change(thing)) is None:
            return 0.0
        gain = _worth(self.run, self.who, gear) - self._now
        return -gain if self.is_in_use(thing) else gain

    def is_upgrade(self, thing: Thing) -> bool:
        wearable = thing.slot is None and item_of(self.run, thing).slot is not None
        return wearable and self.merit(thing) >= NOTICEABLE


def _that_count(run: Run, things: list[Thing]) -> list[Thing]:
    """What is equipped, what works from the pack, and the means of light."""
    items = [item_of(run, thing) for thing in things]
    fuels = _fuels(run.catalog)
    return [
        thing
        for thing, item in zip(things, items, strict=True)
        if thing.slot or item.rooms or item.id in fuels or (item.slot is None and item.granted)
    ]


@lru_cache(maxsize=8)
def _fuels(catalog: Catalog) -> set[str | None]:
    return {item.fuel for item in catalog.all(Item)}


@contextmanager
def having(run: Run, who: Entity, things: list[Thing]) -> Iterator[None]:
    held = run.world.get(who, Belongings)
    real, held.things = held.things, things
    try:
        yield
    finally:
        held.things = real


def _worth(run: Run, who: Entity, things: list[Thing]) -> float:
    with having(run, who, things):
        own, attack = Modifiers(run, who), standard_attack(run, who, who)
        base = run.world.get(who, Scores).base
        life = max(1, base[Pool.HEALTH] + base[Pool.TOUGHNESS] + own.bonus(Pool.HEALTH, Pool.TOUGHNESS))
        strength = _damage_dealt(run, attack, own) * life / _share_suffered(run, attack, own)
        stats = sum(worth * own.bonus(*stats) for worth, stats in _PER_POINT)
        extras = sum(_extras(run, thing) for thing in things if thing.slot not in (None, *BELT_SLOTS))
        return 100 * log(strength) + stats + extras + _LIGHT * has_lasting_light(run)


def _damage_dealt(run: Run, attack: Attack, own: Modifiers) -> float:
    who, stats = attack.attacker, (Score.COMBAT_SKILL, Score.ATTACK)
    check = prepare(run, who, attack.skill, *stats, modifier=ATTACKERS_BONUS, modifiers=own)
    return max(0.01, check.chance * mean_blow(attack, own))


def mean_blow(attack: Attack, own: Modifiers) -> float:
    """Of a plain hit, before armour and the target's nature."""
    blow = Blow(target=attack.attacker, origin="", type=attack.type)
    blow.add(attack.name, attack.dice)
    add_bonuses(blow, own, Score.ATTACK_DAMAGE)
    return sum(
        chance * sum(dealt.values())
        for dealt, chance in outcomes(tuple(blow.dice), blow.bonus, tuple(blow.typed_bonuses))
    )


def _share_suffered(run: Run, attack: Attack, own: Modifiers) -> float:
    who = attack.attacker
    parry = prepare(run, who, attack.skill, Score.COMBAT_SKILL, Score.DEFENCE, Score.PARRY, modifiers=own)
    dodge = prepare(run, who, Skill.DODGE, Score.DEFENCE, modifiers=own)
    parts = run.catalog.get(Anatomy, HUMAN_ANATOMY).parts
    through = sum(len(part.roll) * _THROUGH_ONE_ARMOUR ** armour_at(own, part) for part in parts)
    return (1 - _SAVED_BY_A_DEFENCE * max(parry.chance, dodge.chance)) * through / LOCATION_DIE.highest


def _extras(run: Run, thing: Thing) -> float:
    """A flat guess for each rule that the sums above cannot weigh."""
    powers: list[Power] = [
        item_of(run, thing),
        *(property_of(run.catalog, each) for each in thing.enchantments),
    ]
    odd_rules = sum(
        bool(power.action or power.triggers)
        + sum(
            bool(each.when) or not isinstance(each, Bonus | Armour | ExtraDamage) for each in power.modifiers
        )
        for power in powers
    )
    return _ODD_RULE * odd_rules + _MASTERY * bool(thing.mastery) + _BELT * (thing.slot is Slot.WAIST)
