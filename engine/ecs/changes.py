"""Noticing changes, so that what is worked out from components can be kept until the next one."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any, Self, TypeVar, cast, get_origin

import attrs

F = TypeVar("F", bound=Callable[..., object])

Forget = Callable[[], None]

_everything: list[Forget] = []
_of_whole: dict[type, list[Forget]] = {}
"""Who is told when a component of each class comes or goes."""
reads_of: dict[object, tuple[object, ...]] = {}
"""What each function that is kept `until_change_in` was said to read."""


class _Watch:
    """Stands over one field of a class."""

    def __init__(self, name: str, collection: type["_Collection"] | None = None) -> None:
        self.name, self.collection = name, collection
        self.readers: list[Forget] = []

    def changed(self) -> None:
        for forget in self.readers:
            forget()

    def assigned(self, instance: object, field: object, value: Any) -> object:
        if not (self.readers or self.collection) or getattr(instance, self.name) is value:
            return value
        self.changed()
        return self.copy_of(value) if self.collection else value

    def copy_of(self, items: Any) -> Any:
        assert self.collection
        copy = self.collection(items)
        copy.watch = self
        return copy

    def __deepcopy__(self, seen: object) -> Self:
        """A copy of a list still belongs to the same field."""
        return self


class _WatchedList(list[Any]):
    __slots__ = ("watch",)
    watch: _Watch


class _WatchedDict(dict[Any, Any]):
    __slots__ = ("watch",)
    watch: _Watch


_Collection = _WatchedList | _WatchedDict
_COLLECTIONS: dict[object, type[_Collection]] = {list: _WatchedList, dict: _WatchedDict}


def _telling(method: Callable[..., Any]) -> Callable[..., Any]:
    def told(collection: _Collection, *arguments: Any, **named: Any) -> Any:
        result = method(collection, *arguments, **named)
        collection.watch.changed()
        return result

    return told


def _tell_of_calls(kind: type, *names: str) -> None:
    for name in (*names, "__setitem__", "__delitem__", "pop", "clear"):
        setattr(kind, name, _telling(getattr(kind, name)))


_tell_of_calls(
    _WatchedList, "append", "extend", "insert", "remove", "sort", "reverse", "__iadd__", "__imul__"
)
_tell_of_calls(_WatchedDict, "update", "setdefault", "popitem", "__ior__")


def watched(kind: type, fields: list[Any]) -> list[Any]:
    """An attrs field transformer, for `until_change_in`. A list or dict given to a field is copied."""
    watches = [_Watch(field.name, _COLLECTIONS.get(get_origin(field.type))) for field in fields]
    return [
        field.evolve(
            on_setattr=watch.assigned,
            converter=watch.copy_of if watch.collection else field.converter,
            metadata={**field.metadata, _Watch: watch},
        )
        for field, watch in zip(fields, watches, strict=True)
    ]


@cache
def is_watched(kind: type) -> bool:
    """A class without fields is, since all that can happen to one is to come or go."""
    return attrs.has(kind) and all(_Watch in field.metadata for field in attrs.fields(kind))


def came_or_went(kind: type) -> None:
    """A component has been put on an entity, or taken off."""
    for forget in _of_whole.get(kind, ()):
        forget()


def forget_everything() -> None:
    for forget in _everything:
        forget()


def only(kind: type, *names: str) -> tuple[type, tuple[str, ...]]:
    """For `until_change_in`: these fields of a class, and whether an entity has it at all."""
    return kind, names


def fields_read(reads: Iterable[Any]) -> dict[type, set[str]]:
    """By class, the fields that some classes, fields and kept functions stand for."""
    found: dict[type, set[str]] = {}
    for each in reads:
        if each in reads_of:
            parts = fields_read(reads_of[each])
        elif isinstance(each, type):
            parts = {each: set(attrs.fields_dict(each))}
        else:
            parts = {each[0]: set(each[1])}
        for kind, names in parts.items():
            if not is_watched(kind):
                raise TypeError(
                    f"Define {kind.__name__} with `field_transformer=watched`, to notice changes."
                )
            found.setdefault(kind, set()).update(names)
    return found


def on_change(reads: Iterable[object], forget: Forget) -> None:
    """Call `forget` whenever any of these changes."""
    lists = [_everything]
    for kind, names in fields_read(reads).items():
        lists.append(_of_whole.setdefault(kind, []))
        lists += (attrs.fields_dict(kind)[name].metadata[_Watch].readers for name in names)
    for readers in lists:
        if forget not in readers:
            readers.append(forget)


def until_change_in(*reads: object) -> Callable[[F], F]:
    """Keep what a function of the run gives until something that it reads changes. Never alter the result.

    Name all that it reads: watched components, `only` some of their fields, and other functions kept so.
    """

    def keep(work_out: F) -> F:
        kept = lru_cache(maxsize=None)(work_out)
        on_change(reads, kept.cache_clear)
        reads_of[kept] = reads
        return cast(F, kept)

    return keep
