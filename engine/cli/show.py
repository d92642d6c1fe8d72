"""`midnight show`."""

from typing import Annotated

import typer

from engine.cli.options import AsJson, PackFolders, print_json, print_table
from engine.errors import UnknownNameError


def show(
    kind: Annotated[str | None, typer.Argument(metavar="[KIND]")] = None,
    entry_id: Annotated[str | None, typer.Argument(metavar="[ID]")] = None,
    as_json: AsJson = False,
    pack: PackFolders = None,
) -> None:
    """List the kinds of entry, the entries of a kind, or one entry."""
    from engine.content.export import plain
    from engine.rules.patches import patched
    from engine.runs.loop import load_registry

    catalog = patched(load_registry(pack or []).catalog)
    if kind is None:
        kinds = sorted(catalog.entries)
        print_json(kinds) if as_json else print_table((each, len(catalog.entries[each])) for each in kinds)
        return
    if kind not in catalog.entries:
        raise UnknownNameError("kind", kind, catalog.entries)
    entries = catalog.entries[kind]
    if entry_id is None and as_json:
        print_json([{**plain(entry), "rules": entry.rules_text(catalog)} for entry in entries.values()])
    elif entry_id is None:
        print_table(
            (entry.id, entry.name, "(house)" * (entry.source == "house")) for entry in entries.values()
        )
    else:
        entry = catalog.get(catalog.kinds[kind], entry_id)
        if as_json:
            print_json({**plain(entry), "rules": entry.rules_text(catalog)})
        else:
            print_table((key, value) for key, value in _simple_fields(plain(entry)).items())
            print("", *entry.rules_text(catalog), sep="\n")


def _simple_fields(fields: dict[str, object]) -> dict[str, object]:
    """What is nested is told by the rules text, and what is zero or false is left unsaid."""
    flat = {
        key: ", ".join(value) if isinstance(value, list) and all(isinstance(v, str) for v in value) else value
        for key, value in fields.items()
    }
    return {key: value for key, value in flat.items() if value and not isinstance(value, list | dict)}
