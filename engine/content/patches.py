"""Reading a patch: from `add.health = 2` and the like to changes, each checked against its field's type."""

from collections.abc import Iterator
from typing import Annotated, Any, get_args, get_origin

import attrs
from attrs import frozen

from engine.content.changes import Change, Extra, Operation, has_parts, index_of, member_name
from engine.content.export import plain
from engine.content.files import Place
from engine.content.hints import fields_of, is_family, without_none
from engine.content.reader import LOST, Reader, as_key, exactly, unknown_key
from engine.content.schema import Entry, RefersTo
from engine.errors import choices, suggestion

SwitchId = Annotated[str, RefersTo("switch")]
_REQUIRED = object()


@frozen
class _Slot:
    """A part of an entry, as it is now."""

    path: tuple[str, ...]
    value: Any
    hint: Any
    default: Any = _REQUIRED


def numbered_rows(kind: type) -> tuple[str, type] | None:
    """The field that holds an entry's rows, and their class."""
    for name, field in fields_of(kind).items():
        member = get_args(field.type)[0] if get_origin(field.type) is tuple else None
        if isinstance(member, type) and attrs.has(member) and "roll" in fields_of(member):
            return name, member
    return None


class PatchReader:
    def __init__(self, reader: Reader, pack: str) -> None:
        self._reader, self._faults, self._pack = reader, reader.faults, pack

    def changes(self, entry: Entry, patch: dict[str, Any], place: Place) -> Iterator[Change]:
        switch = self._reader.read(patch["switch"], SwitchId, place / "switch") if "switch" in patch else None
        if not patch.keys() - {"switch"}:
            self._faults.at(place, "the patch is empty, so it changes nothing")
        for key, data in patch.items():
            if key in list(Operation):
                whole = _Slot((), entry, type(entry))
                for operation, path, value, at in self._checked(Operation(key), whole, data, place / key):
                    if value is not LOST and switch is not LOST:
                        yield Change(operation, path, value, self._pack, at, switch)
            elif key != "switch":
                meant = f" Did you mean 'set.{key}'?" if key in fields_of(type(entry)) else ""
                hint = meant or suggestion(key, Operation) or choices(Operation)
                self._faults.at(place / key, f"A patch has no operation {key[:80]!r}.{hint}")

    def applied(self, entry: Entry, change: Change) -> Entry:
        """The entry with the change made. One that fails, or changes nothing, is a fault."""
        try:
            changed: Entry = change.applied_to(entry)
        except ValueError as error:
            self._faults.at(change.place, str(error))
            return entry
        if changed == entry:
            self._faults.at(change.place, _why_idle(change))
        return changed

    def _checked(
        self, operation: Operation, slot: _Slot, data: Any, place: Place, key: str = ""
    ) -> list[Any]:
        """What an operation does to a slot, or to the part of it under `key`."""
        try:
            return list(self._edits(operation, self._part(slot, key, place) if key else slot, data, place))
        except ValueError as error:
            self._faults.at(place, str(error))
            return []

    def _edits(self, operation: Operation, slot: _Slot, data: Any, place: Place) -> Iterator[Any]:
        hint = without_none(slot.hint)
        if slot.hint is LOST:
            return
        if operation is Operation.ROWS:
            yield from self._rows(slot.value, data, place)
        elif not slot.path or self._goes_deeper(slot, data):
            for key, part in _filled(data, dict).items():
                yield from self._checked(operation, slot, part, place / key, key or " ")
        elif operation is Operation.SET:
            yield operation, slot.path, self._reader.read(data, hint, place), place
        elif operation is Operation.ADD:
            if (
                hint in (str, bool)
                or get_origin(hint)
                or not hasattr(hint, "__add__")
                or isinstance(slot.value, str)
            ):
                raise ValueError("`add` is for numbers and dice. Use `append` on a list, or else `set`.")
            if slot.value is None and slot.hint is not hint:
                raise ValueError("it has no value to add to. Use `set`.")
            yield operation, slot.path, self._reader.read(data, hint, place), place
        elif operation is Operation.APPEND:
            if hint is not str and get_args(hint)[-1:] != (...,):
                raise ValueError("`append` is for lists and free text. Use `add` on a number, or else `set`.")
            if isinstance(data, list) and any(isinstance(row, dict) and "faces" in row for row in data):
                raise ValueError(
                    "`faces` belongs to the operation `rows`. Write `rows = [...]`, with no `append`."
                )
            yield operation, slot.path, self._reader.read(data, hint, place), place
        else:
            yield from self._removals(slot, data, place)

    @staticmethod
    def _goes_deeper(slot: _Slot, data: Any) -> bool:
        """A table changes only the parts that it names, unless it is a whole new effect or the like."""
        hint = without_none(slot.hint)
        if not isinstance(data, dict) or (is_family(hint) and hint.TAG_KEY in data):
            return False
        return isinstance(slot.value, dict | tuple) or has_parts(slot.value)

    def _part(self, slot: _Slot, key: str, place: Place) -> _Slot:
        hints = get_args(without_none(slot.hint))
        if isinstance(slot.value, dict):
            name = self._reader.read(as_key(key, hints[0]), hints[0], place)
            return _Slot((*slot.path, name), slot.value.get(name), LOST if name is LOST else hints[1])
        if isinstance(slot.value, tuple):
            member = slot.value[index_of(slot.value, key)]
            names = [member_name(each) for each in slot.value]
            # By its name where that tells it apart, so that two packs which mean one member are seen to.
            name = member_name(member) if names.count(member_name(member)) == 1 else ""
            return _Slot((*slot.path, name or key), member, hints[0])
        fields = fields_of(type(slot.value))
        if key == "id" and not slot.path:
            raise ValueError("an id cannot be patched. Its own pack can rename it with `formerly`.")
        if key not in fields:
            raise ValueError(unknown_key(key, fields))
        return _Slot((*slot.path, key), getattr(slot.value, key), fields[key].type, fields[key].default)

    def _removals(self, slot: _Slot, data: Any, place: Place) -> Iterator[Any]:
        if data is True:
            if slot.default in (_REQUIRED, attrs.NOTHING):
                raise ValueError("this cannot be left out. To take something from a list or table, list it.")
            factory = getattr(slot.default, "factory", None)
            yield Operation.SET, slot.path, factory() if factory else slot.default, place
            return
        if not isinstance(slot.value, dict | tuple):
            raise ValueError("`remove` takes members from a list or table. `true` resets any other field.")
        hint = get_args(without_none(slot.hint))[0]
        for index, member in enumerate(_filled(data, list)):
            if (
                isinstance(slot.value, tuple)
                and any(map(has_parts, slot.value))
                and not isinstance(member, dict)
            ):
                value = slot.value[index_of(slot.value, str(member))]
            else:
                value = self._reader.read(member, hint, place / index)
            yield Operation.REMOVE, slot.path, value, place / index

    def _rows(self, entry: Entry, data: Any, place: Place) -> Iterator[Any]:
        numbered = numbered_rows(type(entry))
        if numbered is None or not getattr(entry, numbered[0]):
            raise ValueError(f"this {entry.KIND} has no rows to roll on")
        field, kind = numbered
        for index, written in enumerate(_filled(data, list)):
            row = {"house": True} if "house" in fields_of(kind) else {}
            row |= exactly(written, dict)
            faces = None if "roll" in row else exactly(row.pop("faces", 1), int)
            if faces is not None and faces < 1:
                raise ValueError("a row needs at least one face")
            value = self._reader.read({"roll": 1} | row, kind, place / index)
            value = Extra(value, faces) if faces and value is not LOST else value
            yield Operation.ROWS, (field,), value, place / index


def _filled(data: Any, kind: type) -> Any:
    if not exactly(data, kind):
        raise ValueError("this is empty, so it changes nothing")
    return data


def _why_idle(change: Change) -> str:
    """For a change that left its entry as it was."""
    shown = str(plain(change.value))[:80]
    if change.operation is Operation.REMOVE:
        return f"there is no {shown!r} here, so the patch changes nothing"
    return "it is so already, so the patch changes nothing"
