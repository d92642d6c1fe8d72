"""A line for each grave, to suit how the run went."""

from engine.ecs.components import Outcome
from engine.runs.deeds import Deeds

NOTABLE_LUCK = 1.0
MANY_SLAIN = 25

_VICTORS = ("Went down, and came back.", "Not here. Look among the living.", "The grave was dug too soon.")
_LEAVERS = ("Knew when to leave.", "Lived, and does not talk of it.", "Had business elsewhere.")
_UNLUCKY = ("It was the dice.", "Was owed a good roll.", "Did the sums, and died of the remainder.")
_LUCKY = ("Cannot blame the dice.", "Had all the luck, and spent it.", "The dice did what they could.")
_HARMLESS = ("Harmed nobody.", "Never landed a blow.", "Meant to do more.")
_SLAYERS = ("Sent plenty ahead.", "Did not go alone.", "Won every fight but one.")
_RUNNERS = ("Ran well, until the last time.", "Should have run once more.")
_OTHERS = (
    "Just one more door.",
    "Was saving something for later.",
    "Thought the odds were fair.",
    "Nearly had it.",
    "Rests, at last, without a check.",
)


def _fitting(outcome: Outcome, deeds: Deeds) -> tuple[str, ...]:
    if outcome is not Outcome.DEATH:
        return _VICTORS if outcome is Outcome.VICTORY else _LEAVERS
    if abs(deeds.luck.deviations) > NOTABLE_LUCK:
        return _LUCKY if deeds.luck.deviations > 0 else _UNLUCKY
    if not deeds.damage_dealt:
        return _HARMLESS
    if deeds.fights_fled > 1:
        return _RUNNERS
    return _SLAYERS if sum(deeds.slain.values()) >= MANY_SLAIN and not deeds.fights_fled else _OTHERS


def epitaph(outcome: Outcome, deeds: Deeds, seed: int) -> str:
    lines = _fitting(outcome, deeds)
    return lines[seed % len(lines)]
