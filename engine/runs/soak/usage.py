"""Which entries have come up in play, and which could not."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.content.catalog import Catalog, EntryKey
from engine.content.references import parts_of, references
from engine.content.schema import Entry
from engine.content.switches import Switch
from engine.content.teaching import Lesson
from engine.ecs.components import Affliction
from engine.ecs.world import Entity
from engine.plugins.registry import Registry
from engine.rules.effects import Effect
from engine.rules.features import Condition
from engine.rules.loadouts import Loadout
from engine.rules.scenery import Decor, Palette

NOT_PLAYED = (Switch, Lesson)
_IDS = re.compile(r"\b(?=(\w+:\w+))")


class Usage:
    """An entry with effects comes up when one is applied, and a table when it is rolled on.

    Any other comes up when it is in force. None does by being loaded, or listed in a menu.
    """

    def __init__(self, catalog: Catalog) -> None:
        self._owners, self._active = _effects_and_their_entries(catalog)
        self.used: set[EntryKey] = set()
        self.offered: set[str] = set()
        """The ids of options."""
        self._catalog, self._idle = catalog, set[EntryKey]()
        self._last_carried: dict[Entity, Loadout] = {}

    @property
    def met(self) -> set[EntryKey]:
        """Those that were in the game or on offer, whether or not they did anything."""
        named = set(_IDS.findall(" ".join(self.offered)))
        chosen_from = (item for item in self._catalog.entries.items() if item[0] != Condition.KIND)
        return (
            self.used
            | self._idle
            | {(kind, each) for kind, ids in chosen_from for each in named & ids.keys()}
        )

    def witness(self, at_work: object) -> None:
        if owner := self._owners.get(id(at_work)):
            self.used.add(owner)
        elif isinstance(at_work, Entry):
            self.used.add((at_work.KIND, at_work.id))
        elif isinstance(at_work, Affliction):
            condition = self._catalog.get(Condition, at_work.condition)
            self.note(self._catalog.get(Condition, each) for each in (condition.id, *condition.counts_as))

    def note_carried(self, who: Entity, carried: Loadout) -> None:
        if carried is not self._last_carried.get(who):
            self._last_carried[who] = carried
            self.note(each.feature for each in carried)

    def note(self, in_force: Iterable[object]) -> None:
        for entry in in_force:
            if isinstance(entry, Entry):
                key = entry.KIND, entry.id
                (self._idle if key in self._active else self.used).add(key)


@lru_cache(maxsize=8)
def _effects_and_their_entries(catalog: Catalog) -> tuple[dict[int, EntryKey], set[EntryKey]]:
    """Effects go by identity, since many are equal. The cache keeps them alive."""
    owners = {
        id(effect): (kind, entry.id)
        for kind, entries in catalog.entries.items()
        for entry in entries.values()
        for effect in parts_of(entry)
        if isinstance(effect, Effect)
    }
    return owners, set(owners.values())


@lru_cache(maxsize=8)
def playable_entries(catalog: Catalog) -> Sequence[EntryKey]:
    kinds = (name for name, kind in catalog.kinds.items() if not issubclass(kind, NOT_PLAYED))
    return [(kind, each) for kind in kinds for each in catalog.entries[kind]]


@lru_cache(maxsize=8)
def _leads(catalog: Catalog) -> dict[EntryKey, list[EntryKey]]:
    """The entries that each one names. A place is dressed by its name, so that counts too."""
    entries, scenery, leads = catalog.entries, _scenery(catalog), {}
    for kind, entry_id in playable_entries(catalog):
        entry = entries[kind][entry_id]
        leads[kind, entry_id] = [
            (each, named)
            for named_kind, named in references(entry)
            for each in ([named_kind] if named_kind else entries)
            if named in entries.get(each, ())
        ] + [key for part in parts_of(entry) if isinstance(part, str) for key in scenery.get(part, ())]
    return leads


def _scenery(catalog: Catalog) -> dict[str, list[EntryKey]]:
    by_name: dict[str, list[EntryKey]] = {}
    for each in (*catalog.all(Palette), *catalog.all(Decor)):
        by_name.setdefault(each.name, []).append((each.KIND, each.id))
    return by_name


@lru_cache(maxsize=64)
def ways_to(catalog: Catalog, sought: EntryKey) -> Sequence[EntryKey]:
    """The entries that lead straight to this one."""
    return [key for key, onward in _leads(catalog).items() if sought in onward]


def out_of_reach(registry: Registry, met: set[EntryKey]) -> list[EntryKey]:
    """Those that no rule names, and to which nothing leads from a rule or from an entry that was met."""
    catalog = registry.catalog
    code = "".join(path.read_text("utf-8") for pack in registry.packs for path in pack.folder.rglob("*.py"))
    left = {key: None for key in playable_entries(catalog) if key not in met}
    reached = [*met, *(key for key in left if f'"{key[1]}"' in code)]
    reached += (key for name, keys in _scenery(catalog).items() if f'"{name}"' in code for key in keys)
    for key in reached:
        left.pop(key, None)
        reached += (each for each in _leads(catalog).get(key, ()) if each in left and each not in reached)
    return list(left)
