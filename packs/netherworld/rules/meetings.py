"""A meeting with foes: its beginning, its end and its spoils."""

from collections.abc import Sequence

from engine.api import (
    RUN,
    Context,
    Entity,
    Fight,
    FightResult,
    Run,
    apply_effects,
    begin_fight,
    fire,
    is_alive,
    remove_from_play,
)
from packs.netherworld.components.meetings import Agenda, Meeting
from packs.netherworld.entries.foes import Foe
from packs.netherworld.entries.natures import (
    LEFT_BEHIND,
    ROUTED,
)
from packs.netherworld.rules.agenda import schedule
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.hordes import spawn_horde
from packs.netherworld.rules.land_hooks import Hook
from packs.netherworld.rules.party import fighters, leader
from packs.netherworld.rules.stores import change_store
from packs.netherworld.rules.underground import confine
from packs.netherworld.terms import FIGHT_WON

XP_ROLLS = {"weird": 1, "boss": 2}
MET_FOES = "met foes"

on_battle: Hook[None] = Hook()
"""A meeting has come to blows."""
on_parting: Hook[None] = Hook()
"""A meeting is over, and its foes have yet to be cleared away."""


def meeting(run: Run) -> Meeting:
    return run.world.state(Meeting)


def meet(
    run: Run, foes: Sequence[str], terms: Meeting | None = None, number: int | None = None
) -> list[Entity]:
    """The first foe speaks for the rest. Whatever should follow goes in `terms.after`, or on the agenda."""
    run.world.put(RUN, terms or Meeting())
    note(run, MET_FOES)
    confine(run, meeting(run))
    fight = begin_fight(run, [])
    for index, foe in enumerate(foes):
        # A foe may bring a retinue as it is met, and must still come before it.
        place = len(fight.foes)
        fight.foes.insert(place, spawn_horde(run, foe, number if index == 0 else None))
    return fight.foes


def join_battle(run: Run) -> None:
    for rule in on_battle.names():
        on_battle[rule](run)


def rout(run: Run, foe: Entity) -> None:
    fire(run, ROUTED, foe)
    remove_from_play(run, foe)


def close_meeting(run: Run, fight: Fight) -> None:
    terms, result = meeting(run), fight.result or FightResult.WON
    run.world.state(Agenda).fresh = 0
    if result is FightResult.WON:
        _spoils(run, terms)
    for rule in on_parting.names():
        on_parting[rule](run)
    for foe in list(fight.foes):
        if result is FightResult.FLED and is_alive(run, foe):
            fire(run, LEFT_BEHIND, foe)
        if run.world.exists(foe):
            remove_from_play(run, foe)
    if result.value in terms.after:
        schedule(run, terms.after[result.value])
    run.world.remove(RUN, Meeting)


def _spoils(run: Run, terms: Meeting) -> None:
    for who in fighters(run):
        fire(run, FIGHT_WON, who)
    for place, foe in enumerate(run.catalog.get(Foe, each) for each in terms.beaten):
        note(run, f"beat {foe.id}")
        note(run, f"beat {foe.rank}")
        # Major foes that come in numbers count as one.
        if not (foe.number.sides and foe.id in terms.beaten[:place]):
            change_store(run, "xp_rolls", XP_ROLLS.get(foe.rank, 0))
        if terms.treasure:
            apply_effects(foe.treasure, Context(run, leader(run), leader(run), foe.name))
