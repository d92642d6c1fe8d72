"""Healing, blessing, XP rolls and secrets."""

from engine.api import BACK, Entity, Option, Question
from packs.netherworld.bots.aims import HIDDEN_MAGIC_ITEM, Plan
from packs.netherworld.bots.reading import NEAR_DEATH, first
from packs.netherworld.views.glance import Status

_CURES = {
    "use:bind_a_wound": 1,
    "cast:netherworld:healing": 7,
    "use:drink_a_healing_potion": 8,
}
"""The least wound that is worth each."""
_WAYS_TO_CURE = tuple(_CURES)
WEAK = 5
_SKILLS = tuple(
    f"skill:netherworld:{skill}"
    for skill in (
        "withstand_pain",
        "double_attack",
        "whirlwind_of_steel",
        "stabbing_attack",
        "strong_will",
        "spot_weakness",
    )
)


def _patient(option: Option) -> Entity:
    """A deed's id ends with its target and, in the whole party's menu, with who does it."""
    return int(option.id.partition(":by:")[0].rpartition(":")[2])


def cure(question: Question, status: Status, at_most: int) -> Option | None:
    """For a hero with at most so much life. A bandage is never worth keeping."""
    lives = {each.entity: each for each in status.party}
    cures = [option for option in question.options if option.id.startswith(_WAYS_TO_CURE)]
    for way, worth in _CURES.items() if cures else ():
        for option in cures:
            if option.id.startswith(way) and (patient := lives.get(_patient(option))):
                wound = patient.full_life - patient.life
                if patient.life <= NEAR_DEATH or (wound >= worth and (worth == 1 or patient.life <= at_most)):
                    return option
    return None


def use_something(
    question: Question, status: Status, *, going_home: bool, cubes_to_keep: int
) -> Option | None:
    portal = first(question, "cast:netherworld:nether_portal")
    if portal and going_home and status.stores.soul_cubes > cubes_to_keep:
        return portal
    return cure(question, status, WEAK) or first(question, "cast:netherworld:blessing")


def learn(question: Question) -> Option | None:
    return first(question, "level", *_SKILLS)


def pick_secret(question: Question, plan: Plan) -> Option | None:
    return first(question, f"{plan.secret or HIDDEN_MAGIC_ITEM}:", BACK)
