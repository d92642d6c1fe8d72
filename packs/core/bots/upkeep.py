"""Staying fit between fights: Abilities, breath and camp."""

from collections.abc import Iterator

from engine.api import Question, Sheet
from packs.core.bots.memory import Kit, Memory
from packs.core.bots.reading import Status, lines_of, missing, numbers_in, offered

SPECTER = "ability:core:raise_specter"
SUMMONS = (
    *("ability:core:summon_arcane_companion", SPECTER),
    *(
        "ability:core:summon_fire_elemental",
        "ability:core:summon_frost_elemental",
        "ability:core:raise_skeleton",
    ),
)
"""The strongest first."""
MAINTAINED = (
    *(
        "ability:core:sanctuary",
        "ability:core:infernal_weapon",
        "ability:core:sacred_weapon",
        "ability:core:weapon_infusion",
    ),
    *("ability:core:light_creation", "ability:core:night_vision"),
)
AETHER_FOR_SUMMONING = 10
SKELETON = "Raised Skeleton"
LOW_LIGHT, PLENTY_OF_LIGHT, TORCH_ROOMS = 8, 40, 20
WEARY = 10
MOST_CAMPS = 6
REPAIR_SUPPLIES = 2


def use_ability(question: Question, status: Status, memory: Memory) -> str | None:
    """Aether refills in the next room, so none is saved."""
    wanted = (offered(question, ability) for ability in _abilities_wanted(question, status))
    return next((each for each in wanted if each and memory.may(question.actor, each, 12)), None)


def _abilities_wanted(question: Question, status: Status) -> Iterator[str]:
    is_full = len(status.companions) >= 3
    has_skeleton = any(name.startswith(SKELETON) for name in status.companions)
    can_replace = offered(question, SPECTER) or (has_skeleton and offered(question, *SUMMONS))
    if is_full and can_replace and (status.wounds > 4 or missing(status.sanity) > 2):
        yield "ability:core:gravecaller"
    if not is_full:
        yield from SUMMONS
    elif has_skeleton:
        yield from SUMMONS[:-1]
    if missing(status.sanity) > 1:
        yield "ability:core:mental_healing"
    if status.wounds > 3 and status.exhaustion.value < WEARY - 2:
        yield "ability:core:wound_healing"
    if status.shows("Bleeding", "Poisoned", "Burning"):
        yield "ability:core:condition_removal"
    if status.aether.value >= AETHER_FOR_SUMMONING + 5 or status.level < 3:
        yield from MAINTAINED


def rest(question: Question, status: Status, memory: Memory) -> str | None:
    who = question.actor
    if (
        question.option("camp")
        and _needs_camp(status, memory.kits[who])
        and memory.may(who, "camp", MOST_CAMPS)
    ):
        return "camp"
    is_winded = status.toughness.value < status.toughness.maximum / 2
    if (
        is_winded
        and status.light > LOW_LIGHT + 5
        and question.option("breath")
        and memory.may(who, "breath", 2)
    ):
        return "breath"
    return None


def _needs_camp(status: Status, kit: Kit) -> bool:
    supplies = kit.supplies
    is_easy = kit.meals and supplies > 4
    return bool(
        (status.light <= LOW_LIGHT and supplies)
        or status.exhaustion.value >= WEARY
        or status.wounds >= (7 if is_easy else 10)
        or missing(status.sanity) >= (4 if is_easy else 6)
        or (supplies >= REPAIR_SUPPLIES and any(ware.is_broken for ware in kit.wares))
        or (is_easy and kit.count("Unattuned") and kit.count("Attunement Crystal") and status.wounds > 2)
        or (status.shows("Bleeding", "Poisoned") and kit.count("Bandage"))
    )


def plan_camp(question: Question, memory: Memory) -> str | None:
    status, outlook = Status.read(question.glance()), lines_of(question.sheet or Sheet())
    if numbers_in(outlook["Exhaustion before sleep"])[-1] + 3 >= status.exhaustion.maximum:
        return None
    return offered(question, *_tasks_wanted(question, status, outlook))


def _tasks_wanted(question: Question, status: Status, outlook: dict[str, str]) -> Iterator[str]:
    def planned(activity: str) -> int:
        option = question.option(activity)
        return sum(numbers_in(option.note)) if option else 0

    supplies = int(outlook["Crafting Supplies"])
    safety = next(numbers_in(value)[0] for value in outlook.values() if value.endswith("safe"))
    light = status.light + TORCH_ROOMS * planned("core:craft_torch")
    if light <= LOW_LIGHT * 2 or (light < PLENTY_OF_LIGHT and planned("core:craft_torch") and supplies > 2):
        yield "core:craft_torch"
    if outlook["Ration"] != "yes" or planned("core:cook"):
        yield "core:cook"
    yield from ("core:heal_a_condition", "core:attune")
    if missing(status.sanity) > 1:
        yield "core:pray"
    if status.shows("Unarmed") or supplies > 6:
        yield "core:repair"
    if status.shows("Bleeding") and outlook["Bandage"] == "0" and "Heal" not in outlook:
        yield "core:craft_bandage"
    is_frail = status.life < 14 or status.sanity.value < 4
    if (safety < 95 and is_frail and supplies > (light < TORCH_ROOMS)) or (safety < 75 and supplies > 3):
        yield "core:barricade"
