"""Marching order: who can reach the foe, and whom the foe can reach."""

from engine.api import RUN, Entity, Modifiers, Party, Run
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.entries.flags import ThrowsKnives
from packs.netherworld.rules.equipment import in_slot
from packs.netherworld.rules.party import fighters, heroes

ABREAST = 2


def in_corridor(run: Run) -> bool:
    terms = run.world.find(RUN, Meeting)
    return terms is not None and terms.corridor


def engaged(run: Run) -> list[Entity]:
    """Those in the melee. In a corridor that is the front two or, in an ambush, the last two."""
    party = fighters(run)
    if not in_corridor(run):
        return party
    return party[-ABREAST:] if run.world.get(RUN, Meeting).ambush else party[:ABREAST]


def holds_missile_weapon(run: Run, who: Entity) -> bool:
    weapon = in_slot(run, who, "weapon")
    return weapon is not None and "missile" in weapon.tags


def can_shoot(run: Run, who: Entity) -> bool:
    weapon = in_slot(run, who, "weapon")
    light_blade = weapon is not None and weapon.sort == "light" and "slashing" in weapon.tags
    return holds_missile_weapon(run, who) or (light_blade and Modifiers(run, who).has(ThrowsKnives))


def in_melee(run: Run, who: Entity) -> bool:
    return who in engaged(run) and not holds_missile_weapon(run, who)


def put_in_order(run: Run, order: list[Entity]) -> None:
    """Those who are not named keep their order, behind the rest."""
    party = run.world.state(Party)
    party.members = [*order, *(who for who in party.members if who not in order)]


def close_ranks(run: Run) -> None:
    """Retainers walk behind the heroes."""
    put_in_order(run, heroes(run))
