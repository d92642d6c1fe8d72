"""Finding packs. Nothing here runs any of their code."""

import os
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cache
from importlib.metadata import EntryPoint, entry_points, version
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from attrs import evolve, frozen

from engine.content.files import Place, Source, checked_size
from engine.errors import ContentError
from engine.plugins.manifest import MANIFEST, Manifest, read_manifest

DISTRIBUTION = "midnight-throne"
ENTRY_POINTS = "midnight.packs"
MAX_PACK_BYTES = 32 * 1024 * 1024
MAX_PACK_FILES = 5000


class Origin(IntEnum):
    BUILT_IN = 0
    INSTALLED = 1
    DROPPED_IN = 2
    NAMED = 3

    def __str__(self) -> str:
        return ("built in", "installed", "dropped in", "named with --pack")[self]


@frozen
class Pack:
    manifest: Manifest
    folder: Path
    plugin: object | None = None
    """What holds its hooks, or the name of the module that does. A data-only pack has none."""
    origin: Origin = Origin.NAMED
    place: Place = Place(Source(MANIFEST, ""))
    """Its manifest, for faults to point at."""
    faults: tuple[str, ...] = ()
    """Those of its manifest. They wait to be reported with the rest."""

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def holds_code(self) -> bool:
        return (self.folder / "__init__.py").is_file()


@frozen
class LeftOut:
    """A pack that cannot be used."""

    name: str
    origin: Origin
    faults: str

    def __str__(self) -> str:
        first, *others = self.faults.splitlines()
        more = f" (`midnight pack check` lists {len(others)} more.)" if others else ""
        return f"The pack {self.name!r} was left out. {first}{more}"


@cache
def engine_version() -> str:
    return version(DISTRIBUTION)


def folder_pack(folder: Path, origin: Origin = Origin.NAMED) -> Pack:
    """The pack in a folder, or in the one below it, as in a Python project or an unpacked archive."""
    try:
        folder = _manifest_folder(folder.parent if folder.name == MANIFEST else folder)
    except OSError as error:
        _refuse(error)
    manifest, place, faults = read_manifest(folder)
    pack = Pack(manifest, folder, None, origin, place, faults)
    if origin is Origin.NAMED and pack.holds_code:
        name = folder.resolve().name
        return evolve(pack, plugin=name if name.isidentifier() else manifest.id)
    return pack


def _manifest_folder(folder: Path) -> Path:
    if not folder.is_dir():
        advice = ". Unpack it first." if folder.suffix == ".zip" else ""
        raise ContentError(f"{folder}: not a folder with a {MANIFEST} in it{advice}")
    if (folder / MANIFEST).exists():
        return folder
    below = [*folder.glob(f"[!.]*/{MANIFEST}"), *folder.glob(f"src/*/{MANIFEST}")]
    if len(below) != 1:
        raise ContentError(f"{folder}: it holds {'several packs' if below else f'no {MANIFEST}'}")
    return below[0].parent


def _refuse(error: OSError) -> NoReturn:
    raise ContentError(f"{error.filename}: {error.strerror}") from None


def _installed_pack(point: EntryPoint) -> Pack:
    try:
        spec = find_spec(point.module)
    except Exception as error:
        raise ContentError(f"Its package {point.module} cannot be found: {error!r}") from None
    if spec is None or spec.origin is None:
        raise ContentError(f"Its package {point.module} cannot be found.")
    origin = Origin.BUILT_IN if point.dist and point.dist.name == DISTRIBUTION else Origin.INSTALLED
    return evolve(folder_pack(Path(spec.origin).parent, origin), plugin=point.module)


def find_packs(
    named: Iterable[Path] = (), drop_folder: Path | None = None
) -> tuple[list[Pack], list[LeftOut]]:
    """The installed packs, the dropped-in ones and the named ones. A fault in a named one is an error."""
    found, broken = [], []
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        try:
            found.append(_installed_pack(point))
        except ContentError as error:
            broken.append(LeftOut(point.name, Origin.INSTALLED, str(error)))
    for folder in sorted(drop_folder.glob("[!.]*")) if drop_folder else ():
        try:
            if folder.is_symlink() or folder.is_dir() or folder.suffix in (".zip", ".toml"):
                found.append(folder_pack(folder, Origin.DROPPED_IN))
        except ContentError as error:
            broken.append(LeftOut(folder.name, Origin.DROPPED_IN, str(error)))
    for pack in map(folder_pack, named):
        found = _with_named(found, pack)
    return found, broken


def _with_named(found: list[Pack], pack: Pack) -> list[Pack]:
    """A named pack stands in for any other copy of it, so that a modder can try the one in hand."""
    twins = [each for each in found if each.id == pack.id]
    if same := [each for each in twins if each.folder.samefile(pack.folder) and each.plugin]:
        pack = evolve(pack, plugin=same[0].plugin)
    rivals = [each for each in twins if each.origin is Origin.NAMED and not each.folder.samefile(pack.folder)]
    return [*(each for each in found if each not in twins), *rivals, pack]


def data_files(folder: Path, leaving_out: Iterable[str] = ()) -> list[Path]:
    """A pack's TOML files, in one order on every system. Past a limit, none of them is read."""
    paths, size = [], 0
    for path in filter(_is_content, _walk(folder, {folder / name for name in leaving_out})):
        try:
            size += checked_size(path)
        except OSError as error:
            _refuse(error)
        paths.append(path)
        if size > MAX_PACK_BYTES or len(paths) > MAX_PACK_FILES:
            raise ContentError(f"{path}:1: the pack is past the limit of 32 MB or {MAX_PACK_FILES:,} files")
    return sorted(paths, key=lambda path: path.parts)


def passed_over(folder: Path) -> Iterator[str]:
    """What a modder may take for content, though it is not read."""
    for path in sorted(_walk(folder, set())):
        if path.is_dir():
            yield f"{path} is a link to a folder, and so is not read."
        elif path.name.lower().endswith(".toml.txt"):
            yield f"{path} is not read, as its name does not end in .toml."


def _is_content(path: Path) -> bool:
    return path.suffix.lower() == ".toml" and path.name not in (MANIFEST, "pyproject.toml")


def _walk(folder: Path, leaving_out: set[Path]) -> Iterator[Path]:
    """Files that may be TOML, and links to folders, which are not followed."""
    for parent, folders, names in os.walk(folder, onerror=_refuse):
        here = Path(parent)
        folders[:] = [n for n in folders if not n.startswith((".", "__")) and here / n not in leaving_out]
        yield from (here / name for name in names if name[0] != "." and ".toml" in name.lower())
        yield from filter(Path.is_symlink, (here / name for name in folders))
