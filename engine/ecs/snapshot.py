"""The whole world as plain JSON data, by the registered names of its components."""

import json
import reprlib
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from types import NoneType, UnionType
from typing import Any, TypeAlias, Union, get_args, get_origin

import attrs
from cattrs.preconf.json import make_converter
from cattrs.strategies import configure_tagged_union

from engine.ecs.world import Entity, World
from engine.errors import ClassError, ContentError

Proofread: TypeAlias = Callable[[World, dict[str, Any]], None]
"""Is shown what `dump` gave, before it is kept."""


class ComponentTypes:
    """The components that can be saved."""

    def __init__(self) -> None:
        self.by_name: dict[str, type] = {}
        self._names: dict[type, str] = {}
        self._writers: dict[type, tuple[str, Callable[[Any], Any]]] = {}
        self._prepared: set[type] = set()
        self._converter = make_converter(forbid_extra_keys=True)
        self.upgrades: list[Callable[[dict[str, Any]], None]] = []
        """Each is shown every entity's saved components before they are read, and may change them."""

    def register(self, name: str, kind: type) -> None:
        if name in self.by_name:
            raise ContentError(f"Two components are named {name}.")
        self._prepare(kind, name)
        self.by_name[name], self._names[kind] = kind, name

    def _prepare(self, hint: Any, place: str) -> None:
        """Refuse what would not come back from JSON as it went in."""
        origin, arguments = get_origin(hint), get_args(hint)
        if origin in (list, dict, tuple, Union, UnionType):
            members = [member for member in arguments if member not in (NoneType, ...)]
            for member in members:
                self._prepare(member, place)
            if origin in (Union, UnionType) and len(members) > 1 and all(map(attrs.has, arguments)):
                configure_tagged_union(hint, self._converter)
            if origin is dict and (get_origin(arguments[0]) or attrs.has(arguments[0])):
                self._save_as_pairs(hint, *arguments)
        elif (origin or hint) in (set, frozenset):
            raise ContentError(f"{place} is a set, whose order a save would not keep. Use a list.")
        elif isinstance(hint, type) and attrs.has(hint):
            if hint.__subclasses__():
                raise ContentError(f"{place} may hold a subclass, which a save would cut down. Use a union.")
            if hint not in self._prepared:
                self._prepared.add(hint)
                for field in attrs.fields(attrs.resolve_types(hint, include_extras=False)):
                    self._prepare(field.type, f"{place}.{field.name}")
        elif not (isinstance(hint, type) and issubclass(hint, int | float | str | Enum)):
            raise ContentError(f"{place} is a {hint}, which cannot be saved. Use attrs and plain values.")

    def _save_as_pairs(self, hint: Any, key: Any, value: Any) -> None:
        """JSON has only text for keys, so a dict by position or the like is kept as a list."""
        converter, pairs = self._converter, list[tuple[key, value]]
        converter.register_unstructure_hook_func(
            lambda each: each == hint, lambda held: converter.unstructure(list(held.items()), pairs)
        )
        converter.register_structure_hook_func(
            lambda each: each == hint, lambda saved, _: dict(converter.structure(saved, pairs))
        )

    def dump(self, world: World, entities: Iterable[Entity]) -> dict[str, Any]:
        return {str(entity): self._unstructure(world.components(entity)) for entity in entities}

    def _unstructure(self, components: tuple[object, ...]) -> dict[str, Any]:
        named = []
        for component in components:
            name, unstructure = self._writers.get(type(component)) or self._make_writer(type(component))
            named.append((name, unstructure(component)))
        return dict(sorted(named))

    def _make_writer(self, kind: type) -> tuple[str, Callable[[Any], Any]]:
        if kind not in self._names:
            advice = "Give it to `registrar.components`"
            raise ClassError(kind, f"The component {kind.__name__} was never registered. {advice}.")
        self._writers[kind] = self._names[kind], self._converter.get_unstructure_hook(kind)
        return self._writers[kind]

    def as_json(self, world: World, entities: list[Entity], proofread: Proofread | None = None) -> str:
        try:
            dumped = self.dump(world, entities)
            text = json.dumps(dumped, separators=(",", ":"), check_circular=False)
        except Exception:
            for component in (each for entity in entities for each in world.components(entity)):
                self.check(component)
            raise
        if proofread:
            proofread(world, dumped)
        return text

    def check(self, component: object) -> None:
        """Raise ClassError if a save that held it could not be written, or not be read again."""
        kind = type(component)
        name, _ = self._writers.get(kind) or self._make_writer(kind)
        if not self._comes_back(component, kind):
            faults = self._field_faults(component, name)
            raise ClassError(kind, next(faults, f"{name} cannot be read back from a save."))

    def _comes_back(self, value: object, hint: Any) -> bool:
        try:
            self._converter.loads(json.dumps(self._converter.unstructure(value, hint)), hint)
        except Exception:
            return False
        return True

    def _field_faults(self, owner: Any, place: str) -> Iterator[str]:
        """The innermost first."""
        for field in attrs.fields(type(owner)):
            value, here = getattr(owner, field.name, None), f"{place}.{field.name}"
            if not self._comes_back(value, field.type):
                parts = list(value.values()) if isinstance(value, dict) else value
                for part in parts if isinstance(parts, list | tuple) else [value]:
                    if type(part) in self._prepared and part is not owner:
                        yield from self._field_faults(part, here)
                wanted = field.type.__name__ if isinstance(field.type, type) else field.type
                yield f"{here} cannot be saved: it holds {reprlib.repr(value)}, but its type is {wanted}."

    def load(self, world: World, entities: dict[str, Any]) -> None:
        world.bring_back(map(int, entities))
        for entity, named in entities.items():
            for upgrade in self.upgrades:
                upgrade(named)
            if unknown := named.keys() - self.by_name.keys():
                raise LookupError(f"no pack has the component {min(unknown)!r}")
            world.put(int(entity), *(self.read(name, data) for name, data in named.items()))

    def read(self, name: str, data: Any) -> object:
        return self._converter.structure(data, self.by_name[name])
