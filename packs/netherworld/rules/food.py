"""Foraging, meals and starvation."""

from functools import partial

from engine.api import (
    ACCEPT,
    DECLINE,
    Entity,
    Option,
    Run,
    Tone,
    choose,
    is_alive,
    is_on,
    modifiers_of,
)
from packs.netherworld.components.party import Life, Store
from packs.netherworld.entries.flags import NeedsNoFood
from packs.netherworld.rules.challenges import FORAGING, party_save
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.land import journey, terrain_here, today
from packs.netherworld.rules.madness import butcher_odds, check_madness, madness_odds, pick_butcher
from packs.netherworld.rules.party import fighters, heroes, leader
from packs.netherworld.rules.stores import STORE_NAMES, change_store, stores

FOOD_RULES = "netherworld:food"
RATIONS_EACH, FLESH_OF_A_CAPTIVE = 10, 10
RATIONS_CARRIED = "rations_carried"
ORDERS = {"eat_flesh": "Eat flesh", "feed_flesh": "Feed captives on flesh", "skin": "Skin starved captives"}


def food_matters(run: Run) -> bool:
    return is_on(run.catalog, FOOD_RULES)


def eaters(run: Run) -> list[Entity]:
    return [who for who in fighters(run) if not modifiers_of(run, who).has(NeedsNoFood)]


def days_of_food(run: Run) -> int | None:
    """None if nobody needs any."""
    mouths = food_matters(run) and len(eaters(run)) + stores(run).captives
    return stores(run).rations // mouths if mouths else None


def ration_limit(run: Run) -> int:
    """Flesh counts towards it."""
    return sum(RATIONS_EACH + modifiers_of(run, who).bonus(RATIONS_CARRIED) for who in fighters(run))


def room_for_food(run: Run) -> int:
    return max(0, ration_limit(run) - stores(run).rations - stores(run).flesh)


def provision(run: Run) -> None:
    """Everyone enters the Netherworld with ten days of rations."""
    stores(run).rations = max(stores(run).rations, RATIONS_EACH * len(fighters(run)))


def feed(run: Run, *who: Entity, captives: int = 0) -> None:
    """They have had today's food, and take nothing from the stores."""
    today(run).fed += who
    today(run).captives_fed += captives


def forage(run: Run) -> None:
    challenge, day = terrain_here(run).foraging, today(run)
    if challenge is None or day.fled or day.carried or not food_matters(run):
        return
    scarcity = ("days spent here", -max(0, journey(run).days_here - 1))
    result = party_save(run, challenge, FORAGING, scarcity)
    if not result.reaches(challenge.level):
        run.say("The party finds nothing to eat.", Tone.DIM)
        return
    run.say("The party scrapes up a meal of mould.", Tone.GOOD)
    feed(run, *fighters(run))
    change_store(run, "rations", min(room_for_food(run), (result.total - challenge.level) * len(heroes(run))))


def eat(run: Run) -> None:
    """Whoever gets nothing loses 1 life, which is all that a captive has."""
    if not food_matters(run):
        return
    day = today(run)
    unfed = [who for who in eaters(run) if who not in day.fed]
    unfed.sort(key=lambda who: run.world.get(who, Life).current)
    captives = max(0, stores(run).captives - day.captives_fed)
    if unfed and captives and 0 < stores(run).rations < len(unfed) + captives and _captives_eat_first(run):
        captives -= _serve(run, "rations", captives)
    unfed = unfed[_serve(run, "rations", len(unfed)) :]
    captives -= _serve(run, "rations", captives)
    unfed = [who for who in unfed if is_alive(run, who) and not _eats_flesh(run, who)]
    if captives and stores(run).flesh and _agrees(run, "feed_flesh", "Feed the captives on flesh?"):
        captives -= _serve(run, "flesh", captives)
        check_madness(run, pick_butcher(run, "Who makes them eat it?"))
    day.hungry = unfed
    for who in unfed:
        if is_alive(run, who):
            wound_hero(run, who, 1, "hunger")
    if captives:
        _captives_starve(run, captives)
    _drop_surplus(run)


def _serve(run: Run, store: Store, mouths: int) -> int:
    """The status panel counts the meals, so the log tells only of the last."""
    served = mouths and -change_store(run, store, -mouths, quietly=True)
    if served and not stores(run)[store]:
        run.say(f"That was the last of the {STORE_NAMES[store]}.", Tone.WARNING)
    return served


def _captives_eat_first(run: Run) -> bool:
    party = Option("party", "The party", detail="A captive who goes without dies.")
    captives = Option("captives", "The captives", detail="A hero who goes without loses 1 life.")
    prompt = "There is too little for all. Who eats first?"
    return choose(run, leader(run), "short_rations", prompt, [(party, False), (captives, True)])


def _agrees(run: Run, kind: str, prompt: str, who: Entity | None = None, *, advised: bool = True) -> bool:
    """To a Madness check: for this hero, or for one who is yet to be picked."""
    odds = partial(madness_odds, run, who) if who else partial(butcher_odds, run)
    yes = Option(ACCEPT, "Yes", "y", detail="It costs a Madness check.", odds=odds, tone=Tone.MIND)
    choices = [(yes, True), (Option(DECLINE, "No", "n"), False)]
    return choose(
        run,
        leader(run),
        kind,
        prompt,
        choices,
        default=ACCEPT if advised else DECLINE,
        standing_order=ORDERS[kind],
    )


def _eats_flesh(run: Run, who: Entity) -> bool:
    if not stores(run).flesh:
        return False
    prompt = f"Does {run.name(who)} eat flesh, sooner than lose 1 life?"
    desperate = run.world.get(who, Life).current <= 2
    if not _agrees(run, "eat_flesh", prompt, who, advised=desperate):
        return False
    _serve(run, "flesh", 1)
    check_madness(run, who)
    return True


def _captives_starve(run: Run, count: int) -> None:
    run.say(f"Hunger kills {count} of the captives.", Tone.BAD)
    change_store(run, "captives", -count)
    for _ in range(count):
        if not (room_for_food(run) and _agrees(run, "skin", "Skin one of the dead for food?", advised=False)):
            break
        _skin(run)


def _skin(run: Run) -> None:
    who = pick_butcher(run)
    change_store(run, "flesh", FLESH_OF_A_CAPTIVE)
    check_madness(run, who)


def butcher_captive(run: Run) -> None:
    note(run, "butchered a captive")
    change_store(run, "captives", -1)
    _skin(run)


def _drop_surplus(run: Run) -> None:
    held = stores(run).rations + stores(run).flesh
    if held and (surplus := held - ration_limit(run)) > 0:
        run.say("The party has more food than it can carry on with.", Tone.WARNING)
        surplus += change_store(run, "flesh", -surplus)
        change_store(run, "rations", -surplus)
