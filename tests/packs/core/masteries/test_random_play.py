"""Any two Masteries, fully learnt, survive being played at random against any creature."""

import pytest

from engine.api import current_fight
from engine.dice.sources import SeededDice
from engine.runs.bots import RandomBot
from packs.core.entries.creatures import Creature
from packs.core.entries.powers import Mastery
from packs.core.rules.creatures import spawn_encounter

MAX_TICKS = 1500


@pytest.mark.parametrize("seed", range(20))
def test_random_fights_with_every_ability_on_offer(game, seed):
    run, dice = game.run, SeededDice(seed, "test")
    masteries = [each.id for each in run.catalog.all(Mastery)]
    for name in ("Ash", "Elm")[: 1 + seed % 2]:
        learnt = dict.fromkeys((masteries[seed % len(masteries)], dice.pick(masteries)), 5)
        hero = game.hero(
            "cudgel",
            "buckler",
            name=name,
            level=8,
            masteries=learnt,
            chosen_weapon="cudgel",
            aether=80,
            health=150,
        )
        game.give(hero, "ritual_ingredient", 10)
    game.explore(light=None)
    run.dice, run.player = dice, RandomBot(dice)
    creatures = [each.id for each in run.catalog.all(Creature) if each.role in ("foe", "overseer")]
    for _ in range(2):
        if not run.ending:
            game.fight(*spawn_encounter(run, dice.pick(creatures)), first=None)
        for _ in range(MAX_TICKS):
            if run.ending or not current_fight(run):
                break
            run.tick()
        assert run.ending or not current_fight(run) or current_fight(run).round > 5
