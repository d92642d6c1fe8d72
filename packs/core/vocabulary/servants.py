"""Servants: summoned, given up, or made of bones, a foe or the caster's shadow."""

from copy import deepcopy

from attrs import evolve

from engine.api import (
    TURN,
    Amount,
    Appearance,
    Catalog,
    Context,
    Effect,
    Entity,
    Run,
    Side,
    Tone,
    content,
    describe_effects,
    end_affliction,
    inflict,
    is_alive,
    join,
    kill,
    predicate,
    remove_from_play,
    script,
    standing,
)
from packs.core.components.combatants import Phantom
from packs.core.components.things import Belongings
from packs.core.entries.creatures import Creature, CreatureId
from packs.core.rules.belongings import belongings, item_of
from packs.core.rules.companions import dismiss, enthral, pick_servant, summon
from packs.core.rules.creatures import corpses
from packs.core.rules.people import look, servants, types_of
from packs.core.rules.placement import give_place
from packs.core.terms import CreatureType
from packs.core.vocabulary.icons import icons_of
from packs.core.vocabulary.workings import lift_from_all

FADING = "core:fading"
SHADOW_COLOUR = "#9080c0"
BONELESS = frozenset(
    (CreatureType.ASTRAL, CreatureType.CONSTRUCT, CreatureType.ELEMENTAL, CreatureType.PLANT)
)


def _bones(run: Run) -> list[Entity]:
    return [corpse for corpse in corpses(run) if BONELESS.isdisjoint(types_of(run, corpse))]


@predicate("a corpse with bones lies here")
def bones_near(context: Context) -> bool:
    return bool(_bones(context.run))


@script("the corpse is used up")
def consume_bones(context: Context) -> None:
    for corpse in _bones(context.run)[:1]:
        remove_from_play(context.run, corpse)


@script("the target becomes a companion for good")
def enslave(context: Context) -> None:
    enthral(context.run, context.actor, context.target)


@predicate("not a clone")
def no_clone(context: Context) -> bool:
    return not context.run.world.has(context.actor, Phantom)


@content
class Clone(Effect):
    """Brings in a copy of a survivor, with copies of all that they have but what is used up by use."""

    TAG = "clone"

    rounds: Amount

    def apply(self, context: Context) -> None:
        run, master = context.run, context.actor
        things = [evolve(each) for each in belongings(run, master).things if not item_of(run, each).consumed]
        shadow = Appearance(_shadow_name(run, master), look(run, master).glyph, SHADOW_COLOUR, proper=True)
        clone = run.world.spawn(*deepcopy(run.world.components(master)))
        run.world.put(clone, shadow, Phantom(master), Belongings(things))
        for icon in icons_of(run, clone):
            end_affliction(run, clone, icon, quietly=True)
        give_place(run, clone)
        join(run, clone, Side.PARTY)
        run.say(f"{run.name(clone)} stands up from the floor.", Tone.MAGIC)
        inflict(run, clone, FADING, clock=TURN, duration=self.rounds.roll(context), quietly=True)

    def describe(self, catalog: Catalog) -> str:
        return f"an exact copy joins the fight for {self.rounds.text} rounds, and its works end with it"


def _shadow_name(run: Run, master: Entity) -> str:
    name, taken = f"{run.name(master)}'s shadow", [run.name(each) for each, _ in run.world.each(Phantom)]
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in names if each not in taken)


class Dissipate(Effect):
    """Ends a clone, living or slain, with its servants and all that it laid on others."""

    TAG = "dissipate"

    def recipients(self, context: Context) -> list[Entity]:
        return standing(context.run, Side.PARTY)[:1]

    def apply(self, context: Context) -> None:
        run, clone = context.run, context.actor
        lift_from_all(run, clone)
        for servant in servants(run, clone):
            dismiss(run, servant)
        if is_alive(run, clone):
            kill(run, clone, context.origin, text=f"{run.name(clone)} thins to nothing.")

    def describe(self, catalog: Catalog) -> str:
        return "it dissipates"


@content
class Summon(Effect):
    """Brings in a companion."""

    TAG = "summon"

    creature: CreatureId

    def apply(self, context: Context) -> None:
        summon(context.run, context.actor, self.creature)

    def describe(self, catalog: Catalog) -> str:
        creature = catalog.get(Creature, self.creature)
        facts = [
            f"{creature.health} Health",
            f"Combat Skill {creature.combat_skill}",
            *(describe_effects(action.effects, catalog) for action in creature.actions),
            *(each.describe(catalog) for each in creature.modifiers),
        ]
        return f"one {creature.name_of_one()} joins as a companion ({'; '.join(facts)})"


@content
class SacrificeServant(Effect):
    """Destroys one of the actor's companions."""

    TAG = "sacrifice_servant"

    type: CreatureType

    def apply(self, context: Context) -> None:
        run, master = context.run, context.actor
        if fit := [each for each in servants(run, master) if self.type in types_of(run, each)]:
            dismiss(run, pick_servant(run, master, fit, "Which servant is given up?"))

    def describe(self, catalog: Catalog) -> str:
        return f"one {self.type.label} servant is destroyed"


@script("a corpse is used up")
def consume_corpse(context: Context) -> None:
    for corpse in corpses(context.run)[:1]:
        remove_from_play(context.run, corpse)
