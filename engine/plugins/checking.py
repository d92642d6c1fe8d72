"""`pack check`: load one pack among the others, and report all that is wrong with it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from types import ModuleType

from attrs import frozen

from engine.content.references import users_by_reference
from engine.dice.sources import SeededDice
from engine.errors import ContentError
from engine.plugins.campaign_faults import campaign_faults
from engine.plugins.code import exception_faults
from engine.plugins.discovery import Origin, Pack, data_files, find_packs, folder_pack, passed_over
from engine.plugins.loading import load_what_works
from engine.plugins.look_faults import look_faults
from engine.plugins.registry import Registry
from engine.rules.campaign import Campaign


@frozen
class Verdict:
    """Of a pack that has no faults."""

    pack: Pack
    entries: int
    changes: int
    notes: list[str]


def check_pack(builtin: ModuleType, folder: Path, named: Sequence[Path], drop_folder: Path) -> Verdict:
    """Raises ContentError with every fault."""
    pack_id = (target := folder_pack(folder)).id
    data_files(target.folder)
    found, _ = find_packs([*named, folder], drop_folder)
    registry = load_what_works(builtin, _relevant(found))
    pack = next(each for each in registry.packs if each.id == pack_id)
    # A clash is laid at the door of whichever loads later, but it is this pack's too.
    faults = [
        line
        for other in registry.left_out
        for line in other.faults.splitlines()
        if f"{pack_id!r} clash" in line or f"pack {pack_id!r}" in line
    ]
    own = _own_campaigns(registry, pack)
    faults += dict.fromkeys(fault for each in own for fault in campaign_faults(each, registry.catalog))
    faults += look_faults(registry, pack_id)
    faults += _broken_by(registry, pack)
    faults += _bot_faults(registry, pack)
    if faults := faults + list(_untold(registry, pack)):
        raise ContentError(*faults)
    histories = registry.catalog.histories
    return Verdict(
        pack,
        entries=sum(entry_id.startswith(f"{pack_id}:") for _, entry_id in histories),
        changes=sum(
            (each.removed_by == pack_id) + sum(change.pack == pack_id for change in each.changes)
            for each in histories.values()
        ),
        notes=[
            *map(str, registry.left_out),
            *_unmet(registry, pack),
            *_unchecked(registry, pack),
            *passed_over(pack.folder),
        ],
    )


def _relevant(found: list[Pack]) -> list[Pack]:
    """A built-in pack that nothing here builds on could only hide a missing `requires`."""
    wanted = [pack for pack in found if pack.origin is not Origin.BUILT_IN]
    for pack in wanted:
        wanted += (other for other in found if other.id in pack.manifest.after and other not in wanted)
    return wanted


def _own_campaigns(registry: Registry, pack: Pack) -> list[Campaign]:
    """One that was only listed is imported now."""
    return [registry.made(each) for each in registry.listed if each.startswith(f"{pack.id}:")]


def _broken_by(registry: Registry, pack: Pack) -> Iterator[str]:
    """A patched entry may be sound in itself, and no longer suit another that relies on it."""
    catalog = registry.catalog
    last_changes = {
        key: change
        for key, each in catalog.histories.items()
        for change in each.changes
        if change.pack == pack.id
    }
    users = users_by_reference(catalog) if last_changes else {}
    for key, change in last_changes.items():
        for user in users.get(key, ()):
            kind, entry_id = user.split()
            for fault in catalog.entries[kind][entry_id].faults(catalog):
                yield change.place.fault(f"the patch leaves {user} faulty: {fault}")


def _bot_faults(registry: Registry, pack: Pack) -> Iterator[str]:
    """A bot is made, and perhaps imported, only when it is to play."""
    for name, makers in registry.bots.items():
        try:
            if pack.id in makers:
                makers[pack.id](SeededDice(0, "bot"))
        except Exception as error:
            yield f"{exception_faults(error, pack)[0]} (in making the bot {name!r})"


def _untold(registry: Registry, pack: Pack) -> Iterator[str]:
    """Rules text is made only when it is shown, so make it all now."""
    for (kind, entry_id), history in registry.catalog.histories.items():
        if entry_id.startswith(f"{pack.id}:") and not history.removed_by:
            try:
                registry.catalog.entries[kind][entry_id].rules_text(registry.catalog)
            except NotImplementedError as error:
                yield history.place.fault(f"it has no rules text, since {error}")
            except Exception as error:
                yield history.place.fault(f"its rules text fails: {exception_faults(error, pack)[0]}")


def _unmet(registry: Registry, pack: Pack) -> Iterator[str]:
    """A data pack's foe that nothing names can be met only in the arena, and so with other such kinds."""
    foe_kinds = [campaign.foe_kind for campaign in registry.campaigns.values()]
    own = [
        (kind, entry.id)
        for kind, entries in registry.catalog.entries.items()
        for entry in entries.values()
        if entry.id.startswith(f"{pack.id}:") and (kind in foe_kinds or entry.must_be_named)
    ]
    users = users_by_reference(registry.catalog) if own else {}
    for key in () if pack.plugin else own:
        if key not in users:
            yield f"{registry.catalog.histories[key].place}: no table or effect brings {key[1]} into play."


def _unchecked(registry: Registry, pack: Pack) -> Iterator[str]:
    for other, folder in pack.manifest.beside.items():
        if other not in registry.versions:
            yield f"{pack.place / 'beside' / other}: {folder} was not checked, as {other!r} is not here."
