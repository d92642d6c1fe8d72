"""Fighting on until something changes."""

import pytest

from tests.packs.core.harness import CHEST, HIT, MISS

ROUND_OF_MISSES = MISS * 2


def fight_on(game, foe, **dice):
    """Gives how many times the player was asked, the question that stopped it included."""
    game.dice(**dice)
    assert game.scene.play(f"fight_on:{foe}").kind == "combat_action"
    return len(game.scene.player.questions)


def test_it_asks_nothing_for_ten_attacks_while_nothing_changes(game):
    _, foe = game.duel()
    assert fight_on(game, foe, d100=ROUND_OF_MISSES * 10) == 2


@pytest.mark.parametrize(("toughness", "reason"), [(10, "Toughness is low"), (0, "Health or Sanity")])
def test_a_wound_that_matters_stops_it(game, toughness, reason):
    hero, foe = game.duel()
    game.set(hero, toughness=toughness)
    fight_on(game, foe, d100=ROUND_OF_MISSES + MISS + HIT, d20=[CHEST], d6=[2])
    assert reason in game.scene.log


def test_a_scratch_does_not_stop_it(game):
    hero, foe = game.duel()
    game.set(hero, toughness=11)
    fight_on(game, foe, d100=(MISS + HIT) * 2, d20=[CHEST] * 2, d6=[2, 2])
    assert game.pool(hero, "toughness") == 9


def test_a_death_stops_it(game):
    game.hero()
    weak, other = game.foe(health=1), game.foe()
    game.fight(weak, other)
    fight_on(game, weak, d100=HIT + MISS, d20=[CHEST], d4=[4])
    assert (game.alive(weak), game.lost(other)) == (False, 0)


def test_a_new_condition_stops_it(game):
    game.scene.define("""
        [creature.leech]
        name = "Leech"
        glyph = "l"
        types = ["animal"]
        health = 5
        combat_skill = 30
        magic_resistance = 30
        endurance = 30
        actions = [{ roll = 1, name = "Nip", effects = [{ do = "inflict", condition = "core:bleeding" }] }]
    """)
    _, foe = game.duel("test:leech")
    fight_on(game, foe, d100=MISS)
    assert "a new condition" in game.scene.log
