"""From one pack's TOML files to a checked catalog: its entries, then its patches, then its removals."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from itertools import filterfalse
from pathlib import Path
from typing import Annotated, Any

from attrs import evolve, frozen

from engine.content.catalog import Catalog, EntryKey, History
from engine.content.changes import Change, Operation
from engine.content.files import Faults, Place, Source
from engine.content.patches import PatchReader, why_idle
from engine.content.reader import LOST, Reader, fields_of
from engine.content.references import code_that_names, users_by_reference
from engine.content.schema import Entry, Matches, RefersTo
from engine.errors import ContentError, suggestion

PATCH, REMOVE, INHERITS, FORMERLY = "patch", "remove", "inherits", "formerly"
_BARE_ID = r"[a-z0-9_]{1,64}"
FormerIds = tuple[Annotated[str, Matches(_BARE_ID, "an id of this pack, without its prefix")], ...]


@frozen
class _Draft:
    """An entry, a patch or a removal, as its file has it."""

    kind: str
    key: Any
    data: Any
    place: Place


class Loader:
    """Loads one pack, all of whose files are read together so that entries may refer forward.

    `scope` is that pack, then those that it requires. `code` has the folders of the loaded Python packs.
    """

    def __init__(self, catalog: Catalog, scope: Sequence[str], code: Iterable[Path] = ()) -> None:
        self._catalog, self._scope, self._code = catalog, scope, list(code)
        self._pack = scope[0]
        self.faults = Faults()
        self._drafts: dict[str, dict[str, _Draft]] = defaultdict(dict)
        self._patches: list[_Draft] = []
        self._removals: list[_Draft] = []
        self._reader = Reader(catalog, scope, self.faults, self._drafts)
        self._patch_reader = PatchReader(self._reader, self._pack)

    def add_file(self, path: Path) -> None:
        try:
            source = Source.read(path)
        except ContentError as error:
            self.faults.add(str(error))
        else:
            self.add(source)
            source.data = {}  # the entries' histories keep the source, but need only its text

    def add(self, source: Source) -> None:
        tables, top = dict(source.data), Place(source)
        credit = tables.pop("source", "house")
        self._patches += self._each(tables.pop(PATCH, {}), top / PATCH, '[patch.{}."pack:its_id"]')
        for kind, ids in self._kinds(tables.pop(REMOVE, {}), top / REMOVE):
            if isinstance(ids, list) and ids:
                self._removals += (
                    _Draft(kind, each, None, top / REMOVE / kind / n) for n, each in enumerate(ids)
                )
            else:
                self._fault(top / REMOVE / kind, "expected a list of ids")
        for draft in self._each(tables, top, "[{}.its_id]"):
            self._add(evolve(draft, data={"source": credit, **draft.data}))

    def finish(self) -> None:
        """Fill the catalog, or raise one error that lists every fault."""
        drafts = self._parents_first()
        for draft in drafts:
            self._note_former_ids(draft)
        for draft in drafts:
            self._define(draft)
        for draft in drafts:
            self._check((draft.kind, f"{self._pack}:{draft.key}"), draft)
        patched = {key: draft for draft in self._patches if (key := self._patch(draft))}
        for key, draft in patched.items():
            self._check(key, draft)
        self._remove_entries()
        self.faults.raise_any()

    def _fault(self, place: Place, message: str) -> None:
        self.faults.add(place.fault(message))

    def _kinds(self, tables: object, place: Place) -> Iterator[tuple[str, Any]]:
        if not isinstance(tables, dict):
            self._fault(place, f"write this under the heading [{place.keys[0]}]")
            return
        for kind, content in tables.items():
            if kind in self._catalog.kinds:
                yield kind, content
            else:
                known = [*self._catalog.kinds, PATCH, REMOVE, "source"]
                hint = suggestion(kind, known) or " Does pack.toml require the pack that has it?"
                self.faults.add(
                    f"{place / kind}: No kind {kind[:80]!r}.{hint} `midnight show` lists the kinds."
                )

    def _each(self, tables: object, place: Place, heading: str) -> Iterator[_Draft]:
        for kind, entries in self._kinds(tables, place):
            if isinstance(entries, dict) and entries and all(isinstance(e, dict) for e in entries.values()):
                yield from (_Draft(kind, key, data, place / kind / key) for key, data in entries.items())
            else:
                self._fault(place / kind, f"write each one under its own heading, {heading.format(kind)}")

    def _add(self, draft: _Draft) -> None:
        entry_id = f"{self._pack}:{draft.key}"
        twin = self._drafts[draft.kind].get(entry_id) or self._catalog.histories.get((draft.kind, entry_id))
        if ":" in draft.key:
            self._fault(draft.place, f'to change an entry, write [patch.{draft.kind}."{draft.key[:80]}"]')
        elif not re.fullmatch(_BARE_ID, draft.key):
            self._fault(draft.place, "an id may hold only a-z, 0-9 and _, up to the limit of 64")
        elif "id" in draft.data:
            self._fault(draft.place / "id", "the id comes from the heading; remove the key 'id'")
        elif twin:
            self._fault(draft.place, f"{entry_id} is also defined at {twin.place}")
        else:
            self._drafts[draft.kind][entry_id] = draft

    def _parents_first(self) -> list[_Draft]:
        """Heirs come last, and the others in the order written."""
        drafts = {(kind, each): draft for kind, ids in self._drafts.items() for each, draft in ids.items()}
        parents = {
            key: [(key[0], parent if ":" in parent else f"{self._pack}:{parent}")]
            for key, draft in drafts.items()
            if isinstance(parent := draft.data.get(INHERITS), str)
        }
        while True:
            try:
                heirs = [drafts[key] for key in TopologicalSorter(parents).static_order() if key in parents]
                return [
                    draft for draft in drafts.values() if not isinstance(draft.data.get(INHERITS), str)
                ] + heirs
            except CycleError as error:
                circle = error.args[1]
                names = ", ".join(entry_id for _, entry_id in circle[1:])
                self._fault(drafts[circle[0]].place / INHERITS, f"these inherit in a circle: {names}")
                parents = {key: parent for key, parent in parents.items() if key not in circle}

    def _note_former_ids(self, draft: _Draft) -> None:
        if FORMERLY not in draft.data:
            return
        place, new = draft.place / FORMERLY, f"{self._pack}:{draft.key}"
        former = self._reader.read(draft.data[FORMERLY], FormerIds, place)
        # A save does not say of what kind an id is, so the old one must mean nothing else.
        for old in (f"{self._pack}:{each}" for each in (() if former is LOST else former)):
            if any(old in self._drafts[kind] or old in ids for kind, ids in self._catalog.entries.items()):
                self._fault(place, f"{old!r} is still the id of an entry")
            elif (other := self._catalog.renamed.setdefault(old, new)) != new:
                self._fault(place, f"{old!r} has become {other!r} already")

    def _define(self, draft: _Draft) -> None:
        data = {"id": f"{self._pack}:{draft.key}", **draft.data}
        data.pop(FORMERLY, None)
        parent = (
            self._target(draft.kind, data.pop(INHERITS), draft.place / INHERITS) if INHERITS in data else None
        )
        if parent:
            entry = self._heir(self._catalog.histories[parent].original, data, draft.place)
        elif INHERITS in draft.data:
            return
        elif meant := self._misspelt_heading(draft):
            self._fault(
                draft.place, f"this is only a part of an entry, and none has the id {draft.key!r}.{meant}"
            )
            return
        else:
            entry = self._reader.read(data, self._catalog.kinds[draft.kind], draft.place)
        if entry is not LOST:
            self._catalog.add(entry)
            self._catalog.histories[entry.KIND, entry.id] = History(
                entry, draft.place, parent[1] if parent else ""
            )

    def _misspelt_heading(self, draft: _Draft) -> str:
        """A slip in `[[kind.its_id.rows]]` begins a new entry, which has nothing but those rows."""
        if not all(isinstance(value, dict | list) for key, value in draft.data.items() if key != "source"):
            return ""
        return suggestion(
            draft.key, (each.key for each in self._drafts[draft.kind].values() if "name" in each.data)
        )

    def _heir(self, parent: Entry, data: dict[str, Any], place: Place) -> Any:
        """Its own keys replace the parent's. It may then use a patch's operations on the rest."""
        patch = {
            key: data.pop(key)
            for key in map(str, Operation)
            if key in data and key not in fields_of(type(parent))
        }
        try:
            entry = evolve(parent, **self._reader.fields(data, type(parent), place))
        except ValueError as error:
            self._fault(place, str(error))
            return LOST
        for change in self._patch_reader.changes(entry, patch, place) if patch else ():
            entry = self._changed(entry, change)
        return entry

    def _target(self, kind: str, name: object, place: Place) -> EntryKey | None:
        """None if there is no such entry, or it was too faulty to be read."""
        entry_id = self._reader.read(name, Annotated[str, RefersTo(kind)], place)
        return (kind, entry_id) if entry_id in self._catalog.entries[kind] else None

    def _changed(self, entry: Entry, change: Change) -> Entry:
        try:
            changed: Entry = change.applied_to(entry)
        except ValueError as error:
            self._fault(change.place, str(error))
            return entry
        if changed == entry:
            self._fault(change.place, why_idle(change))
        return changed

    def _by_strangers(self, key: EntryKey) -> list[Change]:
        """A pack may overrule the packs that it depends on, and no others."""
        return [each for each in self._catalog.histories[key].changes if each.pack not in self._scope]

    def _clash(self, place: Place, other: Change) -> None:
        self._fault(
            place,
            f"the packs {self._pack!r} and {other.pack!r} clash, since {other.place} changes this too. "
            f"To overrule it, list {other.pack!r} as `optional` in pack.toml.",
        )

    def _patch(self, draft: _Draft) -> EntryKey | None:
        if (key := self._target(draft.kind, draft.key, draft.place)) is None:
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
                self._fault(change.place, f"this undoes what the pack does at {other.place}")
            elif (changed := self._changed(entry, change)) != entry:
                entry = changed
                made.append(change)
        self._catalog.add(entry)
        self._catalog.histories[key] = evolve(history, changes=(*history.changes, *made))
        return key if made else None

    def _check(self, key: EntryKey, draft: _Draft) -> None:
        """Ask an entry for its own faults. One that needs another, which was faulty, may be unable to say."""
        if entry := self._catalog.entries[key[0]].get(key[1]):
            with suppress(*([LookupError] if self.faults.lines else [])):
                for fault in filterfalse(self._follows_from_another, entry.faults(self._catalog)):
                    place = draft.place.narrowed(draft.data, fault)
                    self._fault(place, fault.removeprefix(f"{place.keys[-1]}: ") + self._removal_note(fault))

    def _follows_from_another(self, fault: str) -> bool:
        """It misses an entry that is there, but was too faulty to be read."""
        return any(
            name in ids and name not in self._catalog.entries.get(kind, ())
            for name in re.findall(r"'([^']+)'", fault.partition(" Did you mean")[0])
            for kind, ids in self._drafts.items()
        )

    def _removal_note(self, fault: str) -> str:
        gone = ((key[1], history.removed_by) for key, history in self._catalog.histories.items())
        return next(
            (f" The pack {pack!r} removed it." for name, pack in gone if pack and repr(name) in fault), ""
        )

    def _remove_entries(self) -> None:
        removed: dict[EntryKey, Place] = {}
        for draft in self._removals:
            earlier = self._catalog.histories.get((draft.kind, str(draft.key)))
            if earlier and earlier.removed_by and earlier.removed_by not in self._scope:
                continue
            if key := self._target(draft.kind, draft.key, draft.place):
                for other in self._by_strangers(key)[:1]:
                    self._clash(draft.place, other)
                del self._catalog.entries[key[0]][key[1]]
                self._catalog.histories[key] = evolve(self._catalog.histories[key], removed_by=self._pack)
                removed[key] = draft.place
        users = users_by_reference(self._catalog) if removed else {}
        for (kind, entry_id), place in removed.items():
            if needing := [*users.get((kind, entry_id), ()), *users.get((None, entry_id), ())]:
                self._fault(
                    place, f"{entry_id} is still needed by {', '.join(needing[:8])}. Patch or remove those."
                )
            elif path := next(code_that_names(entry_id, self._code), None):
                self._fault(place, f"{entry_id} cannot be removed, since the code in {path} names it")
        if removed and not self.faults.lines:
            self._check_what_is_left(next(iter(removed.values())))

    def _check_what_is_left(self, removal: Place) -> None:
        """An entry may rely on another that it does not name."""
        for entries in self._catalog.entries.values():
            for entry in entries.values():
                for fault in entry.faults(self._catalog):
                    self._fault(removal, f"the removals leave {entry.KIND} {entry.id} faulty: {fault}")
