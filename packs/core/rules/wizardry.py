"""What wizard mode can bring into a run of Ker Nethalas."""

from functools import singledispatch

from attrs import evolve

from engine.api import Context, Encounter, Entity, Entry, Run, Tone, apply_effects, queue_encounter
from packs.core.components.combatants import Survivor
from packs.core.components.histories import Ambitions
from packs.core.entries.creatures import Creature, Influence
from packs.core.entries.items import Item
from packs.core.entries.magic import MagicProperty, PotionAge
from packs.core.entries.objectives import Boon, Objective
from packs.core.entries.places import CampActivity, Trap
from packs.core.entries.powers import Ability, LevelBenefit, Mastery, Trait
from packs.core.rules.belongings import make
from packs.core.rules.companions import summon
from packs.core.rules.domains import detail_of
from packs.core.rules.gifts import bestow
from packs.core.rules.loot import find, find_item
from packs.core.rules.magic_items import item_for, roll_enchantment
from packs.core.rules.people import current_domain
from packs.core.rules.potions import roll_potion
from packs.core.rules.traps import trigger
from packs.core.rules.weapon_choice import choose_weapon_for


@singledispatch
def conjure(entry: Entry, run: Run, who: Entity) -> bool | None:
    """`who` is a survivor. None leaves the entry to the engine, and False refuses it."""
    return None


@conjure.register
def _creature(creature: Creature, run: Run, who: Entity) -> bool:
    if creature.role == "companion":
        summon(run, who, creature.id)
    else:
        queue_encounter(run, Encounter(foe=creature.id))
    return True


@conjure.register
def _item(item: Item, run: Run, who: Entity) -> bool:
    find_item(run, who, item.id)
    return True


@conjure.register
def _magic_property(entry: MagicProperty, run: Run, who: Entity) -> bool:
    enchantment = roll_enchantment(run, who, entry, rarity=1)
    thing = make(run, item_for(run, entry))
    find(run, who, evolve(thing, rarity=1, attuned=True, enchantments=(enchantment,)))
    return True


@conjure.register
def _potion_age(age: PotionAge, run: Run, who: Entity) -> bool:
    find(run, who, evolve(roll_potion(run), age=age.id))
    return True


@conjure.register
def _mastery(mastery: Mastery, run: Run, who: Entity) -> bool:
    run.world.get(who, Survivor).masteries.setdefault(mastery.id, 1)
    run.say(f"{run.name(who)} has the {mastery.name} Mastery.", Tone.MAGIC)
    choose_weapon_for(run, who, mastery)
    return True


@conjure.register
def _ability(ability: Ability, run: Run, who: Entity) -> bool:
    """With all that comes before it in its tree."""
    masteries = run.world.get(who, Survivor).masteries
    if ability.mastery not in masteries:
        conjure(run.catalog.get(Mastery, ability.mastery), run, who)
    masteries[ability.mastery] = max(masteries[ability.mastery], ability.tier)
    run.say(f"{run.name(who)} learns {ability.name}.", Tone.MAGIC)
    return True


@conjure.register
def _gift(gift: Trait | Boon, run: Run, who: Entity) -> bool:
    bestow(run, who, gift)
    run.say(f"{run.name(who)} gains {gift.name}.", Tone.MAGIC)
    return True


@conjure.register
def _benefit(entry: LevelBenefit | CampActivity, run: Run, who: Entity) -> bool:
    apply_effects(entry.effects, Context(run, who, who, entry.name))
    return bool(entry.effects)


@conjure.register
def _trap(trap: Trap, run: Run, who: Entity) -> bool:
    trigger(run, who, trap)
    return True


@conjure.register
def _influence(influence: Influence, run: Run, who: Entity) -> bool:
    if domain := current_domain(run):
        domain.influence, domain.influence_detail = influence.id, detail_of(run, influence)
        run.say(f"While the Overseer lives, the other foes here are {influence.name}.", Tone.WARNING)
    return domain is not None


@conjure.register
def _objective(objective: Objective, run: Run, who: Entity) -> bool:
    run.world.ensure(who, Ambitions).pursuing.setdefault(objective.id, 0)
    run.say(f"{run.name(who)} takes up {objective.name}. {objective.task}")
    return True
