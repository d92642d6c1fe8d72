"""The faces of real dice, as a player types them."""

import re
from collections.abc import Sequence

from engine.dice.expression import Dice

_NOUGHTS = {10: ("0",), 100: ("00", "000")}
"""How these dice show their highest face."""


def read_faces(typed: str, dice: Sequence[int]) -> tuple[int, ...]:
    """One face for each die, or none for no text. Raises ValueError, with words for the player."""
    words = re.findall(r"[^\s,;+]+", typed)
    if typed.strip() and len(words) != len(dice):
        example = " ".join(str(sides // 2) for sides in dice)
        wanted = f"{len(dice)} numbers, one for each die" if len(dice) > 1 else "one number"
        raise ValueError(f"{Dice(tuple(dice))} takes {wanted}, such as {example}.")
    return tuple(map(_face, words, dice))


def _face(word: str, sides: int) -> int:
    if word in _NOUGHTS.get(sides, ()):
        return sides
    if not (re.fullmatch("[0-9]{1,4}", word) and 1 <= int(word) <= sides):
        raise ValueError(f"A D{sides} cannot show {word[:12]!r}. It shows 1 to {sides}.")
    return int(word)
