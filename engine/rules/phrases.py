"""Small pieces of English that any game's text needs."""


def with_article(noun: str) -> str:
    """Such as 'a rat' or 'an eel'."""
    return f"{'an' if noun.lower().startswith(tuple('aeiou')) else 'a'} {noun}"


def counted(number: int, noun: str) -> str:
    """Such as '1 room' or '3 rooms'."""
    return f"{number} {noun}{'s' * (number != 1)}"
