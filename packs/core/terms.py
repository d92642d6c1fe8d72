"""The book's terms, and the words that content may use for stats, moments and clocks."""

from enum import StrEnum
from functools import partial
from typing import Self


def _titled(word: str) -> str:
    return word.replace("_", " ").title()


class Term(StrEnum):
    """A word as files write it, with the label that players read."""

    label: str

    def __new__(cls, word: str, label: str = "") -> Self:
        term = str.__new__(cls, word)
        term._value_ = word
        term.label = label or _titled(word)
        return term


def _word(labels: dict[str, str], word: str, label: str = "") -> str:
    """For a word that is no field's type. Rules look these up constantly, which is slow with an enum."""
    labels[word] = label or _titled(word)
    return word


_SCORES: dict[str, str] = {}
_MOMENTS: dict[str, str] = {}
_CLOCKS: dict[str, str] = {}
_stat, _moment, _clock = partial(_word, _SCORES), partial(_word, _MOMENTS), partial(_word, _CLOCKS)


class Skill(Term):
    ACROBATICS = "acrobatics"
    ATHLETICS = "athletics"
    BLUNT_WEAPONS = "blunt_weapons"
    DODGE = "dodge"
    ENDURANCE = "endurance"
    LARCENY = "larceny"
    MEDICINE = "medicine"
    PERCEPTION = "perception"
    POLEARMS = "polearms"
    REASON = "reason"
    RESOLVE = "resolve"
    SEARCH = "search"
    SLASHING_WEAPONS = "slashing_weapons"
    STEALTH = "stealth"
    UNARMED_COMBAT = "unarmed_combat"


WEAPON_SKILLS = (Skill.SLASHING_WEAPONS, Skill.BLUNT_WEAPONS, Skill.POLEARMS, Skill.UNARMED_COMBAT)
BASE_SKILLS = dict.fromkeys(Skill, 0) | {
    Skill.ACROBATICS: 10,
    Skill.ATHLETICS: 10,
    Skill.DODGE: 10,
    Skill.PERCEPTION: 20,
    Skill.RESOLVE: 10,
    Skill.UNARMED_COMBAT: 20,
}
SKILL_CAP = 80
SKILL_USES = {
    Skill.ACROBATICS: "Keeps you on your feet, and out of pits.",
    Skill.ATHLETICS: "Forces locks, and breaks a grip.",
    Skill.BLUNT_WEAPONS: "Fights with cudgels, hammers and maces. The second room holds a cudgel.",
    Skill.DODGE: "Avoids blows and most traps, and lets you flee.",
    Skill.ENDURANCE: "Withstands poison, disease and draining magic.",
    Skill.LARCENY: "Picks locks and disarms traps, given the tools.",
    Skill.MEDICINE: "Makes a bandage work.",
    Skill.PERCEPTION: "Wins Initiative, and spots traps.",
    Skill.POLEARMS: "Fights with spears and staves. The second room holds a pilum.",
    Skill.REASON: "Makes sense of what the dead left written.",
    Skill.RESOLVE: "Guards your Sanity, which most undead test in every round.",
    Skill.SEARCH: "Finds food, supplies and coins.",
    Skill.SLASHING_WEAPONS: "Fights with knives, swords and axes. The second room holds a dagger.",
    Skill.STEALTH: "Takes foes by surprise.",
    Skill.UNARMED_COMBAT: "Fights with fists and brawling weapons, and when your weapon is lost.",
}


class Pool(Term):
    """As a stat, each is its own maximum."""

    HEALTH = "health"
    TOUGHNESS = "toughness"
    AETHER = "aether"
    SANITY = "sanity"


POOL_USES = {
    Pool.HEALTH: "It heals slowly, and at 0 comes death.",
    Pool.TOUGHNESS: "It takes damage before Health does, and comes back easily.",
    Pool.AETHER: "It pays for Abilities, and refills in each new room.",
    Pool.SANITY: "Horrors and the dark wear it down. At 0 comes a Madness.",
}


