"""Whether the game slows down as a run grows long."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median

from attrs import define, field

from benchmarks.measuring import Row, now, ratio
from benchmarks.typist import Typist
from engine.ecs.components import Side
from engine.plugins.registry import Registry
from engine.rules.campaign import Setup
from engine.rules.events import Event
from engine.rules.questions import DECLINE, Question, Quit
from engine.rules.sides import current_fight, standing
from engine.runs.bots import make_bot
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.runs.library import load_to_keep
from engine.runs.wizard import WIZARD
from packs.core.components.combatants import Pools, Survivor
from packs.core.terms import Pool

SHALLOW, DEEP = 10, 100
MOVES_IN_PASSING = 8
SITTINGS, MOVES_IN_A_SITTING = 30, 4


class Diver:
    """The careful bot, made deathless. It makes some moves in each of some Domains, and then quits."""

    def __init__(self, game: Game, moves: int, jumps: range = range(0)) -> None:
        self._run, self._bot = game.run, make_bot(game.registry, "careful", 0)
        self._moves, self._left, self._jumps = moves, moves, iter(jumps)
        self._next: int | None = None

    def observe(self, event: Event) -> None:
        self._bot.observe(event)

    def answer(self, question: Question) -> str:
        if question.kind.startswith("wizard"):
            return str(self._next) if question.input else "jump"
        if question.top_level:
            self._rig_the_odds()
        if question.top_level and not current_fight(self._run):
            if not self._left:
                self._next, self._left = next(self._jumps, None), self._moves
                if self._next is None:
                    raise Quit
                return WIZARD.id
            self._left -= 1
        return DECLINE if question.kind == "leave" else self._bot.answer(question)

    def _rig_the_odds(self) -> None:
        world = self._run.world
        for who, survivor in world.each(Survivor):
            survivor.exhaustion = 0
            world.get(who, Pools).temporary.update(dict.fromkeys(Pool, 9999))
        for foe in standing(self._run, Side.FOES):
            world.get(foe, Pools).current[Pool.HEALTH] = 1


def new_dive(registry: Registry) -> Game:
    setup = Setup(quick=True, wizard=True)
    return Game.start(registry, new_save_path(), registry.campaign("core:necropolis"), setup, 1)


def dive(game: Game, first: int, last: int) -> Diver:
    return Diver(game, MOVES_IN_PASSING, range(first + 1, last + 1))


def check_alive(game: Game) -> None:
    if game.run.ending:
        raise RuntimeError(f"The dive ended early: {game.run.ending}")


def _saves(registry: Registry) -> Iterator[Path]:
    """One run, as it stood in the shallow Domain and in the deep one."""
    with new_dive(registry) as game:
        path = game.save.path
    for first, last in ((1, SHALLOW), (SHALLOW, DEEP)):
        with Game.resume(registry, path) as game, suppress(Quit):
            game.play(dive(game, first, last))
            check_alive(game)
        yield Path(shutil.copy(path, new_save_path()))


class _TimedGame(Game):
    """Saving is all that `answer` does, apart from asking the front end."""

    def time_saving(self, typist: Typist, times: list[float]) -> None:
        self._typist, self._times = typist, times

    def answer(self, question: Question) -> str:
        began = now()
        answer = super().answer(question)
        if question.top_level:
            self._times.append(now() - began - self._typist.answering)
        return answer


@define
class _Times:
    keys: list[float] = field(factory=list)
    saving: list[float] = field(factory=list)
    resuming: list[float] = field(factory=list)


def _sit(registry: Registry, path: Path, times: _Times) -> None:
    began = now()
    with _TimedGame.resume(registry, path) as game:
        times.resuming.append(now() - began)
        typist = Typist(Diver(game, MOVES_IN_A_SITTING))
        game.time_saving(typist, times.saving)
        typist.play(game)
        check_alive(game)
    times.keys += typist.times


def deep_against_shallow() -> Iterator[Row]:
    registry = load_to_keep()
    shallow, deep = _Times(), _Times()
    saves = list(zip(_saves(registry), (shallow, deep), strict=True))
    for path, times in saves * SITTINGS:
        _sit(registry, path, times)
    for name, here, there in (
        ("Key press", deep.keys, shallow.keys),
        ("Saving", deep.saving, shallow.saving),
        ("Resuming", deep.resuming, shallow.resuming),
    ):
        yield ratio(f"{name} in Domain {DEEP} against Domain {SHALLOW}", median(here), median(there), 1.2)
