"""Healing, blessing, XP rolls and secrets."""

from engine.api import Option, Question
from packs.netherworld.bots.aims import Plan
from packs.netherworld.bots.reading import NEAR_DEATH, first, labelled
from packs.netherworld.views.glance import Status

_CURES = {
    "use:bind_a_wound": 1,
    "use:lay_on_hands": 4,
    "cast:netherworld:healing": 7,
    "use:drink_a_healing_potion": 8,
}
"""The least wound that is worth each."""
_WAYS_TO_CURE = tuple(_CURES)
WEAK = 5
_SKILLS = ("Withstand Pain", "Double Attack", "Whirlwind", "Stabbing", "Strong Will", "Spot Weakness")


def _patient(question: Question, option: Option) -> str:
    """The patient is named last in a spell's label, first in a potion's, or else has the turn."""
    user = option.label.rpartition(": ")[0] or question.prompt.removesuffix("'s turn")
    return user if "potion" in option.id else option.label.partition(" on ")[2] or user


def cure(question: Question, status: Status, at_most: int) -> Option | None:
    """For a hero with at most so much life. A bandage is never worth keeping."""
    lives = {each.name: each for each in status.party}
    cures = [option for option in question.options if option.id.startswith(_WAYS_TO_CURE)]
    for way, worth in _CURES.items() if cures else ():
        for option in cures:
            if option.id.startswith(way) and (patient := lives.get(_patient(question, option))):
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
    return first(question, "level") or labelled(question, *_SKILLS)


def pick_secret(question: Question, plan: Plan) -> Option | None:
    wanted = labelled(question, plan.secret or "A hidden magic item")
    return wanted or first(question, "back")
