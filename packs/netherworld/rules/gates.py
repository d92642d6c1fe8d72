"""Planar gates: arriving by one, finding it shut, and looking for another."""

from collections.abc import Iterator
from functools import partial

from engine.api import Line, Odds, Offer, Option, Row, Run, Tone, Total, choose, d
from packs.netherworld.components.aims import Gate, Gates
from packs.netherworld.components.land import Landmark
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.components.party import Hero
from packs.netherworld.rules import food, land
from packs.netherworld.rules.agenda import as_task, later, task
from packs.netherworld.rules.days import put_party, spend_day
from packs.netherworld.rules.exits import get_out
from packs.netherworld.rules.exploding import chance_to_reach, throw
from packs.netherworld.rules.land_hooks import hex_offers, on_entering, status_rows
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.objectives import holding_out
from packs.netherworld.rules.party import has_knack, heroes, leader
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.tables import WANDERERS

GATE, GATE_MARK = "Gate", "Ω"
CLUES_TO_REROLL = 3


def gates(run: Run) -> Gates:
    return run.world.state(Gates)


def gate_here(run: Run) -> Gate | None:
    at = land.party_hex(run)
    for gate in gates(run).open:
        if gate.at == at:
            return gate
    return None


@task
def arrive(run: Run) -> None:
    """A gate lasts for one expedition."""
    for gate in list(gates(run).open):
        _close(run, gate)
    food.provision(run)
    hexes = land.gate_hexes(run)
    put_party(run, hexes[run.roll(d(len(hexes)), "Gate", about="by which the party arrives") - 1])
    run.say("The party steps through, into dust and a light that comes from nowhere.")
    open_gate(run)
    spend_day(run)


def open_gate(run: Run, distance: int = 0, *, guarded: bool = False) -> None:
    place = land.place_site(run, Landmark(GATE, GATE_MARK), distance)
    walled = land.terrain_of(run, place).shrine or place.terrain in land.charters_by_terrain(run.catalog)
    gates(run).open.append(Gate(place.at, guarded and not walled))
    gates(run).sought = False


def _close(run: Run, gate: Gate) -> None:
    gates(run).open.remove(gate)
    land.remove_site(land.reveal(run, gate.at), GATE)


@on_entering
def look_for_a_gate(run: Run) -> None:
    if gate := gate_here(run):
        if not gate.guarded and run.roll(d(6), "Wandering monsters", about="come on a 1") == 1:
            meet(run, [roll_with(run, WANDERERS).result], Meeting(ambush=True, treasure=False))
        if land.here(run).visited:
            later(run, try_the_gate)
    elif (
        gates(run).sought
        and not land.here(run).visited
        and run.roll(d(6), "A new gate", about="is here on a 6") == 6
    ):
        run.say("The air here has a seam in it. It is a gate, and it works.", Tone.GOOD)
        open_gate(run, guarded=True)
    elif gates(run).sought and _all_explored(run):
        run.say("There is nowhere left to look. Far off, something tears open.", Tone.GOOD)
        open_gate(run, run.roll(d(6) * 2, "Distance", about="to the gate, in hexes"), guarded=True)


def _all_explored(run: Run) -> bool:
    charted = (at for at in land.chart(run).words if land.passable(run, at))
    return all(at == land.journey(run).at or land.reveal(run, at).visited for at in charted)


@task
def try_the_gate(run: Run) -> None:
    if (gate := gate_here(run)) is None:
        return
    while not _still_open(run):
        if not _spends_clues(run):
            run.say(
                "The gate has closed. The party must find another, in some hex that it has not seen.",
                Tone.BAD,
            )
            _close(run, gate)
            gates(run).sought = not gates(run).open
            return
    run.say("The gate is still open.", Tone.GOOD)


def _gate_save(run: Run) -> tuple[Total, int]:
    madness = max(run.world.get(who, Hero).madness for who in heroes(run))
    bonus = Total()
    for who in heroes(run):
        bonus.add(run.name(who), int(has_knack(run, who, "holds_gates")))
    return bonus, madness


def _still_open(run: Run) -> bool:
    bonus, madness = _gate_save(run)
    return not madness or throw(run, "Gate save", bonus, madness).reaches(madness)


def _odds(run: Run) -> Odds:
    bonus, madness = _gate_save(run)
    return Odds(chance_to_reach(bonus.value, madness))


def _spends_clues(run: Run) -> bool:
    if stores(run).clues < CLUES_TO_REROLL:
        return False
    choices = [
        (
            Option("reroll", f"Spend {CLUES_TO_REROLL} clues to roll again", "y", odds=partial(_odds, run)),
            True,
        ),
        (Option("accept", "Let it close", "n"), False),
    ]
    if spent := choose(run, leader(run), "gate_reroll", "The gate is closing.", choices):
        change_store(run, "clues", -CLUES_TO_REROLL)
    return spent


@hex_offers
def way_home(run: Run) -> Iterator[Offer]:
    if (gate := gate_here(run)) is None:
        return
    if gate.guarded:
        yield Option("gate_guardians", "Face the gate's guardians", "g"), partial(_face_guardians, run)
    elif holding_out(run) is None:
        detail = "This ends the expedition. Quests that are not yet claimed are lost."
        yield Option("go_home", "Go home through the gate", "g", detail=detail), partial(later, run, get_out)


def _face_guardians(run: Run) -> None:
    passed = as_task(pass_the_guardians)
    guardians = roll_with(run, WANDERERS, d(3) + 3).result
    meet(run, [guardians], Meeting(after={"won": passed, "avoided": passed}))


@task
def pass_the_guardians(run: Run) -> None:
    if gate := gate_here(run):
        gate.guarded = False
        run.say("The way to the gate is clear.", Tone.GOOD)


@status_rows
def gate_rows(run: Run) -> Iterator[Row]:
    at = land.journey(run).at
    for gate in gates(run).open:
        yield Line(
            "Guarded gate" if gate.guarded else GATE,
            land.bearing(at, gate.at),
            why=lambda: "The way home. The map marks it.",
        )
    if gates(run).sought:
        yield Line(GATE, "not found", Tone.WARNING, why=lambda: "Each new hex holds one, 1 time in 6.")
    if gate_here(run) and (paladin := holding_out(run)):
        yield Line(f"{run.name(paladin)} will not leave yet", tone=Tone.WARNING)
