"""The ways in which a foe may depart from the ordinary course of a meeting."""

from engine.api import Flag

ROUND_START, FELLED, ROUTED, LEFT_BEHIND = "round_start", "felled", "routed", "left_behind"
PARTING_BLOWS = "parting_blows"

WORDS = {
    "stat": {PARTING_BLOWS: "parting blows, for each hero who flees"},
    "moment": {
        ROUND_START: "each round",
        FELLED: "when the last falls",
        ROUTED: "on fleeing",
        LEFT_BEHIND: "when the party flees",
    },
    "roll_tag": {"turning": "Turn Undead", "strength": "strength", "vampirism": "vampirism"},
}


class NeverSurprises(Flag):
    """Never surprises."""

    TAG = "never_surprises"


class AttacksFirst(Flag):
    """Always attacks first."""

    TAG = "attacks_first"


class Outshoots(Flag):
    """Leaves no time for an opening volley."""

    TAG = "outshoots"


class AttacksEveryone(Flag):
    """Attacks the whole party at once."""

    TAG = "attacks_everyone"


class PassesArmour(Flag):
    """Its attacks ignore armour and shields."""

    TAG = "passes_armour"


class Shoots(Flag):
    """Its attacks are missiles."""

    TAG = "shoots"


class NeverPursues(Flag):
    """Does not strike at a party that flees."""

    TAG = "never_pursues"


class Hates(Flag):
    """Hates a hero."""

    TAG = "hates"


class FearsHolyWater(Flag):
    """Holy water harms it."""

    TAG = "fears_holy_water"


class SeeksCustodials(Flag):
    """Pays to be told where a Grey Custodial is."""

    TAG = "seeks_custodials"


class LosesTurn(Flag):
    """Loses the turn."""

    TAG = "loses_turn"


class AttacksOnSight(Flag):
    """Attacks on sight."""

    TAG = "attacks_on_sight"


class BeyondResurrection(Flag):
    """Cannot be resurrected."""

    TAG = "beyond_resurrection"
