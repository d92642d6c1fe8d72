"""Freeing captives by force."""

from collections.abc import Callable
from functools import partial
from math import prod

from engine.api import Entity, Odds, Option, Run, Tone, Total, choose, counted, d
from packs.netherworld.components.party import Hero
from packs.netherworld.rules.agenda import as_task, later, task
from packs.netherworld.rules.equipment import class_of
from packs.netherworld.rules.exploding import throw
from packs.netherworld.rules.odds import chance_of_a_throw
from packs.netherworld.rules.party import fighters, has_knack, leader
from packs.netherworld.rules.pens import prisoners_here, set_free
from packs.netherworld.rules.redemption import check_redemption
from packs.netherworld.rules.stores import change_store
from packs.netherworld.rules.towns import call_wardens, pen_size, this_town
from packs.netherworld.rules.travel import regroup

BONDS = 4


def raid_the_pens(run: Run) -> None:
    """The attempt earns the mark, whatever comes of it."""
    run.say("Word of this will go round every stronghold.", Tone.WARNING)
    this_town(run).raided = True
    change_store(run, "netherraider", 1)
    _face_the_wardens(
        run, run.roll(d(6), "Captives, in hundreds", about="in the pen") * 100 * pen_size(run), 0
    )


def _face_the_wardens(run: Run, held: int, freed: int) -> None:
    won, fled = as_task(break_bonds, held=held, freed=freed), as_task(get_away, freed=freed)
    call_wardens(run, times=pen_size(run), won=won, fled=fled)


@task
def break_bonds(run: Run, held: int, freed: int) -> None:
    """The party has the pens to itself until more Wardens come. It frees its own first."""
    companions = prisoners_here(run)
    turns = (
        run.roll(d(6), "Turns until more Wardens come", about="to the pen")
        if this_town(run).garrison
        else held
    )
    for left in range(turns, 0, -1):
        if freed == held or not _stays(
            run, freed, "Break more bonds", f"{counted(left, 'turn')} left", not freed, partial(_odds, run)
        ):
            return _leave(run, freed)
        broken = min(held - freed, sum(_breaks_a_bond(run, who) for who in fighters(run)))
        freed += broken
        while broken and companions:
            set_free(run, companions.pop(0))
            broken -= 1
        change_store(run, "captives", broken)
    if _stays(run, freed, "Stand and fight", "the Wardens are coming", advised=False):
        return _face_the_wardens(run, held, freed)
    return _leave(run, freed)


def _stays(
    run: Run, freed: int, label: str, note: str, advised: bool, odds: Callable[[], Odds] | None = None
) -> bool:
    detail = "Each captive eats a ration a day, and makes the party easier to see."
    choices = [
        (Option("stay", label, note=note, detail=detail, odds=odds), True),
        (Option("leave", "Run for the gate", "f"), False),
    ]
    prompt = f"The slave pens: {freed} freed"
    return choose(run, leader(run), "raid", prompt, choices, default="stay" if advised else "leave")


def _strength(run: Run, who: Entity) -> Total:
    strength = Total()
    strength.add(
        class_of(run, who).name, run.world.get(who, Hero).level * has_knack(run, who, "breaks_bonds")
    )
    return strength


def _odds(run: Run) -> Odds:
    each = [
        chance_of_a_throw(_strength(run, who).value, BONDS, class_of(run, who).die) for who in fighters(run)
    ]
    return Odds(
        1 - prod(1 - chance for chance in each), why=f"That any breaks. {sum(each):.1f} a turn, on average."
    )


def _breaks_a_bond(run: Run, who: Entity) -> bool:
    return throw(run, "Bonds", _strength(run, who), BONDS, class_of(run, who).die).reaches(BONDS)


def _leave(run: Run, freed: int) -> None:
    get_away(run, freed)
    later(run, regroup)


@task
def get_away(run: Run, freed: int) -> None:
    check_redemption(run, freed, "raid")
