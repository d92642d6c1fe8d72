"""Verbs that give the party gear, scrolls and companions, or take them away."""

from typing import Literal

from engine.api import (
    ONE,
    Amount,
    Catalog,
    Context,
    Effect,
    Entity,
    Run,
    TableId,
    Tone,
    content,
    kill,
    roll_row,
    script,
)
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.heroes import PLAIN_SCROLL, ClassId, Gear, GearId, SpellId
from packs.netherworld.rules import advancement
from packs.netherworld.rules.equipment import can_use, class_of, kit_name, spell_on, stow
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.recruits import STARTING_LEVEL, recruit
from packs.netherworld.rules.spells import can_read
from packs.netherworld.vocabulary.heroes import OnHeroes


def award(run: Run, kit: Kit, finder: Entity | None = None) -> Entity:
    """To the finder or the first hero who can use it. A scroll goes to a caster, if there is one."""
    party = sorted(heroes(run), key=lambda who: who != finder)
    able = [who for who in party if can_use(run, who, run.catalog.get(Gear, kit.gear))]
    if spell := spell_on(run, kit):
        readers = [who for who in able if can_read(run, who, spell)]
        able = sorted(
            readers, key=lambda who: (not class_of(run, who).repertoire, not class_of(run, who).spells)
        )
    who = (able or party)[0]
    stow(run, who, kit)
    run.say(f"{run.name(who)} takes: {kit_name(run, kit)}.", Tone.LOOT)
    return who


def award_scroll(run: Run, spell: str) -> Entity:
    return award(run, Kit(run.world.new_id(), PLAIN_SCROLL, detail=spell))


@content
class Give(Effect):
    """Gear, for the target or else for the first hero who can use it."""

    TAG = "give"

    gear: GearId
    amount: Amount = ONE
    charges: Amount | None = None

    def apply(self, context: Context) -> None:
        for _ in range(self.amount.roll(context)):
            charges = self.charges.roll(context) if self.charges else 0
            award(context.run, Kit(context.run.world.new_id(), self.gear, charges=charges), context.target)

    def describe(self, catalog: Catalog) -> str:
        return (
            f"gain {'' if self.amount == ONE else f'{self.amount.text} × '}{catalog.name('gear', self.gear)}"
        )


@content
class Scroll(Effect):
    """A scroll of one `spell`, or of one from a `table`: netherworld_spells or wizard_spells."""

    TAG = "scroll"

    spell: SpellId | None = None
    table: TableId = "netherworld:netherworld_spells"

    def apply(self, context: Context) -> None:
        award_scroll(context.run, self.spell or roll_row(context.run, self.table).result)

    def describe(self, catalog: Catalog) -> str:
        if self.spell:
            return f"a scroll of {catalog.name('spell', self.spell)}"
        return f"a scroll from {catalog.name('table', self.table)}"


@content
class Recruit(Effect):
    """Someone joins the party: of a `hero_class`, or of the player's choosing."""

    TAG = "recruit"

    hero_class: ClassId | None = None
    role: Literal["hero", "ally"] = "ally"
    level: int = STARTING_LEVEL

    def apply(self, context: Context) -> None:
        recruit(context.run, self.hero_class, self.role, self.level)

    def describe(self, catalog: Catalog) -> str:
        return f"a {catalog.name('class', self.hero_class) if self.hero_class else 'hero'} joins the party"


class Slay(OnHeroes):
    """A hero dies outright."""

    TAG = "slay"

    def apply_to(self, context: Context) -> None:
        kill(context.run, context.target, context.origin)

    def told(self, catalog: Catalog) -> str:
        return "death"


@script("lose a level, until blessed")
def lose_level(context: Context) -> None:
    if context.run.world.has(context.target, Hero):
        advancement.lose_level(context.run, context.target)
