"""TOML files, and places in them for faults to point at."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from stat import S_ISREG
from typing import Any, NamedTuple, TypeAlias

import tomli

from engine.content.lines import Keys, lines_of
from engine.errors import ContentError

Parser: TypeAlias = Callable[[str], dict[str, Any]]
"""`tomli.loads`, or something that gives the same."""

MAX_FILE_BYTES = 8 * 1024 * 1024
MAX_FAULTS = 200
_SLIPS = {
    "[“”‘’„]": ' Use straight quotes, "like these".',
    "[\u00a0\u200b]": " The line holds a no-break or invisible space; type a plain one.",
    r"^\s*\[[\w.]*:": ' An id with a colon needs quotes, as in [patch.table."pack:id"].',
    r"=\s*(\d+-\d+|\d*[dD]\d+)\b": ' Dice and ranges need quotes, as in "2D6" and "1-3".',
    r"=\s*(True|False)\b": " Write true and false in lower case.",
    r"^\s*\[[\w.]+\]\s*$": " Rows and actions need [[double brackets]], and each entry its own id.",
}
"""The usual reasons why a line is not TOML."""


class Source:
    """One parsed file."""

    def __init__(self, name: object, text: str, parse: Parser = tomli.loads) -> None:
        self.name, self._text = name, unicodedata.normalize("NFC", text)
        try:
            self.data = parse(self._text)
        except ValueError as error:
            raise ContentError(self._syntax_fault(str(error))) from None
        except RecursionError:
            raise ContentError(f"{name}:1: lists, tables or keys are nested past the limit") from None

    def _syntax_fault(self, message: str) -> str:
        lines = self._text.rstrip().split("\n")
        at = re.search(r"at line (\d+)", message)
        line = min(int(at[1]), len(lines)) if at else len(lines)
        hint = next((hint for marks, hint in _SLIPS.items() if re.search(marks, lines[line - 1])), "")
        return f"{self.name}:{line}: not valid TOML: {message[:200]}.{hint}"

    @classmethod
    def read(cls, path: Path, parse: Parser = tomli.loads) -> "Source":
        try:
            checked_size(path)
            return cls(path, path.read_text(encoding="utf-8-sig"), parse)
        except OSError as error:
            raise ContentError(f"{path}: {error.strerror}") from None
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise ContentError(f"{path}:{line}: not UTF-8 text. Save it with the encoding UTF-8.") from None

    @cached_property
    def lines(self) -> dict[Keys, int]:
        return lines_of(self._text)


def checked_size(path: Path) -> int:
    status = path.stat()
    if status.st_size > MAX_FILE_BYTES:
        raise ContentError(f"{path}:1: larger than the limit of 8 MB")
    if not S_ISREG(status.st_mode):
        raise ContentError(f"{path}: not a file")
    return status.st_size


class Place(NamedTuple):
    """A value in a file. Its line is looked up only when it is printed."""

    source: Source
    keys: Keys = ()

    def __truediv__(self, key: str | int) -> "Place":
        return Place(self.source, (*self.keys, key))

    def __str__(self) -> str:
        known = (self.source.lines.get(self.keys[:length]) for length in range(len(self.keys), 0, -1))
        return f"{self.source.name}:{next(filter(None, known), 1)}"

    def fault(self, message: str) -> str:
        keys = "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key[:80]}" for key in self.keys)
        return f"{self}: {keys[1:]}: {message}" if keys else f"{self}: {message}"

    def narrowed(self, data: object, message: str) -> "Place":
        """Where, in the data at this place, the thing stands that a message begins with or quotes."""
        quoted = re.search(r"'(?:\w+:)?([^']+)'", message)
        found = self._mentions(data, quoted[1]) if quoted else iter(())
        field = message.partition(":")[0]
        return next(found, self / field if isinstance(data, dict) and field in data else self)

    def _mentions(self, data: object, word: str) -> Iterator["Place"]:
        if isinstance(data, str) and data.rpartition(":")[2] == word:
            yield self
        elif isinstance(data, dict | list):
            for key, member in data.items() if isinstance(data, dict) else enumerate(data):
                yield from [self / key] if key == word else (self / key)._mentions(member, word)


class Faults:
    """All that is wrong with some files, gathered so that one pass reports it all."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def add(self, fault: str) -> None:
        self.lines.append(fault)
        if len(self.lines) >= MAX_FAULTS:
            raise ContentError(*self.lines, f"Checking stopped at the limit of {MAX_FAULTS} faults.")

    def at(self, place: Place, message: str) -> None:
        self.add(place.fault(message))

    def raise_any(self) -> None:
        if self.lines:
            raise ContentError(*self.lines)
