"""Faults that a user can mend. The command line prints them as messages, without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """The base of all faults whose message is meant for the user."""


class ContentError(UserError):
    """A pack or a data file cannot be used. The message has one fault a line."""


class SaveError(UserError):
    """A save cannot be opened. The file is left as it was."""


class UnknownNameError(UserError, LookupError):
    """Something was asked for by a name that nothing has."""

    def __init__(self, what: str, name: str, known: Iterable[str]) -> None:
        super().__init__(f"No {what} {name[:80]!r}.{suggestion(name, known)}")


def suggestion(name: str, known: Iterable[str]) -> str:
    near = get_close_matches(name[:80].lower(), list(known), n=1)
    return f" Did you mean {near[0]!r}?" if near else ""
