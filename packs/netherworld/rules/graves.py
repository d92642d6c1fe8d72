"""Where demons and undead have been slain, since Zur may raise them."""

from engine.api import Entity, Run
from packs.netherworld.components.land import Place
from packs.netherworld.rules import land
from packs.netherworld.rules.hordes import foe_of

SLAIN = "slain "


def remember_the_slain(run: Run, who: Entity) -> None:
    foe = foe_of(run, who)
    if foe and foe.type in ("demon", "undead") and foe.attacks and land.on_the_map(run):
        tallies = land.here(run).tallies
        tallies[SLAIN + foe.id] = tallies.get(SLAIN + foe.id, 0) + 1


def slain_in(place: Place) -> list[str]:
    """One item for each group."""
    graves = ((key, count) for key, count in sorted(place.tallies.items()) if key.startswith(SLAIN))
    return [key.removeprefix(SLAIN) for key, count in graves for _ in range(count)]