class Score:
    """The stats that are neither skills nor pools."""

    MAGIC_RESISTANCE = _stat("magic_resistance")
    EXHAUSTION_RESISTANCE = _stat("exhaustion_resistance")
    COMBAT_SKILL = _stat("combat_skill")
    VIGILANCE = _stat("vigilance")
    CHECKS = _stat("checks", "to all checks")
    SKILLS = _stat("skills", "to all skills")
    MOVEMENT = _stat("movement", "to attack, Dodge, Acrobatics and Stealth")
    ATTACK = _stat("attack", "to attack")
    DEFENCE = _stat("defence", "to defend")
    PARRY = _stat("parry", "to parry")
    INCOMING_ATTACKS = _stat("incoming_attacks", "to attacks against the bearer")
    OPPOSING_DEFENCE = _stat("opposing_defence", "to defence against the bearer")
    REACTION_PENALTY = _stat("reaction_penalty", "to the penalty for each further Reaction")
    FREE_PARRIES = _stat("free_parries", "free parry a round")
    INITIATIVE = _stat("initiative", "to Initiative")
    ACTIONS = _stat("actions", "Standard Action a round")
    DAMAGE = _stat("damage", "damage")
    ATTACK_DAMAGE = _stat("attack_damage", "damage on attacks")
    PHYSICAL_DAMAGE = _stat("physical_damage", "physical damage")
    SPELL_DAMAGE = _stat("spell_damage", "damage on spells")
    INCOMING_DAMAGE = _stat("incoming_damage", "to damage taken")
    MINIMUM_DAMAGE = _stat("minimum_damage", "damage at the least on a hit")
    CRITICAL_MULTIPLIER = _stat("critical_multiplier", "to the doubling of critical hits")
    FREE_REACTIONS = _stat("free_reactions", "free Reaction a round")
    TENSION_STEPS = _stat("tension_steps", "step to the Tension Die")
    FULL_PRICE_SALES = _stat("full_price_sales", "sales at full price to each merchant")
    PENETRATION = _stat("penetration", "armour ignored")
    DREAD = _stat("dread", "Sanity lost each round by an opponent who fails a Resolve check")
    SANITY_LOSS = _stat("sanity_loss", "to every loss of Sanity")
    MADNESS = _stat("madness", "to Madness rolls")
    XP = _stat("xp", "to every gain of XP")
    CAMP_CHECK = _stat("camp_check", "to the Camp Check")
    SLOTS = _stat("slots", "item slots")
    COMPANIONS = _stat("companions", "companion")
    FORCING = _stat("forcing", "to force a lock")
    LOCKPICKING = _stat("lockpicking", "to pick a lock")
    DISARMING = _stat("disarming", "to disarm a trap")
    AVOIDING_TRAPS = _stat("avoiding_traps", "to avoid a trap")


class DamageType(Term):
    ACID = "acid"
    AIR = "air"
    ARCANE = "arcane"
    BLUNT = "blunt"
    COLD = "cold"
    EARTH = "earth"
    FIRE = "fire"
    SACRED = "sacred"
    INFERNAL = "infernal"
    NECROTIC = "necrotic"
    PIERCING = "piercing"
    POISON = "poison"
    PSYCHIC = "psychic"
    SLASHING = "slashing"
    WATER = "water"


PHYSICAL = (DamageType.BLUNT, DamageType.PIERCING, DamageType.SLASHING)


class CreatureType(Term):
    ANIMAL = "animal"
    ASTRAL = "astral"
    PLANT = "plant"
    DEMON = "demon"
    ELEMENTAL = "elemental"
    UNDEAD = "undead"
    HUMANOID = "humanoid"
    CONSTRUCT = "construct"


class Slot(Term):
    MAIN_HAND = "main_hand", "main hand"
    OFF_HAND = "off_hand", "off hand"
    HEAD = "head", "head"
    TORSO = "torso", "body"
    ARMS = "arms", "arms"
    LEGS = "legs", "legs"
    HANDS = "hands", "hands"
    FEET = "feet", "feet"
    NECK = "neck", "neck"
    FINGER = "finger", "finger"
    WAIST = "waist", "waist"
    BACK = "back", "back"
    HIP = "hip", "hip"
    BELT_1 = "belt_1", "belt 1"
    BELT_2 = "belt_2", "belt 2"
    BELT_3 = "belt_3", "belt 3"
    BELT_4 = "belt_4", "belt 4"


BELT_SLOTS = (Slot.BELT_1, Slot.BELT_2, Slot.BELT_3, Slot.BELT_4)
SLOT_ROOM = {Slot.FINGER: 2, Slot.HIP: 3}


