"""Becoming Salamandrine."""

from attrs import evolve

from engine.api import (
    Catalog,
    Context,
    Effect,
    Entity,
    Option,
    Run,
    Tone,
    Total,
    apply_effects,
    choose,
    content,
    describe_effects,
    predicate,
    script,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.foes import Power
from packs.netherworld.rules.attacks import wound_foe
from packs.netherworld.rules.exploding import throw
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import level_of
from packs.netherworld.rules.management import hero_option
from packs.netherworld.rules.party import (
    heroes,
    leader,
)

SALAMANDRINE = (Power.KIND, "netherworld:salamandrine")
BURNING_BLOOD = 2


def is_salamandrine(run: Run, who: Entity) -> bool:
    return SALAMANDRINE in run.world.get(who, Hero).features


@predicate("the hero is Salamandrine")
def salamandrine(context: Context) -> bool:
    return context.run.world.has(context.target, Hero) and is_salamandrine(context.run, context.target)


@predicate("a Salamandrine is in the party")
def salamandrine_in_party(context: Context) -> bool:
    return any(is_salamandrine(context.run, who) for who in heroes(context.run))


@content
class Convert(Effect):
    """Any of the heroes may become Salamandrine."""

    TAG = "offer_conversion"

    refused: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        run = context.run
        mortals = [who for who in heroes(run) if not is_salamandrine(run, who)]
        left = list(mortals)
        while left and (who := self._volunteer(run, left)):
            left.remove(who)
            run.world.get(who, Hero).features.append(SALAMANDRINE)
            run.say(f"{run.name(who)} goes grey, and opens two more eyes.", Tone.MAGIC)
        if mortals and left == mortals:
            apply_effects(self.refused, context)

    def _volunteer(self, run: Run, mortals: list[Entity]) -> Entity | None:
        terms = " ".join(run.catalog.get(Power, SALAMANDRINE[1]).rules_text(run.catalog))
        choices: list[tuple[Option, Entity | None]] = [(Option("refuse", "Nobody", "n"), None)]
        choices += [(evolve(hero_option(run, who), detail=f"For ever. {terms}"), who) for who in mortals]
        return choose(run, leader(run), "conversion", "Who becomes one of them?", choices)

    def describe(self, catalog: Catalog) -> str:
        return f"any hero may become Salamandrine; if none will, {describe_effects(self.refused, catalog)}"


@script("the killer suffers a fire attack at +2")
def scald_the_killer(context: Context) -> None:
    run, foe = context.run, context.target
    if run.world.has(foe, Horde):
        level, bonus = level_of(run, foe), Total([("burning blood", BURNING_BLOOD)])
        if hits := throw(run, "Burning blood", bonus, level).hits(level):
            wound_foe(run, foe, Harm(hits, ("fire",)), context.actor)
