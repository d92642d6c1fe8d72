"""A party with something to do."""

from packs.netherworld.entries.aims import Objective
from packs.netherworld.rules.objectives import aims, is_met, pursue, secondary_is_met
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.harness import full


def set_objective(game, objective, **dice):
    game.dice(**dice)
    aims(game.run).founders = heroes(game.run)
    aims(game.run).objective = pursue(game.run, game.run.catalog.get(Objective, full(objective)))


def progress(game):
    """Whether the objective is met, and whether its secondary aim is."""
    objective = aims(game.run).objective
    return is_met(game.run, objective), secondary_is_met(game.run, objective)


def carried(game, who):
    return [kit.gear.removeprefix("netherworld:") for kit in game.sheet(who).kit]
