"""Curses and diseases."""

from engine.api import Catalog, Context, content, d, has_condition, inflict, predicate, script
from packs.netherworld.classes import HALFLING
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.party import fighters, is_a
from packs.netherworld.rules.rolls import save
from packs.netherworld.vocabulary.heroes import OnHeroes

CURSED, ALTAR_CURSE = "netherworld:cursed", "netherworld:altar_curse"
DARK_PLAGUE, PLAGUE_PROOF = "netherworld:dark_plague", "netherworld:plague_proof"
PLAGUE_LEVEL = 10


@content
class Curse(OnHeroes):
    """-1 to defence or, from an `altar`, to attack. Curing `cursed` lifts either."""

    TAG = "curse"

    altar: bool = False

    def apply_to(self, context: Context) -> None:
        inflict(context.run, context.target, ALTAR_CURSE if self.altar else CURSED)

    def told(self, catalog: Catalog) -> str:
        return f"cursed (-1 to {'attack' if self.altar else 'defence'} rolls until blessed)"


@script(
    "lose 1 life if a D8 shows 1; companions catch it unless they make a level 10 save "
    "(halflings add half their level), which makes them immune for the adventure"
)
def plague_runs_its_course(context: Context) -> None:
    run, carrier = context.run, context.actor
    if run.roll(d(8), context.origin, about="(a wound on a 1)") == 1:
        wound_hero(run, carrier, 1, "the Dark Plague")
    for who in fighters(run):
        if not (has_condition(run, who, DARK_PLAGUE) or has_condition(run, who, PLAGUE_PROOF)):
            bonus = run.world.get(who, Hero).level // 2 if is_a(run, who, HALFLING) else 0
            inflict(
                run, who, PLAGUE_PROOF if save(run, who, PLAGUE_LEVEL, bonus=bonus).passed else DARK_PLAGUE
            )


@predicate("at full life")
def fully_healed(context: Context) -> bool:
    life = context.run.world.get(context.actor, Life)
    return life.current == life.maximum
