"""Foes who take prisoners, or burn them."""

from attrs import frozen

from engine.api import (
    Catalog,
    Context,
    Effect,
    apply_effects,
    describe_effects,
    inflict,
    predicate,
    script,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Life
from packs.netherworld.rules.bribes import pays_one_of
from packs.netherworld.rules.capture import knock_out
from packs.netherworld.rules.furnaces import burn_captives
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import (
    heroes,
)
from packs.netherworld.rules.towns import charter_here

WANTED_ALIVE = "netherworld:wanted_alive"


@script("they fight to take prisoners: a hero at 0 life who is left behind goes to the nearest slave pens")
def take_prisoners(context: Context) -> None:
    run, terms = context.run, meeting(context.run)
    terms.hostile = terms.capturing = True
    for who in heroes(run):
        inflict(run, who, WANTED_ALIVE, quietly=True)


@script("a foe's blow that would kill only stuns")
def fall_senseless(context: Context) -> None:
    run, who, harm = context.run, context.actor, context.subject
    assert isinstance(harm, Harm)
    if who in meeting(run).fallen:
        harm.amount = 0
    elif run.world.has(context.target, Horde) and harm.amount >= run.world.get(who, Life).current:
        harm.amount = 0
        knock_out(run, who)


@predicate("in a stronghold or a city")
def in_a_town(context: Context) -> bool:
    return charter_here(context.run) is not None


@frozen(kw_only=True)
class RunFurnace(Effect):
    """For a toll the foes keep the peace, and will burn the party's captives."""

    TAG = "run_a_furnace"

    toll: int
    refused: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        refusal = "" if charter_here(context.run) else "They will try to take the party alive."
        if pays_one_of(context.run, [("necros", self.toll)], refusal):
            burn_captives(context.run)
        else:
            apply_effects(self.refused, context)

    def describe(self, catalog: Catalog) -> str:
        refused = describe_effects(self.refused, catalog)
        return f"{self.toll} necros buys peace and the use of their furnace; if refused, {refused}"
