"""Copies of entries with some of their parts changed."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import attrs
from attrs import evolve

from engine.dice.expression import Dice

T = TypeVar("T")


def rewritten(value: T, change: Callable[[Any], Any]) -> T:
    """A copy in which `change` has had its say on every part, the innermost first."""
    copy: Any = value
    if isinstance(value, tuple):
        copy = tuple(rewritten(each, change) for each in value)
    elif attrs.has(type(copy)) and not isinstance(value, Dice):
        names = (field.name for field in attrs.fields(type(copy)) if field.init)
        copy = evolve(copy, **{name: rewritten(getattr(value, name), change) for name in names})
    return cast(T, change(copy))
