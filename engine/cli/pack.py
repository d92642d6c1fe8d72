"""`midnight pack`: new, check, list and schema."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from engine.cli.options import AsJson, PackFolders, loaded
from engine.cli.output import print_json, print_table
from engine.errors import UnknownNameError, choices, printable
from engine.rules.phrases import counted

app = typer.Typer(help="Write, check and list packs.", no_args_is_help=True, rich_markup_mode=None)
Folder = Annotated[Path, typer.Argument(metavar="PATH", readable=False, help="The pack's folder.")]


def _ready_packs_folder() -> Path:
    """It is made before it is named, or moving a pack there would only rename the pack."""
    from engine.runs.home import packs_folder

    with suppress(OSError):
        packs_folder().mkdir(parents=True, exist_ok=True)
    return packs_folder()


@app.command()
def new(
    folder: Folder,
    python: Annotated[
        bool, typer.Option("--python", help="Make an installable package, with a test.")
    ] = False,
    game: Annotated[
        str | None, typer.Option("--for", metavar="PACK", help="The game to add to; otherwise the first.")
    ] = None,
) -> None:
    """Write a small working pack."""
    from engine.plugins.discovery import find_packs
    from engine.plugins.scaffold import STARTER, id_for, write_pack
    from engine.runs.home import packs_folder
    from engine.ui.shell import as_typed

    packs, _ = find_packs(drop_folder=packs_folder())
    packs.sort(key=lambda pack: (pack.origin, pack.id))
    games = {pack.id: pack for pack in packs if (pack.folder / STARTER).is_dir()}
    if (game := game or next(iter(games), "")) not in games:
        raise UnknownNameError("game with a starter pack", game, games, choices(games))
    pack_id = id_for(folder, [pack.id for pack in packs])
    written = write_pack(folder, pack_id, games[game], python=python)
    print(f"Wrote the pack {pack_id}:", *(printable(f"  {path}") for path in written), "\nNext:", sep="\n")
    quoted = as_typed(folder)
    steps = [
        (f"midnight pack check {quoted}", "after each change"),
        (f"midnight --pack {quoted}", "to play with it"),
    ]
    steps.append((f"midnight play --wizard --quick --pack {quoted}", "& spawns any entry"))
    steps += [(f"pytest {quoted}", ""), (f"pip install -e {quoted}", "to have it always")] * python
    print_table((f"  {command}", note) for command, note in steps)
    if not python:
        print(printable(f"To have it always, move it into {_ready_packs_folder()}"))


@app.command()
def check(folder: Folder, pack: PackFolders = None) -> None:
    """Report every fault of a pack, as file:line: message. Any Python in it is run."""
    from engine.plugins.checking import check_pack
    from engine.runs.home import packs_folder
    from engine.runs.library import loading_once
    from engine.systems import builtin

    with loading_once():
        verdict = check_pack(builtin, folder, pack or (), packs_folder())
    for note in verdict.notes:
        print(printable(f"Note: {note}"))
    entries = f"{verdict.entries} {'entry' if verdict.entries == 1 else 'entries'}"
    changes = counted(verdict.changes, "change")
    print(
        f"{verdict.pack.id} {verdict.pack.manifest.version} is in order: {entries}, and {changes} to others."
    )


@app.command("list")
def list_packs(as_json: AsJson = False, pack: PackFolders = None) -> None:
    """List the packs in their order of loading, and any that are left out."""
    from engine.runs.library import load_registry

    registry = load_registry(pack or ())
    rows = [
        {
            "order": order,
            "id": each.id,
            "version": each.manifest.version,
            "origin": str(each.origin),
            "python": "yes" if each.plugin else "not run" if each.holds_code else "no",
            "name": each.manifest.name,
            "folder": str(each.folder),
        }
        for order, each in enumerate(registry.packs, 1)
    ]
    if as_json:
        broken = [
            {"id": each.name, "origin": str(each.origin), "faults": each.faults} for each in registry.left_out
        ]
        print_json([*rows, *broken])
        return
    print_table(
        [*([key.capitalize() for key in row] for row in rows[:1]), *(list(row.values()) for row in rows)]
    )
    print(
        "", *registry.left_out, printable(f"Data packs can be dropped into {_ready_packs_folder()}"), sep="\n"
    )


@app.command()
def schema(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Write it here, and not to the screen.")
    ] = None,
    manifest: Annotated[bool, typer.Option("--manifest", help="The schema of pack.toml.")] = False,
    pack: PackFolders = None,
) -> None:
    """Write the JSON Schema of pack files, with which editors complete and check them."""
    import json

    from engine.content.catalog import Catalog
    from engine.content.json_schema import SchemaWriter
    from engine.errors import UserError
    from engine.plugins.manifest import Manifest

    writer = SchemaWriter(Catalog() if manifest else loaded(pack).catalog)
    text = json.dumps(writer.for_class(Manifest) if manifest else writer.for_content(), indent=1)
    if file is None:
        print(text)
    elif file.suffix != ".json":
        raise typer.BadParameter("its name must end in .json", param_hint="FILE")
    else:
        try:
            file.write_text(text, encoding="utf-8")
        except OSError as error:
            raise UserError(f"Cannot write {file}: {error.strerror}") from None
        print(printable(f"Wrote {file}. Begin a file beside it with the line: #:schema ./{file.name}"))
