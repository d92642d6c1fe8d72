"""A demonologist summons a hellspawn, and must keep hold of it."""

from functools import partial
from statistics import fmean

from engine.api import (
    Catalog,
    Context,
    Effect,
    Odds,
    Option,
    Table,
    choose,
    content,
    is_alive,
    predicate,
    script,
)
from packs.netherworld.components.heroes import Thrall
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.foes import Foe, FoeId
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.rules.odds import chance_to_pass, totals
from packs.netherworld.rules.retainers import disperse, enthral, go_wild, thralls_of
from packs.netherworld.rules.rolls import save, save_roll, withstands
from packs.netherworld.tables import BOSSES, WEIRD_MONSTERS
from packs.netherworld.vocabulary.circumstances import HELLSPAWN
from packs.netherworld.vocabulary.predicates import level

CONJURED_FROM = (WEIRD_MONSTERS, BOSSES)


def _summoning_odds(context: Context, foe: Foe) -> Odds:
    saves = (save_roll(context.actor, each, bonus=level.take(context)) for each in totals(foe.level))
    return Odds(fmean(chance_to_pass(context.run, each) for each in saves))


@content
class Conjure(Effect):
    """Summons a boss or weird monster of the player's choice."""

    TAG = "conjure"

    serves_as: ClassId
    """The class that it has in the party."""
    never: FoeId
    """A foe that cannot be summoned."""

    def apply(self, context: Context) -> None:
        run, who = context.run, context.actor
        listed = {row.result for table in CONJURED_FROM for row in run.catalog.get(Table, table).rows}
        listed.discard(self.never)
        known = [foe for foe in run.catalog.all(Foe) if foe.id in listed and foe.type in HELLSPAWN]
        options = (
            (
                Option(
                    f"foe:{foe.id}",
                    foe.name,
                    note=f"level {foe.level}, life {foe.life}",
                    odds=partial(_summoning_odds, context, foe),
                ),
                foe,
            )
            for foe in known
        )
        foe = choose(run, who, "conjure", "Summon what?", options)
        strength = run.roll(foe.level, "Level", about=f"of {foe.name}")
        if save(run, who, strength, bonus=level.take(context)).passed:
            life = max(1, run.roll(foe.life, "Life", about=f"of {foe.name}"))
            enthral(run, self.serves_as, Thrall(foe.id, who, 1, life), strength, life)
        else:
            run.say("Nothing answers.")

    def describe(self, catalog: Catalog) -> str:
        return (
            "a save at a chosen hellspawn's level, adding the hero's, summons it for this fight; "
            "the save is made again each round, and a failure turns it on its summoner"
        )


@script("its summoner saves at its level, adding their own, or it goes wild")
def strain_at_the_bond(context: Context) -> None:
    run, thrall = context.run, context.actor
    master = run.world.get(thrall, Thrall).master
    if not (
        is_alive(run, master)
        and withstands(run, save_roll(master, level.take(context), bonus=run.world.get(master, Hero).level))
    ):
        go_wild(run, thrall)


@predicate("a hellspawn serves the hero")
def holds_a_thrall(context: Context) -> bool:
    return bool(thralls_of(context.run, context.actor))


@script("it disperses without attacking")
def dismiss_thralls(context: Context) -> None:
    for who in thralls_of(context.run, context.actor):
        disperse(context.run, who)
