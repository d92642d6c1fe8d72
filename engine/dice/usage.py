"""Usage dice: a die that shrinks on a low roll, until the smallest runs out."""

CHAIN = (20, 12, 10, 8, 6, 4)
"""The sides of each usage die, from the largest down."""
WEARS_ON = 2


def wears(face: int) -> bool:
    """Whether this face shrinks a usage die."""
    return face <= WEARS_ON


def smaller(sides: int) -> int | None:
    """The next die down the chain, or None after the last."""
    return next((size for size in CHAIN if size < sides), None)


def larger(sides: int) -> int:
    """The next die up the chain, or the same one at its top."""
    return next((size for size in reversed(CHAIN) if size > sides), sides)
