from engine.api import ACCEPT
from packs.core.rules.armour import armour_by_part
from packs.core.rules.equipment import equip
from packs.core.terms import Slot
from tests.packs.core.harness import FAIL, HIT, LEG, MISS
from tests.packs.core.masteries.scenes import adept, against_a_knight, attack_score, make_vulnerable, prompts
from tests.packs.core.proofs import proves


@proves("mastery", "stormbrand")
def test_two_weapons_cost_nothing_to_attack(game):
    hero, foe = adept(game, "stormbrand", "dagger")
    assert attack_score(game, hero, foe) == 70
    equip(game.run, hero, game.give(hero, "cudgel"), Slot.OFF_HAND)
    assert attack_score(game, hero, foe) == 70


@proves("ability", "counter_shock")
def test_counter_shock_answers_a_parry_with_d6_air(game):
    hero, foe = adept(game, "stormbrand", "cudgel")
    make_vulnerable(game, foe, "air")
    game.answer(ACCEPT)
    game.dice(d100=[*MISS, 98, 12, FAIL], d10=[9], d6=[5])
    game.act(foe, "Poke")
    game.act(foe, "Poke")
    assert (game.lost(foe), game.pool(hero, "aether")) == (4, 14)
    assert prompts(game) == ["Hero has parried the Dummy's Poke."]


@proves("ability", "storm")
def test_storm_deals_3d4_air_to_every_foe_on_one_attack_roll(game):
    hero, *foes = adept(game, "stormbrand", "cudgel", foes=2)
    make_vulnerable(game, foes[0], "air")
    game.dice(d100=[12, 98, 98], d20=[LEG] * 2, d4=[2] * 6)
    game.use(hero, "storm", foes[0])
    assert [game.lost(foe) for foe in foes] == [6, 3]


@proves("ability", "lightning_slash")
def test_lightning_slash_strips_one_chosen_part_of_all_its_armour(game):
    hero, foe = against_a_knight(game, "stormbrand", "cudgel")
    game.answer("chest")
    game.dice(d100=HIT, d20=[LEG], d6=[5])
    game.use(hero, "lightning_slash", foe)
    assert ([armour_by_part(game.run, foe)[part] for part in ("chest", "head")], game.lost(foe)) == (
        [0, 1],
        2,
    )


@proves("ability", "whirlwind")
def test_whirlwind_dazes_each_foe_that_it_hits_for_d4_rounds(game):
    hero, *foes = adept(game, "stormbrand", foes=3)
    game.dice(d100=[12, 98, 25, 98], d10=[9], d4=[2, 3])
    game.use(hero, "whirlwind", foes[0])
    assert [game.duration(foe, "dazed") for foe in foes[::2]] == [("turn", 2), ("turn", 3)]
    assert (game.conditions(foes[1]), game.lost(foes[0])) == ({}, 0)
