"""Staying fit between fights: Abilities, breath and camp."""

from collections.abc import Iterator

from engine.api import Question, Sheet
from packs.core.bots.memory import Kit, Memory
from packs.core.bots.reading import Status, lines_of, missing, numbers_in, offered
from packs.core.rules.companions import COMPANION_LIMIT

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
AETHER_TO_SPARE = 15
"""Enough to maintain an Ability and still summon."""
SUMMONING_LEVEL = 3
"""Below it there is nothing dear to save Aether for."""
SKELETON = "Raised Skeleton"
LOW_LIGHT, PLENTY_OF_LIGHT, TORCH_ROOMS = 8, 40, 20
WEARY = 10
HARDEST_TASK = 3
"""In Exhaustion, with a point to spare."""
MOST_CAMPS = 6
REPAIR_SUPPLIES = 2


def use_ability(question: Question, status: Status, memory: Memory) -> str | None:
    """Aether refills in the next room, so none is saved."""
    wanted = (offered(question, ability) for ability in _abilities_wanted(question, status))
    return next((each for each in wanted if each and memory.may(question.actor, each, 12)), None)


def _abilities_wanted(question: Question, status: Status) -> Iterator[str]:
    is_coop = offered(question, "lead:") is not None
    is_full = len(status.companions) >= COMPANION_LIMIT - is_coop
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
    if status.aether.value >= AETHER_TO_SPARE or status.level < SUMMONING_LEVEL:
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
    is_cheap = kit.meals > 0 and kit.supplies > 4
    wounds_borne, sanity_spared = (6, 3) if is_cheap else (9, 5)
    is_worn = status.wounds > wounds_borne or missing(status.sanity) > sanity_spared
    return is_worn or status.exhaustion.value >= WEARY or _has_camp_work(status, kit, is_cheap)


def _has_camp_work(status: Status, kit: Kit, is_cheap: bool) -> bool:
    needs_torch = status.light <= LOW_LIGHT and kit.supplies > 0
    can_mend = kit.supplies >= REPAIR_SUPPLIES and any(ware.is_broken for ware in kit.wares)
    can_treat = status.shows("Bleeding", "Poisoned") and kit.count("Bandage") > 0
    can_attune = kit.count("Unattuned") > 0 and kit.count("Attunement Crystal") > 0
    return needs_torch or can_mend or can_treat or (can_attune and is_cheap and status.wounds > 2)


def plan_camp(question: Question, memory: Memory) -> str | None:
    """Add one task to the plan. When none is wanted, the default turns in for the night."""
    status, outlook = memory.status, lines_of(question.sheet or Sheet())
    _, tired, limit = numbers_in(outlook["Exhaustion before sleep"])
    if tired + HARDEST_TASK >= limit:
        return None
    return offered(question, *_tasks_wanted(question, status, outlook))


def _tasks_wanted(question: Question, status: Status, outlook: dict[str, str]) -> Iterator[str]:
    """Torches and rations are made in batches, since a batch is no more work than one."""
    supplies = sum(numbers_in(outlook.get("Crafting Supplies", "")))
    torches = _planned(question, "core:craft_torch")
    light = status.light + TORCH_ROOMS * torches
    if light <= LOW_LIGHT * 2 or (torches and light < PLENTY_OF_LIGHT and supplies > 2):
        yield "core:craft_torch"
    if outlook["Ration"] != "yes" or _planned(question, "core:cook"):
        yield "core:cook"
    yield from ("core:heal_a_condition", "core:attune")
    if missing(status.sanity) > 1:
        yield "core:pray"
    if status.shows("Unarmed") or supplies > 6:
        yield "core:repair"
    if status.shows("Bleeding") and outlook.get("Bandage") == "0 left":
        yield "core:craft_bandage"
    safety = next(numbers_in(value)[0] for value in outlook.values() if value.endswith("safe"))
    if _wants_barricade(status, safety, spare_supplies=supplies - (light < TORCH_ROOMS)):
        yield "core:barricade"


def _planned(question: Question, activity: str) -> int:
    option = question.option(activity)
    return sum(numbers_in(option.note)) if option else 0


def _wants_barricade(status: Status, safety: int, spare_supplies: int) -> bool:
    """The frail spend their last supplies on a safe night. To the fit, an intruder is only a nuisance."""
    is_frail = status.life < 14 or status.sanity.value < 4
    return safety < 95 and spare_supplies > 0 if is_frail else safety < 75 and spare_supplies > 3
