"""Entries as plain data, in the form that their files have."""

from enum import Enum
from typing import Any

import attrs

from engine.content.schema import Variant, Written
from engine.dice.expression import Dice, Span


def plain(value: object) -> Any:
    match value:
        case Enum():
            return value.value
        case Dice() | Span() | Written():
            text = str(value)
            return int(text) if text.removeprefix("-").isdigit() else text
        case tuple() | list():
            return [plain(member) for member in value]
        case dict():
            return {plain(key): plain(member) for key, member in value.items()}
        case Variant():
            changed = {f.name: v for f, v in _fields(value) if v != f.default}
            return ({value.TAG_KEY: value.TAG} if hasattr(value, "TAG") else {}) | plain(changed)
        case _ if attrs.has(type(value)):
            return plain({field.name: member for field, member in _fields(value)})
    return value


def _fields(value: Any) -> list[tuple[Any, Any]]:
    pairs = ((field, getattr(value, field.name)) for field in attrs.fields(type(value)) if field.init)
    return [(field, member) for field, member in pairs if member not in (None, "", (), {})]
