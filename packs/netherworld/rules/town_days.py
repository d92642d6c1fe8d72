"""A day in a stronghold or a city: the toll, and the one thing that there is time for."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from engine.api import Context, Line, Offer, Option, Run, Tone, choose, d, roll_on
from packs.netherworld.components.blasphemous import Gifted
from packs.netherworld.components.towns import Town, Towns
from packs.netherworld.rules import food, land, necros
from packs.netherworld.rules.agenda import later, schedule, task
from packs.netherworld.rules.days import apply_here, spend_day
from packs.netherworld.rules.harm import mend
from packs.netherworld.rules.hiring import hire
from packs.netherworld.rules.land_hooks import caption_rows, hex_offers, on_dawn, on_entering
from packs.netherworld.rules.lords import attack_a_lord, pay_homage
from packs.netherworld.rules.markets import go_to_market
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.party import fighters, heroes, leader
from packs.netherworld.rules.pens import visit_the_pens
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.raids import raid_the_pens
from packs.netherworld.rules.reactions import FIGHT
from packs.netherworld.rules.stores import stores
from packs.netherworld.rules.towns import (
    FAVOUR_DISCOUNT,
    call_wardens,
    charter_of,
    is_favoured,
    known_town,
    price_here,
    terms_in,
    this_town,
    town_at,
    town_here,
    town_task,
)
from packs.netherworld.tables import MINIONS

GOSSIP, CAPTURE = "netherworld:gossip", "netherworld:capture"
BURN_SOULS = "netherworld:burn_souls"
CAPTIVES_TO_A_NECRO = 5
REFUSE = Option("refuse", "Refuse", "n", detail="The Wardens will come.", tone=Tone.WARNING)


@on_entering
def pass_the_gate(run: Run) -> None:
    pay_for_the_day(run)


@on_dawn
def pay_for_the_day(run: Run) -> None:
    town, day = town_here(run), land.land(run).day
    if town is None or town.admitted_on == day:
        return
    town.admitted_on = day
    if charter_of(run, town).abhors_gifts and any(run.world.has(who, Gifted) for who in heroes(run)):
        run.say("This city knows a Blasphemous One's work when it sees it.", Tone.BAD)
        call_wardens(run)
    elif not (town.garrison and _pays_the_toll(run)):
        call_wardens(run, CAPTURE)
    later(run, follow_local_custom, charter=town.charter)


def _pays_the_toll(run: Run) -> bool:
    toll = len(fighters(run))
    detail = f"The purse holds {stores(run).necros}. Goods or blood make up what it lacks."
    pay = Option("pay", f"Pay {toll} necros", "y", detail=detail)
    choices = [(pay, True), (REFUSE, False)] if necros.can_pay(run, toll) else [(REFUSE, False)]
    return choose(run, leader(run), "toll", "The day's toll", choices) and necros.pay(run, toll)


@task
def follow_local_custom(run: Run, charter: str) -> None:
    if (town := town_here(run)) and town.charter == charter:
        apply_here(run, charter_of(run, town).daily)


def board(run: Run) -> int:
    return price_here(run, len(heroes(run)) + -(-stores(run).captives // CAPTIVES_TO_A_NECRO))


def _rest(run: Run) -> None:
    if not necros.pay(run, board(run)):
        run.say("The toll has left too little for a bed.", Tone.WARNING)
        return
    food.feed(run, *fighters(run), captives=stores(run).captives)
    for who in fighters(run):
        mend(run, who, 1)
        run.hooks.rested(run=run, who=who)
    if run.roll(d(6), "The night", about="(an intruder on a 1)") == 1:
        run.say("Something has been let into the lodging.", Tone.BAD)
        meet(run, [roll_with(run, MINIONS).result], terms_in(run, this_town(run), FIGHT))


def _go_to_the_furnace(run: Run) -> None:
    terms = terms_in(run, this_town(run), BURN_SOULS)
    terms.after["won"] = town_task(run, seize_the_furnace)
    meet(run, [this_town(run).furnace_crew], terms)


@task
def seize_the_furnace(run: Run, column: int, row: int) -> None:
    """The Wardens come before any of its captives can be freed."""
    known_town(run, column, row).furnace_crew = ""
    if town_at(run, column, row):
        raid_the_pens(run)


def _listen(run: Run) -> None:
    roll_on(GOSSIP, Context(run, leader(run), leader(run)))


class Business(NamedTuple):
    label: str
    key: str
    detail: str
    do: Callable[[Run], None]
    is_open: Callable[[Run, Town], object] = lambda run, town: True
    tone: Tone = Tone.PLAIN
    overnight: bool = False


BUSINESS = {
    "rest": Business(
        "Pay for food and rest",
        "R",
        "1 necro for each hero and each five captives. All are fed, and regain 1 life.",
        _rest,
        lambda run, town: necros.can_pay(run, board(run)),
        overnight=True,
    ),
    "market": Business("Go to market", "M", "One merchant, to buy from and sell to.", go_to_market),
    "gossip": Business(
        "Listen for gossip", "G", "One meeting, which may end in a clue or in a fight.", _listen
    ),
    "pens": Business(
        "Visit the slave pens", "P", "Buy captives, or ask after a captured hero.", visit_the_pens
    ),
    "hire": Business("Hire help", "H", "Professionals, and Salamandrine retainers.", hire),
    "furnace": Business(
        "Go to the Soul Furnace",
        "F",
        "Its crew want 10 necros, then 10 for each captive burnt. Attacking them brings the Wardens.",
        _go_to_the_furnace,
        lambda run, town: town.furnace_crew,
        Tone.MIND,
    ),
    "homage": Business(
        "Pay homage to the Lord",
        "L",
        "An offering may earn a clue and a quest, or favour. To bring none means a fight.",
        pay_homage,
        lambda run, town: town.lords,
    ),
    "raid": Business(
        "Free captives by force",
        "C",
        "The Wardens must be beaten first, and more will come. It earns a NETHERRAIDER mark.",
        raid_the_pens,
        tone=Tone.WARNING,
    ),
    "assault": Business(
        "Attack the Lord",
        "A",
        "The Wardens, then the court, then the Lord.",
        attack_a_lord,
        lambda run, town: town.lords,
        Tone.WARNING,
    ),
}


def _has_time(run: Run, town: Town) -> bool:
    return town.busy_on != land.land(run).day


def plain_business(run: Run) -> str | None:
    """The marked choice in a town, so that Enter does not walk away from a day that is paid for."""
    return "town:market" if (town := town_here(run)) and _has_time(run, town) else None


@hex_offers
def town_offers(run: Run) -> Iterator[Offer]:
    if (town := town_here(run)) is None:
        return
    busy = not _has_time(run, town)
    for name, business in BUSINESS.items():
        if business.is_open(run, town):
            waits = business.overnight or busy
            note = "a day" if waits else "today"
            option = Option(
                f"town:{name}",
                business.label,
                business.key,
                note=note,
                detail=business.detail,
                tone=business.tone,
            )
            yield option, partial(_take_up, run, name, waits=waits)


def _take_up(run: Run, business: str, *, waits: bool) -> None:
    due = town_task(run, go_about, business=business)
    if waits:
        spend_day(run, due)
    else:
        schedule(run, due)


@task
def go_about(run: Run, business: str, column: int, row: int) -> None:
    if town := town_at(run, column, row):
        town.busy_on = land.land(run).day
        BUSINESS[business].do(run)


@caption_rows
def town_rows(run: Run) -> Iterator[Line]:
    """Only what has been rolled already: looking rolls no dice."""
    for town in run.world.state(Towns).known:
        if town.at == land.journey(run).at:
            yield from _caption(run, town)


def _caption(run: Run, town: Town) -> Iterator[Line]:
    def line(label: str, value: str, why: str, tone: Tone = Tone.PLAIN) -> Line:
        return Line(label, value, tone, why=lambda: why)

    for lord in town.lords:
        why = f"The ruler here. {BUSINESS['homage'].detail} Wardens and a court stand guard."
        yield line("Lord", run.catalog.name("foe", lord.foe), why)
    wardens, numberless = (
        run.catalog.name("foe", town.wardens),
        town.wardens in charter_of(run, town).numberless,
    )
    why = f"Its guards. Up to {3 * town.patrol} come if the toll is refused, and more to a raid."
    why += " There is no end to them." if numberless else " The number is how many the town has left."
    yield line("Wardens", wardens if numberless else f"{town.garrison} {wardens}", why)
    if town.furnace_crew:
        why = f"It turns captives into soul cubes. {BUSINESS['furnace'].detail}"
        yield line("Soul Furnace", run.catalog.name("foe", town.furnace_crew), why)
    if is_favoured(town):
        why = f"Prices here are {FAVOUR_DISCOUNT}% better, and reactions kinder by 1. A raid ends it."
        yield line("The Lord's favour", "", why, Tone.GOOD)
