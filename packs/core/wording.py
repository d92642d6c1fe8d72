"""Small pieces of English."""


def listed(words: list[str]) -> str:
    """As in 'a, b and c'."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))
