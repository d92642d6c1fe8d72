"""The survivor that the bot makes, and how they grow."""

from engine.api import Question
from packs.core.bots.lore import ids
from packs.core.bots.memory import Memory
from packs.core.bots.reading import offered, status_at
from packs.core.terms import Skill

MASTERIES = ids("gravecaller zealot")
SKILLS = (
    *(Skill.BLUNT_WEAPONS, Skill.UNARMED_COMBAT),
    *(Skill.RESOLVE, Skill.SEARCH, Skill.ATHLETICS),
    *(Skill.DODGE, Skill.ENDURANCE, Skill.PERCEPTION),
    *(Skill.ACROBATICS, Skill.MEDICINE, Skill.STEALTH, Skill.REASON),
)
"""From the largest allotment to the smallest."""
OBJECTIVES = ids("rag_picker master_of_blunt_weapons blunt_damage_expert")
ABILITIES = ids(
    "corpse_explosion blood_shield raise_specter purifying_flames absolution necrolord divine_will sanctuary"
)
BENEFITS = ids("damage toughness")
"""Taken in turn."""
AETHER_WANTED = 15


def how_to_create(question: Question, memory: Memory) -> str | None:
    return offered(question, "by_hand")


def pick_mastery(question: Question, memory: Memory) -> str | None:
    return offered(question, *MASTERIES)


def allot_skill(question: Question, memory: Memory) -> str | None:
    return offered(question, *SKILLS)


def pick_objective(question: Question, memory: Memory) -> str | None:
    return offered(question, *OBJECTIVES)


def learn_ability(question: Question, memory: Memory) -> str | None:
    return offered(question, *ABILITIES)


def pick_benefit(question: Question, memory: Memory) -> str | None:
    status = status_at(question)
    if status.level > 2 and status.aether.maximum < AETHER_WANTED:
        return offered(question, *ids("aether"))
    return offered(question, BENEFITS[(status.level - 1) % len(BENEFITS)])