class When:
    """Moments at which triggers fire and Reactions are offered. The target is the other party, if any."""

    SPAWNED = _moment("spawned", "on arriving")
    ROUND_START = _moment("round_start", "each round")
    CHECK_FAILED = _moment("check_failed", "on failing a check")
    OUTROLLED = _moment("outrolled", "on losing an opposed check")
    FUMBLING = _moment("fumbling", "on a fumble")
    USING_POWER = _moment("using_power", "on using an Ability")
    ATTACKING = _moment("attacking", "when attacking")
    DEALING_DAMAGE = _moment("dealing_damage", "before rolling damage")
    DAMAGE_ROLLED = _moment("damage_rolled", "after rolling damage")
    ALLY_TAKING_DAMAGE = _moment("ally_taking_damage", "when an ally is about to take damage")
    DYING = _moment("dying", "when a blow would kill")
    CAUGHT_IN_AREA = _moment("caught_in_area", "when a foe's action reaches the whole party")
    SEARCHED = _moment("searched", "on a successful Search")
    CONTAINER_OPENED = _moment("container_opened", "on opening a container")
    LOCK_OPENED = _moment("lock_opened", "on opening a lock")
    TRAP_DISARMED = _moment("trap_disarmed", "on disarming a trap")
    CHECK_PASSED = _moment("check_passed", "on passing a check")
    AMBUSHED_FOES = _moment("ambushed_foes", "on surprising foes")
    COINS_GAINED = _moment("coins_gained", "on gaining coins")
    DARKNESS_ROLLED = _moment("darkness_rolled", "after a Rising Darkness roll")
    DOMAIN_ENTERED = _moment("domain_entered", "on entering a new Domain")
    ROOM_LEFT = _moment("room_left", "on leaving a room")
    ATTACKED = _moment("attacked", "when attacked")
    TARGETED = _moment("targeted", "when targeted")
    HIT = _moment("hit", "on a hit")
    CRITICAL_HIT = _moment("critical_hit", "on a critical hit")
    STRUCK = _moment("struck", "when hit")
    PARRIED = _moment("parried", "after a parry")
    DEFENDED = _moment("defended", "after an attack on the bearer")
    TAKING_DAMAGE = _moment("taking_damage", "when about to take damage")
    WOUNDED = _moment("wounded", "when wounded")
    DEALT_DAMAGE = _moment("dealt_damage", "on dealing damage")
    FOE_DEFEATED = _moment("foe_defeated", "when a foe falls")
    HEALTH_GONE = _moment("health_gone", "on losing the last Health")
    VICTORY = _moment("victory", "after a victory")
    ROOM_ENTERED = _moment("room_entered", "on entering a room")
    BREATH_CAUGHT = _moment("breath_caught", "on catching breath")
    CAMPED = _moment("camped", "after camping")


class Until:
    """The clocks that conditions and limited uses are counted on, besides the engine's."""

    ATTACK = _clock("attack", "attack")
    DEFENCE = _clock("defence", "defence")
    CHECK = _clock("check", "check")
    ROUND = _clock("round", "round of the fight")
    ROOM = _clock("room", "room")
    CAMP = _clock("camp", "camp")
    DOMAIN = _clock("domain", "Domain")
    MAGICAL_HEALING = _clock("magical_healing", "first magical healing")


class Tag(Term):
    """Kinds of condition."""

    TREATABLE = "treatable", "A bandage at camp removes it."
    INCAPACITATING = "incapacitating", "A Defensive Maneuver can throw it off."
    MADNESS = "madness", "A lasting Madness."
    DARKNESS = "rising_darkness", "It counts as an active Rising Darkness result."


class Delivery(StrEnum):
    """A context's tags: how its effects arrive."""

    DEED = "deed"
    """The actor's own action or Ability, so its damage bonuses count."""
    MAGICAL = "magical"


def _labels(terms: type[Term]) -> dict[str, str]:
    return {term.value: term.label for term in terms}


STAT_LABELS = _labels(Skill) | _SCORES | {pool.value: f"maximum {pool.label}" for pool in Pool}
WORDS = {
    "unit": {"¢": "coins"},
    "stat": STAT_LABELS,
    "moment": _MOMENTS,
    "clock": _CLOCKS,
    "condition_tag": _labels(Tag),
}
