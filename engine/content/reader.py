"""Strict structuring of TOML data into frozen classes. Nothing is coerced, and no key is ignored."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum, StrEnum
from functools import cache
from itertools import repeat
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

import attrs
import cattrs

from engine.content.catalog import Catalog
from engine.content.files import Faults, Place, Source
from engine.content.schema import Matches, RefersTo, Variant, WordOf, Written
from engine.dice.expression import Dice, Span
from engine.errors import ContentError, UnknownNameError, suggestion

T = TypeVar("T")
Hook: TypeAlias = Callable[[Any, Any], Any]

MAX_NESTING = 32
ENGINE = "engine"
LOST: Any = object()
"""Stands for a value that could not be read. Its fault has been reported."""

_EXPECTED = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "a table"}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def exactly(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise ValueError(f"expected {_EXPECTED[kind]}, not {str(value)[:40]!r}")
    if isinstance(value, str) and _CONTROL_CHARACTER.search(value):
        raise ValueError("text cannot hold control characters")
    return value


def fields_of(kind: type) -> dict[str, "attrs.Attribute[Any]"]:
    """The fields that a file can give."""
    return _fields_of(kind)


@cache
def _fields_of(kind: type) -> dict[str, "attrs.Attribute[Any]"]:
    fields = attrs.fields(kind)
    if any(isinstance(field.type, str) for field in fields):
        fields = attrs.fields(attrs.resolve_types(kind))
    return {field.name: field for field in fields if field.init}


def without_none(hint: Any) -> Any:
    if get_origin(hint) not in (Union, UnionType):
        return hint
    first, *others = (member for member in get_args(hint) if member is not NoneType)
    if others:
        raise TypeError(f"A field of an entry cannot be a {hint}. Use one type, or a family of variants.")
    return first


def is_subclass(hint: object, base: type) -> bool:
    return isinstance(hint, type) and issubclass(hint, base)


def is_family(hint: Any) -> bool:
    return is_subclass(hint, Variant) and "TAG_KEY" in vars(hint)


def _generic(*origins: object) -> Callable[[object], bool]:
    return lambda hint: get_origin(hint) in origins


def _one_of(value: object, choices: Sequence[Any]) -> Any:
    for choice in choices:
        if choice == value:
            return choice
    hint = suggestion(str(value), map(str, choices)) or f" Choose from: {', '.join(map(str, choices))}."
    raise ValueError(f"{str(value)[:80]!r} is not allowed here.{hint}")


class Reader:
    """Structures data on behalf of one pack. It notes each fault and reads on, keeping what it can.

    `scope` is that pack, then those that it requires. `coming` holds the ids of its own unread entries.
    """

    def __init__(
        self,
        catalog: Catalog,
        scope: Sequence[str],
        faults: Faults,
        coming: Mapping[str, Collection[str]] | None = None,
    ) -> None:
        self._catalog, self._scope, self.faults = catalog, (*scope, ENGINE), faults
        self._coming = {} if coming is None else coming
        self._start = Place(Source("", ""))
        self._keys: list[str | int] = []
        self._nesting = 0
        converter = cattrs.BaseConverter()
        self._hook_for = converter.get_structure_hook
        for plain in (int, str, bool):
            converter.register_structure_hook(plain, exactly)
        for enum in (Enum, StrEnum):
            converter.register_structure_hook(enum, lambda value, hint: _one_of(value, list(hint)))
        for applies, hook in (
            (attrs.has, self._instance),
            (_generic(tuple), self._tuple),
            (_generic(dict), self._dict),
            (_generic(Union, UnionType), self._optional),
            (_generic(Literal), lambda value, hint: _one_of(value, get_args(hint))),
            (_generic(Annotated), self._marked_text),
            (lambda hint: hint in (Dice, Span), lambda value, hint: hint.parse(value)),
            (lambda hint: is_subclass(hint, Written), lambda value, hint: hint.read(value, self)),
            (is_family, self._family_member),
        ):
            converter.register_structure_hook_func(applies, hook)

    def read(self, data: object, hint: Any, place: Place) -> Any:
        """The value, less any parts that were faulty, or LOST."""
        self._start = place
        return self._attempt(data, hint)

    def reference(self, kind: str | None, name: object) -> str:
        text = exactly(name, str)
        entry_id = text if ":" in text else f"{self._scope[0]}:{text}"
        entry_id = self._catalog.renamed.get(entry_id, entry_id)
        if kind is None:
            return entry_id
        loaded, coming = self._catalog.entries.get(kind, {}), self._coming.get(kind, ())
        if entry_id not in loaded and entry_id not in coming:
            if history := self._catalog.histories.get((kind, entry_id)):
                raise ValueError(f"The {kind} {entry_id!r} was removed by the pack {history.removed_by!r}.")
            self._check_pack(entry_id, unless_like=loaded)
            raise UnknownNameError(kind, entry_id, [*coming, *loaded])
        self._check_pack(entry_id)
        return entry_id

    def _check_pack(self, name: str, unless_like: Collection[str] = ()) -> None:
        pack = name.partition(":")[0]
        if pack not in self._scope and not suggestion(name, unless_like):
            raise ValueError(f"{name[:80]!r} is of the pack {pack[:80]!r}, which pack.toml does not require.")

    def variant(self, family: type[Variant], tag: object) -> type[Variant]:
        members = self._catalog.variants[family.FAMILY]
        for name in (exactly(tag, str), *(f"{pack}:{tag}" for pack in self._scope)):
            if name in members:
                self._check_pack(name)
                return members[name]
        in_scope = (member.TAG for name, member in members.items() if name.split(":")[0] in self._scope)
        raise UnknownNameError(family.FAMILY, str(tag), in_scope)

    def _note(self, message: str, *further: str) -> None:
        place = Place(self._start.source, (*self._start.keys, *self._keys, *further))
        self.faults.add(place.fault(message))

    def _attempt(self, value: object, hint: Any) -> Any:
        try:
            return self._hook_for(hint)(value, hint)
        except (ValueError, UnknownNameError) as error:
            self._note(str(error))
            return LOST

    def _part(self, key: str | int, value: object, hint: Any) -> Any:
        self._keys.append(key)
        try:
            return self._attempt(value, hint)
        finally:
            self._keys.pop()

    def _optional(self, value: object, hint: Any) -> Any:
        present = without_none(hint)
        return self._hook_for(present)(value, present)

    def _instance(self, value: object, kind: type) -> Any:
        data, fields = exactly(value, dict), fields_of(kind)
        given = self._fields(data, kind)
        required = [name for name, field in fields.items() if field.default is attrs.NOTHING]
        if missing := [name for name in required if name not in given]:
            misspelt = "".join(suggestion(key, missing) for key in data.keys() - fields)
            for name in (name for name in missing if name not in data and repr(name) not in misspelt):
                self._note("this key is required", name)
            return LOST
        return kind(**given)

    def fields(self, data: dict[str, Any], kind: type, place: Place) -> dict[str, Any]:
        """Some of a class's fields."""
        self._start = place
        return self._fields(data, kind)

    def _fields(self, data: dict[str, Any], kind: type) -> dict[str, Any]:
        fields, given = fields_of(kind), {}
        for key, value in data.items():
            if key not in fields:
                self._note(f"Unknown key {key[:80]!r}.{suggestion(key, fields)}", key)
            elif (part := self._part(key, value, fields[key].type)) is not LOST:
                given[key] = part
        return given

    def _tuple(self, value: object, hint: Any) -> Any:
        members, hints = exactly(value, list), get_args(hint)
        if (fixed := hints[-1] is not ...) and len(members) != len(hints):
            raise ValueError(f"expected a list of {len(hints)}")
        parts = tuple(map(self._part, range(len(members)), members, hints if fixed else repeat(hints[0])))
        return LOST if any(part is LOST for part in parts) else parts

    def _dict(self, value: object, hint: Any) -> Any:
        key_hint, value_hint = get_args(hint)
        pairs = [
            (
                self._part(key, int(key) if key_hint is int else key, key_hint),
                self._part(key, each, value_hint),
            )
            for key, each in exactly(value, dict).items()
        ]
        return {key: each for key, each in pairs if key is not LOST and each is not LOST}

    def _marked_text(self, value: object, hint: Any) -> str:
        text: str = exactly(value, str)
        match get_args(hint)[1]:
            case RefersTo(kind):
                return self.reference(kind, text)
            case WordOf(group) if text not in self._catalog.words[group]:
                raise UnknownNameError(group, text, self._catalog.words[group])
            case Matches(pattern, expected) if not re.fullmatch(pattern, text):
                raise ValueError(f"expected {expected}, not {text[:80]!r}")
        return text

    def _family_member(self, value: object, family: type[Variant]) -> Any:
        fields = {family.TAG_KEY: value} if isinstance(value, str) else dict(exactly(value, dict))
        if family.TAG_KEY not in fields:
            raise ValueError(f"a {family.FAMILY} needs the key {family.TAG_KEY!r}")
        if self._nesting >= MAX_NESTING:
            raise ValueError(f"nested past the limit of {MAX_NESTING}")
        member = self.variant(family, fields.pop(family.TAG_KEY))
        self._nesting += 1
        try:
            return self._instance(fields, member)
        finally:
            self._nesting -= 1


def read_value(data: object, kind: type[T], catalog: Catalog, scope: Sequence[str], place: Place) -> T:
    """One whole value, or an error that lists its faults."""
    faults = Faults()
    value: T = Reader(catalog, scope, faults).read(data, kind, place)
    faults.raise_any()
    return value


def read_file(path: Path, kind: type[T], catalog: Catalog, pack: str) -> T:
    """A file that holds one value, such as a hero. It may name any pack's entries; a bare id is `pack`'s."""
    source = Source.read(path)
    if not source.data:
        raise ContentError(f"{path}:1: the file is empty")
    packs = dict.fromkeys(entry_id.partition(":")[0] for _, entry_id in catalog.histories)
    return read_value(source.data, kind, catalog, [pack, *packs], Place(source))
