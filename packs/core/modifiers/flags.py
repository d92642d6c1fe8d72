"""Modifiers that are simply there or not. Each docstring is the rules text."""

from engine.api import Flag


class CannotAct(Flag):
    """Loses every turn."""

    TAG = "cannot_act"


class CannotHarm(Flag):
    """Cannot attack or use harmful Abilities."""

    TAG = "cannot_harm"


class SparesSource(Flag):
    """Cannot harm whoever caused this."""

    TAG = "spares_source"


class CannotMove(Flag):
    """Cannot flee or leave the room."""

    TAG = "cannot_move"


class Helpless(Flag):
    """Attacks against the bearer hit without a roll."""

    TAG = "helpless"


class Exposed(Flag):
    """Every hit on the bearer is critical."""

    TAG = "exposed"


class Hidden(Flag):
    """An attacker must first pass a Perception or Vigilance check."""

    TAG = "hidden"


class ActsLast(Flag):
    """Acts last in each round."""

    TAG = "acts_last"


class Disarmed(Flag):
    """The weapon is out of reach."""

    TAG = "disarmed"


class FreeAim(Flag):
    """Aiming costs nothing; a creature aims for the weak point."""

    TAG = "free_aim"


class CannotBeSurprised(Flag):
    """Cannot be surprised."""

    TAG = "cannot_be_surprised"


class OffGuard(Flag):
    """The next foes have surprise."""

    TAG = "off_guard"


class Unparriable(Flag):
    """Its attacks can be dodged, but not parried."""

    TAG = "unparriable"


class IgnoresReactionPenalty(Flag):
    """Takes no penalty for further Reactions."""

    TAG = "ignores_reaction_penalty"


class HuntsInPack(Flag):
    """Counts as one of a pack."""

    TAG = "hunts_in_pack"


class IgnoresCriticals(Flag):
    """Takes no extra damage from critical hits or at its weak point."""

    TAG = "ignores_criticals"


class IgnoresArmourPenalties(Flag):
    """Armour and helmets hinder no skill."""

    TAG = "ignores_armour_penalties"


class UnbreakableWeapon(Flag):
    """The weapon cannot break."""

    TAG = "unbreakable_weapon"


class SlowRecovery(Flag):
    """Regains half as much Toughness."""

    TAG = "slow_recovery"


class ShedsLight(Flag):
    """Needs no other light."""

    TAG = "sheds_light"


class CannotAttune(Flag):
    """Cannot attune at camp."""

    TAG = "cannot_attune"


class AlwaysSurprises(Flag):
    """Always takes foes by surprise, unless they cannot be."""

    TAG = "always_surprises"


class Untargetable(Flag):
    """Cannot be singled out by foes."""

    TAG = "untargetable"


class CannotDefend(Flag):
    """Makes no defence."""

    TAG = "cannot_defend"


class CannotCast(Flag):
    """Cannot cast spells or use magical actions."""

    TAG = "cannot_cast"


class IgnoresExhaustion(Flag):
    """Feels no Exhaustion."""

    TAG = "ignores_exhaustion"


class KeepsSanity(Flag):
    """Loses no Sanity."""

    TAG = "keeps_sanity"


class MaximumCriticals(Flag):
    """Critical hits deal the most that they can."""

    TAG = "maximum_criticals"


class TripleCriticals(Flag):
    """Critical hits deal triple damage."""

    TAG = "triple_criticals"


class HalvedToughness(Flag):
    """Maximum Toughness is halved."""

    TAG = "halved_toughness"


class SeesInDark(Flag):
    """Sees in the dark."""

    TAG = "sees_in_dark"


class MagicalWeapon(Flag):
    """Attacks count as magical."""

    TAG = "magical_weapon"


class IgnoresArmour(Flag):
    """Attacks ignore armour."""

    TAG = "ignores_armour"


class AvoidsEncounters(Flag):
    """Passes unseen by the foes of a new room."""

    TAG = "avoids_encounters"


class BreathesCalmly(Flag):
    """Catching breath leaves the Tension Die alone."""

    TAG = "breathes_calmly"
