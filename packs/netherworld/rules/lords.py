"""A town's Lord: paying homage, and killing it."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.api import Entity, Option, Run, Tone, choose, d
from packs.netherworld.components.aims import Pursuit
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.components.towns import Lord, Town, Towns
from packs.netherworld.entries.foes import Foe
from packs.netherworld.rules import necros
from packs.netherworld.rules.agenda import as_task, task
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.equipment import gear_of, kit_name, loose_kit
from packs.netherworld.rules.final_bosses import make_final_boss, reward_final_boss
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.objectives import aims
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.quests import offer_quest
from packs.netherworld.rules.reactions import FIGHT, leeway
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.rules.towns import (
    call_wardens,
    charter_of,
    known_town,
    temper,
    terms_in,
    this_town,
    town_at,
    town_task,
)

TRIBUTE_STEP, MOST_STEPS, MAGIC_ITEM_WORTH = 20, 4, 75
HEARD_ON, FAVOURED_ON = 2, -2


def _pick_lord(run: Run) -> int:
    lords = [
        (Option(f"lord:{seat}", run.catalog.name("foe", lord.foe)), seat)
        for seat, lord in enumerate(this_town(run).lords)
    ]
    return choose(run, leader(run), "lord", "Which of the rulers?", lords)


def pay_homage(run: Run) -> None:
    seat = _pick_lord(run)
    lord = this_town(run).lords[seat]
    name, court = (run.catalog.name("foe", each) for each in (lord.foe, lord.court))
    run.say(f"The {name} sits among {lord.courtiers} {court}, and waits for an offering.", Tone.WARNING)
    tribute = 0
    while offering := choose(run, leader(run), "tribute", f"Tribute: {tribute}", _offerings(run, tribute)):
        tribute += offering()
    if tribute:
        _hear_the_answer(run, tribute)
    else:
        _assault(run, seat)


def _offerings(run: Run, given: int) -> Iterator[tuple[Option, Callable[[], int] | None]]:
    if given:
        yield Option("done", "Offer no more"), None
    if given < TRIBUTE_STEP * MOST_STEPS:
        for price in (1, TRIBUTE_STEP) if not given else (TRIBUTE_STEP - given % TRIBUTE_STEP,):
            if necros.can_pay(run, price):
                detail = "Every 20 improves the Lord's answer by 1, up to 4."
                yield (
                    Option(f"offer:{price}", f"Offer {price} in necros", detail=detail),
                    partial(_pay, run, price),
                )
        for who, kit in loose_kit(run):
            if gear_of(run, kit).magic == "netherworld":
                option = Option(
                    f"offer_item:{kit.id}", f"Offer {kit_name(run, kit)}", note=str(MAGIC_ITEM_WORTH)
                )
                yield option, partial(_give_up, run, who, kit)
    if not given:
        yield Option("refuse", "Refuse", detail="It means a fight.", tone=Tone.WARNING), None


def _pay(run: Run, price: int) -> int:
    return price * necros.pay(run, price)


def _give_up(run: Run, who: Entity, kit: Kit) -> int:
    run.world.get(who, Hero).kit.remove(kit)
    return MAGIC_ITEM_WORTH


def _hear_the_answer(run: Run, tribute: int) -> None:
    town = this_town(run)
    modifier = temper(run, town) - min(MOST_STEPS, tribute // TRIBUTE_STEP) + stores(run).netherraider
    answer = run.roll(d(6) + modifier, "Reaction", about="of the Lord")
    # Where favour is out of reach, a Negotiator stops short of asking for it.
    if not town.raided or answer - leeway(run) > FAVOURED_ON:
        answer -= leeway(run)
    if answer <= FAVOURED_ON and not town.raided:
        town.favoured = True
        run.say("The party has the Lord's favour: better prices here, and better manners.", Tone.GOOD)
    elif FAVOURED_ON < answer <= HEARD_ON:
        change_store(run, "clues", 1)
        note(run, "left an informant alive")
        if not any(_is_its_quest(run, town, each) for each in aims(run).quests):
            offer_quest(run, charter_of(run, town).quest)
    else:
        run.say("The Lord keeps the offering, and has the party shown out.")


def _is_its_quest(run: Run, town: Town, pursuit: Pursuit) -> bool:
    return (pursuit.entry, pursuit.at) == (charter_of(run, town).quest, town.at)


def attack_a_lord(run: Run) -> None:
    _assault(run, _pick_lord(run))


def _assault(run: Run, seat: int) -> None:
    this_town(run).favoured = False
    call_wardens(run, won=as_task(face_the_court, seat=seat))


@task
def face_the_court(run: Run, seat: int) -> None:
    town = this_town(run)
    if not (lord := town.lords[seat]).courtiers:
        return face_the_lord(run, seat, *town.at)
    terms = terms_in(run, town, FIGHT)
    terms.to_the_death, terms.after = True, {"won": town_task(run, face_the_lord, seat=seat)}
    run.say("The court stands between the party and its Lord.", Tone.WARNING)
    meet(run, [lord.court], terms, lord.courtiers)
    return None


@task
def face_the_lord(run: Run, seat: int, column: int, row: int) -> None:
    lord = known_town(run, column, row).lords[seat]
    lord.courtiers = 0
    if (town := town_at(run, column, row)) is None:
        return
    terms = terms_in(run, town, FIGHT)
    terms.rich = charter_of(run, town).final_bosses
    terms.to_the_death, terms.after = True, {"won": town_task(run, depose, seat=seat)}
    who = meet(run, [lord.foe], terms)[0]
    horde = run.world.get(who, Horde)
    horde.lord, horde.level = True, lord.level or horde.level
    horde.attacks += lord.more_attacks
    if lord.life:
        run.world.put(who, Life(lord.life, lord.life))
    if terms.rich:
        make_final_boss(run, who)


@task
def depose(run: Run, seat: int, column: int, row: int) -> None:
    town = known_town(run, column, row)
    lord = unseat(run, town, seat)
    if charter_of(run, town).final_bosses:
        reward_final_boss(run)
    if run.catalog.get(Foe, lord.foe).rank != "boss":
        # A Lord counts as a boss, which is worth one XP roll more than a weird monster.
        change_store(run, "xp_rolls", 1)
        note(run, "beat boss")


def unseat(run: Run, town: Town, seat: int) -> Lord:
    lord = town.lords.pop(seat)
    town.lords_slain += 1
    run.say("The party takes the Lord's head.", Tone.LOOT)
    aims(run).quests = [each for each in aims(run).quests if not _is_its_quest(run, town, each)]
    note(run, "slew a lord")
    if charter_of(run, town).city and not charter_of(run, town).pays_bounties:
        run.world.state(Towns).heads.append(town.charter)
    return lord
