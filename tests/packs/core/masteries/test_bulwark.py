from engine.api import ACCEPT, DECLINE
from tests.packs.core.harness import HIT, LEG, MISS
from tests.packs.core.masteries.scenes import (
    adept,
    prompts,
    taken,
)
from tests.packs.core.proofs import proves


@proves("mastery", "bulwark")
def test_armour_hinders_no_skill(game):
    gear = ("heavy_helmet", "full_plate")
    hero, other = game.hero(*gear, masteries={"bulwark": 1}), game.hero(*gear)
    for skill in ("perception", "dodge", "stealth", "acrobatics"):
        assert game.score(other, skill) < game.score(hero, skill) == 50


@proves("ability", "preparation")
def test_preparation_takes_a_d6_read_on_the_table_off_one_attack(game):
    hero, foe = adept(game, "bulwark", tier=1)
    game.answer(ACCEPT, DECLINE)
    game.dice(d100=HIT * 2, d20=[LEG] * 2, d6=[6, 4, 6])
    game.act(foe, "Poke")
    assert (game.lost(hero), game.pool(hero, "aether")) == (2 - 1, 18)
    game.act(foe, "Poke")
    assert game.lost(hero) == 1 + 2
    assert prompts(game)[0] == "The Dummy attacks Hero with Poke."


def test_the_shield_abilities_need_a_shield(game):
    hero, _ = adept(game, "bulwark", "cudgel")
    assert (game.can_use(hero, "shield_bash"), game.can_use(hero, "sword_and_shield")) == (False, False)


@proves("ability", "sword_and_shield")
def test_sword_and_shield_follows_only_a_hit_with_a_d4_attack(game):
    hero, foe = adept(game, "bulwark", "cudgel", "buckler")
    game.dice(d100=[*MISS, *HIT, *HIT], d20=[LEG] * 2, d6=[5], d4=[2])
    game.use(hero, "sword_and_shield", foe)
    game.use(hero, "sword_and_shield", foe)
    assert game.lost(foe) == 3


@proves("ability", "battle_form")
def test_battle_form_adds_the_level_to_toughness(game):
    hero = game.hero(masteries={"bulwark": 4}, level=6)
    assert game.maximum(hero, "toughness") == 26
    game.survivor(hero).level = 7
    assert game.maximum(hero, "toughness") == 27


@proves("ability", "bastion")
def test_bastion_ignores_blunt_damage(game):
    hero, _ = adept(game, "bulwark")
    assert (taken(game, hero, "blunt"), taken(game, hero, "piercing")) == (0, 4)
