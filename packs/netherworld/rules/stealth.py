"""The party's stealth save."""

from engine.api import Run
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.land import Challenge
from packs.netherworld.rules.challenges import party_chance, party_passes
from packs.netherworld.rules.equipment import gear_of
from packs.netherworld.rules.land import stealth_level
from packs.netherworld.rules.party import classes_with, has_knack, heroes

STEALTH, AURA = "stealth", -2


def _challenge(run: Run) -> Challenge:
    return Challenge(level=stealth_level(run) or 0, each=classes_with(run.catalog, "sly"))


def _auras(run: Run) -> tuple[str, int]:
    relics = sum(gear_of(run, kit).holy for who in heroes(run) for kit in run.world.get(who, Hero).kit)
    return "bright auras", AURA * (relics + sum(has_knack(run, who, "radiant") for who in heroes(run)))


def goes_unseen(run: Run) -> bool:
    return party_passes(run, _challenge(run), STEALTH, _auras(run))


def chance_to_go_unseen(run: Run) -> float:
    return party_chance(run, _challenge(run), STEALTH, _auras(run))
