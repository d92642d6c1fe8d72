"""What comes of talking to strangers in a town."""

from engine.api import Context, Run, d, inflict, row_for, script
from packs.netherworld.components.dealings import Dealings
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.components.towns import Towns
from packs.netherworld.entries.foes import Foe
from packs.netherworld.rules.hordes import bring_in
from packs.netherworld.rules.land_hooks import on_dusk
from packs.netherworld.rules.markets import go_to_market
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.party import change_store
from packs.netherworld.rules.tables import roll_with
from packs.netherworld.rules.towns import MINIONS, WEIRD_MONSTERS
from packs.netherworld.vocabulary.mercenaries import Mercenaries
from packs.netherworld.vocabulary.pacts import offer_pact

LOYAL = ("netherworld:mercenaries", "netherworld:peaceful")


@script("it offers a demonic pact, which also earns a clue")
def pact_for_a_revelation(context: Context) -> None:
    if offer_pact(context.run):
        change_store(context.run, "clues", 1)


@script("they will serve as mercenaries at half price, but roll D3+1 for a new reaction every evening")
def serve_for_half(context: Context) -> None:
    hired = context.run.world.state(Dealings).mercenaries
    before = len(hired)
    Mercenaries(half_price=True).apply(context)
    context.run.world.state(Towns).fickle += hired[before:]


@on_dusk
def sound_the_fickle(run: Run) -> None:
    towns, hired = run.world.state(Towns), run.world.state(Dealings).mercenaries
    towns.fickle = [band for band in towns.fickle if band in hired]
    for band in towns.fickle:
        row = row_for(run.catalog.get(Foe, band.foe).reactions, run.roll(d(3) + 1, "The mercenaries"))
        if row.reaction not in LOYAL:
            hired.remove(band)
            run.say("The mercenaries have been thinking it over.")
            meet(run, [band.foe], Meeting(reaction=row.reaction), band.life)
            return


@script("conjures a stand-in, on a D6: 1-2 minions, 3-4 a weird monster, 5 a Lictor, 6 nothing")
def conjure_a_stand_in(context: Context) -> None:
    run, face = context.run, context.run.roll(d(6), "Conjuring")
    if face == 6:
        run.say("It calls, and nothing comes.")
        return
    foe = (
        "netherworld:lictor" if face == 5 else roll_with(run, MINIONS if face <= 2 else WEIRD_MONSTERS).result
    )
    inflict(run, context.actor, "netherworld:standing_back", source=bring_in(run, foe))


@script("trade at the town's prices")
def trade_in_town(context: Context) -> None:
    go_to_market(context.run)
