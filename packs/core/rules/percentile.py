"""How a D100 is read. These functions roll nothing, so play and the odds both use them."""

from collections import Counter
from collections.abc import Callable, Iterator
from enum import Enum, IntEnum, auto
from functools import lru_cache
from typing import TypeAlias

Terms: TypeAlias = tuple[int, int, int]
"""What `read` needs besides the roll: the target, the edge and any lucky roll."""


class Grade(IntEnum):
    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL = 3


DOUBLES = frozenset((*range(11, 100, 11), 100))
_FUMBLE, _FAILURE, _SUCCESS, _CRITICAL = Grade
"""Looking a member up on its class is slow, and the odds read hundreds of rolls."""


class Reading:
    """A roll, after any swap of its digits, and how it went."""

    __slots__ = ("critical", "fumbled", "grade", "passed", "rank", "roll", "target")

    def __init__(self, grade: Grade, roll: int, target: int) -> None:
        self.grade, self.roll, self.target = grade, roll, target
        self.passed, self.critical, self.fumbled = grade >= _SUCCESS, grade is _CRITICAL, grade is _FUMBLE
        self.rank = grade * 100 + (roll if self.passed else 0)
        """Among successes the higher roll is better. Failures are all alike."""


def _graded(roll: int, target: int) -> Reading:
    if roll <= target and roll != 100:
        return Reading(_CRITICAL if roll in DOUBLES else _SUCCESS, roll, target)
    return Reading(_FUMBLE if roll in DOUBLES else _FAILURE, roll, target)


def read(roll: int, target: int, edge: int = 0, lucky: int = 0) -> Reading:
    """`edge` is 1 for Advantage and -1 for Disadvantage: the digits swap if that helps, or hurts."""
    if roll == lucky:
        return Reading(_CRITICAL, roll, target)
    straight = _graded(roll, target)
    if not edge or roll in DOUBLES:
        return straight
    swapped = _graded(roll % 10 * 10 + roll // 10, target)
    return swapped if (swapped.rank - straight.rank) * edge > 0 else straight


def wins_opposed(first: Reading, second: Reading) -> bool:
    """Whether the first wins. Ties, and two failures, go to the higher skill and then to the second."""
    return first.target > second.target if first.rank == second.rank else first.rank > second.rank


class Clash(Enum):
    HIT = auto()
    DEFENDED = auto()
    """The defender wins, and earns a Defensive Maneuver."""
    NOTHING = auto()


def hits(attack: Reading, defence: Reading | None) -> bool:
    if defence is None:
        return attack.passed
    return wins_opposed(attack, defence) and not _is_stalemate(attack, defence)


def _is_stalemate(attack: Reading, defence: Reading) -> bool:
    return attack.grade is defence.grade and attack.grade is not _SUCCESS


def clash(attack: Reading, defence: Reading | None) -> Clash:
    if hits(attack, defence):
        return Clash.HIT
    return Clash.NOTHING if defence is None or _is_stalemate(attack, defence) else Clash.DEFENDED


@lru_cache(maxsize=256)
def _readings(target: int, edge: int, lucky: int) -> list[tuple[Reading, int]]:
    """One of each rank, from the worst to the best, with the number of faces that give it."""
    readings = [read(roll, target, edge, lucky) for roll in range(1, 101)]
    faces = Counter([reading.rank for reading in readings])
    by_rank = {reading.rank: reading for reading in readings}
    return [(by_rank[rank], faces[rank]) for rank in sorted(faces)]


def _wins(
    own: Terms, rival: Terms, beats: Callable[[Reading, Reading], bool]
) -> Iterator[tuple[Reading, int]]:
    """Each reading, with the pairs of faces that it wins. A better one beats all that a worse one does."""
    unbeaten, beaten = _readings(*rival)[::-1], 0
    for reading, faces in _readings(*own):
        while unbeaten and beats(reading, unbeaten[-1][0]):
            beaten += unbeaten.pop()[1]
        yield reading, faces * beaten


@lru_cache(maxsize=1024)
def chance_to_pass(target: int, edge: int = 0, lucky: int = 0) -> float:
    return sum([faces for reading, faces in _readings(target, edge, lucky) if reading.passed]) / 100


def chance_to_fumble(terms: Terms) -> float:
    return sum(faces for reading, faces in _readings(*terms) if reading.fumbled) / 100


@lru_cache(maxsize=4096)
def chance_to_win(first: Terms, second: Terms) -> float:
    return sum(pairs for _, pairs in _wins(first, second, wins_opposed)) / 100**2


@lru_cache(maxsize=4096)
def chances_to_hit(attack: Terms, defence: Terms | None) -> tuple[float, float]:
    """The chance of a plain hit, and of a critical one."""
    unopposed = ((reading, 100 * faces) for reading, faces in _readings(*attack) if hits(reading, None))
    by_critical = {False: 0, True: 0}
    for reading, pairs in _wins(attack, defence, hits) if defence else unopposed:
        by_critical[reading.critical] += pairs
    return by_critical[False] / 100**2, by_critical[True] / 100**2
