"""The words that the Netherworld's content may use."""

from typing import Annotated, Literal

from engine.api import WordOf

ATTACK, DEFENCE, CASTING, SAVE = "attack_roll", "defence_roll", "casting_roll", "save_roll"
AGAINST = {stat: f"{stat}_against" for stat in (ATTACK, DEFENCE, CASTING, SAVE)}
"""For each roll, the stat by which a foe changes it."""
FOE_LEVEL, ATTACKS, MORALE, REACTION = "foe_level", "foe_attacks", "morale", "reaction_roll"

BEFORE_ROLL, AFTER_ROLL = "before_roll", "after_roll"
HITTING, ABOUT_TO_BE_WOUNDED, HURT, SLAIN, MET = "hitting", "about_to_be_wounded", "hurt", "slain", "met"
FIGHT_WON, NEW_DAY, CAME_HOME = "fight_won", "new_day", "came_home"

DAY, PLACE, ADVENTURE = "day", "place", "adventure"

RollTag = Annotated[str, WordOf("roll_tag")]
FoeType = Literal["undead", "demon", "aberration", "humanoid", "beast", "construct", "chaos"]
Rank = Literal["minion", "vermin", "weird", "boss"]

_ROLL_TAGS = (
    "poison fear magic fire lightning sleep traps curse stealth orientation foraging rest climbing puzzle"
)
_WEAPON_TAGS = "melee missile slashing crushing unarmed magical holy spell"

WORDS = {
    "stat": {
        ATTACK: "to attack rolls",
        DEFENCE: "to defence rolls",
        CASTING: "to casting rolls",
        SAVE: "to saves",
        AGAINST[ATTACK]: "to attacks on it",
        AGAINST[DEFENCE]: "to defence against it",
        AGAINST[CASTING]: "to spells cast at it",
        AGAINST[SAVE]: "to saves against it",
        FOE_LEVEL: "to its level",
        ATTACKS: "attack",
        MORALE: "to morale",
        REACTION: "to reaction rolls",
    },
    "moment": {
        BEFORE_ROLL: "before a roll",
        AFTER_ROLL: "after a roll",
        HITTING: "when it hits",
        ABOUT_TO_BE_WOUNDED: "when about to be wounded",
        HURT: "when wounded",
        SLAIN: "when slain",
        MET: "when met",
        FIGHT_WON: "after a victory",
        NEW_DAY: "each day",
        CAME_HOME: "on coming home",
    },
    "clock": {DAY: "day", PLACE: "hex or room", ADVENTURE: "adventure"},
    "roll_tag": {tag: tag for tag in f"{_ROLL_TAGS} {_WEAPON_TAGS}".split()},
}
