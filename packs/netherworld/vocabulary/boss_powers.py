"""The powers of bosses."""

from typing import Literal

from engine.api import (
    Catalog,
    Context,
    Dice,
    TableId,
    content,
    end_affliction,
    measure,
    predicate,
    roll_row,
    script,
    with_article,
)
from packs.netherworld.classes import DWARF
from packs.netherworld.components.dealings import Dealings
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.rules.equipment import in_slot
from packs.netherworld.rules.harm import harm_of, wound_hero
from packs.netherworld.rules.hordes import bring_in, kind_of, level_of
from packs.netherworld.rules.party import is_a
from packs.netherworld.rules.rolls import Roll, withstands
from packs.netherworld.terms import DEFENCE
from packs.netherworld.vocabulary.foe_powers import OwnDeed, add_life, horde_of
from packs.netherworld.vocabulary.heroes import Save
from packs.netherworld.wording import describe_outcomes

STARTING_AGE, PRIME, DWARVEN_PRIME, DECADE = 30, 40, 60, 10


@content
class Brood(OwnDeed):
    """The acting foe is joined by others. Their kind is rolled the first time, and is the same after that."""

    TAG = "brood"

    table: TableId

    def apply(self, context: Context) -> None:
        horde = horde_of(context)
        horde.brood = horde.brood or roll_row(context.run, self.table).result
        bring_in(context.run, horde.brood)

    def describe(self, catalog: Catalog) -> str:
        return f"joined by {catalog.name('table', self.table)} of one kind"


@content
class Reanimate(OwnDeed):
    """One more minion joins: of the retinue's kind or, with no retinue, of a kind from the table."""

    TAG = "reanimate"

    table: TableId

    def apply(self, context: Context) -> None:
        run, horde = context.run, horde_of(context)
        company = (kind_of(run, each) for _, each in run.world.each(Horde))
        retinue = horde.brood or next((foe.id for foe in company if foe.rank == "minion"), "")
        horde.brood = retinue or roll_row(run, self.table).result
        bring_in(run, horde.brood, 1)

    def describe(self, catalog: Catalog) -> str:
        return "the dead hero rises as one of its retinue"


@content
class SaveAtLevelOf(Save):
    """A save whose `level` is added to the foe's, or to the hero's Madness. The sane need not roll that."""

    TAG = "save_at"

    of: Literal["foe", "madness"]
    level: Dice = Dice()

    def apply_to(self, context: Context) -> None:
        run = context.run
        base = (
            level_of(run, context.actor) if self.of == "foe" else run.world.get(context.target, Hero).madness
        )
        context.results["level"] = base + self.level.plus
        if base:
            Save.apply_to(self, context)

    def told(self, catalog: Catalog) -> str:
        basis = "its level" if self.of == "foe" else "the hero's Madness"
        offset = f" {self.level.plus:+}" if self.level.plus else ""
        kind = f"{self.against} save" if self.against else "save"
        outcomes = describe_outcomes(self.outcomes, catalog)
        return f"{with_article(kind)} at {basis}{offset}{self.bonuses(catalog)}{outcomes}"


@script("+1 life for each Lictor's Eye that has fled since the last Lictor")
def hear_the_spies(context: Context) -> None:
    dealings = context.run.world.state(Dealings)
    add_life(context.run, context.actor, dealings.spies)
    dealings.spies = 0


@measure("decades past the prime")
def decades_past_prime(context: Context) -> int:
    prime = DWARVEN_PRIME if is_a(context.run, context.actor, DWARF) else PRIME
    years = context.carried.stacks if context.carried else 0
    return max(0, (STARTING_AGE + years - prime) // DECADE)


@script("lose ten years")
def rejuvenate(context: Context) -> None:
    assert context.carried and context.carried.affliction
    context.carried.affliction.stacks -= DECADE
    if context.carried.affliction.stacks <= 0:
        end_affliction(context.run, context.actor, context.carried.affliction)


@script("it has no life but its level, and dies at 0")
def live_by_level(context: Context) -> None:
    horde = horde_of(context)
    context.run.world.put(context.actor, Life(horde.level, horde.level))
    # It has no half-way mark to falter at.
    horde.tested_morale = True


@script("it loses 1 level in place of the wounds, or 2 to holy water")
def dwindle(context: Context) -> None:
    harm, horde = harm_of(context), horde_of(context)
    lost = min(horde.level, 2 if "holy" in harm.tags else 1)
    horde.level, horde.levels_lost = horde.level - lost, horde.levels_lost + lost
    # A Final Boss's extra life does not outlast its last level.
    harm.amount = lost if horde.level else context.run.world.get(context.actor, Life).current


@predicate("the hero holds a demonic weapon")
def holds_a_demonic_weapon(context: Context) -> bool:
    weapon = in_slot(context.run, context.target, "weapon")
    return weapon is not None and "demonic" in weapon.tags


@script("the weapon attacks its bearer, at the bearer's level")
def turn_on_the_bearer(context: Context) -> None:
    run, who = context.run, context.actor
    if not withstands(run, Roll(who=who, stat=DEFENCE, level=run.world.get(who, Hero).level)):
        wound_hero(run, who, 1, "a demonic weapon")
