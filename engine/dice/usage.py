"""Usage dice: a die that shrinks on a low roll, until the smallest runs out."""

CHAIN = (20, 12, 10, 8, 6, 4)
WEARS_ON = 2


def wears(face: int) -> bool:
    return face <= WEARS_ON


def smaller(sides: int) -> int | None:
    """The next die down the chain, or None after the last."""
    return next((size for size in CHAIN if size < sides), None)


def larger(sides: int) -> int:
    return next((size for size in reversed(CHAIN) if size > sides), sides)
