"""Where each key and list member of a TOML file stands. The parser keeps no positions."""

import re
from collections import Counter
from typing import TypeAlias

import tomli

Keys: TypeAlias = tuple[str | int, ...]
"""The way from the top of a file to one value."""

_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|\#[^\n]*|[][{}=,\n]|[^][{}=,\n"'\#]+''',
    re.DOTALL,
)


def lines_of(text: str) -> dict[Keys, int]:
    """The first line of every value. The text must be valid TOML."""
    return _Scanner(text).lines


def _split(dotted: str) -> Keys:
    if "'" not in dotted and '"' not in dotted:
        return tuple(part.strip() for part in dotted.split("."))
    keys, nest = [], tomli.loads(f"{dotted} = 0")
    while nest:
        ((key, nest),) = nest.items()
        keys.append(key)
    return tuple(keys)


class _Scanner:
    def __init__(self, text: str) -> None:
        self.lines: dict[Keys, int] = {}
        self._tokens = (match[0] for match in _TOKEN.finditer(text))
        self._line = 1
        self._lengths: Counter[Keys] = Counter()
        table: Keys = ()
        while token := self._next():
            if token == "[":
                table = self._heading()
            else:
                self._pair(table, token)

    def _next(self) -> str:
        for token in self._tokens:
            self._line += token.count("\n")
            if token.strip() and not token.startswith("#") and token != ",":
                return token
        return ""

    def _keys(self, token: str, end: str) -> Keys:
        dotted = ""
        while token not in (end, ""):
            dotted, token = dotted + token, self._next()
        return _split(dotted)

    def _note(self, keys: Keys, line: int) -> None:
        while keys and keys not in self.lines:
            self.lines[keys], keys = line, keys[:-1]

    def _heading(self) -> Keys:
        listed = (token := self._next()) == "["
        *outer, last = self._keys(self._next() if listed else token, "]")
        table: Keys = ()
        for key in outer:
            table += (key,)
            table += (self._lengths[table] - 1,) if self._lengths[table] else ()
        table += (last,)
        if listed:
            self._next()
            self._lengths[table] += 1
            table += (self._lengths[table] - 1,)
        self._note(table, self._line)
        return table

    def _pair(self, table: Keys, token: str) -> None:
        keys = table + self._keys(token, "=")
        self._note(keys, self._line)
        self._value(keys, self._next())

    def _value(self, keys: Keys, token: str) -> None:
        if token == "{":
            while (token := self._next()) not in ("}", ""):
                self._pair(keys, token)
        elif token == "[":
            index = 0
            while (token := self._next()) not in ("]", ""):
                self._note((*keys, index), self._line - token.count("\n"))
                self._value((*keys, index), token)
                index += 1
