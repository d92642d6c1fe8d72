"""One load order, whatever the order of discovery."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from engine.content.schema import ENGINE
from engine.errors import ContentError, suggestion
from engine.plugins.discovery import Origin, Pack


class PackError(ContentError):
    """The faults of one pack."""

    def __init__(self, pack: Pack, *faults: str) -> None:
        super().__init__(*faults)
        self.pack = pack


def load_order(packs: Iterable[Pack], engine_version: str) -> list[Pack]:
    """What a pack depends on comes before it. Otherwise the built-in packs come first, and then by id."""
    by_id: dict[str, Pack] = {}
    for pack in sorted(packs, key=lambda pack: (pack.origin, pack.folder)):
        if pack.id == ENGINE or (twin := by_id.setdefault(pack.id, pack)) is not pack:
            other = "the engine" if pack.id == ENGINE else twin.folder
            raise PackError(pack, f"{pack.place / 'id'}: Two packs have the id {pack.id!r}: this and {other}")
    for pack in by_id.values():
        if faults := _unmet_needs(pack, by_id, engine_version):
            raise PackError(pack, *pack.faults, *faults)
    sorter = TopologicalSorter(
        {each: by_id.keys() & pack.manifest.after for each, pack in sorted(by_id.items())}
    )
    try:
        sorter.prepare()
    except CycleError as error:
        circle = sorted(set(error.args[1]))
        pack = max((by_id[each] for each in circle), key=lambda pack: pack.origin)
        raise PackError(pack, f"{pack.place}: These packs require each other: {', '.join(circle)}") from None
    ordered: list[Pack] = []
    ready: list[Pack] = []
    while sorter.is_active():
        ready += (by_id[each] for each in sorter.get_ready())
        ready.sort(key=lambda pack: (pack.origin is not Origin.BUILT_IN, pack.id))
        ordered.append(ready.pop(0))
        sorter.done(ordered[-1].id)
    return ordered


def _unmet_needs(pack: Pack, others: Mapping[str, Pack], engine_version: str) -> list[str]:
    manifest, faults = pack.manifest, []
    if engine_version not in manifest.engine:
        faults.append(
            f"{pack.place / 'engine'}: It needs the engine {manifest.engine}, but this is {engine_version}."
        )
    for key, needs in (("requires", manifest.requires), ("optional", manifest.optional)):
        for index, need in enumerate(needs):
            place, other = pack.place / key / index, others.get(need.pack)
            if other is None and key == "requires":
                missing = f"The pack {pack.id!r} requires {need.pack!r}, which is missing or left out."
                faults.append(f"{place}: {missing}{suggestion(need.pack, others.keys() - {pack.id})}")
            elif other and other.manifest.version not in need.versions:
                faults.append(f"{place}: It needs {need}, but version {other.manifest.version} is here.")
    return faults


def scope_of(pack: Pack, others: Mapping[str, Pack], *also: str) -> list[str]:
    """The pack, then all that it may name: the packs that it depends on, and theirs."""
    scope = [pack.id, *also]
    for each in scope:
        needs = (*others[each].manifest.requires, *others[each].manifest.optional)
        scope += (need.pack for need in needs if need.pack in others and need.pack not in scope)
    return scope
