"""A wrong value in a component is easily written to a save, which could then never be opened."""

import json
from typing import Any, get_origin

import attrs

from engine.ecs.snapshot import ComponentTypes
from engine.ecs.world import World


class Proofreader:
    """Reads back only what differs from the last dump, and so costs little at each move."""

    def __init__(self, components: ComponentTypes) -> None:
        self._components = components
        self._passed: dict[str, Any] = {}

    def __call__(self, world: World, dumped: dict[str, Any]) -> None:
        for entity, named in dumped.items():
            if named != (before := self._passed.get(entity, {})):
                for name, data in named.items():
                    kind, old = self._components.by_name[name], before.get(name)
                    if data != old and not self._can_read(name, _news(data, old, kind)):
                        # A class may object to its shortened lists, so the whole has the last word.
                        self._components.check(world.get(int(entity), kind))
        self._passed = dumped

    def _can_read(self, name: str, data: Any) -> bool:
        try:
            self._components.read(name, json.loads(json.dumps(data)))
        except Exception:
            return False
        return True


def _news(data: Any, old: Any, hint: Any) -> Any:
    """The data, less the members of its lists and dicts that are as they were."""
    if type(data) is not type(old):
        return data
    if get_origin(hint) not in (list, dict):
        if isinstance(hint, type) and attrs.has(hint):
            fields = attrs.fields_dict(hint)
            return {name: _news(part, old.get(name), fields[name].type) for name, part in data.items()}
        return data
    if isinstance(data, dict):
        return {key: new for key, new in data.items() if key not in old or new != old[key]}
    return [new for new, was in zip(data, old, strict=False) if new != was] + data[len(old) :]
