import pytest

from packs.core.rules.armour import armour_by_part
from tests.packs.core.harness import FAIL, HIT, LEG
from tests.packs.core.masteries.scenes import adept, odds
from tests.packs.core.proofs import proves


@proves("mastery", "arcanist")
def test_each_arcane_wound_adds_1_to_the_next_against_that_creature(game):
    hero, foe, other = adept(game, "arcanist", foes=2)
    game.dice(d100=[FAIL] * 4, d4=[4, 4, 3, 4])
    losses = []
    for target in (foe, foe, foe, other):
        game.use(hero, "arcane_missiles", target)
        losses.append(game.lost(target))
    assert losses == [1, 3, 5, 1]


def test_the_bonus_serves_no_other_arcanist_and_no_other_damage(game):
    hero, foe = adept(game, "arcanist")
    friend = game.hero(name="Friend", masteries={"arcanist": 1})
    game.dice(d100=[FAIL, FAIL, *HIT], d4=[4, 4, 4], d20=[LEG])
    game.use(hero, "arcane_missiles", foe)
    assert odds(game, hero, "arcane_missiles", foe).damage == pytest.approx(0.7 * (1 + 1 + 1 + 2) / 4)
    game.use(friend, "arcane_missiles", foe)
    game.attack(hero, foe)
    assert game.lost(foe) == 3


@proves("ability", "arcane_shield")
def test_arcane_shield_armours_one_part_until_the_fight_ends(game):
    hero, _ = adept(game, "arcanist")
    game.answer("head")
    game.use(hero, "arcane_shield")
    assert {part: armour for part, armour in armour_by_part(game.run, hero).items() if armour} == {"head": 1}
    game.tick(hero, "fight")
    assert armour_by_part(game.run, hero)["head"] == 0
