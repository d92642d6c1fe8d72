"""The book's terms, and the words that content may use for stats, moments and clocks."""

from enum import StrEnum
from typing import Self


class Term(StrEnum):
    """A word as files write it, with the label that players read."""

    label: str

    def __new__(cls, word: str, label: str = "") -> Self:
        term = str.__new__(cls, word)
        term._value_ = word
        term.label = label or word.replace("_", " ").title()
        return term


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


class Score(Term):
    """The stats that are neither skills nor pools."""

    MAGIC_RESISTANCE = "magic_resistance"
    EXHAUSTION_RESISTANCE = "exhaustion_resistance"
    COMBAT_SKILL = "combat_skill"
    VIGILANCE = "vigilance"
    CHECKS = "checks", "to all checks"
    SKILLS = "skills", "to all skills"
    MOVEMENT = "movement", "to attack, Dodge, Acrobatics and Stealth"
    ATTACK = "attack", "to attack"
    DEFENCE = "defence", "to defend"
    PARRY = "parry", "to parry"
    INCOMING_ATTACKS = "incoming_attacks", "to attacks against the bearer"
    OPPOSING_DEFENCE = "opposing_defence", "to defence against the bearer"
    REACTION_PENALTY = "reaction_penalty", "to the penalty for each further Reaction"
    FREE_PARRIES = "free_parries", "free parry a round"
    INITIATIVE = "initiative", "to Initiative"
    ACTIONS = "actions", "Standard Action a round"
    DAMAGE = "damage", "damage"
    ATTACK_DAMAGE = "attack_damage", "damage on attacks"
    PHYSICAL_DAMAGE = "physical_damage", "physical damage"
    SPELL_DAMAGE = "spell_damage", "damage on spells"
    INCOMING_DAMAGE = "incoming_damage", "to damage taken"
    MINIMUM_DAMAGE = "minimum_damage", "damage at the least on a hit"
    CRITICAL_MULTIPLIER = "critical_multiplier", "to the doubling of critical hits"
    FREE_REACTIONS = "free_reactions", "free Reaction a round"
    TENSION_STEPS = "tension_steps", "step to the Tension Die"
    FULL_PRICE_SALES = "full_price_sales", "sales at full price to each merchant"
    PENETRATION = "penetration", "armour ignored"
    DREAD = "dread", "Sanity lost each round by an opponent who fails a Resolve check"
    SANITY_LOSS = "sanity_loss", "to every loss of Sanity"
    MADNESS = "madness", "to Madness rolls"
    XP = "xp", "to every gain of XP"
    CAMP_CHECK = "camp_check", "to the Camp Check"
    SLOTS = "slots", "item slots"
    COMPANIONS = "companions", "companion"
    FORCING = "forcing", "to force a lock"
    LOCKPICKING = "lockpicking", "to pick a lock"
    DISARMING = "disarming", "to disarm a trap"
    AVOIDING_TRAPS = "avoiding_traps", "to avoid a trap"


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


class When(Term):
    """Moments at which triggers fire and Reactions are offered. The target is the other party, if any."""

    SPAWNED = "spawned", "on arriving"
    ROUND_START = "round_start", "each round"
    CHECK_FAILED = "check_failed", "on failing a check"
    OUTROLLED = "outrolled", "on losing an opposed check"
    FUMBLING = "fumbling", "on a fumble"
    USING_POWER = "using_power", "on using an Ability"
    ATTACKING = "attacking", "when attacking"
    DEALING_DAMAGE = "dealing_damage", "before rolling damage"
    DAMAGE_ROLLED = "damage_rolled", "after rolling damage"
    ALLY_TAKING_DAMAGE = "ally_taking_damage", "when an ally is about to take damage"
    DYING = "dying", "when a blow would kill"
    CAUGHT_IN_AREA = "caught_in_area", "when a foe's action reaches the whole party"
    SEARCHED = "searched", "on a successful Search"
    CONTAINER_OPENED = "container_opened", "on opening a container"
    LOCK_OPENED = "lock_opened", "on opening a lock"
    TRAP_DISARMED = "trap_disarmed", "on disarming a trap"
    CHECK_PASSED = "check_passed", "on passing a check"
    AMBUSHED_FOES = "ambushed_foes", "on surprising foes"
    COINS_GAINED = "coins_gained", "on gaining coins"
    DARKNESS_ROLLED = "darkness_rolled", "after a Rising Darkness roll"
    DOMAIN_ENTERED = "domain_entered", "on entering a new Domain"
    ROOM_LEFT = "room_left", "on leaving a room"
    ATTACKED = "attacked", "when attacked"
    TARGETED = "targeted", "when targeted"
    HIT = "hit", "on a hit"
    CRITICAL_HIT = "critical_hit", "on a critical hit"
    STRUCK = "struck", "when hit"
    PARRIED = "parried", "after a parry"
    DEFENDED = "defended", "after an attack on the bearer"
    TAKING_DAMAGE = "taking_damage", "when about to take damage"
    WOUNDED = "wounded", "when wounded"
    DEALT_DAMAGE = "dealt_damage", "on dealing damage"
    FOE_DEFEATED = "foe_defeated", "when a foe falls"
    HEALTH_GONE = "health_gone", "on losing the last Health"
    VICTORY = "victory", "after a victory"
    ROOM_ENTERED = "room_entered", "on entering a room"
    BREATH_CAUGHT = "breath_caught", "on catching breath"
    CAMPED = "camped", "after camping"


class Until(Term):
    """The clocks that conditions and limited uses are counted on, besides the engine's."""

    ATTACK = "attack", "attack"
    DEFENCE = "defence", "defence"
    CHECK = "check", "check"
    ROUND = "round", "round of the fight"
    ROOM = "room", "room"
    CAMP = "camp", "camp"
    DOMAIN = "domain", "Domain"
    MAGICAL_HEALING = "magical_healing", "first magical healing"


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


def _labels(*terms: type[Term]) -> dict[str, str]:
    return {term.value: term.label for kind in terms for term in kind}


STAT_LABELS = _labels(Skill, Score) | {pool.value: f"maximum {pool.label}" for pool in Pool}
WORDS = {
    "unit": {"¢": "coins"},
    "stat": STAT_LABELS,
    "moment": _labels(When),
    "clock": _labels(Until),
    "condition_tag": _labels(Tag),
}
