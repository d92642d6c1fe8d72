"""The choice of packs and switches for a new game, in the window and the terminal alike."""

from collections.abc import Iterator

from engine.content.schema import pack_of
from engine.content.switches import Switch
from engine.plugins.registry import Registry
from engine.rules.campaign import Campaign, CampaignListing
from engine.rules.questions import Option
from engine.rules.views import Tone
from engine.runs.library import packs_left


def campaigns_left(registry: Registry, turned_off: tuple[str, ...]) -> list[Campaign | CampaignListing]:
    packs = {pack.id for pack in packs_left(registry, turned_off)}
    return [each for each in registry.listed.values() if pack_of(each.id) in packs]


def pack_options(registry: Registry, turned_off: tuple[str, ...]) -> Iterator[Option]:
    def option(name: str, label: str, detail: str, group: str, *, is_on: bool) -> Option:
        note, tone = ("on", Tone.PLAIN) if is_on else ("off", Tone.DIM)
        return Option(name, label, note=note, detail=detail, group=group, tone=tone)

    left = {pack.id for pack in packs_left(registry, turned_off)}
    for pack in registry.packs:
        manifest = pack.manifest
        needs = f" It requires {', '.join(map(str, manifest.requires))}." if manifest.requires else ""
        detail = f"{manifest.text}\n\n{pack.id} {manifest.version}, {pack.origin}.{needs}".strip()
        yield option(pack.id, manifest.name, detail, "Packs", is_on=pack.id in left)
    for switch in registry.catalog.all(Switch):
        if pack_of(switch.id) in left:
            yield option(switch.id, switch.name, switch.text, "Switches", is_on=switch.id not in turned_off)
    for number, broken in enumerate(registry.left_out):
        yield Option(
            f"{number}", broken.name, note="broken", detail=broken.faults, group="Left out", tone=Tone.WARNING
        )


def toggled(registry: Registry, turned_off: tuple[str, ...], name: str) -> tuple[str, ...]:
    """A pack that is turned on brings those that it requires. The last game cannot be turned off."""
    packs = {pack.id: pack for pack in registry.packs}
    if name in packs and packs[name] not in packs_left(registry, turned_off):
        wanted = [name]
        for each in wanted:
            wanted += (need.pack for need in packs[each].manifest.requires)
        return tuple(each for each in turned_off if each not in wanted)
    if name not in packs and name not in registry.catalog.entries[Switch.KIND]:
        return turned_off
    changed = tuple(sorted({name}.symmetric_difference(turned_off)))
    return changed if campaigns_left(registry, changed) else turned_off
