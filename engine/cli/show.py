"""`midnight show`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from engine.cli.options import AsJson, PackFolders, loaded
from engine.cli.output import print_json, print_table
from engine.errors import UnknownNameError, UserError

if TYPE_CHECKING:
    from engine.content.catalog import Catalog, History
    from engine.content.schema import Entry


def show(
    kind: Annotated[str | None, typer.Argument(metavar="[KIND]")] = None,
    entry_id: Annotated[str | None, typer.Argument(metavar="[ID]")] = None,
    as_json: AsJson = False,
    pack: PackFolders = None,
) -> None:
    """List the kinds of entry, the entries of a kind, or one entry with who defined and changed it."""
    from engine.runs.failures import blaming

    registry = loaded(pack)
    catalog = registry.catalog
    if kind is None:
        kinds = sorted(catalog.entries)
        print_json(kinds) if as_json else print_table((each, len(catalog.entries[each])) for each in kinds)
    elif kind not in catalog.entries:
        raise UnknownNameError("kind", kind, catalog.entries)
    else:
        with blaming(registry):
            _show_all(catalog, kind, as_json) if entry_id is None else _show_one(
                catalog, kind, entry_id, as_json
            )


def _changers(history: "History") -> list[str]:
    return list(dict.fromkeys(change.pack for change in history.changes))


def _as_data(catalog: "Catalog", entry: "Entry") -> dict[str, Any]:
    from engine.content.export import plain

    packs = {
        "defined_by": entry.id.partition(":")[0],
        "changed_by": _changers(catalog.histories[entry.KIND, entry.id]),
    }
    return {**plain(entry), "rules": entry.rules_text(catalog), **packs}


def _show_all(catalog: "Catalog", kind: str, as_json: bool) -> None:
    entries = catalog.entries[kind].values()
    if as_json:
        print_json([_as_data(catalog, entry) for entry in entries])
        return
    changers = (", ".join(_changers(catalog.histories[kind, entry.id])) for entry in entries)
    print_table(
        (entry.id, entry.name, "(house)" * (entry.source == "house"), packs and f"changed by {packs}")
        for entry, packs in zip(entries, changers, strict=True)
    )


def _show_one(catalog: "Catalog", kind: str, entry_id: str, as_json: bool) -> None:
    from engine.content.export import plain

    entry_id = catalog.renamed.get(entry_id, entry_id)
    if (history := catalog.histories.get((kind, entry_id))) and history.removed_by:
        raise UserError(f"The {kind} {entry_id} was removed by the pack {history.removed_by}.")
    entry = catalog.get(catalog.kinds[kind], entry_id)
    if as_json or history is None:
        print_json(_as_data(catalog, entry))
        return
    print_table(_simple_fields(plain(entry)).items())
    print("", *entry.rules_text(catalog), "", sep="\n")
    defined = (
        f"Defined by {entry_id.partition(':')[0]}",
        history.place,
        history.parent and f"inherits {history.parent}",
    )
    print_table([defined, *((f"Changed by {each.pack}", each.place, each) for each in history.changes)])


def _simple_fields(fields: dict[str, object]) -> dict[str, object]:
    """What is nested is told by the rules text, and what is zero or false is left unsaid."""
    flat = {
        key: ", ".join(value) if isinstance(value, list) and all(isinstance(v, str) for v in value) else value
        for key, value in fields.items()
    }
    return {key: value for key, value in flat.items() if value and not isinstance(value, list | dict)}
