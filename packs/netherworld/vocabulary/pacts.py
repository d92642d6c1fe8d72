"""Demonic pacts."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    RUN,
    Context,
    Line,
    Offer,
    Option,
    Row,
    Run,
    Tone,
    choose,
    cure,
    inflict,
    is_alive,
    script,
)
from packs.netherworld.components.dealings import Pact
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.foes import Foe
from packs.netherworld.rules import land
from packs.netherworld.rules.hordes import kind_of
from packs.netherworld.rules.land_hooks import hex_offers, status_rows
from packs.netherworld.rules.meetings import meeting, on_parting
from packs.netherworld.rules.party import heroes, leader
from packs.netherworld.rules.stores import change_store
from packs.netherworld.vocabulary.conversion import is_salamandrine
from packs.netherworld.vocabulary.reactions import come_to_blows

SOUL_PLEDGED = "netherworld:soul_pledged"


@script(
    "a soul cube now, for a promise to kill the next foe that is neither demon nor undead and bring it here; "
    "until then nobody can be resurrected; a refusal, or a second offer, means a fight"
)
def demonic_pact(context: Context) -> None:
    if not offer_pact(context.run):
        come_to_blows(context.run)


def offer_pact(run: Run) -> bool:
    """Gives whether it was made. Salamandrines have no soul to pledge."""
    pledges = [who for who in heroes(run) if not is_salamandrine(run, who)]
    if run.world.has(RUN, Pact) or not pledges:
        return False
    detail = (
        "A soul cube now. The party must kill the next foe that is neither demon nor undead, and bring it "
        "here. Until it does, none of its dead can be resurrected."
    )
    choices = [
        (Option("accept", "Make the pact", "y", detail=detail), True),
        (Option("refuse", "Refuse", "n"), False),
    ]
    if not choose(run, leader(run), "pact", "A demonic pact", choices):
        return False
    run.world.put(RUN, Pact(land.party_hex(run)))
    change_store(run, "soul_cubes", 1)
    for who in pledges:
        inflict(run, who, SOUL_PLEDGED)
    return True


def _mind_the_pact(run: Run, met: list[Foe], slain: list[Foe]) -> None:
    """The first creature that would do is the only one that will."""
    pact = run.world.find(RUN, Pact)
    if pact is None or pact.killed or pact.broken or all(foe.type in ("demon", "undead") for foe in met):
        return
    pact.killed = any(foe.type not in ("demon", "undead") for foe in slain)
    pact.broken = not pact.killed
    if pact.broken:
        run.say("That was the creature promised to the demons. The pact is broken.", Tone.BAD)
    elif pact.at is None:
        _keep_the_pact(run)
    else:
        run.say("The party has the body that it promised, and must carry it back.", Tone.WARNING)


@on_parting
def weigh_the_pact(run: Run) -> None:
    terms = meeting(run)
    if not terms.evaded:
        beaten = [run.catalog.get(Foe, each) for each in terms.beaten]
        present = {who: kind_of(run, horde) for who, horde in run.world.each(Horde)}
        slain = [foe for who, foe in present.items() if not is_alive(run, who)]
        _mind_the_pact(run, [*beaten, *present.values()], [*slain, *(foe for foe in beaten if foe.minor)])


def _keep_the_pact(run: Run) -> None:
    run.world.get(RUN, Pact).kept = True
    run.say("The demons take the body. The pact is kept.", Tone.GOOD)
    for who, _ in run.world.each(Hero):
        cure(run, who, SOUL_PLEDGED, quietly=True)


@hex_offers
def pact_offers(run: Run) -> Iterator[Offer]:
    pact = run.world.find(RUN, Pact)
    if pact and pact.killed and not pact.kept and pact.at == land.journey(run).at:
        yield Option("keep_pact", "Deliver the promised body", tone=Tone.LOOT), partial(_keep_the_pact, run)


@status_rows
def pact_rows(run: Run) -> Iterator[Row]:
    pact = run.world.find(RUN, Pact)
    if pact and pact.at and not (pact.kept or pact.broken):
        yield Line("Pact", land.bearing(land.journey(run).at, pact.at) if pact.killed else "a kill owed")
