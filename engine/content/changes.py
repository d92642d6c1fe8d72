"""One change to one field of an entry. It either does something, or raises ValueError to say why not."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

import attrs
from attrs import evolve, frozen

from engine.content.export import plain
from engine.content.files import Place
from engine.content.schema import Entry, Written
from engine.dice.expression import MAX_SIDES, Dice, Span, d
from engine.errors import suggestion


class Operation(StrEnum):
    SET = "set"
    ADD = "add"
    APPEND = "append"
    REMOVE = "remove"
    ROWS = "rows"


@frozen
class Extra:
    """A row that asks for new faces on the die, where others take over old ones."""

    row: Any
    faces: int


@frozen
class Change:
    operation: Operation
    path: tuple[str, ...]
    """Fields, keys and list members, from the entry down."""
    value: Any
    pack: str
    place: Place
    switch: str | None = None

    def applied_to(self, entry: Entry) -> Any:
        if self.operation is Operation.ROWS:
            return _with_row(entry, self.path[0], self.value)
        return _rebuilt(entry, self.path, self._edit)

    def _edit(self, old: Any) -> Any:
        match self.operation:
            case Operation.SET:
                return self.value
            case Operation.REMOVE if isinstance(old, dict):
                return {key: member for key, member in old.items() if key != self.value}
            case Operation.REMOVE:
                return tuple(member for member in old if member != self.value)
        return self.value if old is None else old + self.value

    def clashes_with(self, other: "Change") -> bool:
        """Whether either would undo the other. Additions never do."""
        if any(mine != theirs for mine, theirs in zip(self.path, other.path, strict=False)):
            return False
        if self.operation is other.operation is Operation.ROWS:
            rows = (self.value, other.value)
            if any(isinstance(row, Extra) for row in rows):
                return False
            return bool(max(row.roll.low for row in rows) <= min(row.roll.high for row in rows))
        if any(
            isinstance(a.value, Extra) and len(b.path) > len(a.path)
            for a, b in ((self, other), (other, self))
        ):
            # New faces leave every old row as it was.
            return False
        return Operation.SET in (self.operation, other.operation)

    def undoes(self, earlier: "Change") -> bool:
        """Whether the earlier change would leave no trace after this one."""
        covers = self.operation is Operation.SET and earlier.path[: len(self.path)] == self.path
        same_faces = self.operation is earlier.operation is Operation.ROWS and self.clashes_with(earlier)
        return (covers or same_faces) and self.switch in (None, earlier.switch)

    def repeats(self, other: "Change") -> bool:
        """Whether doing both is the same as doing one."""
        once = self.operation not in (Operation.ADD, Operation.APPEND) and not isinstance(self.value, Extra)
        return once and (self.operation, self.path, self.value) == (other.operation, other.path, other.value)

    def __str__(self) -> str:
        if isinstance(self.value, Extra):
            return f"adds a row on {self.value.faces} new face{'s' * (self.value.faces > 1)}"
        if self.operation is Operation.ROWS:
            return f"takes over {self.path[0]} {self.value.roll}"
        return f"{self.operation} {'.'.join(self.path)} = {str(plain(self.value))[:60]}"


def has_parts(value: object) -> bool:
    """Whether a file writes it as a table of fields."""
    return attrs.has(type(value)) and not isinstance(value, Dice | Span | Written)


def member_name(member: object) -> str:
    """What a patch calls a member of a list, if not by its number."""
    return str(getattr(member, "name", "") or getattr(member, "TAG", "")) if has_parts(member) else ""


def index_of(members: tuple[Any, ...], key: str) -> int:
    """By name; or by number, which is a face of the die among rows, and otherwise a place counted from 1."""
    names = [member_name(member) for member in members]
    if names.count(key) == 1:
        return names.index(key)
    if key in names:
        raise ValueError(f"several members are called {key!r}, so give its number")
    for index, member in enumerate(members):
        if key.isdecimal() and int(key) in getattr(member, "roll", [index + 1]):
            return index
    raise ValueError(f"The list has no member {key[:80]!r}.{suggestion(key, names)}")


def _rebuilt(value: Any, path: tuple[str, ...], edit: Callable[[Any], Any]) -> Any:
    if not path:
        return edit(value)
    key, rest = path[0], path[1:]
    if isinstance(value, dict):
        return {**value, key: _rebuilt(value.get(key), rest, edit)}
    if isinstance(value, tuple):
        index = index_of(value, key)
        return (*value[:index], _rebuilt(value[index], rest, edit), *value[index + 1 :])
    if not hasattr(value, key):
        raise ValueError(f"it has no {key!r} to change")
    return evolve(value, **{key: _rebuilt(getattr(value, key), rest, edit)})


def _with_row(entry: Any, field: str, new: Any) -> Any:
    rows = getattr(entry, field)
    faces = Span(min(row.roll.low for row in rows), max(row.roll.high for row in rows))
    if isinstance(new, Extra):
        if getattr(entry, "die", None) != d(faces.high):
            raise ValueError("only a table of one plain die can grow, so say which faces with `roll`")
        if (sides := faces.high + new.faces) > MAX_SIDES:
            raise ValueError(f"the die would be past the limit of {MAX_SIDES:,} sides")
        added = evolve(new.row, roll=Span(faces.high + 1, sides))
        return evolve(entry, die=d(sides), **{field: (*rows, added)})
    if new.roll.low not in faces or new.roll.high not in faces:
        raise ValueError(f"{new.roll} is off the table, which runs {faces}. Leave out `roll` for new faces.")
    rows = [*(part for old in rows for part in _around(old, new.roll)), new]
    return evolve(entry, **{field: tuple(sorted(rows, key=lambda row: row.roll.low))})


def _around(row: Any, taken: Span) -> list[Any]:
    """What is left of a row below and above the faces that are taken."""
    low, high = row.roll.low, row.roll.high
    left = ((low, min(high, taken.low - 1)), (max(low, taken.high + 1), high))
    return [evolve(row, roll=Span(first, last)) for first, last in left if first <= last]
