"""Quests: taking one on, the fights that further it, and claiming its reward."""

from engine.api import Context, Option, Predicate, Run, Tone, choose, roll_row
from packs.netherworld.components.aims import Aims, Pursuit
from packs.netherworld.components.party import Chronicle
from packs.netherworld.entries.aims import Quest
from packs.netherworld.rules.party import leader

QUESTS = "netherworld:quests"


def aims(run: Run) -> Aims:
    return run.world.state(Aims)


def take_up(run: Run, entry: str) -> Pursuit:
    return Pursuit(entry, dict(run.world.state(Chronicle).deeds))


def all_hold(run: Run, tests: tuple[Predicate, ...], pursuit: Pursuit) -> bool:
    context = Context(run, leader(run), leader(run), subject=pursuit)
    return all(test.holds(context) for test in tests)


def offer_quest(run: Run, quest_id: str | None = None) -> bool:
    """Gives whether it was accepted."""
    quest = run.catalog.get(Quest, quest_id or roll_row(run, QUESTS).result)
    pursuit = take_up(run, quest.id)
    pursuit.price = run.roll(quest.price, "Price") * quest.times
    run.say(quest.text + (f" The price is {pursuit.price} necros." if pursuit.price else ""), Tone.WARNING)
    accept = Option("accept", "Accept the quest", "y", detail="It pays an Epic Reward and an XP roll.")
    choices = [(accept, True), (Option("decline", "Refuse", "n"), False)]
    if accepted := choose(run, leader(run), "quest", quest.name, choices):
        aims(run).quests.append(pursuit)
    return accepted
