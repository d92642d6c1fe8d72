"""The odd rules of Relics."""

from functools import lru_cache

from engine.api import (
    Amount,
    Bonus,
    Catalog,
    ConditionId,
    Context,
    Effect,
    Entity,
    Option,
    Run,
    Sheet,
    Tone,
    choose,
    content,
    inflict,
    measure,
    predicate,
    script,
    with_article,
)
from packs.core.components.combatants import Survivor
from packs.core.components.things import Enchantment
from packs.core.entries.creatures import CreatureId
from packs.core.entries.items import ItemId
from packs.core.entries.magic import MagicProperty, PropertyId
from packs.core.entries.powers import Ability, Mastery
from packs.core.rules.amulets import own_masteries, update_amulet
from packs.core.rules.attack_terms import Attack
from packs.core.rules.attacks import turn_on
from packs.core.rules.belongings import belongings, use_up
from packs.core.rules.blows import Blow
from packs.core.rules.companions import dismiss, summon
from packs.core.rules.creation import describe_mastery
from packs.core.rules.learning import lose_mastery
from packs.core.rules.magic_items import pick_for
from packs.core.rules.people import creature_of, level_of, master_of, servants
from packs.core.rules.pools import half, heal_by_magic
from packs.core.rules.weapon_choice import choose_weapon_for
from packs.core.vocabulary.fragments import harm_remains
from packs.core.vocabulary.servants import Summon


@script("+1 Ability Point")
def awaken_potential(context: Context) -> None:
    context.run.world.get(context.target, Survivor).ability_points += 1
    context.run.say(f"{context.run.name(context.target)} gains an Ability Point.", Tone.MAGIC)


@content
class Relearn(Effect):
    """The item whose trigger this is has one `property`, picked afresh each time."""

    TAG = "relearn"

    property: PropertyId

    def apply(self, context: Context) -> None:
        run, who = context.run, context.actor
        for thing in belongings(run, who).things:
            if context.carried and thing.id == context.carried.source:
                thing.enchantments = ()
                pick = pick_for(run, who, run.catalog.get(MagicProperty, self.property))
                thing.enchantments = (Enchantment(self.property, pick),)

    def describe(self, catalog: Catalog) -> str:
        bonuses = catalog.get(MagicProperty, self.property).modifiers
        amount = sum(each.amount.dice.plus for each in bonuses if isinstance(each, Bonus))
        return f"{amount:+} to a chosen skill until the next camp"


@content
class SummonHere(Effect):
    """Brings in a companion, and gives its master a `bond` whose source it is."""

    TAG = "summon_here"

    creature: CreatureId
    bond: ConditionId

    def apply(self, context: Context) -> None:
        run, who = context.run, context.actor
        servant = summon(run, who, self.creature)
        if servant in servants(run, who):
            inflict(run, who, self.bond, source=servant, quietly=True)

    def describe(self, catalog: Catalog) -> str:
        return (
            f"{with_article(catalog.name('creature', self.creature))} serves until the party leaves the room"
        )


@content
class CheatDeath(Effect):
    """The blow that would kill the actor does nothing but shatter their `item`, which heals them."""

    TAG = "cheat_death"

    item: ItemId
    heals: Amount

    def recipients(self, context: Context) -> list[Entity]:
        return [context.actor]

    def apply(self, context: Context) -> None:
        run, who, blow = context.run, context.actor, context.subject
        if isinstance(blow, Blow) and blow.amount:
            blow.amount = 0
            use_up(run, who, self.item)
            run.say(f"The {context.origin} takes {run.name(who)}'s death, and shatters.", Tone.MAGIC)
            heal_by_magic(run, who, self.heals.roll(context))

    def describe(self, catalog: Catalog) -> str:
        return f"the blow does nothing, the bearer heals {self.heals.text}, and this shatters"


@script("the servant is gone")
def break_bond(context: Context) -> None:
    if context.carried and context.carried.source is not None:
        dismiss(context.run, context.carried.source)


@script("the attack hits the attacker instead")
def turn_attack_back(context: Context) -> None:
    if isinstance(attack := context.subject, Attack):
        attack.cancelled = True
        turn_on(context.run, attack, attack.attacker)


@lru_cache(maxsize=4)
def _first_tier_servants(catalog: Catalog) -> list[str]:
    effects = (effect for each in catalog.all(Ability) if each.tier == 1 for effect in each.effects)
    return [effect.creature for effect in effects if isinstance(effect, Summon)]


@predicate("raised by a Tier 1 Ability")
def first_tier_servant(context: Context) -> bool:
    creature = creature_of(context.run, context.actor)
    return creature is not None and creature.id in _first_tier_servants(context.run.catalog)


@measure("half the master's level")
def half_of_masters_level(context: Context) -> int:
    return half(level_of(context.run, master_of(context.run, context.actor) or context.actor))


@script("one starting Mastery gives way to a new one, with as many Abilities")
def forget_mastery(context: Context) -> None:
    run, who = context.run, context.target
    survivor = run.world.get(who, Survivor)
    others = [each.id for each in run.catalog.all(Mastery) if each.id not in survivor.masteries]
    old = _choose_mastery(run, who, "Which Mastery is forgotten?", own_masteries(survivor))
    new = _choose_mastery(run, who, "Which Mastery takes its place?", others)
    survivor.masteries[new.id] = lose_mastery(run, survivor, old.id)
    if new.id == survivor.amulet_mastery:
        survivor.amulet_mastery = ""
    run.say(
        f"{run.name(who)} is no longer {with_article(old.name)}, but {with_article(new.name)}.", Tone.MAGIC
    )
    choose_weapon_for(run, who, new)
    update_amulet(run, who)


def _choose_mastery(run: Run, who: Entity, prompt: str, among: list[str]) -> Mastery:
    masteries = sorted((run.catalog.get(Mastery, each) for each in among), key=lambda each: each.name)
    choices = [(Option(each.id, each.name, detail=describe_mastery(run, each)), each) for each in masteries]
    return choose(run, who, "mastery", prompt, choices, sheet=Sheet())


@predicate("something else has stopped it")
def harm_is_stopped(context: Context) -> bool:
    return not harm_remains().holds(context)
