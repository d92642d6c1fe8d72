"""What entries hold and name, and who still needs one that a pack would remove."""

from collections.abc import Iterable, Iterator
from itertools import cycle
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

import attrs

from engine.content.catalog import Catalog
from engine.content.changes import has_parts
from engine.content.hints import fields_of, member_hints, without_none
from engine.content.schema import Entry, RefersTo, Written


def references(value: Any, hint: Any = None) -> Iterator[tuple[str | None, str]]:
    """The kind, where it is known, and the id of all that a value names."""
    if value is None or isinstance(value, int) or hint is str or value == ():
        return
    hint = without_none(hint)
    if isinstance(value, Written):
        yield from ((None, word) for word in str(value).split())
    elif has_parts(value):
        for name, field in fields_of(type(value)).items():
            yield from _as_given(value, references(getattr(value, name), field.type))
    elif isinstance(value, dict):
        for pair in value.items():
            for part, part_hint in zip(pair, get_args(hint), strict=True):
                yield from references(part, part_hint)
    elif isinstance(value, tuple | list):
        for member, member_hint in zip(value, cycle(member_hints(hint))):
            yield from references(member, member_hint)
    elif get_origin(hint) is Annotated and isinstance(marker := get_args(hint)[1], RefersTo):
        yield from () if marker.weak else [(marker.kind, value)]


def _as_given(owner: object, named: Iterable[tuple[str | None, str]]) -> list[tuple[str | None, str]]:
    """A table's rows name entries of the kind that it gives."""
    return [(kind or getattr(owner, "gives", None), each) for kind, each in named]


def uses_verbs_of(catalog: Catalog, entry: Entry, pack: str) -> bool:
    """Whether it, or any entry that it leads to, is written in a pack's vocabulary."""
    families = catalog.variants.values()
    theirs = {word for family in families for tag, word in family.items() if tag.startswith(f"{pack}:")}
    reached = [entry]
    for each in reached:
        if not theirs.isdisjoint(part if isinstance(part, type) else type(part) for part in parts_of(each)):
            return True
        named = (catalog.entries.get(kind or "", {}).get(name) for kind, name in references(each))
        reached += (other for other in named if other and other not in reached)
    return False


def parts_of(value: Any) -> Iterator[object]:
    """The value itself, and all that it holds at any depth."""
    yield value
    if attrs.has(type(value)):
        value = attrs.astuple(value, recurse=False)
    elif isinstance(value, dict):
        value = tuple(value.values())
    for part in value if isinstance(value, tuple | list) else ():
        yield from parts_of(part)


def users_by_reference(catalog: Catalog) -> dict[tuple[str | None, str], list[str]]:
    users: dict[tuple[str | None, str], list[str]] = {}
    # Heirs share most of their fields, so each value is looked into once.
    seen: dict[tuple[int, int], list[tuple[str | None, str]]] = {}
    for kind, entries in catalog.entries.items():
        for entry in entries.values():
            named = set()
            for name, field in fields_of(type(entry)).items():
                value = getattr(entry, name)
                if (key := (id(value), id(field))) not in seen:
                    seen[key] = list(references(value, field.type))
                named.update(_as_given(entry, seen[key]))
            for reference in named:
                users.setdefault(reference, []).append(f"{kind} {entry.id}")
    return users


def code_that_names(entry_id: str, folders: list[Path]) -> Iterator[Path]:
    """Rules in Python cannot be patched, and would fail in play without their entry."""
    for folder in folders:
        yield from (
            path for path in sorted(folder.rglob("*.py")) if f'"{entry_id}"'.encode() in path.read_bytes()
        )
