"""Strict structuring of TOML data into frozen classes. Nothing is coerced, and no key is ignored."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from enum import Enum
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_args, get_origin

import attrs

from engine.content.catalog import Catalog, EntryKey
from engine.content.drafts import Drafts
from engine.content.files import Faults, Place, Source
from engine.content.hints import fields_of, is_family, is_list, is_subclass, required_fields, without_none
from engine.content.schema import ENGINE, Matches, RefersTo, Variant, WordOf, Written, pack_of
from engine.dice.expression import Dice, Span
from engine.errors import ContentError, UnknownNameError, choices, nearest, suggestion

T = TypeVar("T")
Hook: TypeAlias = Callable[[Any], Any]
"""Reads the values of one type."""

MAX_NESTING = 32
MOST_KEYS_LISTED = 12
LOST: Any = object()
"""Stands for a value that could not be read. Its fault has been reported."""

_EXPECTED = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}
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


def as_key(key: str, hint: Any) -> object:
    """TOML's keys are always text."""
    return int(key) if hint is int and re.fullmatch(r"[+-]?[0-9]{1,18}", key) else key


def _one_of(allowed: Sequence[Any], value: object) -> Any:
    for choice in allowed:
        if choice == value:
            return choice
    hint = suggestion(str(value), map(str, allowed)) or choices(allowed)
    raise ValueError(f"{str(value)[:80]!r} is not allowed here.{hint}")


def _matching(form: re.Pattern[str], expected: str, value: object) -> Any:
    if not form.fullmatch(text := _text(value)):
        raise ValueError(f"expected {expected}, not {text[:80]!r}")
    return text


def _text(value: object) -> Any:
    return value if type(value) is str and value.isprintable() else exactly(value, str)


def _remembering(parse: Hook) -> Hook:
    """The same few dice, words and ids are written thousands of times."""
    known: dict[object, object] = {}

    def again(value: object) -> object:
        if type(value) is not str and type(value) is not int:
            return parse(value)
        if value not in known:
            known[value] = parse(value)
        return known[value]

    return again


