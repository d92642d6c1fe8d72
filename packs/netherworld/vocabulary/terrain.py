"""The rules of particular terrains and numbered hexes."""

from collections.abc import Iterator
from functools import partial
from math import prod

from engine.api import (
    Catalog,
    Context,
    Dice,
    Effect,
    Entity,
    Line,
    Odds,
    Offer,
    Option,
    Row,
    Run,
    TableId,
    Tone,
    apply_effects,
    content,
    cure,
    describe_effects,
    has_condition,
    is_alive,
    kill,
    odds_of_verb,
    script,
)
from packs.netherworld.components.party import Hero
from packs.netherworld.components.souls import PureSouls
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.entries.land import Challenge
from packs.netherworld.rules import land
from packs.netherworld.rules.challenges import FORAGING, party_chance, party_passes
from packs.netherworld.rules.days import roll_encounter
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.land_hooks import status_rows, timeless_offers
from packs.netherworld.rules.madness import change_madness, check_madness, madness_odds
from packs.netherworld.rules.odds import chance_to_pass, copy_of, foresee, totals
from packs.netherworld.rules.party import fighters, heroes, is_a
from packs.netherworld.rules.rolls import Roll, withstands
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.terms import DEFENCE
from packs.netherworld.vocabulary.afflictions import DARK_PLAGUE


@content
class Gust(Effect):
    """Adds dice to the roll that is about to be made or, with `against`, takes them from it."""

    TAG = "gust"

    dice: Dice
    against: bool = False

    def apply(self, context: Context) -> None:
        assert isinstance(context.subject, Roll)
        strength = context.run.roll(self.dice, "Wind", about="(its strength)")
        context.subject.extra.add("the wind", -strength if self.against else strength)

    def describe(self, catalog: Catalog) -> str:
        return f"{'-' if self.against else '+'}{self.dice} to it"


@foresee.register
def _gusts(verb: Gust, context: Context) -> list[Roll]:
    assert isinstance(context.subject, Roll)
    rolls = []
    for strength in totals(verb.dice):
        rolls.append(copy_of(context.subject))
        rolls[-1].extra.add("the wind", -strength if verb.against else strength)
    return rolls


@content
class Prospect(Effect):
    """The party's foraging save, for something other than food."""

    TAG = "prospect"

    save: Challenge
    success: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        if party_passes(context.run, self.save, FORAGING):
            apply_effects(self.success, context)
        else:
            context.run.say("The party finds nothing worth keeping.", Tone.DIM)

    def describe(self, catalog: Catalog) -> str:
        finds = describe_effects(self.success, catalog)
        return f"a level {self.save.level} foraging save{self.save.helpers(catalog)} (on a success: {finds})"


@odds_of_verb.register
def _prospect_odds(verb: Prospect, context: Context) -> Odds:
    return Odds(party_chance(context.run, verb.save, FORAGING))


@content
class Harrow(Effect):
    """The party crosses the Trenches: followers die, and each hero checks Madness and defends."""

    TAG = "harrow"

    level: int
    madness_modifier: int
    adds_level: tuple[ClassId, ...] = ()
    """To the Madness check."""

    def apply(self, context: Context) -> None:
        run, party = context.run, heroes(context.run)
        change_store(run, "captives", -stores(run).captives)
        for follower in [who for who in fighters(run) if who not in party]:
            kill(run, follower, context.origin)
        for who in party:
            self.cross(run, who)

    def callousness(self, run: Run, who: Entity) -> int:
        return self.madness_modifier + run.world.get(who, Hero).level * is_a(run, who, *self.adds_level)

    def defence(self, who: Entity) -> Roll:
        return Roll(who=who, stat=DEFENCE, level=self.level)

    def cross(self, run: Run, who: Entity) -> None:
        check_madness(run, who, self.callousness(run, who))
        if is_alive(run, who):
            roll = self.defence(who)
            if not withstands(run, roll):
                wound_hero(run, who, max(1, 1 - roll.margin), "the grasping dead")

    def describe(self, catalog: Catalog) -> str:
        callous = "".join(f", {catalog.name('class', each)} +level" for each in self.adds_level)
        return (
            f"captives and retainers die; "
            f"each hero makes a Madness check at {self.madness_modifier:+}{callous}, "
            f"and a level {self.level} defence, losing 1 life for each point by which it falls short"
        )


@odds_of_verb.register
def _harrowing_odds(verb: Harrow, context: Context) -> Odds:
    run = context.run
    fends = {who: chance_to_pass(run, verb.defence(who)) for who in heroes(run)}
    why = " ".join(
        f"{run.name(who)}: defence {chance:.0%}, "
        f"Madness {madness_odds(run, who, verb.callousness(run, who)).chance:.0%}."
        for who, chance in fends.items()
    )
    return Odds(prod(fends.values()), why=why, outcome="unhurt")


@content
class DigDeeper(Effect):
    """Rolls on a table, at +1 for each time that the party has done so in this hex."""

    TAG = "dig_deeper"

    table: TableId
    modifier: int = 0

    def apply(self, context: Context) -> None:
        tallies = land.here(context.run).tallies if land.on_the_map(context.run) else {}
        earlier = tallies.get(self.table, 0)
        tallies[self.table] = earlier + 1
        roll_encounter(context.run, self.table, earlier + self.modifier)

    def describe(self, catalog: Catalog) -> str:
        modified = f" with {self.modifier:+}" if self.modifier else ""
        return f"a roll on {catalog.name('table', self.table)}{modified}, at +1 for each earlier day of it"


@script("a pure soul, which cures the Dark Plague at the cost of 1 Madness")
def pure_soul(context: Context) -> None:
    context.run.world.state(PureSouls).held += 1
    context.run.say("One unborn soul was overlooked. The party takes it.", Tone.LOOT)


@timeless_offers
def souls_to_consume(run: Run) -> Iterator[Offer]:
    for who in fighters(run) if run.world.state(PureSouls).held else ():
        if has_condition(run, who, DARK_PLAGUE):
            label, detail = (
                f"{run.name(who)} consumes a pure soul",
                "It cures the Dark Plague, for 1 Madness.",
            )
            yield Option(f"pure_soul:{who}", label, detail=detail), partial(_consume_soul, run, who)


def _consume_soul(run: Run, who: Entity) -> None:
    run.world.state(PureSouls).held -= 1
    cure(run, who, DARK_PLAGUE)
    change_madness(run, who, 1)


@status_rows
def souls_held(run: Run) -> Iterator[Row]:
    if held := run.world.state(PureSouls).held:
        yield Line("Pure souls", str(held))
