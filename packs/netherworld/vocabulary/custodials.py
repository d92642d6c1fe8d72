"""Robbing a Grey Custodial, and telling of one."""

from engine.api import (
    Context,
    Option,
    Run,
    choose,
    modifiers_of,
    script,
)
from packs.netherworld.components.dungeons import Ruin
from packs.netherworld.components.meetings import Horde
from packs.netherworld.entries.natures import SeeksCustodials
from packs.netherworld.rules.agenda import later, play_scene
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.meetings import meeting, on_parting
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.underground import underground
from packs.netherworld.rules.wayfinding import guarded_rooms

CUSTODIAL = "netherworld:grey_custodial"
THANKS, CUSTODIAL_KNOWN = "netherworld:salamandrine_thanks", "left a custodial known"


@script("the Custodial is robbed")
def rob_the_custodial(context: Context) -> None:
    note(context.run, "robbed a custodial")
    if underground(context.run) and guarded_rooms(context.run):
        note(context.run, CUSTODIAL_KNOWN)


@on_parting
def tell_of_a_custodial(run: Run) -> None:
    if meeting(run).beaten or meeting(run).hostile or meeting(run).evaded:
        return
    untold = [each for _, each in run.world.each(Ruin) if each.dungeon == CUSTODIAL and not each.told_of]
    if untold and any(modifiers_of(run, who).has(SeeksCustodials) for who, _ in run.world.each(Horde)):
        tell = Option("tell", "Tell them where it is", "y", detail="They will pay with a magic item.")
        choices = [(Option("keep", "Keep it secret", "n"), False), (tell, True)]
        if choose(run, leader(run), "tell_of_custodial", "The party knows of a Grey Custodial.", choices):
            untold[0].told_of = True
            note(run, CUSTODIAL_KNOWN)
            later(run, play_scene, scene=THANKS)
