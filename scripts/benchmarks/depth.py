"""Whether the game slows down as a run grows long."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path
from statistics import median

from attrs import define, field

from benchmarks.measuring import Row, now, ratio
from benchmarks.typist import ByHeart, Rehearsal, Typist
from engine.ecs.components import Party, Side
from engine.plugins.registry import Registry
from engine.rules.campaign import Setup
from engine.rules.events import Event
from engine.rules.questions import DECLINE, Player, Question, Quit
from engine.rules.sides import current_fight, standing
from engine.runs.bots import make_bot
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.runs.library import load_to_keep
from engine.runs.wizard import WIZARD
from packs.core.components.combatants import Pools, Survivor
from packs.core.terms import Pool

SHALLOW, DEEP = 10, 100
MOVES_IN_A_DOMAIN = 8
SITTINGS = 30
ROLLS_APART = 10**6


class Diver:
    """A bot, made deathless. It jumps to each of some Domains, makes some moves there, and then quits."""

    def __init__(self, game: Game, bot: Player, depths: range) -> None:
        self._run, self._bot, self._depths = game.run, bot, iter(depths)
        self._left = 0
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
                self._next, self._left = next(self._depths, None), MOVES_IN_A_DOMAIN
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


def careful(game: Game) -> Player:
    return make_bot(game.registry, "careful", 0)


def dive(game: Game, first: int, last: int) -> Diver:
    return Diver(game, careful(game), range(first, last + 1))


def check_alive(game: Game) -> None:
    if game.run.ending:
        raise RuntimeError(f"The dive ended early: {game.run.ending}")


def _saves(registry: Registry) -> Iterator[Path]:
    """One run, as it stood just above the shallow Domain and just above the deep one."""
    with new_dive(registry) as game:
        path = game.save.path
    for first, last in ((2, SHALLOW - 1), (SHALLOW, DEEP - 1)):
        with Game.resume(registry, path) as game, suppress(Quit):
            game.play(dive(game, first, last))
            check_alive(game)
        yield _copy_of(path)


def _copy_of(path: Path) -> Path:
    return Path(shutil.copy(path, new_save_path()))


def _with_party_of(registry: Registry, other: Path, path: Path) -> Path:
    """A copy of a save, in which only the survivor and their companions are those of another."""
    with Game.resume(registry, other) as game:
        members = list(game.run.world.state(Party).members)
        party = registry.components.dump(game.run.world, members)
    with Game.resume(registry, _copy_of(path)) as game, suppress(Quit):
        for member in game.run.world.state(Party).members:
            game.run.world.destroy(member)
        registry.components.load(game.run.world, party)
        game.run.world.state(Party).members = members
        game.play(Diver(game, careful(game), range(0)))
    return game.save.path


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


def _with_other_dice(game: Game, sitting: int) -> None:
    for stream in game.run.streams:
        stream.position = (1 + sitting) * ROLLS_APART


def _sit(registry: Registry, path: Path, depth: int, sitting: int, times: _Times) -> None:
    """In a Domain that is rolled afresh, so that no one Domain's size or foes decide the result."""
    depths = range(depth, depth + 1)
    with Game.resume(registry, _copy_of(path)) as game, suppress(Quit):
        _with_other_dice(game, sitting)
        rehearsal = Rehearsal(careful(game))
        game.play(Diver(game, rehearsal, depths))
    game.save.path.unlink()
    with _TimedGame.resume(registry, _copy_of(path)) as timed:
        _with_other_dice(timed, sitting)
        typist = Typist(Diver(timed, ByHeart(rehearsal.answers), depths))
        timed.time_saving(typist, times.saving)
        typist.play(timed)
        check_alive(timed)
    times.keys += typist.times
    began = now()
    with Game.resume(registry, timed.save.path):
        times.resuming.append(now() - began)
    timed.save.path.unlink()


def deep_against_shallow() -> Iterator[Row]:
    """A veteran has more gear, Abilities and companions in any Domain, so that is measured apart."""
    registry = load_to_keep()
    early, late = _saves(registry)
    shallow, deep, veteran = _Times(), _Times(), _Times()
    saves = (
        (early, SHALLOW, shallow),
        (_with_party_of(registry, early, late), DEEP, deep),
        (late, DEEP, veteran),
    )
    for sitting, (path, depth, times) in product(range(SITTINGS), saves):
        _sit(registry, path, depth, sitting, times)
    for name, here, with_veteran, there in (
        ("Key press", deep.keys, veteran.keys, shallow.keys),
        ("Saving", deep.saving, veteran.saving, shallow.saving),
        ("Resuming", deep.resuming, veteran.resuming, shallow.resuming),
    ):
        measure = f"{name} in Domain {DEEP} against Domain {SHALLOW}, same survivor"
        yield ratio(measure, median(here), median(there), 1.2)
        yield ratio("… with all that the survivor has gained on the way", median(with_veteran), median(there))
