"""Finding packs, putting them in order and loading them."""

from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from importlib.metadata import entry_points, version
from pathlib import Path
from types import ModuleType

import pluggy
from attrs import evolve, frozen

from engine.content.catalog import Catalog
from engine.content.loading import MANIFEST, Loader, read_file
from engine.content.reader import ENGINE
from engine.errors import ContentError
from engine.plugins import hookspecs
from engine.plugins.registry import Manifest, Registrar, Registry

ENTRY_POINTS = "midnight.packs"
LOAD_HOOKS = ("register_components", "register_vocabulary", "register_content", "register_campaigns")


@frozen
class Pack:
    manifest: Manifest
    folder: Path
    plugin: object | None = None
    """What holds the hooks. A data-only pack has none."""


def folder_pack(folder: Path) -> Pack:
    return Pack(read_file(folder / MANIFEST, Manifest, Catalog(), ENGINE), folder)


def module_pack(module: ModuleType) -> Pack:
    folder = Path(module.__file__ or "").parent
    return Pack(folder_pack(folder).manifest, folder, module)


def installed_packs() -> list[Pack]:
    return [module_pack(point.load()) for point in entry_points(group=ENTRY_POINTS)]


def load_order(packs: Iterable[Pack]) -> list[Pack]:
    """Requirements first, then by id, whatever the order of discovery."""
    by_id: dict[str, Pack] = {}
    for pack in packs:
        if (twin := by_id.setdefault(pack.manifest.id, pack)) is not pack:
            raise ContentError(f"Two packs have the id {pack.manifest.id!r}: {twin.folder} and {pack.folder}")
    for pack in by_id.values():
        if missing := [other for other in pack.manifest.requires if other not in by_id]:
            raise ContentError(f"The pack {pack.manifest.id!r} requires {missing[0]!r}, which is missing.")
    graph = {pack_id: sorted(by_id[pack_id].manifest.requires) for pack_id in sorted(by_id)}
    try:
        return [by_id[pack_id] for pack_id in TopologicalSorter(graph).static_order()]
    except CycleError as error:
        raise ContentError(f"These packs require each other: {', '.join(error.args[1])}") from None


def parts_beside(packs: Sequence[Pack]) -> Iterator[Pack]:
    """The parts that wait for another pack, if it is here. Each bears its own pack's id."""
    present = {pack.manifest.id for pack in packs}
    for pack in packs:
        for other, part in pack.manifest.beside.items():
            if not isinstance(pack.plugin, ModuleType):
                raise ContentError(f"{pack.folder / MANIFEST}: only a Python pack can have `beside`.")
            if other in present:
                manifest = evolve(pack.manifest, requires=(*pack.manifest.requires, other))
                yield Pack(manifest, pack.folder / part, import_module(f"{pack.plugin.__name__}.{part}"))


def load_packs(builtin: ModuleType, packs: Sequence[Pack]) -> Registry:
    manager = pluggy.PluginManager(hookspecs.PROJECT)
    manager.add_hookspecs(hookspecs)
    registry = Registry(manager.hook)
    loader = Loader(registry.catalog)
    engine = Pack(Manifest(id=ENGINE, name="Engine", version=version("midnight-throne")), Path(), builtin)
    ordered = [engine, *load_order(packs)]
    registry.manifests += (pack.manifest for pack in ordered)
    for pack in (*ordered, *parts_beside(ordered)):
        registrar = Registrar(pack.manifest, registry, loader)
        if pack.plugin is None:
            registrar.content(pack.folder)
            continue
        earlier = manager.get_plugins()
        manager.register(pack.plugin, name=f"{pack.manifest.id} in {pack.folder}")
        for hook in LOAD_HOOKS:
            manager.subset_hook_caller(hook, remove_plugins=earlier)(registrar=registrar)
    try:
        manager.check_pending()
    except pluggy.PluginValidationError as error:
        raise ContentError(str(error)) from None
    loader.finish()
    return registry
