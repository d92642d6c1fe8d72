"""`pack new`: a small working pack, from the templates of a game's pack and, for Python, the engine's own."""

import json
import keyword
import re
import sys
import unicodedata
from collections.abc import Collection, Iterator
from importlib.util import find_spec
from pathlib import Path
from string import Template

from engine.content.schema import ENGINE, MAX_NAME_LENGTH
from engine.errors import UserError
from engine.plugins.discovery import Pack, engine_version

STARTER = "starter"
"""The folder in which a game's pack keeps the templates of a first pack for it."""
SUFFIX = ".template"
_TEMPLATES = Path(__file__).parent / "templates"


def id_for(folder: Path, taken: Collection[str]) -> str:
    """As near to the folder's name as an id, and the name of a Python package, can be."""
    letters = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore").decode().lower()
    pack_id = re.sub(r"[^a-z0-9]+", "_", letters).strip("_")[:48]
    pack_id = pack_id if pack_id[:1].isalpha() else f"my_{pack_id or 'pack'}"
    while pack_id in (*taken, ENGINE, "tests", *sys.stdlib_module_names, *keyword.kwlist) or _is_library(
        pack_id
    ):
        pack_id += "_pack"
    return pack_id


def _is_library(name: str) -> bool:
    return bool((spec := find_spec(name)) and spec.origin)


def write_pack(folder: Path, pack_id: str, game: Pack, *, python: bool) -> list[Path]:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} is there already, and is not an empty folder. It was left as it is.")
    name = "".join(filter(str.isprintable, folder.resolve().name)).replace("_", " ").strip() or pack_id
    values = {
        "id": pack_id,
        "name": json.dumps((name[0].upper() + name[1:])[:MAX_NAME_LENGTH], ensure_ascii=False),
        "engine": engine_version(),
        "game": game.id,
        "game_version": game.manifest.version,
    }
    inner = folder / pack_id if python else folder
    layout = [(_TEMPLATES / "data", inner), (game.folder / STARTER, inner)]
    layout += [(_TEMPLATES / "package", inner), (_TEMPLATES / "project", folder)] * python
    files = {path: text for source, target in layout for path, text in _filled(source, target, values)}
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise UserError(f"Cannot write {error.filename}: {error.strerror}") from None
    return list(files)


def _filled(source: Path, target: Path, values: dict[str, str]) -> Iterator[tuple[Path, str]]:
    for path in sorted(source.rglob(f"*{SUFFIX}")):
        text = Template(path.read_text(encoding="utf-8")).safe_substitute(values)
        yield target / path.relative_to(source).with_suffix(""), text
