"""Quests: taking one on, and claiming its reward."""

from collections.abc import Iterator
from functools import partial

from engine.api import Context, Line, Offer, Option, Row, Run, Tone, choose, d, roll_on, roll_row
from packs.netherworld.components.aims import Pursuit
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.aims import Quest
from packs.netherworld.rules import land
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.land_hooks import hex_offers, status_rows
from packs.netherworld.rules.madness import change_madness
from packs.netherworld.rules.necros import can_pay, pay
from packs.netherworld.rules.objectives import aims, all_hold, is_met, objective_at, pursue, take_up
from packs.netherworld.rules.party import heroes, leader
from packs.netherworld.rules.stores import change_store

QUESTS, EPIC_REWARDS = "netherworld:quests", "netherworld:epic_rewards"


def quest_of(run: Run, pursuit: Pursuit) -> Quest:
    return run.catalog.get(Quest, pursuit.entry)


def _accepts(run: Run, prompt: str, pays: str) -> bool:
    detail = f"It pays {pays}{', to be claimed in this hex' * land.on_the_map(run)}."
    choices = [
        (Option("accept", "Accept the quest", "y", detail=detail), True),
        (Option("decline", "Refuse", "n"), False),
    ]
    return choose(run, leader(run), "quest", prompt, choices)


def offer_quest(run: Run, quest_id: str | None = None) -> bool:
    """Gives whether it was accepted."""
    quest = run.catalog.get(Quest, quest_id or roll_row(run, QUESTS).result)
    pursuit = take_up(run, quest.id)
    pursuit.price = run.roll(quest.price, "Price", about="of the quest") * quest.times
    pursuit.at = land.party_hex(run)
    run.say(quest.text + (f" The price is {pursuit.price} necros." if pursuit.price else ""), Tone.WARNING)
    if accepted := _accepts(run, quest.name, "an Epic Reward and an XP roll"):
        aims(run).quests.append(pursuit)
    return accepted


def offer_errand(run: Run) -> None:
    if _accepts(run, "The angel's errand", "an Epic Reward or the loss of 1 Madness"):
        errand = aims(run).errand = pursue(
            run, objective_at(run, run.roll(d(3) + -1, "Objective", about="of the quest"))
        )
        errand.at = land.party_hex(run)


def is_done(run: Run, pursuit: Pursuit) -> bool:
    return all_hold(run, quest_of(run, pursuit).goal, pursuit) and (
        not pursuit.price or can_pay(run, pursuit.price)
    )


def _giver_is_here(run: Run, pursuit: Pursuit) -> bool:
    return pursuit.at in (None, land.party_hex(run))


@hex_offers
def quest_offers(run: Run) -> Iterator[Offer]:
    for number, pursuit in enumerate(aims(run).quests):
        if _giver_is_here(run, pursuit) and is_done(run, pursuit):
            price = f"{pursuit.price} necros" if pursuit.price else ""
            option = Option(
                f"claim_quest:{number}",
                f"Claim the reward: {quest_of(run, pursuit).name}",
                note=price,
                tone=Tone.LOOT,
            )
            yield option, partial(_claim, run, pursuit)
    if (errand := aims(run).errand) and _giver_is_here(run, errand) and is_met(run, errand):
        yield Option("claim_errand", "Tell the angel that it is done", tone=Tone.LOOT), partial(_report, run)


def _claim(run: Run, pursuit: Pursuit) -> None:
    if pursuit.price:
        pay(run, pursuit.price)
    aims(run).quests.remove(pursuit)
    _complete(run)
    give_epic_reward(run)


def _complete(run: Run) -> None:
    note(run, "completed a quest")
    change_store(run, "xp_rolls", 1)


def _report(run: Run) -> None:
    aims(run).errand = None
    _complete(run)
    choices = [(Option("epic_reward", "An Epic Reward"), 0)]
    choices += [
        (Option(f"hero:{who}", f"{run.name(who)} loses 1 Madness"), who)
        for who in heroes(run)
        if run.world.get(who, Hero).madness
    ]
    if who := choose(run, leader(run), "angels_thanks", "The angel's thanks", choices):
        change_madness(run, who, -1)
    else:
        give_epic_reward(run, from_the_angel=True)


def give_epic_reward(run: Run, *, from_the_angel: bool = False) -> None:
    roll_on(EPIC_REWARDS, Context(run, leader(run), leader(run), results={"from the angel": from_the_angel}))


@status_rows
def quest_rows(run: Run) -> Iterator[Row]:
    for pursuit in aims(run).quests:
        name = f"Bring {pursuit.price} necros" if pursuit.price else quest_of(run, pursuit).name
        if is_done(run, pursuit):
            yield Line(
                name, land.bearing(land.journey(run).at, pursuit.at) if pursuit.at else "done", Tone.GOOD
            )
        else:
            yield Line(name, "not yet", Tone.DIM)
