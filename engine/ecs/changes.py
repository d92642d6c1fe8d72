"""Noticing changes, so that what is worked out from components can be kept until the next one.

A class defined with `@define(field_transformer=watched)` counts every assignment to its fields, and every
change to its lists and dicts. The world counts entities and watched components that come or go.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, get_origin

import attrs


class Changes:
    """One count serves every world. A change in another costs only some working out."""

    count = 0


changes = Changes()


def _counting(method: Callable[..., Any]) -> Callable[..., Any]:
    def counted(*arguments: Any, **named: Any) -> Any:
        result = method(*arguments, **named)
        changes.count += 1
        return result

    return counted


class _WatchedList(list[Any]):
    __slots__ = ()


class _WatchedDict(dict[Any, Any]):
    __slots__ = ()


def _count_calls(kind: type, *names: str) -> None:
    for name in (*names, "__setitem__", "__delitem__", "pop", "clear"):
        setattr(kind, name, _counting(getattr(kind, name)))


_count_calls(_WatchedList, "append", "extend", "insert", "remove", "sort", "reverse", "__iadd__", "__imul__")
_count_calls(_WatchedDict, "update", "setdefault", "popitem", "__ior__")
_COLLECTIONS: dict[object, type] = {list: _WatchedList, dict: _WatchedDict}


def _assigned(instance: object, field: Any, value: object) -> object:
    if getattr(instance, field.name) is value:
        return value
    changes.count += 1
    return field.converter(value) if field.converter else value


def watched(kind: type, fields: list[Any]) -> list[Any]:
    """An attrs field transformer. A list or dict that is given to such a field is copied."""
    return [
        field.evolve(
            on_setattr=_assigned, converter=_COLLECTIONS.get(get_origin(field.type), field.converter)
        )
        for field in fields
    ]


@cache
def is_watched(kind: type) -> bool:
    """A class without fields is, since all that can happen to one is to come or go."""
    return attrs.has(kind) and all(field.on_setattr is _assigned for field in attrs.fields(kind))
