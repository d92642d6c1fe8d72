"""Where faces come from: a seed in play, a script in tests."""

from collections import deque
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class DiceSource:
    """A stream of die faces. `position` counts the dice rolled so far."""

    position = 0

    def die(self, sides: int) -> int:
        raise NotImplementedError

    def throw(self, dice: Sequence[int], purpose: str) -> tuple[int, ...]:
        """A roll made in the open, which a player may make with real dice. `dice` has the sides of each."""
        return (self.die(dice[0]),) if len(dice) == 1 else tuple(map(self.die, dice))

    def pick(self, choices: Sequence[T]) -> T:
        """One of the choices, by a die with that many sides. A single choice rolls nothing."""
        return choices[0] if len(choices) == 1 else choices[self.die(len(choices)) - 1]

    def shuffled(self, choices: Iterable[T]) -> list[T]:
        left = list(choices)
        drawn = [left.pop(self.die(count) - 1) for count in range(len(left), 1, -1)]
        return drawn + left


class SeededDice(DiceSource):
    """Each face is a hash of the seed, the stream and the position, so the whole state is one number."""

    def __init__(self, seed: int, stream: str) -> None:
        self._stream = blake2b(f"{seed}/{stream}/".encode(), digest_size=8)

    def die(self, sides: int) -> int:
        self.position += 1
        face = self._stream.copy()
        face.update(b"%d" % self.position)
        return int.from_bytes(face.digest()) % sides + 1


class ScriptedDice(DiceSource):
    """Gives the faces that a test scripted, and fails on any other roll."""

    def __init__(self) -> None:
        self._faces: dict[int, deque[int]] = {}

    def script(self, **faces: int | Iterable[int]) -> None:
        """Queue faces by die, as in `script(d100=[34, 78], d6=4)`."""
        for name, values in faces.items():
            sides = int(name.lower().removeprefix("d"))
            for face in [values] if isinstance(values, int) else values:
                if not 1 <= face <= sides:
                    raise AssertionError(f"A D{sides} cannot show {face}.")
                self._faces.setdefault(sides, deque()).append(face)

    def die(self, sides: int) -> int:
        if not self._faces.get(sides):
            raise AssertionError(f"A D{sides} was rolled, but none is scripted. Left: {self.left or 'none'}.")
        self.position += 1
        return self._faces[sides].popleft()

    @property
    def left(self) -> dict[str, list[int]]:
        return {f"d{sides}": list(faces) for sides, faces in self._faces.items() if faces}
