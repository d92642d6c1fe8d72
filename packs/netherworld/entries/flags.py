"""Modifiers that are simply there or not. Each docstring is the rules text."""

from engine.api import Catalog, Flag, Modifier, content
from packs.netherworld.terms import RollTag


@content
class Unshaken(Modifier):
    """Passes every save of one kind, without a roll."""

    TAG = "unshaken"

    by: RollTag

    def describe(self, catalog: Catalog) -> str:
        return f"immune to {self.by}"


class CannotAct(Flag):
    """Cannot act, and is hit without a defence roll."""

    TAG = "cannot_act"


class CannotAttack(Flag):
    """Cannot attack."""

    TAG = "cannot_attack"


class CannotCast(Flag):
    """Cannot cast spells."""

    TAG = "cannot_cast"


class CannotFlee(Flag):
    """Cannot flee."""

    TAG = "cannot_flee"


class BarsFlight(Flag):
    """The party cannot flee from it."""

    TAG = "bars_flight"


class CannotHeal(Flag):
    """Cannot regain life."""

    TAG = "cannot_heal"


class NeedsNoFood(Flag):
    """Needs no food."""

    TAG = "needs_no_food"


class FixedGrip(Flag):
    """Cannot change weapons."""

    TAG = "fixed_grip"


class StandsFast(Flag):
    """Stays to fight when the party flees, unless all are below half their life and no healing is left."""

    TAG = "stands_fast"


class Forsaken(Flag):
    """Cannot be blessed or resurrected."""

    TAG = "forsaken"


class ShunsMagic(Flag):
    """Will not use magic items, scrolls or potions."""

    TAG = "shuns_magic"


class Unhallowed(Flag):
    """Cannot use holy water."""

    TAG = "unhallowed"


class ShunsSoulCubes(Flag):
    """Will not use soul cubes."""

    TAG = "shuns_soul_cubes"


class RerollsMadness(Flag):
    """Rerolls a failed Madness check."""

    TAG = "rerolls_madness"


class Hated(Flag):
    """Draws the foe's spare attacks."""

    TAG = "hated"


class ThrowsKnives(Flag):
    """May throw a light blade as a missile, at a further -1."""

    TAG = "throws_knives"


class OffHand(Flag):
    """Follows each turn's attack with another, made with a spare light weapon."""

    TAG = "off_hand"


class Negotiates(Flag):
    """Shifts a reaction roll by 1 if that avoids a fight, loosens a tongue or pleases a Lord."""

    TAG = "negotiates"


class SparesHands(Flag):
    """Heroes change weapons without losing a turn."""

    TAG = "spares_hands"


class TakesAlive(Flag):
    """Lets the party take a wanted boss alive."""

    TAG = "takes_alive"


class Guards(Flag):
    """Takes the attacks aimed at the hero with the least life."""

    TAG = "guards"


class NeverDeserts(Flag):
    """Never tests morale."""

    TAG = "never_deserts"


class OutOfReach(Flag):
    """Is not attacked."""

    TAG = "out_of_reach"
