"""A survivor for the arena, from a hero file or by quick start."""

from itertools import cycle, islice

from attrs import evolve, field, frozen

from engine.api import Catalog, Dice, Entity, Name, Run
from packs.core.components.combatants import Scores, Survivor
from packs.core.components.drafts import Draft
from packs.core.entries.items import Item, ItemId
from packs.core.entries.powers import MasteryId, abilities_of
from packs.core.rules.belongings import add, make
from packs.core.rules.equipment import equip, in_the_way, slots_for
from packs.core.rules.levels import advance, can_advance
from packs.core.rules.pools import fill
from packs.core.rules.progression import XP_PER_LEVEL
from packs.core.rules.survivors import (
    ATTRIBUTES,
    FIRST_WEAPONS,
    STARTING_MAGIC_RESISTANCE,
    fill_in_quickly,
    from_draft,
    make_survivor,
    roll_attributes,
)
from packs.core.terms import Pool, Score, Skill

MAX_LEVEL = 1000


@frozen(kw_only=True)
class HeroFile:
    name: Name = "Hero"
    level: int = 1
    health: Dice = ATTRIBUTES[Pool.HEALTH]
    toughness: Dice = ATTRIBUTES[Pool.TOUGHNESS]
    aether: Dice = ATTRIBUTES[Pool.AETHER]
    sanity: Dice = ATTRIBUTES[Pool.SANITY]
    magic_resistance: int = STARTING_MAGIC_RESISTANCE
    masteries: tuple[MasteryId, ...] = ()
    equipment: tuple[ItemId, ...] = ()
    skills: dict[Skill, int] = field(factory=dict)

    @property
    def pools(self) -> dict[Pool, Dice]:
        return {
            Pool.HEALTH: self.health,
            Pool.TOUGHNESS: self.toughness,
            Pool.AETHER: self.aether,
            Pool.SANITY: self.sanity,
        }

    def __attrs_post_init__(self) -> None:
        if not 1 <= self.level <= MAX_LEVEL:
            raise ValueError(f"level must be from 1 to {MAX_LEVEL}, not {self.level}")
        for pool, dice in self.pools.items():
            least = 1 if pool in (Pool.HEALTH, Pool.SANITY) else 0
            if dice.lowest < least:
                raise ValueError(f"{pool.value} must be at least {least}, but {dice} can be {dice.lowest}")
        for name, score in (("magic_resistance", self.magic_resistance), *self.skills.items()):
            if score < 0:
                raise ValueError(f"{name} cannot be negative")


def enter(run: Run, hero: HeroFile | None, level: int | None = None) -> Entity:
    """A quick start rises to the level as in play. A hero file's scores are final, whatever its level."""
    if hero is None:
        draft = Draft(name="Hero", attributes=roll_attributes(run))
        fill_in_quickly(run, draft)
        weapon = FIRST_WEAPONS.get(draft.allotted[0])
        who = from_draft(run, draft)
        run.world.get(who, Survivor).xp += ((level or 1) - 1) * XP_PER_LEVEL
        while level and can_advance(run, who):
            advance(run, who)
        return _outfit(run, who, (weapon,) if weapon else ())
    hero = evolve(hero, level=level or hero.level)
    weapons = (item for item in hero.equipment if run.catalog.get(Item, item).category == "weapon")
    survivor = Survivor(
        level=hero.level, masteries=_tiers(run.catalog, hero), chosen_weapon=next(weapons, "")
    )
    attributes = {
        pool: run.roll(dice, pool.label, about="to start with") for pool, dice in hero.pools.items()
    }
    who = make_survivor(run, hero.name, survivor, attributes, hero.skills)
    run.world.get(who, Scores).base[Score.MAGIC_RESISTANCE] = hero.magic_resistance
    return _outfit(run, who, hero.equipment)


def _tiers(catalog: Catalog, hero: HeroFile) -> dict[str, int]:
    """Each Mastery starts at its first tier. A point for each further level goes round them in turn."""
    tiers = dict.fromkeys(hero.masteries, 1)
    for mastery in islice(cycle(list(tiers)), hero.level - 1):
        tiers[mastery] = min(tiers[mastery] + 1, abilities_of(catalog, mastery)[-1].tier)
    return tiers


def _outfit(run: Run, who: Entity, equipment: tuple[str, ...]) -> Entity:
    """Each item goes into the first free place that it fits, and otherwise into the pack."""
    for item in equipment:
        thing = add(run, who, make(run, item))
        if free := [slot for slot in slots_for(run, who, thing) if not in_the_way(run, who, thing, slot)]:
            equip(run, who, thing, free[0])
    fill(run, who, *Pool)
    return who
