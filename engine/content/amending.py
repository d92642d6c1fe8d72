"""One pack's patches and removals, carried out on entries that are loaded already."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from attrs import evolve

from engine.content.catalog import Catalog, EntryKey
from engine.content.changes import Change
from engine.content.drafts import Draft
from engine.content.files import Place
from engine.content.patches import PatchReader
from engine.content.reader import Reader
from engine.content.references import code_that_names, users_by_reference


class Amender:
    def __init__(self, catalog: Catalog, scope: Sequence[str], reader: Reader, code: Iterable[Path]) -> None:
        self._catalog, self._scope, self._pack, self._code = catalog, scope, scope[0], list(code)
        self._reader, self._faults = reader, reader.faults
        self._patch_reader = PatchReader(reader, self._pack)

    def _by_strangers(self, key: EntryKey) -> list[Change]:
        """A pack may overrule the packs that it depends on, and no others."""
        return [each for each in self._catalog.histories[key].changes if each.pack not in self._scope]

    def _clash(self, place: Place, other: Change) -> None:
        self._faults.at(
            place,
            f"the packs {self._pack!r} and {other.pack!r} clash, since {other.place} changes this too. "
            f"To overrule it, list {other.pack!r} as `optional` in pack.toml.",
        )

    def patch(self, draft: Draft) -> EntryKey | None:
        """Gives the entry's key, if it was changed."""
        if (key := self._reader.target(draft.kind, draft.key, draft.place)) is None:
            return None
        entry, history = self._catalog.entries[draft.kind][key[1]], self._catalog.histories[key]
        others, made = self._by_strangers(key), []
        own = [each for each in history.changes if each.pack == self._pack]
        for change in self._patch_reader.changes(entry, draft.data, draft.place):
            if any(map(change.repeats, others)):
                made.append(change)
            elif other := next(filter(change.clashes_with, others), None):
                self._clash(change.place, other)
            elif other := next(filter(change.undoes, (*own, *made)), None):
                self._faults.at(change.place, f"this undoes what the pack does at {other.place}")
            elif (changed := self._patch_reader.applied(entry, change)) != entry:
                entry = changed
                made.append(change)
        self._catalog.add(entry)
        self._catalog.histories[key] = evolve(history, changes=(*history.changes, *made))
        return key if made else None

    def remove(self, removals: Iterable[Draft]) -> None:
        """Who still needs them is asked only of a sound pack, since a faulty patch may be the cause."""
        removed: dict[EntryKey, Place] = {}
        is_sound = not self._faults.lines
        for draft in removals:
            earlier = self._catalog.histories.get((draft.kind, str(draft.key)))
            if earlier and earlier.removed_by and earlier.removed_by not in self._scope:
                continue
            if key := self._reader.target(draft.kind, draft.key, draft.place):
                for other in self._by_strangers(key)[:1]:
                    self._clash(draft.place, other)
                del self._catalog.entries[key[0]][key[1]]
                self._catalog.histories[key] = evolve(self._catalog.histories[key], removed_by=self._pack)
                removed[key] = draft.place
        users = users_by_reference(self._catalog) if removed and is_sound else {}
        for (kind, entry_id), place in removed.items():
            if needing := [*users.get((kind, entry_id), ()), *users.get((None, entry_id), ())]:
                self._faults.at(
                    place, f"{entry_id} is still needed by {', '.join(needing[:8])}. Patch or remove those."
                )
            elif path := next(code_that_names(entry_id, self._code), None):
                self._faults.at(place, f"{entry_id} cannot be removed, since the code in {path} names it")
        if removed and not self._faults.lines:
            self._check_what_is_left(next(iter(removed.values())))

    def _check_what_is_left(self, removal: Place) -> None:
        """An entry may rely on another that it does not name."""
        for entries in self._catalog.entries.values():
            for entry in entries.values():
                for fault in entry.faults(self._catalog):
                    self._faults.at(removal, f"the removals leave {entry.KIND} {entry.id} faulty: {fault}")
