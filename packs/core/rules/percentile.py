"""How a D100 is read. These functions roll nothing, so play and the odds both use them."""

from collections.abc import Callable, Iterator
from enum import Enum, IntEnum, auto
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeAlias

Terms: TypeAlias = tuple[int, int, int]
"""What `read` needs besides the roll: the target, the edge and any lucky roll."""


class Grade(IntEnum):
    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL = 3


class Reading(NamedTuple):
    grade: Grade
    roll: int
    target: int

    @property
    def passed(self) -> bool:
        return self.grade >= Grade.SUCCESS

    @property
    def fumbled(self) -> bool:
        return self.grade is Grade.FUMBLE

    @property
    def critical(self) -> bool:
        return self.grade is Grade.CRITICAL

    @property
    def rank(self) -> tuple[Grade, int]:
        """Among successes the higher roll is better. Failures are all alike."""
        return self.grade, self.roll if self.passed else 0


def is_doubles(roll: int) -> bool:
    return roll == 100 or roll % 11 == 0


def _graded(roll: int, target: int) -> Reading:
    if roll <= target and roll != 100:
        return Reading(Grade.CRITICAL if is_doubles(roll) else Grade.SUCCESS, roll, target)
    return Reading(Grade.FUMBLE if is_doubles(roll) else Grade.FAILURE, roll, target)


def read(roll: int, target: int, edge: int = 0, lucky: int = 0) -> Reading:
    """`edge` is 1 for Advantage and -1 for Disadvantage: the digits swap if that helps, or hurts."""
    if roll == lucky:
        return Reading(Grade.CRITICAL, roll, target)
    if not edge or is_doubles(roll):
        return _graded(roll, target)
    tens, units = divmod(roll, 10)
    pick = max if edge > 0 else min
    return pick(_graded(roll, target), _graded(units * 10 + tens, target), key=lambda reading: reading.rank)


def wins_opposed(first: Reading, second: Reading) -> bool:
    """Whether the first wins. Ties, and two failures, go to the higher skill and then to the second."""
    return (first.rank, first.target) > (second.rank, second.target)


class Clash(Enum):
    HIT = auto()
    DEFENDED = auto()
    """The defender wins, and earns a Defensive Maneuver."""
    NOTHING = auto()


def clash(attack: Reading, defence: Reading | None) -> Clash:
    if defence is None:
        return Clash.HIT if attack.passed else Clash.NOTHING
    if attack.grade is defence.grade and attack.grade is not Grade.SUCCESS:
        return Clash.NOTHING
    return Clash.HIT if wins_opposed(attack, defence) else Clash.DEFENDED


@lru_cache(maxsize=1024)
def _readings(target: int, edge: int, lucky: int) -> tuple[Reading, ...]:
    """One for each face of the die, from the worst to the best."""
    return tuple(sorted((read(roll, target, edge, lucky) for roll in range(1, 101)), key=attrgetter("rank")))


def _beaten(own: Terms, rival: Terms, beats: Callable[[Reading, Reading], bool]) -> Iterator[int]:
    """For each reading, how many of the rival's it beats. A better one beats all that a worse one does."""
    rivals, count = _readings(*rival), 0
    for reading in _readings(*own):
        while count < len(rivals) and beats(reading, rivals[count]):
            count += 1
        yield count


def _hits(attack: Reading, defence: Reading | None) -> bool:
    return clash(attack, defence) is Clash.HIT


@lru_cache(maxsize=1024)
def chance_to_pass(target: int, edge: int = 0, lucky: int = 0) -> float:
    return sum(reading.passed for reading in _readings(target, edge, lucky)) / 100


@lru_cache(maxsize=4096)
def chance_to_win(first: Terms, second: Terms) -> float:
    return sum(_beaten(first, second, wins_opposed)) / 100**2


@lru_cache(maxsize=4096)
def chances_to_hit(attack: Terms, defence: Terms | None) -> tuple[float, float]:
    """The chance of a plain hit, and of a critical one."""
    readings, hits = _readings(*attack), {False: 0, True: 0}
    counts = _beaten(attack, defence, _hits) if defence else [100 * _hits(each, None) for each in readings]
    for reading, count in zip(readings, counts, strict=True):
        hits[reading.critical] += count
    return hits[False] / 100**2, hits[True] / 100**2
