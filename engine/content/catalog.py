"""All the content of the loaded packs."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, TypeAlias, TypeVar, cast

from attrs import frozen

from engine.content.files import Place
from engine.content.schema import Entry, Variant
from engine.errors import ContentError, UnknownNameError

if TYPE_CHECKING:
    from engine.content.changes import Change

E = TypeVar("E", bound=Entry)
EntryKey: TypeAlias = tuple[str, str]
"""A kind and an id."""


@frozen
class History:
    """How an entry came to be as it is."""

    original: Entry
    place: Place
    parent: str = ""
    changes: tuple[Change, ...] = ()
    removed_by: str = ""


class Catalog:
    """Every loaded entry, by kind and id, with the vocabulary that they are written in."""

    def __init__(self) -> None:
        self.kinds: dict[str, type[Entry]] = {}
        self.entries: dict[str, dict[str, Entry]] = {}
        self.words: dict[str, dict[str, str]] = defaultdict(dict)
        """By group, each word with its label."""
        self.variants: dict[str, dict[str, type[Variant]]] = defaultdict(dict)
        """By family, each member under `pack:tag`."""
        self.histories: dict[EntryKey, History] = {}
        self.renamed: dict[str, str] = {}
        """Each id that is no more, with the one that took its place."""

    def add_kind(self, kind: type[Entry]) -> None:
        if twin := self.kinds.get(kind.KIND):
            raise ContentError(f"The kind {kind.KIND!r} is defined already, in {twin.__module__}.")
        self.kinds[kind.KIND] = kind
        self.entries[kind.KIND] = {}

    def add(self, entry: Entry) -> None:
        self.entries[entry.KIND][entry.id] = entry

    def get(self, kind: type[E], entry_id: str) -> E:
        """An entry by its class and its full id."""
        try:
            return self.entries[kind.KIND][entry_id]  # type: ignore[return-value]
        except KeyError:
            raise UnknownNameError(kind.KIND, entry_id, self.entries.get(kind.KIND, ())) from None

    def all(self, kind: type[E]) -> list[E]:
        """Every entry of a kind, in the order of loading."""
        return cast(list[E], list(self.entries[kind.KIND].values()))

    def name(self, kind: str, entry_id: str) -> str:
        """An entry's name, by the name of its kind and its full id."""
        return self.entries[kind][entry_id].name

    def label(self, group: str, word: str) -> str:
        """How a stat, a clock or another word reads in rules text."""
        return self.words[group].get(word, word)

    def copy(self) -> Catalog:
        """A catalog that takes new entries without changing this one."""
        twin = Catalog()
        twin.kinds, twin.words, twin.variants = dict(self.kinds), self.words, self.variants
        twin.entries = {kind: dict(entries) for kind, entries in self.entries.items()}
        twin.histories, twin.renamed = dict(self.histories), dict(self.renamed)
        return twin
