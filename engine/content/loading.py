"""From one pack's TOML files to a checked catalog: its entries, then its patches, then its removals."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import tomli
from attrs import evolve

from engine.content.amending import Amender
from engine.content.catalog import Catalog, E, EntryKey, History
from engine.content.changes import Operation
from engine.content.drafts import FORMERLY, INHERITS, Draft, Drafts, FormerIds
from engine.content.files import Faults, Parser, Place, Source
from engine.content.hints import fields_of
from engine.content.patches import PatchReader
from engine.content.reader import LOST, Reader
from engine.content.schema import Entry
from engine.errors import ContentError, nearest


class _CatalogWithGaps(Catalog):
    """Some entries of these kinds could not be read, so a check that goes through them all cannot tell."""

    def __init__(self, catalog: Catalog, kinds: set[str]) -> None:
        vars(self).update(vars(catalog))
        self._kinds_with_gaps = kinds

    def all(self, kind: type[E]) -> list[E]:
        if kind.KIND in self._kinds_with_gaps:
            raise LookupError(kind.KIND)
        return super().all(kind)


class Loader:
    """Loads one pack, all of whose files are read together so that entries may refer forward.

    `scope` is that pack, then those that it requires. `code` has the folders of the loaded Python packs.
    """

    def __init__(self, catalog: Catalog, scope: Sequence[str], code: Iterable[Path] = ()) -> None:
        self._catalog, self._pack, self.faults = catalog, scope[0], Faults()
        self._drafts = Drafts(catalog, self._pack, self.faults)
        self._reader = Reader(catalog, scope, self.faults, self._drafts)
        self._patch_reader = PatchReader(self._reader, self._pack)
        self._amender = Amender(catalog, scope, self._reader, code)
        self._not_as_meant: set[EntryKey] = set()
        """Entries that lack a part or a patch which was faulty. Their own faults may be false."""

    def add_file(self, path: Path, parse: Parser = tomli.loads) -> None:
        try:
            source = Source.read(path, parse)
        except ContentError as error:
            self.faults.add(str(error))
            self._drafts.lacks_a_file = True
        else:
            self.add(source)
            source.data = {}  # the entries' histories keep the source, but need only its text

    def add(self, source: Source) -> None:
        self._drafts.add(source)

    def finish(self) -> None:
        """Fill the catalog, or raise one error that lists every fault."""
        drafts = self._drafts.parents_first()
        for draft in drafts:
            self._note_former_ids(draft)
        for draft in drafts:
            self._define(draft)
        catalog = self._catalog_to_check_by()
        for draft in drafts:
            self._check((draft.kind, f"{self._pack}:{draft.key}"), draft, catalog)
        self._patch(catalog)
        self._amender.remove(self._drafts.removals)
        self._drafts.entries.clear()  # or the reader would keep all that the files held
        self.faults.raise_any()

    def _patch(self, catalog: Catalog) -> None:
        patched = {}
        for draft in self._drafts.patches:
            faults = len(self.faults.lines)
            if key := self._amender.patch(draft):
                patched[key] = draft
                if len(self.faults.lines) > faults:
                    self._not_as_meant.add(key)
        for key, draft in patched.items():
            self._check(key, draft, catalog)

    def _catalog_to_check_by(self) -> Catalog:
        if not self.faults.lines:
            return self._catalog
        loaded = self._catalog.entries
        short = {kind for kind, ids in self._drafts.entries.items() if ids.keys() - loaded[kind].keys()}
        return _CatalogWithGaps(self._catalog, short)

    def _note_former_ids(self, draft: Draft) -> None:
        if FORMERLY not in draft.data:
            return
        place, new = draft.place / FORMERLY, f"{self._pack}:{draft.key}"
        former = self._reader.read(draft.data[FORMERLY], FormerIds, place)
        # A save does not say of what kind an id is, so the old one must mean nothing else.
        for old in (f"{self._pack}:{each}" for each in (() if former is LOST else former)):
            if any(
                old in self._drafts.entries[kind] or old in ids for kind, ids in self._catalog.entries.items()
            ):
                self.faults.at(place, f"{old!r} is still the id of an entry")
            elif (other := self._catalog.renamed.setdefault(old, new)) != new:
                self.faults.at(place, f"{old!r} has become {other!r} already")

    def _define(self, draft: Draft) -> None:
        """An entry that has lost a value is left out, or its default would give rise to false faults."""
        losses = self._reader.losses
        data = {"id": f"{self._pack}:{draft.key}", **draft.data}
        data.pop(FORMERLY, None)
        parent = (
            self._reader.target(draft.kind, data.pop(INHERITS), draft.place / INHERITS)
            if INHERITS in data
            else None
        )
        if parent:
            entry = self._heir(self._catalog.histories[parent].original, data, draft.place)
        elif INHERITS in draft.data:
            return
        elif meant := self._misspelt_heading(draft):
            fault = f"this is only a part of an entry, and none has the id {draft.key!r}."
            self.faults.at(draft.place, f"{fault} Did you mean {meant!r}?")
            self._not_as_meant.add((draft.kind, f"{self._pack}:{meant}"))
            return
        else:
            entry = self._reader.read(data, self._catalog.kinds[draft.kind], draft.place)
        if entry is not LOST and self._reader.losses == losses:
            self._catalog.add(entry)
            self._catalog.histories[entry.KIND, entry.id] = History(
                entry, draft.place, parent[1] if parent else ""
            )

    def _misspelt_heading(self, draft: Draft) -> str | None:
        """A slip in `[[kind.its_id.rows]]` begins a new entry, which has nothing but those rows."""
        for key, value in draft.data.items():
            if key != "source" and type(value) not in (dict, list):
                return None
        return nearest(
            draft.key, (each.key for each in self._drafts.entries[draft.kind].values() if "name" in each.data)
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
            self.faults.at(place, str(error))
            return LOST
        for change in self._patch_reader.changes(entry, patch, place) if patch else ():
            entry = self._patch_reader.applied(entry, change)
        return entry

    def _check(self, key: EntryKey, draft: Draft, catalog: Catalog) -> None:
        """Ask an entry for its own faults. One that needs another, which was faulty, may be unable to say."""
        entry = None if key in self._not_as_meant else catalog.entries[key[0]].get(key[1])
        try:
            for fault in entry.faults(catalog) if entry else ():
                if not self._follows_from_another(fault):
                    place = draft.place.narrowed(draft.data, fault)
                    self.faults.at(
                        place, fault.removeprefix(f"{place.keys[-1]}: ") + self._removal_note(fault)
                    )
        except LookupError:
            if not self.faults.lines:
                raise

    def _follows_from_another(self, fault: str) -> bool:
        """It misses an entry that is there, but was too faulty to be read."""
        drafts, loaded = self._drafts, self._catalog.entries
        return any(
            (drafts.may_hide(name) and not any(name in ids for ids in loaded.values()))
            or any(name in ids and name not in loaded.get(kind, ()) for kind, ids in drafts.entries.items())
            for name in re.findall(r"'([^']+)'", fault.partition(" Did you mean")[0])
        )

    def _removal_note(self, fault: str) -> str:
        gone = ((key[1], history.removed_by) for key, history in self._catalog.histories.items())
        return next(
            (f" The pack {pack!r} removed it." for name, pack in gone if pack and repr(name) in fault), ""
        )
