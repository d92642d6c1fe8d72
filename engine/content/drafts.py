"""A pack's files, sorted into entries, patches and removals before any of them is read."""

import re
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, NamedTuple

from engine.content.catalog import Catalog
from engine.content.files import Faults, Place, Source
from engine.content.schema import Matches, pack_of
from engine.errors import suggestion

PATCH, REMOVE, INHERITS, FORMERLY = "patch", "remove", "inherits", "formerly"
_BARE_ID = re.compile(r"[a-z0-9_]{1,64}")
FormerIds = tuple[Annotated[str, Matches(_BARE_ID.pattern, "an id of this pack, without its prefix")], ...]


class Draft(NamedTuple):
    """An entry, a patch or a removal, as its file has it."""

    kind: str
    key: Any
    data: Any
    place: Place


class Drafts:
    def __init__(self, catalog: Catalog, pack: str, faults: Faults) -> None:
        self._catalog, self._pack, self._faults = catalog, pack, faults
        self.entries: dict[str, dict[str, Draft]] = defaultdict(dict)
        """By kind and full id."""
        self.patches: list[Draft] = []
        self.removals: list[Draft] = []
        self.lacks_a_file = False
        self._written: set[str] = set()
        """The id in each heading, however faulty."""

    def may_hide(self, entry_id: str) -> bool:
        """Whether an entry that is missed may be in a file, or under a heading, that could not be read."""
        if pack_of(entry_id) != self._pack:
            return False
        is_sorted = any(entry_id in ids for ids in self.entries.values())
        return self.lacks_a_file or (entry_id in self._written and not is_sorted)

    def add(self, source: Source) -> None:
        tables, top = dict(source.data), Place(source)
        credit = tables.pop("source", "house")
        self.patches += self._each(tables.pop(PATCH, {}), top / PATCH, '[patch.{}."pack:its_id"]')
        for kind, ids in self._kinds(tables.pop(REMOVE, {}), top / REMOVE):
            if isinstance(ids, list) and ids:
                self.removals += (
                    Draft(kind, each, None, top / REMOVE / kind / n) for n, each in enumerate(ids)
                )
            else:
                self._faults.at(top / REMOVE / kind, "expected a list of ids")
        for entries in tables.values():
            if isinstance(entries, dict):
                self._written.update(f"{self._pack}:{key}" for key in entries)
        for draft in self._each(tables, top, "[{}.its_id]"):
            self._add(Draft(draft.kind, draft.key, {"source": credit, **draft.data}, draft.place))

    def _kinds(self, tables: object, place: Place) -> Iterator[tuple[str, Any]]:
        if not isinstance(tables, dict):
            self._faults.at(place, f"write this under the heading [{place.keys[0]}]")
            return
        for kind, content in tables.items():
            if kind in self._catalog.kinds:
                yield kind, content
            else:
                known = [*self._catalog.kinds, PATCH, REMOVE, "source"]
                hint = suggestion(kind, known) or " Does pack.toml require the pack that has it?"
                self._faults.add(
                    f"{place / kind}: No kind {kind[:80]!r}.{hint} `midnight show` lists the kinds."
                )

    def _each(self, tables: object, place: Place, heading: str) -> Iterator[Draft]:
        for kind, entries in self._kinds(tables, place):
            if isinstance(entries, dict) and entries and all(isinstance(e, dict) for e in entries.values()):
                within = place / kind
                yield from (Draft(kind, key, data, within / key) for key, data in entries.items())
            else:
                self._faults.at(place / kind, f"write each one under its own heading, {heading.format(kind)}")

    def _add(self, draft: Draft) -> None:
        entry_id = f"{self._pack}:{draft.key}"
        twin = self.entries[draft.kind].get(entry_id) or self._catalog.histories.get((draft.kind, entry_id))
        if ":" in draft.key:
            self._faults.at(draft.place, f'to change an entry, write [patch.{draft.kind}."{draft.key[:80]}"]')
        elif not _BARE_ID.fullmatch(draft.key):
            self._faults.at(draft.place, "an id may hold only a-z, 0-9 and _, up to the limit of 64")
        elif "id" in draft.data:
            self._faults.at(draft.place / "id", "the id comes from the heading; remove the key 'id'")
        elif twin:
            self._faults.at(draft.place, f"{entry_id} is also defined at {twin.place}")
        else:
            self.entries[draft.kind][entry_id] = draft

    def parents_first(self) -> list[Draft]:
        """Heirs come last, and the others in the order written."""
        others, heirs, parents = [], {}, {}
        for kind, ids in self.entries.items():
            for entry_id, draft in ids.items():
                if isinstance(parent := draft.data.get(INHERITS), str):
                    heirs[kind, entry_id] = draft
                    parents[kind, entry_id] = [(kind, parent if ":" in parent else f"{self._pack}:{parent}")]
                else:
                    others.append(draft)
        while True:
            try:
                order = TopologicalSorter(parents).static_order()
                return others + [heirs[key] for key in order if key in parents]
            except CycleError as error:
                circle = error.args[1]
                names = ", ".join(entry_id for _, entry_id in circle[1:])
                self._faults.at(heirs[circle[0]].place / INHERITS, f"these inherit in a circle: {names}")
                parents = {key: parent for key, parent in parents.items() if key not in circle}
