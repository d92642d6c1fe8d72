"""Joining packs to the engine, one after another: first each one's code, then its files."""

import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pluggy
import tomli

from engine.content.files import Parser
from engine.content.loading import Loader
from engine.content.schema import ENGINE
from engine.errors import ContentError
from engine.plugins import hookspecs
from engine.plugins.code import argument_fault, exception_faults, hook_faults, plugin_of
from engine.plugins.discovery import LeftOut, Origin, Pack, data_files, engine_version
from engine.plugins.order import PackError, load_order, scope_of
from engine.plugins.registry import Registrar, Registry

LOAD_HOOKS = ("register_hooks", "register_components", "register_vocabulary", "register_campaigns")


def load_packs(builtin: ModuleType, packs: Iterable[Pack], parse: Parser = tomli.loads) -> Registry:
    """All of these packs, or a PackError for the first that is faulty."""
    manager = pluggy.PluginManager(hookspecs.PROJECT)
    manager.add_hookspecs(hookspecs)
    registry = Registry(manager, load_order(packs, engine_version()))
    _register(registry, ENGINE, builtin)
    for pack in registry.packs:
        try:
            with redirect_stdout(sys.stderr):  # what a pack prints must not spoil a command's JSON
                _load(registry, pack, parse)
        except (Exception, SystemExit) as error:
            raise PackError(pack, *exception_faults(error, pack)) from error
    return registry


def load_what_works(
    builtin: ModuleType, packs: Sequence[Pack], broken: Iterable[LeftOut] = (), parse: Parser = tomli.loads
) -> Registry:
    """A faulty pack is left out, and the rest are loaded afresh. One that the user named is an error."""
    left, left_out = list(packs), list(broken)
    while True:
        try:
            registry = load_packs(builtin, left, parse)
        except PackError as error:
            if error.pack.origin is Origin.NAMED:
                raise
            left = [pack for pack in left if pack is not error.pack]
            left_out.append(LeftOut(error.pack.id, error.pack.origin, str(error)))
        else:
            registry.left_out = left_out
            return registry


def _load(registry: Registry, pack: Pack, parse: Parser) -> None:
    loaded, plugin = {each.id: each for each in registry.packs}, plugin_of(pack)
    if beside := pack.manifest.beside:
        data_files(pack.folder)  # the limits are on the whole pack
    files = data_files(pack.folder, beside.values())
    faults = [*pack.faults, *_load_part(registry, scope_of(pack, loaded), plugin, files, pack, parse)]
    for other, name in beside.items():
        folder = pack.folder / name
        if not folder.is_dir():
            faults.append(f"{pack.place / 'beside' / other}: There is no folder {name!r} in the pack.")
        elif other in loaded:
            part = None
            if isinstance(plugin, ModuleType) and (folder / "__init__.py").is_file():
                part = import_module(f"{plugin.__name__}.{name}")
            scope = scope_of(pack, loaded, other)
            found = _load_part(registry, scope, part, data_files(folder), pack, parse)
            # An entry that it misses may be one that was too faulty to be read.
            faults += [each for each in found if not (faults and re.search(rf"No \w* '{pack.id}:", each))]
    if faults and pack.holds_code and not pack.plugin:
        advice = "For that, install it with pip or name it with --pack."
        faults.insert(0, f"{pack.place}: Its Python was not run. {advice}")
    if faults:
        raise ContentError(*faults)


def _load_part(
    registry: Registry, scope: list[str], plugin: object, files: list[Path], pack: Pack, parse: Parser
) -> list[str]:
    """Gives its faults."""
    loader = Loader(registry.catalog, scope, [each.folder for each in registry.packs if each.plugin])
    if plugin is not None:
        _register(registry, pack.id, plugin)
        for fault in hook_faults(registry.manager, plugin):
            loader.faults.add(fault)
    for path in files:
        loader.add_file(path, parse)
    try:
        loader.finish()
    except ContentError as error:
        return str(error).splitlines()
    return []


def _register(registry: Registry, pack_id: str, plugin: object) -> None:
    manager = registry.manager
    earlier = manager.get_plugins()
    try:
        manager.register(plugin, name=f"{pack_id} {len(earlier)}")
    except pluggy.PluginValidationError as error:
        raise ContentError(*list(argument_fault(error, manager)) or [str(error)]) from None
    for hook in LOAD_HOOKS:
        manager.subset_hook_caller(hook, remove_plugins=earlier)(registrar=Registrar(pack_id, registry))
