"""Playing co-op: two or three survivors, who take turns at the keyboard."""

from collections.abc import Iterator
from functools import partial

from engine.api import RUN, Entity, Offer, Option, Run, Tone, remove_from_play
from packs.core.components.combatants import Scores
from packs.core.components.places import Expedition
from packs.core.components.things import Belongings
from packs.core.rules.belongings import add
from packs.core.rules.news import LeftOnFloor
from packs.core.rules.people import creature_of, here, servants, survivors
from packs.core.rules.pools import fill
from packs.core.terms import Pool


def is_coop(run: Run) -> bool:
    """A last survivor plays on by the solo rules."""
    return len(survivors(run)) > 1


def is_overseer(run: Run, who: Entity) -> bool:
    creature = creature_of(run, who)
    return creature is not None and creature.role == "overseer"


def strengthen_overseers(run: Run, foes: list[Entity]) -> None:
    for foe in foes:
        if is_coop(run) and is_overseer(run, foe):
            run.world.get(foe, Scores).base[Pool.HEALTH] *= 2
            fill(run, foe, Pool.HEALTH)


def turns_per_round(run: Run, who: Entity) -> int:
    """An Overseer has one more turn for each survivor."""
    return 1 + len(survivors(run)) if is_coop(run) and is_overseer(run, who) else 1


def lead_offers(run: Run, who: Entity) -> Iterator[Offer]:
    party = survivors(run)
    if len(party) > 1:
        after = party[(party.index(who) + 1) % len(party)]
        detail = "The leader opens doors, searches and trades."
        option = Option(f"lead:{after}", f"Let {run.name(after)} lead", "w", detail=detail, navigation=True)
        yield option, partial(_let_lead, run, after)


def _let_lead(run: Run, who: Entity) -> None:
    run.world.get(RUN, Expedition).leader = who


def leave_effects(run: Run, fallen: Entity) -> None:
    """What a fallen survivor carried stays where they fell, and their servants go with them."""
    held = run.world.get(fallen, Belongings)
    for thing in held.things:
        add(run, here(run), thing)
    run.world.ensure(here(run), Belongings).coins += held.coins
    held.things, held.coins = [], 0
    run.emit(LeftOnFloor(f"{run.name(fallen)}'s things lie on the floor.", Tone.WARNING))
    for servant in servants(run, fallen):
        remove_from_play(run, servant)