class Reader:
    """Structures data on behalf of one pack. It notes each fault and reads on, keeping what it can.

    `scope` is that pack, then those that it requires. `drafts` has its own entries, still unread.
    """

    def __init__(
        self, catalog: Catalog, scope: Sequence[str], faults: Faults, drafts: Drafts | None = None
    ) -> None:
        self._catalog, self._scope, self.faults = catalog, (*scope, ENGINE), faults
        self._drafts = drafts or Drafts(catalog, ENGINE, faults)
        self.losses = 0
        """How many values that a file gives have been left out, for their faults."""
        self._start = Place(Source("", ""))
        self._keys: list[str | int | None] = []
        self._nesting = 0
        self._hook_for: Callable[[Any], Hook] = cache(self._new_hook)
        self._variant: Callable[[str, str], type[Variant]] = cache(self._find_variant)
        self._field_hooks: dict[type, dict[str, Hook]] = defaultdict(dict)

    def read(self, data: object, hint: Any, place: Place) -> Any:
        """The value, less any parts that were faulty, or LOST."""
        self._start = place
        return self._part(None, data, self._hook_for(hint))

    def fields(self, data: dict[str, Any], kind: type, place: Place) -> dict[str, Any]:
        """Some of a class's fields."""
        self._start = place
        return self._fields(data, kind)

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
        loaded, coming = self._catalog.entries.get(kind, {}), self._drafts.entries.get(kind, ())
        if entry_id not in loaded and entry_id not in coming and not self._drafts.may_hide(entry_id):
            if history := self._catalog.histories.get((kind, entry_id)):
                raise ValueError(f"The {kind} {entry_id!r} was removed by the pack {history.removed_by!r}.")
            self._check_pack(entry_id, unless_like=loaded)
            raise UnknownNameError(kind, entry_id, [*coming, *loaded])
        self._check_pack(entry_id)
        return entry_id

    def _check_pack(self, name: str, unless_like: Collection[str] = ()) -> None:
        pack = pack_of(name)
        if pack not in self._scope and not nearest(name, unless_like):
            raise ValueError(f"{name[:80]!r} is of the pack {pack[:80]!r}, which pack.toml does not require.")

    def variant(self, family: type[Variant], tag: object) -> type[Variant]:
        return self._variant(family.FAMILY, _text(tag))

    def _find_variant(self, family: str, name: str) -> type[Variant]:
        members = self._catalog.variants[family]
        if name in members:
            self._check_pack(name)
            return members[name]
        for pack in self._scope:
            if member := members.get(f"{pack}:{name}"):
                return member
        in_scope = (member.TAG for name, member in members.items() if name.split(":")[0] in self._scope)
        if hint := suggestion(name, in_scope):
            raise ValueError(f"No {family} {name[:80]!r}.{hint}")
        raise ValueError(f"No {family} {name[:80]!r}. One written in Python needs `registrar.vocabulary`.")

    def _note(self, message: str, *further: str, is_loss: bool = True) -> None:
        self.losses += is_loss
        keys = (key for key in (*self._start.keys, *self._keys, *further) if key is not None)
        self.faults.at(Place(self._start.source, tuple(keys)), message)

    def _part(self, key: str | int | None, value: object, hook: Hook) -> Any:
        """With no key, the part is the whole."""
        self._keys.append(key)
        try:
            return hook(value)
        except (ValueError, UnknownNameError) as error:
            self._note(str(error))
            return LOST
        finally:
            self._keys.pop()

    def _new_hook(self, hint: Any) -> Hook:
        hint = without_none(hint)
        origin, arguments = get_origin(hint), get_args(hint)
        if hint is str:
            return _text
        if hint in (int, bool):
            return lambda value: value if type(value) is hint else exactly(value, hint)
        if hint is float:
            return lambda value: float(value) if type(value) is int else exactly(value, float)
        if origin is Annotated:
            return self._marked_text_hook(arguments[1])
        if origin is Literal or is_subclass(hint, Enum):
            return _remembering(partial(_one_of, arguments or list(hint)))
        if is_list(hint):
            member_hook = self._hook_for(arguments[0])
            return lambda value: self._members(origin, member_hook, value)
        if origin is tuple:
            return partial(self._fixed_members, [self._hook_for(each) for each in arguments])
        if origin is dict:
            return partial(self._dict, *arguments)
        if hint in (Dice, Span):
            return _remembering(hint.parse)
        if is_subclass(hint, Written):
            return _remembering(lambda value: hint.read(value, self))
        if is_family(hint):
            return lambda value: self._family_member(hint, value)
        if attrs.has(hint):
            return lambda value: self._instance(hint, exactly(value, dict))
        raise TypeError(f"A field of an entry cannot be a {hint}. Use attrs, tuples and plain values.")

    def _instance(self, kind: type, data: dict[str, Any]) -> Any:
        losses = self.losses
        given = self._fields(data, kind)
        for name in required_fields(kind):
            if name not in given:
                self._note_missing(data, kind)
                return LOST
        try:
            return kind(**given)
        except ValueError:
            if self.losses == losses:
                raise
            return LOST

    def _note_missing(self, data: dict[str, Any], kind: type) -> None:
        missing = [name for name in required_fields(kind) if name not in data]
        misspelt = {nearest(key, missing) for key in data.keys() - fields_of(kind)}
        for name in missing:
            if name not in misspelt:
                self._note("this key is required", name)

    def _fields(self, data: dict[str, Any], kind: type) -> dict[str, Any]:
        hooks, keys, given = self._field_hooks[kind], self._keys, {}
        for key, value in data.items():
            if key not in hooks:
                if (field := fields_of(kind).get(key)) is None:
                    known = fields_of(kind)
                    self._note(unknown_key(key, known), key, is_loss=bool(nearest(key, known)))
                    continue
                hooks[key] = self._hook_for(field.type)
            keys.append(key)  # as `_part` does, but most values come this way
            try:
                if (part := hooks[key](value)) is not LOST:
                    given[key] = part
            except (ValueError, UnknownNameError) as error:
                self._note(str(error))
            finally:
                keys.pop()
        return given

    def _members(self, kind: type, hook: Hook, value: object) -> Any:
        parts: list[object] = []
        whole = True
        for each in exactly(value, list):
            parts.append(part := self._part(len(parts), each, hook))
            whole = whole and part is not LOST
        return kind(parts) if whole else LOST

    def _fixed_members(self, hooks: list[Hook], value: object) -> Any:
        if len(members := exactly(value, list)) != len(hooks):
            raise ValueError(f"expected a list of {len(hooks)}")
        parts = tuple(map(self._part, range(len(hooks)), members, hooks))
        return LOST if LOST in parts else parts

    def _dict(self, key_hint: Any, value_hint: Any, value: object) -> Any:
        key_hook, value_hook = self._hook_for(key_hint), self._hook_for(value_hint)
        pairs = [
            (
                self._part(key, as_key(key, key_hint), key_hook),
                self._part(key, each, value_hook),
            )
            for key, each in exactly(value, dict).items()
        ]
        return {key: each for key, each in pairs if key is not LOST and each is not LOST}

    def _marked_text_hook(self, marker: object) -> Hook:
        match marker:
            case RefersTo(kind):
                return _remembering(partial(self.reference, kind))
            case WordOf(group):
                return _remembering(partial(self._word, group))
            case Matches(pattern, expected):
                return partial(_matching, re.compile(pattern), expected)
        return self._hook_for(str)

    def _word(self, group: str, value: object) -> Any:
        if (text := exactly(value, str)) not in self._catalog.words[group]:
            raise UnknownNameError(group, text, self._catalog.words[group])
        return text

    def _family_member(self, family: type[Variant], value: object) -> Any:
        fields = {family.TAG_KEY: value} if isinstance(value, str) else dict(exactly(value, dict))
        if family.TAG_KEY not in fields:
            raise ValueError(f"a {family.FAMILY} needs the key {family.TAG_KEY!r}")
        if self._nesting >= MAX_NESTING:
            raise ValueError(f"nested past the limit of {MAX_NESTING}")
        member = self.variant(family, fields.pop(family.TAG_KEY))
        self._nesting += 1
        try:
            return self._instance(member, fields)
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
