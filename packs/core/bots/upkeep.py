"""Staying fit between fights: Abilities, breath and camp."""

from collections.abc import Iterator

from engine.api import Question
from packs.core.bots.lore import (
    BANDAGE,
    BLEEDING,
    BURNING,
    CRYSTAL,
    POISONED,
    SUPPLIES,
    ability_options,
    ids,
)
from packs.core.bots.memory import UNATTUNED, Kit, Memory
from packs.core.bots.reading import offered
from packs.core.rules.camp_forecasts import Forecast
from packs.core.rules.companions import COMPANION_LIMIT
from packs.core.views.glance import Status

SPECTER = ability_options("raise_specter")
SUMMONS = ability_options(
    "summon_arcane_companion raise_specter summon_fire_elemental summon_frost_elemental raise_skeleton"
)
"""The strongest first."""
MAINTAINED = ability_options(
    "sanctuary infernal_weapon sacred_weapon weapon_infusion light_creation night_vision"
)
AETHER_TO_SPARE = 15
"""Enough to maintain an Ability and still summon."""
SUMMONING_LEVEL = 3
"""Below it there is nothing dear to save Aether for."""
(SKELETON,) = ids("raised_skeleton")
MAKE_TORCH, MAKE_BANDAGE, COOK, TREAT = ids("craft_torch craft_bandage cook heal_a_condition")
ATTUNE, PRAY, REPAIR, BARRICADE = ids("attune pray repair barricade")
LOW_LIGHT, PLENTY_OF_LIGHT, TORCH_ROOMS = 8, 40, 20
WEARY = 10
HARDEST_TASK = 3
"""In Exhaustion, with a point to spare."""
MOST_CAMPS = 6
REPAIR_SUPPLIES = 2


def use_ability(question: Question, status: Status, memory: Memory) -> str | None:
    """Aether refills in the next room, so none is saved."""
    ready = [option.id for option in question.options if option.id.startswith("ability:")]
    for ability in _abilities_wanted(question, status) if ready else ():
        for option in ready:
            if option.startswith(ability):
                if memory.may(question.actor, option, 12):
                    return option
                break
    return None


def _abilities_wanted(question: Question, status: Status) -> Iterator[str]:
    companions, is_coop = status.companions, offered(question, "lead:") is not None
    is_full = len(companions) >= COMPANION_LIMIT - is_coop
    has_skeleton = SKELETON in companions
    is_hurt = status.wounds > 4 or status.sanity.missing > 2
    if is_full and is_hurt and offered(question, *(SUMMONS if has_skeleton else SPECTER)):
        yield "ability:core:gravecaller"
    if not is_full:
        yield from SUMMONS
    elif has_skeleton:
        yield from SUMMONS[:-1]
    if status.sanity.missing > 1:
        yield "ability:core:mental_healing"
    if status.wounds > 3 and status.exhaustion < WEARY - 2:
        yield "ability:core:wound_healing"
    if status.shows(BLEEDING, POISONED, BURNING):
        yield "ability:core:condition_removal"
    if status.level < SUMMONING_LEVEL or status.aether.value >= AETHER_TO_SPARE:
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
    is_worn = status.wounds > wounds_borne or status.sanity.missing > sanity_spared
    return is_worn or status.exhaustion >= WEARY or _has_camp_work(status, kit, is_cheap)


def _has_camp_work(status: Status, kit: Kit, is_cheap: bool) -> bool:
    needs_torch = kit.supplies > 0 and status.light <= LOW_LIGHT
    can_mend = kit.supplies >= REPAIR_SUPPLIES and kit.has_broken_gear
    can_treat = status.shows(BLEEDING, POISONED) and kit.count(BANDAGE) > 0
    can_attune = kit.count(UNATTUNED) > 0 and kit.count(CRYSTAL) > 0
    return needs_torch or can_mend or can_treat or (can_attune and is_cheap and status.wounds > 2)


def plan_camp(question: Question, memory: Memory) -> str | None:
    """Add one task to the plan. When none is wanted, the default turns in for the night."""
    memory.packs_have_changed()
    outlook = question.sheet
    assert isinstance(outlook, Forecast)
    if outlook.exhaustion + HARDEST_TASK >= outlook.exhaustion_limit:
        return None
    return offered(question, *_tasks_wanted(memory.status, outlook))


def _tasks_wanted(status: Status, outlook: Forecast) -> Iterator[str]:
    """Torches and rations are made in batches, since a batch is no more work than one."""
    supplies, torches = outlook.left.get(SUPPLIES, 0), outlook.tasks.count(MAKE_TORCH)
    light = status.light + TORCH_ROOMS * torches
    if light <= LOW_LIGHT * 2 or (torches and light < PLENTY_OF_LIGHT and supplies > 2):
        yield MAKE_TORCH
    if not outlook.is_fed or COOK in outlook.tasks:
        yield COOK
    yield from (TREAT, ATTUNE)
    if status.sanity.missing > 1:
        yield PRAY
    if status.is_unarmed or supplies > 6:
        yield REPAIR
    if status.shows(BLEEDING) and outlook.left.get(BANDAGE) == 0:
        yield MAKE_BANDAGE
    if _wants_barricade(status, outlook.safety, spare_supplies=supplies - (light < TORCH_ROOMS)):
        yield BARRICADE


def _wants_barricade(status: Status, safety: float, spare_supplies: int) -> bool:
    """The frail spend their last supplies on a safe night. To the fit, an intruder is only a nuisance."""
    is_frail = status.life < 14 or status.sanity.value < 4
    return safety < 0.95 and spare_supplies > 0 if is_frail else safety < 0.75 and spare_supplies > 3
