"""How much better off a survivor would be with a thing equipped. It rolls nothing and knows no secrets."""

from collections.abc import Callable, Hashable
from contextlib import nullcontext
from functools import lru_cache
from math import log
from typing import TypeVar

from engine.api import Bonus, Catalog, Dice, Entity, Modifiers, Run, modifiers_of
from packs.core.components.combatants import Scores
from packs.core.components.things import Belongings, Enchantment, Thing
from packs.core.entries.anatomies import LOCATION_DIE, Anatomy
from packs.core.entries.items import Item
from packs.core.entries.powers import Power
from packs.core.modifiers.damage import Armour, ExtraDamage
from packs.core.rules.armour import armour_at
from packs.core.rules.attack_terms import ATTACKERS_BONUS, PARRYING, Attack, standard_attack, weapon_skill
from packs.core.rules.belongings import belongings, copy_of, item_of
from packs.core.rules.blows import Blow, add_bonuses
from packs.core.rules.checks import prepare
from packs.core.rules.damage_table import outcomes
from packs.core.rules.equipment import equipped, in_the_way, is_wearable
from packs.core.rules.gear import is_disarmed
from packs.core.rules.light import has_lasting_light
from packs.core.rules.lost_weapons import as_if_not_disarmed, out_of_reach
from packs.core.rules.people import HUMAN_ANATOMY
from packs.core.rules.variations import property_of
from packs.core.terms import BELT_SLOTS, Pool, Score, Skill, Slot

T = TypeVar("T")

NOTICEABLE = 2.0

_LIGHT, _MASTERY, _BELT, _ODD_RULE = 150, 25, 5, 5
_OUTCLASSED = 4
"""No plain weapon makes up for having this many times less skill with it."""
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


def likeness(thing: Thing) -> Hashable:
    """Things that have the same serve alike."""
    return thing.item, thing.attuned, thing.enchantments, thing.mastery, thing.broken, thing.fuel > 0


class Appraisal:
    """Weighs many things against a survivor's gear as it is now."""

    def __init__(self, run: Run, who: Entity) -> None:
        self.run, self.who = run, who
        self._worth_now: float | None = None
        self._verdicts: dict[Hashable, bool] = {}

    def is_in_use(self, thing: Thing) -> bool:
        return thing.slot not in (None, *BELT_SLOTS) and any(
            each is thing for each in equipped(self.run, self.who)
        )

    def after_change(self, thing: Thing, slot: Slot | None = None) -> list[Thing] | None:
        """The gear with this thing put on or, if it is in use, taken off. None if it cannot go on."""
        run, who = self.run, self.who
        others = [each for each in belongings(run, who).things if each is not thing]
        if slot is None and self.is_in_use(thing):
            return others
        slot = slot or item_of(run, thing).slot
        if slot is None or not is_wearable(run, who, thing):
            return None
        displaced = [each.id for each in in_the_way(run, who, thing, slot)]
        kept = [
            copy_of(each, count=each.count, slot=None) if each.id in displaced else each for each in others
        ]
        return [*kept, copy_of(thing, count=1, slot=slot)]

    def merit(self, thing: Thing) -> float:
        """Roughly the per cent gained in fighting strength. For a thing in use, what it gives now."""
        if (gear := self.after_change(thing)) is None:
            return 0.0
        if self._worth_now is None:
            self._worth_now = _worth(self.run, self.who)
        # Rounded, or a gain of just NOTICEABLE would fall on either side of it.
        gain = round(supposing(self.run, self.who, gear, _worth) - self._worth_now, 9)
        return -gain if self.is_in_use(thing) else gain

    def is_upgrade(self, thing: Thing) -> bool:
        if thing.slot or (slot := item_of(self.run, thing).slot) is None:
            return False
        if (kind := likeness(thing)) not in self._verdicts:
            self._verdicts[kind] = self._is_worth_weighing(thing, slot) and self.merit(thing) >= NOTICEABLE
        return self._verdicts[kind]

    def _is_worth_weighing(self, thing: Thing, slot: Slot) -> bool:
        """Not so a spare of what is in use, a second light, or a plain weapon in unskilled hands."""
        run, who, item = self.run, self.who, item_of(self.run, thing)
        if item.skill and _is_plain(item, thing):
            base = run.world.get(who, Scores).base
            if base[item.skill] * _OUTCLASSED < base[weapon_skill(run, who)]:
                return False
        displaced = in_the_way(run, who, thing, slot)
        if item.category == "light" and all(_is_only_a_light(run, each) for each in (thing, *displaced)):
            return not has_lasting_light(run)
        return list(map(likeness, displaced)) != [likeness(thing)] or is_disarmed(run, who)


