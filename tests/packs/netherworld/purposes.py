"""A party with something to do."""

from engine.api import FIVE_SYSTEMS, FightResult, current_fight
from packs.netherworld.entries.aims import Objective
from packs.netherworld.rules.attacks import wound_foe
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.objectives import aims, is_met, pursue, secondary_is_met
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import pick, stand_in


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


def face(game, rank, foe_type="demon", morale=""):
    """A fight with a plain level 6 foe, of 10 life or ten heads."""
    if f"test:{rank}" not in game.run.catalog.entries["foe"]:
        size = "number" if rank in ("minion", "vermin") else "life"
        game.scene.define(
            f'[foe.{rank}]\nname = "Foe"\nrank = "{rank}"\ntype = "{foe_type}"\nglyph = "f"\n'
            f'colour = "#ffffff"\nlevel = 6\n{size} = 10\n{morale}'
        )
    return game.fight(f"test:{rank}")


def finish(game, result):
    current_fight(game.run).result = result
    game.scene.process(*FIVE_SYSTEMS)


def strike_down(game, foe):
    wound_foe(game.run, foe, Harm(99), heroes(game.run)[0])
    finish(game, FightResult.WON)


def learn(game, secret, hero, *answers, **dice):
    """In caverns, where every secret can be had."""
    stand_in(game, "caverns")
    game.stores.clues = 3
    pick(game, "secrets", f"{full(secret)}:{hero}", *answers, **dice)
