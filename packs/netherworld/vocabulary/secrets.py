"""Verbs and predicates for the secrets that clues buy."""

from engine.api import (
    RUN,
    Catalog,
    Context,
    Effect,
    Fight,
    FightResult,
    Table,
    content,
    counted,
    has_condition,
    predicate,
    script,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.rules.advancement import add_casting, pick_spell, spells_of
from packs.netherworld.rules.attacks import wound_foe
from packs.netherworld.rules.awards import award_scroll
from packs.netherworld.rules.chronicle import note, times_done
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import entry_of
from packs.netherworld.rules.land import on_the_map, terrain_here
from packs.netherworld.rules.morale import fail_morale, tests_morale
from packs.netherworld.rules.objectives import aims
from packs.netherworld.rules.towns import charter_here
from packs.netherworld.terms import RollTag


@content
class Smite(Effect):
    """Harm that needs no roll."""

    TAG = "smite"

    wounds: int
    """Dealt to a boss or a weird monster."""
    minions: int = 0
    """How many vermin or minions it slays instead."""
    tags: tuple[RollTag, ...] = ("magical",)
    """What the harm counts as."""

    def apply(self, context: Context) -> None:
        minor = entry_of(context.run, context.target).minor
        harm = Harm(self.minions if minor else self.wounds, self.tags)
        wound_foe(context.run, context.target, harm, context.actor)

    def describe(self, catalog: Catalog) -> str:
        minions = f", or slays {counted(self.minions, 'minion')}" if self.minions else ""
        return f"deals {counted(self.wounds, 'wound')}{minions}"


@predicate("the foe is a boss or a weird monster")
def is_a_major_foe(context: Context) -> bool:
    return not entry_of(context.run, context.target).minor


@predicate("it is the first round, and the foes are neither vermin nor with a Final Boss")
def will_deal(context: Context) -> bool:
    run, fight = context.run, context.run.world.get(RUN, Fight)
    final = any(run.world.get(foe, Horde).final_boss for foe in fight.foes)
    return fight.round <= 1 and not final and entry_of(run, context.target).rank != "vermin"


@script("the foes let the party pass, and keep their treasure")
def be_let_past(context: Context) -> None:
    context.run.world.get(RUN, Fight).result = FightResult.AVOIDED


@predicate("the foe is one that tests morale")
def can_lose_nerve(context: Context) -> bool:
    return tests_morale(context.run, context.target)


@script("the foe fails a morale roll")
def break_nerve(context: Context) -> None:
    fail_morale(context.run, context.target)


@predicate("the party is in caverns, a shrine, a stronghold or a city")
def among_hiding_places(context: Context) -> bool:
    run = context.run
    if not on_the_map(run):
        return False
    return terrain_here(run).hiding_places or terrain_here(run).shrine or charter_here(run) is not None


@script("a scroll of any spell")
def chosen_scroll(context: Context) -> None:
    run = context.run
    spells = [each for each in run.catalog.all(Spell) if each.id in _scroll_spells(context)]
    award_scroll(run, pick_spell(run, context.actor, spells).id)


def _scroll_spells(context: Context) -> list[str]:
    tables = ("netherworld:wizard_spells", "netherworld:netherworld_spells")
    return [row.result for each in tables for row in context.run.catalog.get(Table, each).rows]


@script("one casting of a chosen Netherworld spell, for good")
def learn_a_netherworld_spell(context: Context) -> None:
    run, who = context.run, context.actor
    add_casting(run, who, pick_spell(run, who, spells_of(run, "netherworld")).id)


@script("one more casting of a spell that the hero has, for good")
def deepen_a_spell(context: Context) -> None:
    run, who = context.run, context.actor
    known = [run.catalog.get(Spell, each) for each in run.world.get(who, Hero).spells]
    add_casting(run, who, pick_spell(run, who, known).id)


@script("the next captive, if brought home, is worth a magic item and a treasure roll")
def name_a_prisoner(context: Context) -> None:
    state = aims(context.run)
    if not state.prisoners:
        state.captives_before_prisoner = times_done(context.run, "gained captives")
    state.prisoners += 1


@predicate("the hero does not bear it already")
def unmarked(context: Context) -> bool:
    return not has_condition(context.run, context.actor, "netherworld:disremembered")


@script("whoever gave the party a clue knows of it too")
def trust_the_informants(context: Context) -> None:
    if times_done(context.run, "left an informant alive"):
        note(context.run, "left a custodial known")
