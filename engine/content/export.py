"""Entries as plain data, in the form that their files have."""

import json
import re
from enum import Enum
from typing import Any

import attrs

from engine.content.schema import Entry, Variant, Written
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


def toml(value: Any) -> str:
    """Plain data on one line."""
    match value:
        case dict():
            return f"{{ {', '.join(toml_pairs(value))} }}"
        case list():
            return f"[{', '.join(map(toml, value))}]"
    return json.dumps(value, ensure_ascii=False)


def toml_pairs(table: dict[str, Any]) -> list[str]:
    return [f"{_key(key)} = {toml(member)}" for key, member in table.items()]


def _key(key: object) -> str:
    return str(key) if re.fullmatch(r"[A-Za-z0-9_]+", str(key)) else toml(key)


def entry_as_toml(entry: Entry) -> str:
    """To paste into another pack, where it is a new entry."""
    lines = [f"[{entry.KIND}.{entry.id.partition(':')[2]}]"]
    for field in attrs.fields(type(entry)):
        if field.name in ("id", "source") or not field.init or getattr(entry, field.name) == field.default:
            continue
        value = plain(getattr(entry, field.name))
        if isinstance(value, list) and len(value) > 1 and isinstance(value[0], dict):
            lines += [f"{field.name} = [", *(f"    {toml(member)}," for member in value), "]"]
        elif value or not hasattr(field.default, "factory"):
            lines.append(f"{field.name} = {toml(value)}")
    return "\n".join(lines)
