"""The Defensive Maneuver table."""

from packs.core.rules.attack_terms import attack_check, standard_attack
from packs.core.rules.people import weak_point
from tests.packs.core.harness import CHEST, HIT, LEG, MISS
from tests.packs.core.proofs import proves


def maneuver(game, face, creature="test:dummy"):
    hero, foe = game.duel(creature)
    game.dice(d100=[98, 12], d10=[face])
    return hero, foe, lambda: game.attack(foe, hero)


@proves("table", "defensive_maneuvers/1")
def test_maneuver_1_adds_10_to_the_next_attack_only(game):
    hero, foe, defend = maneuver(game, 1)
    defend()
    assert game.score(hero, "unarmed_combat", "attack") == 60
    game.dice(d100=MISS)
    game.attack(hero, foe)
    assert game.score(hero, "unarmed_combat", "attack") == 50


@proves("table", "defensive_maneuvers/2")
def test_maneuver_2_strips_1_armour_from_a_random_part(game):
    hero, foe, defend = maneuver(game, 2, "skeletal_horrors")
    game.dice(d20=[CHEST])
    defend()
    game.dice(d100=HIT, d20=[CHEST], d4=[2])
    assert game.attack(hero, foe, type=None).dealt == 1


@proves("table", "defensive_maneuvers/3")
def test_maneuver_3_causes_bleeding(game):
    _, foe, defend = maneuver(game, 3)
    defend()
    assert game.conditions(foe) == {"bleeding": 1}


@proves("table", "defensive_maneuvers/4")
def test_maneuver_4_ends_a_stun_or_else_adds_10(game):
    hero, _, defend = maneuver(game, 4)
    game.inflict(hero, "stunned", clock="turn")
    defend()
    assert game.conditions(hero) == {}
    game.dice(d100=[98, 12], d10=[4])
    defend()
    assert game.score(hero, "unarmed_combat", "attack") == 60


@proves("table", "defensive_maneuvers/5")
def test_maneuver_5_deals_d4_past_armour(game):
    _, foe, defend = maneuver(game, 5, "infernal_tormentor")
    game.dice(d4=[4])
    defend()
    assert game.lost(foe) == 1


@proves("table", "defensive_maneuvers/6")
def test_maneuver_6_adds_a_d10_to_the_next_attack(game):
    hero, foe, defend = maneuver(game, 6)
    defend()
    game.dice(d100=HIT, d20=[LEG], d4=[2], d10=[10])
    assert game.attack(hero, foe).dealt == 5


@proves("table", "defensive_maneuvers/7")
def test_maneuver_7_gives_advantage(game):
    hero, _, defend = maneuver(game, 7)
    defend()
    assert game.check(hero, "unarmed_combat", "attack").advantage


@proves("table", "defensive_maneuvers/8")
def test_maneuver_8_takes_20_from_the_foes_next_defence(game):
    hero, foe, defend = maneuver(game, 8)
    defend()
    assert game.score(foe, "combat_skill", "defence") == 10
    game.dice(d100=MISS)
    game.attack(hero, foe)
    assert game.score(foe, "combat_skill", "defence") == 30


@proves("table", "defensive_maneuvers/9")
def test_maneuver_9_restores_2_toughness_or_a_creatures_health(game):
    hero, foe, defend = maneuver(game, 9)
    game.set(hero, toughness=10)
    game.set(foe, health=10)
    defend()
    game.dice(d100=[98, 12], d10=[9])
    game.attack(hero, foe)
    assert (game.pool(hero, "toughness"), game.pool(foe, "health")) == (12, 12)


@proves("table", "defensive_maneuvers/10")
def test_maneuver_10_makes_aiming_free_and_a_creature_goes_for_the_head(game):
    hero, foe, defend = maneuver(game, 10)
    defend()
    aimed = standard_attack(game.run, hero, foe)
    aimed.aim = weak_point(game.run, foe)
    assert attack_check(game.run, aimed).total.value == 60
    game.dice(d100=[98, 12, *HIT], d10=[10], d6=[5, 5])
    game.attack(hero, foe)
    game.act(foe, "Poke")
    assert game.lost(hero) == 4
