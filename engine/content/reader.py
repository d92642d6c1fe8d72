"""Strict structuring of TOML data into frozen classes. Nothing is coerced, and no key is ignored."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum, StrEnum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

import attrs
import cattrs

from engine.content.catalog import Catalog, EntryKey
from engine.content.files import Faults, Place, Source
from engine.content.schema import Matches, RefersTo, Variant, WordOf, Written, pack_of
from engine.dice.expression import Dice, Span
from engine.errors import ContentError, UnknownNameError, choices, suggestion

T = TypeVar("T")
Hook: TypeAlias = Callable[[Any, Any], Any]

MAX_NESTING = 32
MOST_KEYS_LISTED = 12
ENGINE = "engine"
LOST: Any = object()
"""Stands for a value that could not be read. Its fault has been reported."""

_EXPECTED = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "a table"}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def exactly(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        shown = str(value).lower() if isinstance(value, int | float) else repr(str(value)[:40])
        raise ValueError(f"expected {_EXPECTED[kind]}, not {shown}{_remedy(value, kind)}")
    if type(value) is str and not value.isprintable() and _CONTROL_CHARACTER.search(value):
        raise ValueError("text cannot hold control characters")
    return value


def _remedy(value: object, kind: type) -> str:
    if kind in (int, bool) and re.fullmatch(r"-?[0-9]+" if kind is int else "true|false", str(value)):
        return ". Leave out the quotes."
    if kind is list and isinstance(value, str | dict):
        return ". Even one member needs [brackets]."
    return ". Write it as { key = value }." if kind is dict else ""


def unknown_key(key: str, known: Collection[str]) -> str:
    hint = suggestion(key, known) or (choices(known) if 0 < len(known) <= MOST_KEYS_LISTED else "")
    return f"Unknown key {key[:80]!r}.{hint}"


def _once_for_a_class(work_out: Callable[[type], T]) -> Callable[[type], T]:
    """`cache`, but typed so that mypy lets it take an attrs class."""
    return cache(work_out)


@_once_for_a_class
def fields_of(kind: type) -> dict[str, "attrs.Attribute[Any]"]:
    """The fields that a file can give."""
    fields = attrs.fields(kind)
    if any(isinstance(field.type, str) for field in fields):
        fields = attrs.fields(attrs.resolve_types(kind))
    return {field.name: field for field in fields if field.init}


@_once_for_a_class
def required_fields(kind: type) -> list[str]:
    return [name for name, field in fields_of(kind).items() if field.default is attrs.NOTHING]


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


def _one_of(value: object, allowed: Sequence[Any]) -> Any:
    for choice in allowed:
        if choice == value:
            return choice
    hint = suggestion(str(value), map(str, allowed)) or choices(allowed)
    raise ValueError(f"{str(value)[:80]!r} is not allowed here.{hint}")


def _literal_hook(hint: Any) -> Hook:
    choices = get_args(hint)
    return lambda value, _: _one_of(value, choices)


def _matching(form: re.Pattern[str], expected: str, text: str) -> str:
    if not form.fullmatch(text):
        raise ValueError(f"expected {expected}, not {text[:80]!r}")
    return text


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
        # Each of these looks into a type once, and gives the hook that reads all its values.
        makers: list[tuple[Callable[[Any], bool], Callable[[Any], Hook]]] = [
            (lambda hint: attrs.has(hint), lambda hint: self._instance),
            (_generic(tuple), self._tuple_hook),
            (_generic(dict), lambda hint: self._dict),
            (_generic(Union, UnionType), self._optional_hook),
            (_generic(Literal), _literal_hook),
            (_generic(Annotated), self._marked_text_hook),
            (lambda hint: hint in (Dice, Span), lambda hint: lambda value, _: hint.parse(value)),
            (lambda hint: is_subclass(hint, Written), lambda hint: lambda value, _: hint.read(value, self)),
            (is_family, lambda hint: self._family_member),
        ]
        for concerns, make in makers:
            converter.register_structure_hook_factory(concerns, make)
        self._field_hooks: dict[type, dict[str, tuple[Hook, Any]]] = defaultdict(dict)

    def read(self, data: object, hint: Any, place: Place) -> Any:
        """The value, less any parts that were faulty, or LOST."""
        self._start = place
        try:
            return self._hook_for(hint)(data, hint)
        except (ValueError, UnknownNameError) as error:
            self._note(str(error))
            return LOST

    def target(self, kind: str, name: object, place: Place) -> EntryKey | None:
        """The entry that a name stands for. None if there is none, or it was too faulty to be read."""
        entry_id = self.read(name, Annotated[str, RefersTo(kind)], place)
        return (kind, entry_id) if entry_id in self._catalog.entries[kind] else None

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
        pack = pack_of(name)
        if pack not in self._scope and not suggestion(name, unless_like):
            raise ValueError(f"{name[:80]!r} is of the pack {pack[:80]!r}, which pack.toml does not require.")

    def variant(self, family: type[Variant], tag: object) -> type[Variant]:
        members = self._catalog.variants[family.FAMILY]
        if (name := exactly(tag, str)) in members:
            self._check_pack(name)
            return members[name]
        for pack in self._scope:
            if member := members.get(f"{pack}:{tag}"):
                return member
        in_scope = (member.TAG for name, member in members.items() if name.split(":")[0] in self._scope)
        if hint := suggestion(name, in_scope):
            raise ValueError(f"No {family.FAMILY} {name[:80]!r}.{hint}")
        raise ValueError(
            f"No {family.FAMILY} {name[:80]!r}. One written in Python needs `registrar.vocabulary`."
        )

    def _note(self, message: str, *further: str) -> None:
        place = Place(self._start.source, (*self._start.keys, *self._keys, *further))
        self.faults.add(place.fault(message))

    def _part(self, key: str | int, value: object, hook: Hook, hint: Any) -> Any:
        self._keys.append(key)
        try:
            return hook(value, hint)
        except (ValueError, UnknownNameError) as error:
            self._note(str(error))
            return LOST
        finally:
            self._keys.pop()

    def _optional_hook(self, hint: Any) -> Hook:
        present = without_none(hint)
        hook = self._hook_for(present)
        return lambda value, _: hook(value, present)

    def _instance(self, value: object, kind: type) -> Any:
        data = exactly(value, dict)
        given = self._fields(data, kind)
        if missing := [name for name in required_fields(kind) if name not in given]:
            misspelt = "".join(suggestion(key, missing) for key in data.keys() - fields_of(kind))
            for name in (name for name in missing if name not in data and repr(name) not in misspelt):
                self._note("this key is required", name)
            return LOST
        return kind(**given)

    def fields(self, data: dict[str, Any], kind: type, place: Place) -> dict[str, Any]:
        """Some of a class's fields."""
        self._start = place
        return self._fields(data, kind)

    def _fields(self, data: dict[str, Any], kind: type) -> dict[str, Any]:
        hooks, given = self._field_hooks[kind], {}
        for key, value in data.items():
            if key not in hooks:
                if (field := fields_of(kind).get(key)) is None:
                    self._note(unknown_key(key, fields_of(kind)), key)
                    continue
                hooks[key] = self._hook_for(field.type), field.type
            hook, hint = hooks[key]
            if (part := self._part(key, value, hook, hint)) is not LOST:
                given[key] = part
        return given

    def _tuple_hook(self, hint: Any) -> Hook:
        hints = get_args(hint)
        hooks = [self._hook_for(each) for each in hints if each is not ...]

        def read(value: object, _: object) -> Any:
            members = exactly(value, list)
            if hints[-1] is ...:
                parts = [self._part(n, each, hooks[0], hints[0]) for n, each in enumerate(members)]
            elif len(members) == len(hints):
                parts = list(map(self._part, range(len(members)), members, hooks, hints))
            else:
                raise ValueError(f"expected a list of {len(hints)}")
            return LOST if any(part is LOST for part in parts) else tuple(parts)

        return read

    def _dict(self, value: object, hint: Any) -> Any:
        key_hint, value_hint = get_args(hint)
        key_hook, value_hook = self._hook_for(key_hint), self._hook_for(value_hint)
        pairs = [
            (
                self._part(key, int(key) if key_hint is int else key, key_hook, key_hint),
                self._part(key, each, value_hook, value_hint),
            )
            for key, each in exactly(value, dict).items()
        ]
        return {key: each for key, each in pairs if key is not LOST and each is not LOST}

    def _marked_text_hook(self, hint: Any) -> Hook:
        match get_args(hint)[1]:
            case RefersTo(kind):
                return lambda value, _: self.reference(kind, value)
            case WordOf(group):
                return lambda value, _: self._word(group, exactly(value, str))
            case Matches(pattern, expected):
                form = re.compile(pattern)
                return lambda value, _: _matching(form, expected, exactly(value, str))
        return lambda value, _: exactly(value, str)

    def _word(self, group: str, text: str) -> str:
        if text not in self._catalog.words[group]:
            raise UnknownNameError(group, text, self._catalog.words[group])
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
    """A file that holds one value. It may name any pack's entries; a bare id is `pack`'s."""
    source = Source.read(path)
    if not source.data:
        raise ContentError(f"{path}:1: the file is empty")
    packs = dict.fromkeys(pack_of(entry_id) for _, entry_id in catalog.histories)
    return read_value(source.data, kind, catalog, [pack, *packs], Place(source))
