"""The entries that the bot knows of, and what it makes of their rules."""

from engine.api import ONE, BranchOption, Effect, Inflict
from packs.core.entries.items import Item
from packs.core.terms import Pool
from packs.core.vocabulary.gear import Find, Loot
from packs.core.vocabulary.happenings import Forfeit, ease_tension
from packs.core.vocabulary.places import cull_servants
from packs.core.vocabulary.potions import HealSlowly
from packs.core.vocabulary.servants import Summon
from packs.core.vocabulary.survival import Heal, Lose, LoseSanity


def ids(names: str, prefix: str = "") -> tuple[str, ...]:
    """Not written as whole ids, which would stop a pack from removing them. The bot can do without any."""
    return tuple(f"{prefix}core:{name}" for name in names.split())


def ability_options(names: str) -> tuple[str, ...]:
    """How the ids begin of the options that use these Abilities."""
    return ids(names, "ability:")


TORCH, CANDLE, RATION, INGREDIENT = ids("torch candle ration cooking_ingredients")
SUPPLIES, BANDAGE, CRYSTAL, LOCKPICK = ids("crafting_supplies bandage attunement_crystal lockpick")
POUCH, BACKPACK = ids("pouch backpack")
BLEEDING, POISONED, BURNING = ids("bleeding poisoned burning")

_GAINS = (Heal, Find, Loot, Summon, Inflict, ease_tension)
_LOSSES = (Lose, LoseSanity, cull_servants)


def is_draught(item: Item) -> bool:
    """A potion that, at its age, heals wounds."""
    return item.category == "potion" and any(
        isinstance(each, HealSlowly) or (isinstance(each, Heal) and each.pool is None)
        for each in item.effects
    )


def is_bargain(option: BranchOption) -> bool:
    """A sure gain, for a small price."""
    effects = option.branch.effects
    if option.odds or not option.branch.requires or any(map(_is_dear, effects)):
        return False
    return any(isinstance(each, _GAINS) for each in effects)


def _is_dear(effect: Effect) -> bool:
    """It takes Health or Sanity, may take a servant, or takes more than one item."""
    return isinstance(effect, _LOSSES) or (isinstance(effect, Forfeit) and effect.count != ONE)


def only_soothes(option: BranchOption) -> bool:
    effects = option.branch.effects
    return bool(effects) and all(isinstance(each, Heal) and each.pool is Pool.SANITY for each in effects)
