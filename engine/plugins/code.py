"""A pack's Python: importing it, checking its hooks, and laying an exception at its door."""

import inspect
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import extract_tb
from types import ModuleType

import pluggy

from engine.errors import ClassError, ContentError, UserError, suggestion
from engine.plugins.discovery import Origin, Pack
from engine.plugins.manifest import MANIFEST

_FRAME = re.compile(r'File "(.+)", line (\d+)')


def plugin_of(pack: Pack) -> object | None:
    if not isinstance(name := pack.plugin, str):
        return pack.plugin
    if pack.origin is not Origin.NAMED or "." in name:
        return import_module(name)
    return _import_folder(name, pack.folder.resolve())


def _import_folder(name: str, folder: Path) -> ModuleType:
    """As a package of that name, without putting its neighbours on the path."""
    taken = Path(getattr(sys.modules.get(name), "__file__", None) or "").resolve().parent
    if name in sys.modules and taken == folder:
        return sys.modules[name]
    if name in sys.stdlib_module_names or (name in sys.modules and not (taken / MANIFEST).exists()):
        raise ContentError(f"{folder}: Python has a module {name!r} already. Give the folder another name.")
    _forget(name)
    spec = spec_from_file_location(name, folder / "__init__.py")
    assert spec and spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        _forget(name)
        raise
    return module


def _forget(package: str) -> None:
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]


def _place_of(function: object) -> str:
    code = getattr(function, "__code__", None)
    return f"{code.co_filename}:{code.co_firstlineno}" if code else str(function)


def hook_faults(manager: pluggy.PluginManager, plugin: object) -> Iterator[str]:
    """Hooks that would never be called, or could not be."""
    specs = {name: caller.spec for name, caller in vars(manager.hook).items() if caller.spec}
    for name, member in inspect.getmembers(plugin, inspect.isroutine):
        marks = manager.parse_hookimpl_opts(plugin, name)
        spec = specs.get(marks.get("specname") or name if marks else name)
        if marks is None:
            if (
                spec
                and member.__module__ == getattr(plugin, "__name__", None)
                and member is not spec.function
            ):
                yield f"{_place_of(member)}: {name} has a hook's name, but no @hookimpl above it"
        elif spec is None and not marks.get("optionalhook"):
            yield f"{_place_of(member)}: No hook {name!r}.{suggestion(name, specs)}"


def argument_fault(error: pluggy.PluginValidationError, manager: pluggy.PluginManager) -> Iterator[str]:
    """pluggy refuses a hook that takes an argument which its spec lacks, but does not say where."""
    for name, member in inspect.getmembers(error.plugin, inspect.isroutine):
        spec = getattr(getattr(manager.hook, name, None), "spec", None)
        for argument in inspect.signature(member).parameters if spec else ():
            if spec and argument not in spec.argnames:
                hint = suggestion(argument, spec.argnames) or f" It has: {', '.join(spec.argnames)}."
                yield f"{_place_of(member)}: The hook {name} has no argument {argument!r}.{hint}"


def culprit(error: BaseException, packs: Iterable[Pack]) -> tuple[Pack, str] | None:
    """The pack whose code was running last when an exception was raised, with the file and line."""
    places = [(frame.filename, frame.lineno) for frame in extract_tb(error.__traceback__)]
    # From another process, a traceback comes only as text.
    places += [(name, int(line)) for name, line in _FRAME.findall(str(error.__cause__ or ""))]
    places += [(error.filename or "", error.lineno)] if isinstance(error, SyntaxError) else []
    if isinstance(error, ClassError):
        with suppress(OSError, TypeError):
            places.append((inspect.getfile(error.kind), inspect.getsourcelines(error.kind)[1]))
    with_code = [pack for pack in packs if pack.plugin]
    for name, line in reversed(places):
        for pack in with_code:
            if Path(name).resolve().is_relative_to(pack.folder.resolve()) and Path(name).is_file():
                return pack, f"{name}:{line}"
    return None


def exception_faults(error: BaseException, pack: Pack) -> list[str]:
    """What went wrong while a pack was loading, as lines of a report."""
    found = culprit(error, [pack])
    if found is None and isinstance(error, ContentError):
        return str(error).splitlines()
    told = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
    return [f"{found[1] if found else pack.place}: {told}"]
