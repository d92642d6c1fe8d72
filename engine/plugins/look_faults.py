"""Palettes and decors go by name, so one with a misspelt name would never be seen."""

from collections.abc import Iterator

from engine.errors import suggestion
from engine.plugins.registry import Registry
from engine.rules.scenery import Decor, Palette


def look_faults(registry: Registry, pack_id: str) -> Iterator[str]:
    catalog, campaigns = registry.catalog, registry.campaigns.values()
    regions = {name for each in campaigns for name in each.region_names(catalog)}
    rooms = {name for each in campaigns for name in each.room_names(catalog)}
    for kind, places, names in ((Palette, "region", regions), (Decor, "room", rooms)):
        for look in catalog.entries[kind.KIND].values():
            history = catalog.histories[kind.KIND, look.id]
            is_own = look.id.startswith(f"{pack_id}:") or any(
                each.pack == pack_id for each in history.changes
            )
            if is_own and look.name not in names:
                hint = suggestion(look.name, sorted(names))
                yield (history.place / "name").fault(f"no {places} is called {look.name!r}.{hint}")
