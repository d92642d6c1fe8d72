from engine.api import current_fight
from tests.packs.core.harness import FAIL, HIT, LEG, PASS
from tests.packs.core.masteries.scenes import (
    adept,
    against_a_knight,
    attack_score,
    defence_score,
    make_vulnerable,
    offer,
)
from tests.packs.core.proofs import proves


@proves("mastery", "duskblade")
def test_the_first_attack_on_a_surprised_foe_adds_2d4_psychic(game):
    hero, foe = adept(game, "duskblade")
    make_vulnerable(game, foe, "psychic")
    game.inflict(hero, "ambush")
    game.dice(d100=HIT * 2, d20=[LEG] * 2, d4=[2, 2, 2, 2])
    assert [game.attack(hero, foe).dealt for _ in range(2)] == [1 + 4, 1]


def test_a_surprise_is_over_after_the_first_round(game):
    hero, foe = adept(game, "duskblade")
    game.inflict(hero, "ambush")
    current_fight(game.run).round = 2
    game.dice(d100=HIT, d20=[LEG], d4=[2])
    assert game.attack(hero, foe).dealt == 1


@proves("ability", "poisoned_blade")
def test_poisoned_blade_poisons_whatever_can_be_poisoned(game):
    hero, foe, skeleton = game.hero(masteries={"duskblade": 1}), game.foe(), game.foe("skeletal_horrors")
    game.fight(foe, skeleton)
    game.dice(d100=[FAIL])
    game.use(hero, "poisoned_blade", foe)
    assert (game.conditions(foe), offer(game, hero, "poisoned_blade", skeleton)) == ({"poisoned": 1}, None)


@proves("ability", "weaken")
def test_weaken_takes_20_off_defence_alone_for_d4_plus_1_rounds(game):
    hero, foe = adept(game, "duskblade")
    game.dice(d100=[FAIL], d4=[2])
    game.use(hero, "weaken", foe)
    game.tick(foe, "turn", 2)
    assert (defence_score(game, foe, hero), attack_score(game, foe, hero)) == (10, 40)
    game.tick(foe, "turn")
    assert defence_score(game, foe, hero) == 30


@proves("ability", "relentless_strike")
def test_relentless_strike_doubles_the_damage_once_a_room(game):
    hero, foe = adept(game, "duskblade", "cudgel")
    game.dice(d100=HIT, d20=[LEG], d6=[5])
    game.use(hero, "relentless_strike", foe)
    game.tick(hero, "fight")
    assert (game.lost(foe), game.can_use(hero, "relentless_strike")) == (4, False)
    game.tick(hero, "room")
    assert game.can_use(hero, "relentless_strike")


@proves("ability", "invisibility")
def test_invisibility_hides_the_user_until_they_attack(game):
    hero, foe = adept(game, "duskblade")
    game.use(hero, "invisibility")
    game.act(foe, "Poke")
    assert (game.lost(hero), defence_score(game, foe, hero)) == (0, -10)
    game.dice(d100=HIT, d20=[LEG], d4=[2, 2, 2])
    game.attack(hero, foe)
    assert (game.lost(foe), game.conditions(hero)) == (3, {})


def test_invisibility_ends_with_a_harmful_spell_or_the_room_and_stops_no_area_effect(game):
    hero, foe = against_a_knight(game, "duskblade")
    game.use(hero, "invisibility")
    game.act(foe, "Stamp")
    game.dice(d100=[PASS])
    game.use(hero, "poisoned_blade", foe)
    assert (game.lost(hero), game.conditions(hero)) == (1, {})
    game.use(hero, "invisibility")
    game.tick(hero, "room")
    assert game.conditions(hero) == {}
