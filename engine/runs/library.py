"""The packs on this machine, and the ones among them that a run plays with."""

import gc
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from engine.content.switches import Switch
from engine.errors import UnknownNameError
from engine.plugins.discovery import Pack, find_packs
from engine.plugins.loading import load_packs, load_what_works
from engine.plugins.registry import Registry
from engine.runs.home import home, packs_folder
from engine.runs.parse_cache import ParseCache
from engine.systems import builtin

OBJECTS_BETWEEN_COLLECTIONS = 5000
"""More than one screen makes, so that few are looked at before they are dropped anyway."""


def load_registry(named: Iterable[Path] = ()) -> Registry:
    """The installed and dropped-in packs that work, and those in these folders."""
    cache = ParseCache(home() / "packs.cache")
    registry = load_what_works(builtin, *find_packs(named, packs_folder()), cache.parse)
    cache.save()
    return registry


def load_to_keep(named: Iterable[Path] = ()) -> Registry:
    with loading_once():
        return load_registry(named)


@contextmanager
def loading_once() -> Iterator[None]:
    """For a process that loads once. The collector never goes through the content, which is there to stay."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()


def reloaded(registry: Registry) -> Registry:
    """The same packs, with their files as they are now."""
    return load_packs(builtin, registry.packs)


def with_only(registry: Registry, pack_ids: Collection[str]) -> Registry:
    kept = tuple(pack.id for pack in registry.packs if pack.id in pack_ids)
    return registry if len(kept) == len(registry.packs) else _with_only(registry, kept)


@lru_cache(maxsize=4)
def _with_only(registry: Registry, pack_ids: tuple[str, ...]) -> Registry:
    return load_packs(builtin, [pack for pack in registry.packs if pack.id in pack_ids])


def packs_left(registry: Registry, turned_off: Collection[str]) -> list[Pack]:
    """A pack that is turned off takes those that require it along."""
    left: dict[str, Pack] = {}
    for pack in registry.packs:
        if pack.id not in turned_off and all(need.pack in left for need in pack.manifest.requires):
            left[pack.id] = pack
    return list(left.values())


def chosen(registry: Registry, turned_off: Collection[str]) -> tuple[Registry, tuple[str, ...]]:
    """Given packs and switches to do without: the registry that is left, and its switches that are off."""
    known = [*(pack.id for pack in registry.packs), *registry.catalog.entries[Switch.KIND]]
    for name in turned_off:
        if name not in known:
            raise UnknownNameError("pack or switch", name, known)
    narrowed = with_only(registry, [pack.id for pack in packs_left(registry, turned_off)])
    return narrowed, tuple(name for name in turned_off if name in narrowed.catalog.entries[Switch.KIND])
