"""The heroes' die: a D8 that is rolled again, and added, on a 7 or an 8."""

from functools import cache, lru_cache
from typing import NamedTuple

from engine.api import Rolled, Run, Total

SIDES, EXPLODES_ON = 8, 7
_EXPLODED, _FAILED = "A high face is rolled again, and added.", "A natural 1 always fails."
_BEAT = "A defence must beat the level."


class Throw(NamedTuple):
    natural: int
    total: int
    sides: int = SIDES

    @property
    def exploded(self) -> bool:
        return self.natural >= min(self.sides, EXPLODES_ON)

    @property
    def rank(self) -> tuple[bool, int]:
        """Of several throws, the best has the highest."""
        return self.natural != 1, self.total

    def reaches(self, level: int) -> bool:
        """Attacks and saves. A natural 1 always fails."""
        return self.natural != 1 and self.total >= level

    def defends(self, level: int) -> bool:
        """A defence must beat the level. A natural 8 always does."""
        return self.natural == self.sides or self.reaches(level + 1)

    def hits(self, level: int) -> int:
        return self.total // level if self.reaches(level) else 0


def _exception(thrown: Throw, level: int, defending: bool) -> str:
    """Why the throw went against what its total suggests, if it did."""
    passed = thrown.defends(level) if defending else thrown.reaches(level)
    if passed == (thrown.total >= level):
        return ""
    return f" (natural {thrown.natural})" if passed or thrown.natural == 1 else " (a tie fails)"


def throw(
    run: Run,
    label: str,
    bonus: Total,
    level: int,
    sides: int = SIDES,
    explodes: bool = True,
    by: str = "",
    defending: bool = False,
) -> Throw:
    """A retainer's D6 explodes on a 6."""
    purpose = f"{label} for {by}" if by else label
    faces = run.dice.throw((sides,), f"{purpose}, against {level}")
    while explodes and (faces[-1] >= EXPLODES_ON or faces[-1] == sides):
        faces += run.dice.throw((sides,), f"{purpose}, again, since it exploded")
    plus = bonus.value
    thrown, shown, why = _read(faces, plus, level, sides, defending)
    if not run.is_heard:
        return thrown
    run.emit(
        Rolled(
            f"{label} {shown}",
            faces=faces,
            target=level,
            modifiers=tuple(bonus.parts),
            chance=chance_to_reach(plus, level) if explodes and sides == SIDES else None,
            made=thrown.reaches(level),
            why=f"Rolled by {by}. {why}".rstrip() if by else why,
        )
    )
    return thrown


@lru_cache(maxsize=2048)
def _read(
    faces: tuple[int, ...], plus: int, level: int, sides: int, defending: bool
) -> tuple[Throw, str, str]:
    """The throw, its sum as the log shows it, and the rules that bear on it."""
    thrown, exploded = Throw(faces[0], sum(faces) + plus, sides), len(faces) > 1
    shown = "+".join(map(str, faces)) + (f" {plus:+}" if plus else "")
    if plus or exploded:
        shown += f" = {thrown.total}"
    notes = (_EXPLODED if exploded else _FAILED * (faces[0] == 1), _BEAT * defending)
    return thrown, f"{shown} vs {level}{_exception(thrown, level, defending)}", " ".join(filter(None, notes))


@cache
def _at_least(needed: int) -> float:
    if needed <= 1:
        return 1.0
    plain = sum(face >= needed for face in range(1, EXPLODES_ON))
    return (plain + sum(_at_least(needed - face) for face in range(EXPLODES_ON, SIDES + 1))) / SIDES


def chance_to_reach(bonus: int, level: int) -> float:
    return _at_least(max(2, level - bonus))
