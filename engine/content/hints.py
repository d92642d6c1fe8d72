"""What the fields of content classes are, and what their types say."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, TypeVar, Union, get_args, get_origin

import attrs

from engine.content.schema import Variant

T = TypeVar("T")


def _once_for_a_class(work_out: Callable[[type], T]) -> Callable[[type], T]:
    """`cache`, but typed so that mypy lets it take an attrs class."""
    return cache(work_out)


@cache
def _is_quoted(hint: Any) -> bool:
    """Whether any part of it is still text."""
    if isinstance(hint, str | ForwardRef):
        return True
    return get_origin(hint) not in (Annotated, Literal) and any(map(_is_quoted, get_args(hint)))


@_once_for_a_class
def fields_of(kind: type) -> dict[str, "attrs.Attribute[Any]"]:
    """The fields that a file can give."""
    fields = attrs.fields(kind)
    if fields is getattr(base := kind.__mro__[1], "__attrs_attrs__", None):
        return fields_of(base)
    if any(map(_is_quoted, [field.type for field in fields if type(field.type) is not type])):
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


def is_list(hint: Any) -> bool:
    """Of any length, where a plain tuple has a type for each place."""
    return get_origin(hint) is list or (get_origin(hint) is tuple and get_args(hint)[-1] is ...)


def member_hints(hint: Any) -> tuple[Any, ...]:
    return get_args(hint)[:1] if is_list(hint) else get_args(hint)


def is_subclass(hint: object, base: type) -> bool:
    return isinstance(hint, type) and issubclass(hint, base)


def is_family(hint: Any) -> bool:
    return is_subclass(hint, Variant) and "TAG_KEY" in vars(hint)
