"""Marching order: who can reach the foe, and whom the foe can reach."""

from engine.api import RUN, Entity, Party, Run, modifiers_of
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
    party, terms = fighters(run), run.world.find(RUN, Meeting)
    if not (terms and terms.corridor):
        return party
    return party[-ABREAST:] if terms.ambush else party[:ABREAST]


def holds_missile_weapon(run: Run, who: Entity) -> bool:
    weapon = in_slot(run, who, "weapon")
    return weapon is not None and "missile" in weapon.tags


def can_shoot(run: Run, who: Entity) -> bool:
    weapon = in_slot(run, who, "weapon")
    if weapon is None:
        return False
    light_blade = weapon.sort == "light" and "slashing" in weapon.tags
    return "missile" in weapon.tags or (light_blade and modifiers_of(run, who).has(ThrowsKnives))


def in_melee(run: Run, who: Entity) -> bool:
    return who in engaged(run) and not holds_missile_weapon(run, who)


def put_in_order(run: Run, order: list[Entity]) -> None:
    """Those who are not named keep their order, behind the rest."""
    party = run.world.state(Party)
    if party.members[: len(order)] != order:
        party.members = order + [who for who in party.members if who not in order]


def close_ranks(run: Run) -> None:
    """Retainers walk behind the heroes."""
    put_in_order(run, heroes(run))
