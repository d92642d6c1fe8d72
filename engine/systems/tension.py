"""Tension: usage-die tracks that step down, fire and reset."""

from attrs import define, field

from engine.dice.expression import d
from engine.dice.usage import smaller, wears
from engine.ecs.changes import watched
from engine.rules.campaign import System
from engine.rules.events import TrackStepped
from engine.rules.run import Run
from engine.rules.views import Tone


@define(field_transformer=watched)
class Track:
    """A usage die that something waits on."""

    name: str
    start: int
    sides: int
    repeats: bool = True
    """After firing it starts again. Otherwise it is gone."""


@define
class Tracks:
    """The running tracks, and the checks of them that are due."""

    by_id: dict[str, Track] = field(factory=dict)
    checks_due: list[str] = field(factory=list)


class TensionSystem(System):
    def due(self, run: Run) -> bool:
        return bool(run.world.state(Tracks).checks_due)

    def work(self, run: Run) -> None:
        check_track(run, run.world.state(Tracks).checks_due.pop(0))


def start_track(run: Run, track_id: str, name: str, sides: int, *, repeats: bool = True) -> None:
    """Start a track with a die of so many sides, or start it afresh."""
    run.world.state(Tracks).by_id[track_id] = Track(name, sides, sides, repeats)


def queue_track_check(run: Run, track_id: str) -> None:
    """Have the tension system roll a track's die, once the present rule is done."""
    run.world.state(Tracks).checks_due.append(track_id)


def check_track(run: Run, track_id: str) -> bool:
    """Roll a track's die, if it is running. True if it fired."""
    track = run.world.state(Tracks).by_id.get(track_id)
    if track is None:
        return False
    face = run.roll(d(track.sides), track.name, about="die, which shrinks on a 1 or 2")
    return wears(face) and step_track(run, track_id)


def step_track(run: Run, track_id: str) -> bool:
    """Move a track down one die. True if it fired."""
    tracks = run.world.state(Tracks).by_id
    track = tracks[track_id]
    if sides := smaller(track.sides):
        track.sides = sides
        run.emit(TrackStepped(f"The {track.name} die shrinks to a D{sides}.", Tone.WARNING, track=track.name))
        return False
    run.emit(TrackStepped(f"The {track.name} die runs out.", Tone.WARNING, track=track.name))
    track.sides = track.start
    if not track.repeats:
        del tracks[track_id]
    run.rules.track_fired(run, track_id)
    run.hooks.tension_fired(run=run, track=track_id)
    return True
