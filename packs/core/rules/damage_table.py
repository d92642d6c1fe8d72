"""From damage dice to damage taken. Nothing here rolls, so play and the odds both use it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from packs.core.rules.pools import half
from packs.core.terms import DamageType

Die: TypeAlias = tuple[int, DamageType | None]
"""A die's sides, or its face, with its type of damage."""
ByType: TypeAlias = dict[DamageType | None, int]

_face, _kind = itemgetter(0), itemgetter(1)


def damage_dealt(face: int) -> int:
    """The Damage Dealt table."""
    return 4 if face >= 10 else 3 if face >= 8 else 2 if face >= 5 else 1 if face >= 2 else 0


def convert(faces: Sequence[Die], bonus: int, typed: Sequence[Die] = ()) -> ByType:
    """Each die is read by itself, after the whole bonus has gone onto the lowest."""
    lowest, *others = sorted(faces, key=_face)
    dealt: ByType = dict.fromkeys(map(_kind, (*faces, *typed)), 0)
    for face, kind in others:
        dealt[kind] += damage_dealt(face)
    for amount, kind in _raised(lowest, bonus, typed):
        dealt[kind] += amount
    return dealt


def _raised(die: Die, bonus: int, typed: Sequence[Die]) -> Iterator[tuple[int, DamageType | None]]:
    """What a `typed` bonus adds to the reading is damage of its own type."""
    face = die[0] + bonus
    yield damage_dealt(face), die[1]
    for plus, kind in typed:
        yield damage_dealt(face + plus) - damage_dealt(face), kind
        face += plus


class Susceptibility(NamedTuple):
    """How a target takes one type of damage."""

    resistant: bool = False
    vulnerable: bool = False
    immune: bool = False
    restored: bool = False
    reduction: int = 0

    def taken(self, amount: int) -> int:
        """Negative for healing."""
        if self.restored:
            return -amount
        if self.immune:
            return 0
        if self.vulnerable != self.resistant:
            amount = amount * 2 if self.vulnerable else half(amount)
        return max(0, amount - self.reduction) if amount else 0


class Mitigation(NamedTuple):
    """All that comes between the damage that the dice deal and the target's loss."""

    halved: bool
    multiplier: int
    armour: int
    nature: tuple[tuple[DamageType | None, Susceptibility], ...]
    """A type that is not listed is taken as it comes."""
    at_least: int

    def loss(self, dealt: ByType) -> int:
        """Armour counts once, against the types in order. Then each type meets the target's nature."""
        total, armour, takes = 0, self.armour, dict(self.nature)
        for kind, rolled in dealt.items():
            amount = (half(rolled) if self.halved else rolled) * self.multiplier
            stopped = min(armour, amount)
            armour -= stopped
            total += takes[kind].taken(amount - stopped) if kind in takes else amount - stopped
        return max(total, self.at_least) if self.at_least else total


@lru_cache(maxsize=1024)
def mean_loss(dice: tuple[Die, ...], bonus: int, typed: tuple[Die, ...], mitigation: Mitigation) -> float:
    """Healing counts as no loss."""
    return sum(chance * max(0, mitigation.loss(dealt)) for dealt, chance in outcomes(dice, bonus, typed))


@lru_cache(maxsize=512)
def outcomes(dice: tuple[Die, ...], bonus: int, typed: tuple[Die, ...] = ()) -> list[tuple[ByType, float]]:
    """Every result of `convert` on these dice, with its chance."""
    kinds = list(dict.fromkeys(kind for _, kind in (*dice, *typed)))
    # A state is the lowest die so far, and what the others have dealt.
    states: dict[tuple[Die | None, tuple[int, ...]], float] = {(None, (0,) * len(kinds)): 1.0}
    for sides, kind in dice:
        after: dict[tuple[Die | None, tuple[int, ...]], float] = defaultdict(float)
        for (lowest, others), chance in states.items():
            for face in range(1, sides + 1):
                die = (face, kind)
                keep, settled = (die, lowest) if lowest is None or face < lowest[0] else (lowest, die)
                after[keep, _plus(others, kinds, settled)] += chance / sides
        states = after
    totals: dict[tuple[int, ...], float] = defaultdict(float)
    for (lowest, others), chance in states.items():
        totals[_plus(others, kinds, lowest, bonus, typed)] += chance
    return [(dict(zip(kinds, dealt, strict=True)), chance) for dealt, chance in totals.items()]


def _plus(
    dealt: tuple[int, ...],
    kinds: list[DamageType | None],
    die: Die | None,
    bonus: int = 0,
    typed: Sequence[Die] = (),
) -> tuple[int, ...]:
    totals = list(dealt)
    for amount, kind in _raised(die, bonus, typed) if die else ():
        totals[kinds.index(kind)] += amount
    return tuple(totals)
