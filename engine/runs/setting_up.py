"""From a save's header to the packs and the run that it describes, for play and for replay alike."""

from packaging.version import Version

from engine.content.switches import is_on
from engine.errors import SaveError
from engine.plugins.registry import Registry
from engine.rules.questions import Player
from engine.rules.run import Run
from engine.runs.library import with_only
from engine.runs.loop import new_run
from engine.runs.saves import Header, SaveFile
from engine.runs.table_dice import TableDice
from engine.runs.wizard import Wizard


def packs_of(registry: Registry, save: SaveFile) -> Registry:
    """The packs that a save was begun with, and no others. A save never causes one to be found."""
    for pack in sorted(save.header.packs.keys() - registry.versions.keys()):
        why = next((each.faults.partition("\n")[0] for each in registry.left_out if each.name == pack), None)
        advice = (
            f"which is broken. {why}"
            if why
            else "which is not here. Install it, drop it in or name it with --pack."
        )
        raise SaveError(f"{save.path} needs the pack {pack[:80]!r}, {advice}")
    with save.reading():
        if not save.header.packs:
            raise ValueError("it names no pack")
        for pack, version in save.header.packs.items():
            if Version(version) > Version(here := registry.versions[pack]):
                newer = f"{pack} {Version(version)}, which is newer than the {here} here"
                raise SaveError(f"{save.path} was saved with {newer}. It was left as it is.")
    return with_only(registry, save.header.packs)


def saved_run(registry: Registry, header: Header, player: Player) -> Run:
    """A run as the header says that it was set up, with nothing in its world yet."""
    switched_off = [each for each in header.setup.switched_off if is_on(registry.catalog, each)]
    run = new_run(registry, registry.campaign(header.campaign), player, header.seed, switched_off)
    if not 1 <= header.setup.players <= run.campaign.max_players:
        raise ValueError(f"{run.campaign.id} cannot be played by {header.setup.players}")
    if header.setup.wizard:
        Wizard(run, registry, header.seed, switched_off)
    if header.setup.table_dice:
        run.dice = TableDice(run)
    return run
