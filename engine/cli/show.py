"""`midnight show`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from engine.cli.options import AsJson, PackFolders, loaded
from engine.cli.output import print_json, print_table
from engine.errors import UnknownNameError, UserError, choices

if TYPE_CHECKING:
    from engine.content.catalog import Catalog, History
    from engine.content.schema import Entry


def show(
    kind: Annotated[str | None, typer.Argument(metavar="[KIND]")] = None,
    entry_id: Annotated[str | None, typer.Argument(metavar="[ID]")] = None,
    as_json: AsJson = False,
    as_toml: Annotated[
        bool, typer.Option("--toml", help="Print the entries as a pack's file has them.")
    ] = False,
    pack: PackFolders = None,
) -> None:
    """List the kinds of entry, the entries of a kind, or one entry with who defined and changed it."""
    from engine.content.export import entry_as_toml
    from engine.runs.failures import blaming

    registry = loaded(pack)
    catalog = registry.catalog
    if kind is None:
        kinds = sorted(catalog.entries)
        print_json(kinds) if as_json else print_table((each, len(catalog.entries[each])) for each in kinds)
        return
    if kind not in catalog.entries:
        if entry_id or not (owners := _kinds_with(catalog, kind)):
            raise UnknownNameError("kind", kind, catalog.entries, " `midnight show` lists the kinds.")
        if len(owners) > 1:
            raise typer.BadParameter(f"put its kind before the id.{choices(owners)}", param_hint="KIND")
        kind, entry_id = owners[0], kind
    entry_id = entry_id and _full_id(catalog, kind, entry_id)
    with blaming(registry):
        if as_toml:
            entries = [_entry(catalog, kind, entry_id)] if entry_id else catalog.entries[kind].values()
            print(*map(entry_as_toml, entries), sep="\n\n")
        elif entry_id is None:
            _show_all(catalog, kind, as_json)
        else:
            _show_one(catalog, _entry(catalog, kind, entry_id), as_json)


def _kinds_with(catalog: "Catalog", entry_id: str) -> list[str]:
    return [kind for kind, entries in catalog.entries.items() if _full_id(catalog, kind, entry_id) in entries]


def _full_id(catalog: "Catalog", kind: str, entry_id: str) -> str:
    """The pack may be left off an id that only one has."""
    meant = [each for each in catalog.entries[kind] if each.partition(":")[2] == entry_id]
    return meant[0] if len(meant) == 1 else catalog.renamed.get(entry_id, entry_id)


def _entry(catalog: "Catalog", kind: str, entry_id: str) -> "Entry":
    if (history := catalog.histories.get((kind, entry_id))) and history.removed_by:
        raise UserError(f"The {kind} {entry_id} was removed by the pack {history.removed_by}.")
    return catalog.get(catalog.kinds[kind], entry_id)


def _changers(history: "History") -> list[str]:
    return list(dict.fromkeys(change.pack for change in history.changes))


def _as_data(catalog: "Catalog", entry: "Entry") -> dict[str, Any]:
    from engine.content.export import plain
    from engine.content.schema import pack_of

    packs = {
        "defined_by": pack_of(entry.id),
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


def _show_one(catalog: "Catalog", entry: "Entry", as_json: bool) -> None:
    from engine.content.export import plain
    from engine.content.schema import pack_of

    if as_json:
        print_json(_as_data(catalog, entry))
        return
    history = catalog.histories[entry.KIND, entry.id]
    print_table(_simple_fields(plain(entry)).items())
    print("", *entry.rules_text(catalog), "", sep="\n")
    defined = (
        f"Defined by {pack_of(entry.id)}",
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
    flat |= {key: "true" for key, value in flat.items() if value is True}
    return {key: value for key, value in flat.items() if value and not isinstance(value, list | dict)}
