"""Faults that a user can mend. The command line prints them as messages, without a traceback."""

import unicodedata
from bisect import bisect
from collections.abc import Iterable
from difflib import get_close_matches

MOST_COMPARED, NEIGHBOURS = 2000, 50
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


class UserError(Exception):
    """The base of all faults whose message is meant for the user."""


class ContentError(UserError):
    """A pack or a data file cannot be used. The message has one fault a line."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(map(printable, faults)))


class ClassError(ContentError):
    """The fault is in a class, whichever rule happened to come upon it."""

    def __init__(self, kind: type, fault: str) -> None:
        super().__init__(fault)
        self.kind = kind


class SaveError(UserError):
    """A save cannot be opened, written or replayed."""


class UnknownNameError(UserError, LookupError):
    """Something was asked for by a name that nothing has."""

    def __init__(self, what: str, name: str, known: Iterable[str], advice: str = "") -> None:
        """`advice` is given if there is no near miss."""
        super().__init__(f"No {what} {name[:80]!r}.{suggestion(name, known) or advice}")
        self.name = name


def unwritten(owner: object, method: str) -> NotImplementedError:
    return NotImplementedError(f"{type(owner).__name__} has no `{method}`")


def suggestion(name: str, known: Iterable[str]) -> str:
    return f" Did you mean {meant!r}?" if (meant := nearest(name, known)) else ""


def nearest(name: str, known: Iterable[str]) -> str | None:
    """An id with only its pack wrong or missing is the nearest miss of all."""
    names = list(known)
    if len(names) > MOST_COMPARED:
        # To compare them all, for each of many faults, would take minutes.
        names.sort()
        place = bisect(names, name)
        names = names[max(0, place - NEIGHBOURS) : place + NEIGHBOURS]
    bare = {_bare(each): str(each) for each in reversed(names)}
    near = get_close_matches(_bare(name[:80]), bare, n=1)
    return bare[near[0]] if near else None


def choices(known: Iterable[object]) -> str:
    return f" Choose from: {', '.join(map(str, known))}."


def _bare(name: str) -> str:
    return name.rpartition(":")[2].lower()


def printable(text: str) -> str:
    """Text from a file or a file's name, such that a terminal only shows it."""
    return "".join(each if is_writing(each) else repr(each)[1:-1] for each in text)


def is_writing(character: str) -> bool:
    """`isprintable` alone would refuse the space in a Japanese name, and the non-joiner in a Persian one."""
    return character.isprintable() or character in JOINERS or unicodedata.category(character) == "Zs"
