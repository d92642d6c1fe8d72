"""Finding components that name an entity which is no more."""

import json
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, TypeAlias, get_args, get_origin, get_type_hints

import attrs

from engine.ecs.world import Entity
from engine.rules.run import Run

Finder: TypeAlias = Callable[[Any], list[Entity]]
"""Gives the entities that a value names."""


def dangling_references(run: Run) -> Iterator[str]:
    """An entity that rests in another region is still there."""
    world = run.world
    for holder in world.entities():
        for component in world.components(holder):
            kind: type = type(component)
            for field, find in _fields_that_refer(kind):
                for named in find(getattr(component, field)):
                    if not (world.exists(named) or _is_resting(run, named)):
                        yield f"{kind.__name__}.{field} of entity {holder} names {named}, which is gone"


def _is_resting(run: Run, entity: Entity) -> bool:
    return any(entity in _entities_in(region) for region in run.regions.unsaved.values())


@lru_cache(maxsize=16)
def _entities_in(region: str) -> frozenset[Entity]:
    return frozenset(map(int, json.loads(region)))


@cache
def _fields_that_refer(kind: type) -> list[tuple[str, Finder]]:
    hints = get_type_hints(kind, include_extras=True)
    return [(each.name, find) for each in attrs.fields(kind) if (find := _finder(hints[each.name]))]


def _finder(hint: Any) -> Finder | None:
    """None if no value of this type names an entity."""
    if hint == Entity:
        return lambda value: [value]
    if isinstance(hint, type) and attrs.has(hint):
        return _in_fields if _fields_that_refer(hint) else None
    origin, parts = get_origin(hint), [_finder(each) for each in get_args(hint)]
    if not any(parts):
        return None
    if origin is dict:
        in_keys, in_values = map(_in_each, parts)
        return lambda held: in_keys(held) + in_values(held.values())
    if origin is tuple and ... not in get_args(hint):
        return lambda held: _in_order(parts, held)
    find = next(filter(None, parts))
    if origin in (list, tuple):
        return _in_each(find)
    return lambda value: [] if value is None else find(value)


def _in_each(find: Finder | None) -> Finder:
    return lambda held: [named for each in held for named in find(each)] if find else []


def _in_fields(value: Any) -> list[Entity]:
    kind: type = type(value)
    return [named for field, find in _fields_that_refer(kind) for named in find(getattr(value, field))]


def _in_order(finders: list[Finder | None], values: tuple[Any, ...]) -> list[Entity]:
    return [named for find, value in zip(finders, values, strict=True) if find for named in find(value)]
