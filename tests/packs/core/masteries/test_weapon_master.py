from packs.core.rules.wear import breakable
from tests.packs.core.harness import FAIL, HIT, LEG, MISS
from tests.packs.core.masteries.scenes import (
    adept,
    attack_score,
    defence_score,
    make_vulnerable,
    offer,
)
from tests.packs.core.proofs import proves


@proves("mastery", "weapon_master")
def test_the_chosen_weapon_alone_gains_10_and_d4(game):
    hero, foe = adept(game, "weapon_master", "cudgel", chosen_weapon="cudgel")
    other = game.hero("cudgel", masteries={"weapon_master": 1}, chosen_weapon="dagger")
    assert [(attack_score(game, who, foe), defence_score(game, who, foe)) for who in (hero, other)] == [
        (85, 75),
        (75, 65),
    ]
    game.dice(d100=HIT * 2, d20=[LEG] * 2, d6=[5, 5], d4=[2])
    assert [game.attack(who, foe).dealt for who in (hero, other)] == [3, 2]


@proves("ability", "evasive_strike")
def test_evasive_strike_adds_10_to_the_next_defence_on_a_hit(game):
    hero, foe = adept(game, "weapon_master")
    game.dice(d100=[*MISS, *HIT], d20=[LEG], d4=[2])
    game.use(hero, "evasive_strike", foe)
    assert defence_score(game, hero, foe) == 50
    game.use(hero, "evasive_strike", foe)
    assert (game.lost(foe), defence_score(game, hero, foe)) == (1, 60)
    game.tick(hero, "defence")
    assert defence_score(game, hero, foe) == 50


@proves("ability", "sure_strike")
def test_sure_strike_needs_only_the_attack_roll(game):
    hero, foe = adept(game, "weapon_master")
    game.dice(d100=[61, 60], d20=[LEG], d4=[2])
    game.use(hero, "sure_strike", foe)
    game.use(hero, "sure_strike", foe)
    assert (game.lost(foe), game.pool(hero, "aether")) == (1, 12)


@proves("ability", "overwhelming_technique")
def test_overwhelming_technique_takes_20_combat_skill_once_from_each_foe(game):
    hero, foe, other = adept(game, "weapon_master", foes=2)
    game.dice(d100=[FAIL])
    game.use(hero, "overwhelming_technique", foe)
    game.next_round()
    assert (game.score(foe, "combat_skill"), offer(game, hero, "overwhelming_technique", foe)) == (10, None)
    assert offer(game, hero, "overwhelming_technique", other) is not None


@proves("ability", "a_thousand_strikes")
def test_a_thousand_strikes_attack_each_foe_and_stun_those_hit(game):
    hero, *foes = adept(game, "weapon_master", foes=2)
    game.dice(d100=[*HIT, *MISS], d20=[LEG], d4=[2])
    game.use(hero, "a_thousand_strikes", foes[0])
    assert (game.lost(foes[0]), game.duration(foes[0], "stunned")) == (1, ("turn", 1))
    assert (game.lost(foes[1]), game.conditions(foes[1])) == (0, {})


@proves("ability", "one_with_your_weapon")
def test_one_with_your_weapon_never_breaks_and_also_deals_psychic_damage(game):
    hero, foe = adept(game, "weapon_master", "cudgel", chosen_weapon="cudgel")
    make_vulnerable(game, foe, "psychic")
    game.dice(d100=HIT, d20=[LEG], d6=[5], d4=[2])
    assert (game.attack(hero, foe).dealt, breakable(game.run, hero)) == (6, [])


@proves("ability", "one_with_your_weapon")
def test_one_with_your_weapon_trades_20_skill_for_10_toughness_until_the_fight_ends(game):
    hero, foe = adept(game, "weapon_master", "cudgel", chosen_weapon="cudgel")
    game.use(hero, "one_with_your_weapon")
    assert (attack_score(game, hero, foe), game.pool(hero, "toughness")) == (65, 30)
    game.tick(hero, "fight")
    assert (attack_score(game, hero, foe), game.pool(hero, "toughness")) == (85, 20)
