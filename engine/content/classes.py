"""Making the classes that files are read into."""

from functools import cached_property
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

import attrs

T = TypeVar("T")


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(attrs.field,))
def content(kind: type[T]) -> type[T]:
    """Goes above a verb, an entry or the like that has fields. They are the keys that a file gives it.

    It is attrs' `@frozen(kw_only=True)`, but loads in half the time, since only `__init__` is compiled.
    """
    # With slots, a cached property would slow the reading of every field.
    slots = cached_property not in map(type, vars(kind).values())
    made = attrs.frozen(kind, kw_only=True, eq=False, repr=False, slots=slots)
    fields = attrs.fields(made)  # type: ignore[arg-type]
    compared = [*(field.name for field in fields if field.eq), "__class__"]
    first, every = attrgetter(compared[0]), attrgetter(*compared)

    def equals(self: T, other: Any) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or (first(self) == first(other) and every(self) == every(other))

    for name, method in (
        ("__eq__", equals),
        ("__hash__", lambda self: hash(every(self))),
        ("__repr__", _shown),
    ):
        if name not in vars(made):
            setattr(made, name, method)
    return made


def _shown(self: Any) -> str:
    pairs = (
        f"{field.name}={getattr(self, field.name)!r}" for field in attrs.fields(type(self)) if field.repr
    )
    return f"{type(self).__name__}({', '.join(pairs)})"
