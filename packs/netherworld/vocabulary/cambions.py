"""A cambion grows into the other side of the family."""

from engine.api import Context, Option, choose, inflict, predicate, script
from packs.netherworld.components.blasphemous import Gifted
from packs.netherworld.entries.blasphemous import Die
from packs.netherworld.rules.gifts import MISSHAPEN, implant, random_gift

INHERITED: tuple[Die, ...] = ("red", "black")


def _unclaimed(context: Context) -> list[Die]:
    gifted = context.run.world.find(context.actor, Gifted)
    return [die for die in INHERITED if not gifted or die not in gifted.names]


@predicate("the hero lacks a red gift or a black one")
def has_more_to_inherit(context: Context) -> bool:
    return bool(_unclaimed(context))


@script("a random Abominable Gift of the red or the black die")
def inherit_a_gift(context: Context) -> None:
    run, who = context.run, context.actor
    options = ((Option(f"die:{die}", f"The {die} die"), die) for die in _unclaimed(context))
    syllable, gift = random_gift(
        run, choose(run, who, "gift_die", "Which table?", options), demonologist=True
    )
    implant(run, who, syllable.id, [(syllable, gift)])
    # A cambion's gift costs 2 on reactions, where another's costs 1.
    inflict(run, who, MISSHAPEN, quietly=True)
