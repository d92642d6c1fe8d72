"""Hidden treasure, above or below ground, and what guards it."""

from engine.api import Catalog, Context, Dice, Effect, Tone, content, is_alive, script, with_article
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.rules import land
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.party import heroes, is_a
from packs.netherworld.rules.plain_dice import roll_product
from packs.netherworld.rules.rolls import save, save_roll, withstands
from packs.netherworld.rules.stores import change_store

CACHE_DICE = Dice.parse("3D6")


@script("3D6 × 3D6 rations in caverns, or as many necros of trinkets in canyons")
def open_the_cache(context: Context) -> None:
    run = context.run
    if land.on_the_map(run) and (store := land.terrain_here(run).hides):
        change_store(run, store, roll_product(run, CACHE_DICE, "Cache", "hidden here"))


@content
class SpringCacheTrap(Effect):
    """Unless it is disarmed, a random hero saves or loses 1 life, or 2 on a natural 1."""

    TAG = "spring_cache_trap"

    level: int
    disarmed_by: ClassId

    def apply(self, context: Context) -> None:
        run = context.run
        expert = next((who for who in heroes(run) if is_a(run, who, self.disarmed_by)), None)
        if expert and save(run, expert, self.level, "traps").passed:
            run.say(f"{run.name(expert)} disarms it.", Tone.GOOD)
            return
        victim = run.dice.pick(heroes(run))
        if not withstands(run, roll := save_roll(victim, self.level, "traps")):
            wound_hero(run, victim, 2 if roll.throw.natural == 1 else 1, context.origin)

    def describe(self, catalog: Catalog) -> str:
        return (
            f"unless {with_article(catalog.name('class', self.disarmed_by))} disarms it, a random hero "
            f"makes a level {self.level} save or loses 1 life, or 2 on a natural 1"
        )


@content
class LayCacheGhost(Effect):
    """Each hero loses 1 life, unless one of the class `laid_by` makes a save."""

    TAG = "lay_cache_ghost"

    level: int
    laid_by: ClassId

    def apply(self, context: Context) -> None:
        run = context.run
        priest = next((who for who in heroes(run) if is_a(run, who, self.laid_by)), None)
        if priest and save(run, priest, self.level, bonus=run.world.get(priest, Hero).level).passed:
            run.say(f"{run.name(priest)} lays it to rest.", Tone.GOOD)
            return
        for who in heroes(run):
            if is_alive(run, who):
                wound_hero(run, who, 1, context.origin)

    def describe(self, catalog: Catalog) -> str:
        priest = with_article(catalog.name("class", self.laid_by))
        return f"each hero loses 1 life, unless {priest} makes a level {self.level} save, adding the level"
