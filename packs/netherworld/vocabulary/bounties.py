"""What the Mother of Oracles pays for."""

from collections.abc import Iterator
from functools import partial

from engine.api import Offer, Option, Run, Tone
from packs.netherworld.components.towns import Towns
from packs.netherworld.entries.towns import Charter
from packs.netherworld.rules.agenda import later, play_scene
from packs.netherworld.rules.blasphemous import full_name, pantheon
from packs.netherworld.rules.land_hooks import hex_offers
from packs.netherworld.rules.towns import charter_of, town_here

BOUNTY = "netherworld:bounty"


@hex_offers
def bounty_offers(run: Run) -> Iterator[Offer]:
    town = town_here(run)
    if town is None or not (town.lords and charter_of(run, town).pays_bounties):
        return
    for charter in (run.catalog.get(Charter, each) for each in dict.fromkeys(run.world.state(Towns).heads)):
        option = Option(f"bounty:{charter.id}", f"Hand in a head from {charter.name}", tone=Tone.LOOT)
        yield option, partial(_hand_in_head, run, charter)
    for heart in dict.fromkeys(pantheon(run).hearts):
        label = f"Hand in the heart of {full_name(run, pantheon(run).known[heart].names)}"
        yield Option(f"bounty:heart:{heart}", label, tone=Tone.LOOT), partial(_hand_in_heart, run, heart)


def _hand_in_heart(run: Run, heart: int) -> None:
    pantheon(run).hearts.remove(heart)
    later(run, play_scene, scene=BOUNTY)


def _hand_in_head(run: Run, charter: Charter) -> None:
    run.world.state(Towns).heads.remove(charter.id)
    for _ in range(charter.bounties_on_lord):
        later(run, play_scene, scene=BOUNTY)