def _is_plain(item: Item, thing: Thing) -> bool:
    return not (item.relic or item.modifiers or item.triggers or item.action or thing.enchantments)


def _is_only_a_light(run: Run, thing: Thing) -> bool:
    item = item_of(run, thing)
    return item.category == "light" and not item.granted and _is_plain(item, thing)


def supposing(run: Run, who: Entity, things: list[Thing], work_out: Callable[[Run, Entity], T]) -> T:
    """What `work_out` would give if the survivor had these things instead of their own."""
    held, loadouts = run.world.get(who, Belongings), run.last_loadouts.copy()
    real, lost = held.things, out_of_reach(run, who)
    is_given_up = lost is not None and not any(each.id == lost.id and each.slot for each in things)
    try:
        with as_if_not_disarmed(run, who) if is_given_up else nullcontext():
            held.things = things
            return work_out(run, who)
    finally:
        held.things = real
        # Or the real gear would have to be sorted again.
        run.last_loadouts.update(loadouts)


def _worth(run: Run, who: Entity) -> float:
    own, attack = modifiers_of(run, who), standard_attack(run, who, who)
    base = run.world.get(who, Scores).base
    life = max(1, base[Pool.HEALTH] + base[Pool.TOUGHNESS] + own.total(Pool.HEALTH, Pool.TOUGHNESS).value)
    worth = 100 * log(_damage_dealt(run, attack, own) * life / _share_suffered(run, attack, own))
    for per_point, stats in _PER_POINT:
        worth += per_point * own.total(*stats).value
    for thing in equipped(run, who):
        if thing.slot not in BELT_SLOTS:
            worth += _ODD_RULE * _odd_rules(run.catalog, thing.item, thing.enchantments)
            worth += _MASTERY * bool(thing.mastery) + _BELT * (thing.slot is Slot.WAIST)
    return worth + _LIGHT * has_lasting_light(run)


def _damage_dealt(run: Run, attack: Attack, own: Modifiers) -> float:
    who, stats = attack.attacker, (Score.COMBAT_SKILL, Score.ATTACK)
    check = prepare(run, who, attack.skill, *stats, modifier=ATTACKERS_BONUS, modifiers=own)
    return max(0.01, check.chance * mean_blow(run, attack, own))


def mean_blow(run: Run, attack: Attack, own: Modifiers) -> float:
    """Of an ordinary hit, before armour and the target's nature."""
    blow = Blow(target=attack.attacker, origin="", type=attack.type)
    blow.add(attack.name, attack.dice)
    add_bonuses(blow, own, Score.ATTACK_DAMAGE)
    worn = (each for thing in equipped(run, attack.attacker) for each in thing.enchantments)
    rare = [entry.name for each in worn if (entry := property_of(run.catalog, each)).situational]
    return _mean_dealt(sum((dice for source, dice in blow.parts if source not in rare), Dice()))


@lru_cache(maxsize=256)
def _mean_dealt(dice: Dice) -> float:
    results = outcomes(tuple((sides, None) for sides in dice.sides), dice.plus)
    return sum(chance * sum(dealt.values()) for dealt, chance in results)


def _share_suffered(run: Run, attack: Attack, own: Modifiers) -> float:
    who = attack.attacker
    parry = prepare(run, who, attack.skill, *PARRYING, modifiers=own)
    dodge = prepare(run, who, Skill.DODGE, Score.DEFENCE, modifiers=own)
    parts = run.catalog.get(Anatomy, HUMAN_ANATOMY).parts
    through = sum(len(part.roll) * _THROUGH_ONE_ARMOUR ** armour_at(own, part) for part in parts)
    return (1 - _SAVED_BY_A_DEFENCE * max(parry.chance, dodge.chance)) * through / LOCATION_DIE.highest


@lru_cache(maxsize=512)
def _odd_rules(catalog: Catalog, item_id: str, enchantments: tuple[Enchantment, ...]) -> int:
    """How many rules a thing has that the sums above cannot weigh. Each gets a flat guess."""
    powers: list[Power] = [catalog.get(Item, item_id), *(property_of(catalog, each) for each in enchantments)]
    return sum(
        bool(power.action or power.triggers)
        + sum(
            bool(each.when) or not isinstance(each, Bonus | Armour | ExtraDamage) for each in power.modifiers
        )
        for power in powers
    )
