"""Switches, by which a player leaves a rule or some patches out of a run."""

from collections.abc import Collection
from functools import lru_cache

from attrs import evolve

from engine.content.catalog import Catalog
from engine.content.classes import content
from engine.content.schema import Entry
from engine.errors import ContentError, UnknownNameError


@content
class Switch(Entry):
    """Something that is on unless the player turns it off when a run begins."""

    KIND = "switch"


def is_on(catalog: Catalog, switch: str) -> bool:
    """Whether the run plays with this switch."""
    return switch in catalog.entries[Switch.KIND]


def without_switches(catalog: Catalog, switched_off: Collection[str]) -> Catalog:
    """The catalog that a run plays by. The switches that are off are not in it, and nor are their patches."""
    return _without(catalog, frozenset(switched_off)) if switched_off else catalog


@lru_cache(maxsize=8)
def _without(catalog: Catalog, switched_off: frozenset[str]) -> Catalog:
    result = catalog.copy()
    for switch in sorted(switched_off):
        if result.entries[Switch.KIND].pop(switch, None) is None:
            raise UnknownNameError(Switch.KIND, switch, catalog.entries[Switch.KIND])
    for key, history in catalog.histories.items():
        kept = tuple(change for change in history.changes if change.switch not in switched_off)
        if len(kept) < len(history.changes) and not history.removed_by:
            entry = history.original
            for change in kept:
                try:
                    entry = change.applied_to(entry)
                except ValueError as error:
                    raise ContentError(change.place.fault(f"with a switch turned off, {error}")) from None
            result.add(entry)
            result.histories[key] = evolve(history, changes=kept)
    return result
