"""Strict structuring of TOML data into frozen classes. Nothing is coerced, and no key is ignored."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, StrEnum
from types import GenericAlias
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.errors import BaseValidationError, ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn

from engine.content.catalog import Catalog
from engine.content.schema import Matches, RefersTo, Variant, WordOf, Written
from engine.dice.expression import Dice, Span
from engine.errors import ContentError, UnknownNameError, suggestion

T = TypeVar("T")

MAX_NESTING = 32
ENGINE = "engine"

_EXPECTED = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "a table"}


def _exactly(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise ValueError(f"expected {_EXPECTED[kind]}, not {str(value)[:40]!r}")
    return value


def _is_subclass(hint: object, base: type) -> bool:
    return isinstance(hint, type) and issubclass(hint, base)


def _generic(origin: object) -> Callable[[object], bool]:
    return lambda hint: get_origin(hint) == origin


def _one_of(value: object, choices: Sequence[Any]) -> Any:
    for choice in choices:
        if choice == value:
            return choice
    hint = suggestion(str(value), map(str, choices)) or f" Choose from: {', '.join(map(str, choices))}."
    raise ValueError(f"{value!r} is not allowed here.{hint}")


def _explain(error: BaseException, _hint: type | None) -> str:
    if isinstance(error, ForbiddenExtraKeysError):
        known = [field.name for field in attrs.fields(error.cl)]
        return " ".join(f"Unknown key {key!r}.{suggestion(key, known)}" for key in sorted(error.extra_fields))
    if isinstance(error, KeyError):
        return "this key is required"
    return str(error)


class Reader:
    """Structures data on behalf of one pack at a time. `known_ids` says what may be referred to."""

    def __init__(self, catalog: Catalog, known_ids: Callable[[str], Sequence[str] | dict[str, Any]]) -> None:
        self._catalog = catalog
        self._known_ids = known_ids
        self._scope: Sequence[str] = ()
        self._nesting = 0
        self._converter = converter = cattrs.Converter(forbid_extra_keys=True)
        for plain in (int, str, bool):
            converter.register_structure_hook(plain, _exactly)
        for enum in (Enum, StrEnum):
            converter.register_structure_hook(enum, lambda value, hint: _one_of(value, list(hint)))
        converter.register_structure_hook_factory(attrs.has, self._class_hook)
        converter.register_structure_hook_factory(_generic(tuple), self._tuple_hook)
        converter.register_structure_hook_factory(_generic(dict), self._dict_hook)
        for applies, hook in (
            (lambda hint: hint in (Dice, Span), lambda value, hint: hint.parse(value)),
            (lambda hint: _is_subclass(hint, Written), lambda value, hint: hint.read(value, self)),
            (_generic(Literal), lambda value, hint: _one_of(value, get_args(hint))),
            (_generic(Annotated), self._marked_text),
            (lambda hint: _is_subclass(hint, Variant) and "TAG_KEY" in vars(hint), self._family_member),
        ):
            converter.register_structure_hook_func(applies, hook)

    def read(self, data: object, kind: type[T], scope: Sequence[str], path: str) -> T:
        """`scope` is the file's own pack, then those that it requires. `path` leads each fault."""
        self._scope, self._nesting = (*scope, ENGINE), 0
        try:
            return self._converter.structure(data, kind)
        except (BaseValidationError, ValueError) as error:
            faults = (line.rpartition(" @ ") for line in cattrs.transform_error(error, "", _explain))
            lines = (f"{(path + place).lstrip('.')}: {fault}" for fault, _, place in faults)
            raise ContentError("\n".join(line.removeprefix(": ") for line in lines)) from None

    def reference(self, kind: str | None, name: object) -> str:
        text = _exactly(name, str)
        entry_id = text if ":" in text else f"{self._scope[0]}:{text}"
        if kind is not None and entry_id not in self._known_ids(kind):
            raise UnknownNameError(kind, entry_id, self._known_ids(kind))
        return entry_id

    def variant(self, family: type[Variant], tag: object) -> type[Variant]:
        members = self._catalog.variants[family.FAMILY]
        for name in (_exactly(tag, str), *(f"{pack}:{tag}" for pack in self._scope)):
            if name in members:
                return members[name]
        in_scope = (member.TAG for name, member in members.items() if name.split(":")[0] in self._scope)
        raise UnknownNameError(family.FAMILY, str(tag), in_scope)

    def _class_hook(self, kind: type) -> Callable[[Any, Any], Any]:
        structure: Callable[[Any, Any], Any] = make_dict_structure_fn(kind, self._converter)
        return lambda value, hint: structure(_exactly(value, dict), hint)

    def _tuple_hook(self, hint: Any) -> Callable[[Any, Any], Any]:
        as_list: Any = GenericAlias(list, get_args(hint)[0])
        return lambda value, _: tuple(self._converter.structure(_exactly(value, list), as_list))

    def _dict_hook(self, hint: Any) -> Callable[[Any, Any], Any]:
        structure = self._converter.gen_structure_mapping(hint)
        return lambda value, _: structure(_exactly(value, dict), hint)

    def _marked_text(self, value: object, hint: Any) -> str:
        text: str = _exactly(value, str)
        match get_args(hint)[1]:
            case RefersTo(kind):
                return self.reference(kind, text)
            case WordOf(group) if text not in self._catalog.words[group]:
                raise UnknownNameError(group, text, self._catalog.words[group])
            case Matches(pattern, expected) if not re.fullmatch(pattern, text):
                raise ValueError(f"expected {expected}, not {text[:80]!r}")
        return text

    def _family_member(self, value: object, family: type[Variant]) -> Variant:
        fields = {family.TAG_KEY: value} if isinstance(value, str) else dict(_exactly(value, dict))
        if family.TAG_KEY not in fields:
            raise ValueError(f"a {family.FAMILY} needs the key {family.TAG_KEY!r}")
        if self._nesting >= MAX_NESTING:
            raise ValueError(f"nested past the limit of {MAX_NESTING}")
        member = self.variant(family, fields.pop(family.TAG_KEY))
        self._nesting += 1
        try:
            return self._converter.structure(fields, member)
        finally:
            self._nesting -= 1
