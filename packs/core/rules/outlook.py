"""What may come of a move between fights. Nothing here rolls."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.api import RUN, Area, Entity, Line, Odds, Run, Tone, d, smaller
from packs.core.components.places import Chamber, Chest, Expedition, Lock, Standing
from packs.core.entries.places import Trap
from packs.core.rules import checks
from packs.core.rules.belongings import belongings
from packs.core.rules.creatures import lurkers
from packs.core.rules.darkness import chance_to_wear, tension_die
from packs.core.rules.foresight import ENCOUNTER_DIE, ENCOUNTER_IN_CORRIDOR, ENCOUNTER_IN_ROOM, passes_unseen
from packs.core.rules.locks import LOCK_DIE, TRAP_DIE, TRAPPED_ON, locked_on, ways_in
from packs.core.rules.people import survivors
from packs.core.rules.percentile import chance_to_fumble
from packs.core.rules.pools import recoverable
from packs.core.rules.rest import BREATH_DIE, breathes_calmly
from packs.core.rules.traps import KNOWN_TRAP, at_random_difficulty, avoidance
from packs.core.terms import Pool, Skill


def opening_odds(run: Run, who: Entity, what: Entity) -> Callable[[], Odds] | None:
    """Of a door or a chest. A trap that is known is a question of its own, with its own odds."""
    lock = run.world.find(what, Lock)
    return partial(_opening, run, who, what, lock) if lock and not lock.trap else None


def _opening(run: Run, who: Entity, what: Entity, lock: Lock) -> Odds:
    trapped = TRAP_DIE.chance_of(TRAPPED_ON) if lock.trap is None else 0.0
    spotted = at_random_difficulty(run, who, Skill.PERCEPTION).chance
    trap = f" Trapped {trapped:.0%}; a trap is spotted {spotted:.0%} of the time." if trapped else ""
    if lock.locked:
        ways = [(option.odds().chance, option.label) for option, _ in ways_in(run, who, lock) if option.odds]
        told = " ".join(f"{label} {chance:.0%}." for chance, label in ways)
        return Odds(max(ways)[0] * (1 - trapped), why=told + trap, outcome="opens")
    locked = LOCK_DIE.chance_of(locked_on(run, what)) if lock.locked is None else 0.0
    why = f"It opens at once if it is neither locked nor trapped. Locked {locked:.0%}.{trap}"
    return Odds((1 - locked) * (1 - trapped), why=why, outcome="opens")


def passage_facts(run: Run, beyond: Entity | None) -> list[Line]:
    """Of going through a doorway: the rolls that it brings, and what is known to lie there."""
    sides = tension_die(run)
    risk = "Tension Die shrinks" if smaller(sides) else "The darkness rises"
    tension = Line(risk, f"{chance_to_wear(sides):.0%}", Tone.PLAIN if smaller(sides) else Tone.WARNING)
    if beyond is not None and run.world.get(beyond, Area).visited:
        return [tension, *_known_room(run, beyond)]
    return [tension, *_encounter_chances(run)] if beyond is None else [tension]


def _encounter_chances(run: Run) -> Iterator[Line]:
    if passes_unseen(run):
        return
    in_room, in_corridor = (d(ENCOUNTER_DIE).chance_of(n) for n in (ENCOUNTER_IN_ROOM, ENCOUNTER_IN_CORRIDOR))
    if foreseen := run.world.get(RUN, Expedition).foreseen:
        in_room = bool(foreseen[0].foe)
    yield Line("Foes, if it is a room", f"{in_room:.0%}")
    yield Line("Foes, if a corridor", f"{in_corridor:.0%}")


def _known_room(run: Run, area: Entity) -> Iterator[Line]:
    room, floor = run.world.get(area, Chamber), belongings(run, area)
    if room.trap:
        trap = run.catalog.get(Trap, room.trap)
        chances = [avoidance(run, who, trap.avoid, KNOWN_TRAP).chance for who in survivors(run)]
        yield Line(f"Past the {trap.name}", f"{sum(chances) / len(chances):.0%}", Tone.WARNING)
    if foes := lurkers(run, area):
        yield Line(f"Waiting: {', '.join(map(run.name, foes))}.", tone=Tone.BAD)
    sights = (
        (room.searches_left and not room.trap, "Not searched."),
        (any(run.world.get(chest, Standing).area == area for chest, _ in run.world.each(Chest)), "A chest."),
        (floor.things or floor.coins, "Things on the floor."),
        (room.merchant, "A merchant."),
        (room.exit, "The way down."),
    )
    seen = " ".join(text for applies, text in sights if applies)
    yield from (Line(text, tone=tone) for text, tone in ((seen, Tone.LOOT), (room.text, Tone.DIM)) if text)


def search_facts(run: Run, who: Entity) -> list[Line]:
    terms = checks.prepare(run, who, Skill.SEARCH).terms
    return [Line("A fumble", f"{chance_to_fumble(terms):.0%}")]


def breath_facts(run: Run, who: Entity) -> list[Line]:
    faces = range(1, BREATH_DIE.highest + 1)
    mean = sum(recoverable(run, who, Pool.TOUGHNESS, face) for face in faces) / len(faces)
    facts = [Line("Mean Toughness regained", f"{mean:.1f}")]
    if breathes_calmly(run):
        return facts
    if after := smaller(sides := tension_die(run)):
        return [*facts, Line("Tension Die", f"D{sides} → D{after}")]
    return [*facts, Line("The darkness rises", "100%", Tone.WARNING)]
