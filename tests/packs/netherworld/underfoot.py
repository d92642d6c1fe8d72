"""A party in a dungeon of the test's choosing."""

from engine.api import FIVE_SYSTEMS, DiceSource, current_fight
from packs.netherworld.campaigns.expedition import ExpeditionRules
from packs.netherworld.rules import delves, rooms
from packs.netherworld.rules.agenda import AgendaSystem
from packs.netherworld.rules.days import put_party
from packs.netherworld.rules.delves import go_in
from packs.netherworld.rules.dungeon_menu import DungeonSystem, offers
from packs.netherworld.rules.equipment import give_gear
from packs.netherworld.rules.floor_plans import unexplored
from packs.netherworld.rules.underground import chamber, delving, ruin, underground
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import MIDDLE

ROOM, CORRIDOR, EMPTY = 3, 2, [4, 5]
SKELETONS = [3, 4, 1, 3, 1]
"""Room contents, then the way down the minions' tables."""


class Loaded(DiceSource):
    def __init__(self, face):
        self.face = face

    def die(self, sides):
        return min(self.face, sides)


def enter(game, face, dungeon="nether_vaults"):
    hero = game.hero()
    give_gear(game.run, hero, full("lantern"))
    game.set_life(hero, 9)
    game.run.dice = Loaded(face)
    game.scene.player.answer = lambda question: question.default
    put_party(game.run, MIDDLE)
    go_in(game.run, full(dungeon))
    return hero


def play_out(game):
    while not current_fight(game.run) and (chamber(game.run).pending or AgendaSystem().due(game.run)):
        if AgendaSystem().due(game.run):
            AgendaSystem().work(game.run)
        else:
            due = chamber(game.run).pending.pop(0)
            rooms.play_here(game.run, **due.numbers, **due.words)


def go_below(game, dungeon, *classes, **dice):
    """With a lantern, and with `dice` for the number of rooms. Gives the party."""
    party = [game.hero(each) for each in classes or ("warrior",)]
    give_gear(game.run, party[0], full("lantern"))
    game.run.rules = ExpeditionRules()
    put_party(game.run, MIDDLE)
    game.dice(**dice)
    go_in(game.run, full(dungeon))
    return party


def carry_on(game, until=lambda: False, **dice):
    """To the next menu or fight, or out of the dungeon."""

    def stops():
        return current_fight(game.run) or until()

    def at_the_menu():
        way = underground(game.run) and delving(game.run)
        idle = way and not (
            way.bound_for or way.leaving or way.escaped or way.pressing_on or chamber(game.run).pending
        )
        return idle and not (AgendaSystem().due(game.run) or delves.newly_cleared(game.run))

    game.dice(**dice)
    game.scene.process(AgendaSystem, DungeonSystem, until=lambda: stops() or at_the_menu())


def take(game, option, *answers, **dice):
    game.dice(**dice)
    game.answer(*answers)
    next(do for each, do in offers(game.run) if each.id == option)()
    carry_on(game)


def choices(game):
    return [option.id for option, _ in offers(game.run)]


def open_a_door(game, **dice):
    """One of this room's that has not been tried. Gives it."""
    door = next(each for each, way in unexplored(game.run).items() if way.areas == [delving(game.run).area])
    take(game, f"door:{door}", **dice)
    return door


def end_fight(game, result, **dice):
    game.dice(**dice)
    current_fight(game.run).result = result
    game.scene.process(*FIVE_SYSTEMS)
    carry_on(game)


def walk(game, rooms):
    for _ in range(rooms):
        open_a_door(game, d6=[ROOM, *EMPTY])


def at_the_entrance(game):
    return delving(game.run).area == ruin(game.run).floors[0].entrance
