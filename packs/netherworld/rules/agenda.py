"""What must wait for a fight to end. A fight spans many ticks, so the rest of a procedure is kept as data."""

from collections.abc import Callable
from functools import lru_cache

from engine.api import Context, Entity, Run, System, apply_effects, current_fight, is_alive
from packs.netherworld.components.meetings import Agenda, Task
from packs.netherworld.entries.scenes import Scene
from packs.netherworld.rules.party import leader

_TASKS: dict[str, Callable[..., None]] = {}
_NAMES: dict[Callable[..., None], str] = {}


def task(function: Callable[..., None]) -> Callable[..., None]:
    """Lets a function be put off. It takes the run, then numbers and words by keyword.

    Saves know it by the names of its file and itself, so renaming either breaks a save that is waiting on it.
    """
    name = _NAMES[function] = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"
    _TASKS[name] = function
    return function


@lru_cache(maxsize=1024, typed=True)
def as_task(function: Callable[..., None], **arguments: int | str) -> Task:
    """Leave it as it is: the same one may be waiting elsewhere."""
    if function not in _NAMES:
        raise TypeError(f"{function.__name__} is not marked with @task.")
    numbers, words = {}, {}
    for name, value in arguments.items():
        if isinstance(value, str):
            words[name] = value
        elif isinstance(value, int):
            numbers[name] = value
    return Task(_NAMES[function], numbers, words)


def schedule(run: Run, due: Task) -> None:
    """After what the present task has already put off, and before all that was waiting."""
    agenda = run.world.state(Agenda)
    agenda.tasks.insert(agenda.fresh, due)
    agenda.fresh += 1


def later(run: Run, function: Callable[..., None], **arguments: int | str) -> None:
    schedule(run, as_task(function, **arguments))


def must_wait(run: Run) -> bool:
    """The present task has begun a fight or put something off, and that comes before the rest of it."""
    return bool(run.world.state(Agenda).fresh) or current_fight(run) is not None


class AgendaSystem(System):
    def due(self, run: Run) -> bool:
        return bool(run.world.state(Agenda).tasks)

    def goes_on(self, run: Run) -> bool:
        """A task is off the agenda while it runs, so its questions are never top-level."""
        return self.due(run)

    def work(self, run: Run) -> None:
        agenda = run.world.state(Agenda)
        due, agenda.fresh = agenda.tasks.pop(0), 0
        _TASKS[due.name](run, **due.numbers, **due.words)
        agenda.fresh = 0


@task
def play_scene(run: Run, scene: str, who: Entity = 0, step: int = 0) -> None:
    entry = run.catalog.get(Scene, scene)
    who = who if who and is_alive(run, who) else leader(run)
    if step == 0 and entry.text:
        run.say(entry.text)
    apply_effects(entry.effects[step : step + 1], Context(run, who, who, entry.name))
    if step + 1 < len(entry.effects):
        later(run, play_scene, scene=scene, who=who, step=step + 1)
