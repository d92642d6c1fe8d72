from engine.api import ACCEPT, Side, current_fight
from tests.packs.core.harness import FAIL, HIT, LEG, MISS
from tests.packs.core.masteries.scenes import (
    adept,
    offer,
    pick,
    prompts,
    taken,
)
from tests.packs.core.proofs import proves


@proves("mastery", "wrathspawn")
def test_aether_boosts_one_hit_by_1_a_point_once_between_camps(game):
    hero, foe = adept(game, "wrathspawn")
    current_fight(game.run).actions_left = 1
    game.answer("spend:6")
    pick(game, hero, "wrathspawn")
    assert (game.pool(hero, "aether"), current_fight(game.run).actions_left) == (14, 1)
    game.dice(d100=[*MISS, *HIT, *HIT], d20=[LEG] * 2, d4=[2, 2])
    assert [game.attack(hero, foe).dealt for _ in range(3)] == [0, 3, 1]
    assert not game.can_use(hero, "wrathspawn")
    game.tick(hero, "camp")
    assert game.can_use(hero, "wrathspawn")


@proves("ability", "crash")
def test_crash_adds_d4(game):
    hero, foe = adept(game, "wrathspawn", "cudgel", tier=1)
    game.dice(d100=HIT, d20=[LEG], d6=[5], d4=[2])
    game.use(hero, "crash", foe)
    assert game.lost(foe) == 3


@proves("ability", "sweeping_blow")
def test_sweeping_blow_is_one_roll_whose_bonuses_reach_every_foe(game):
    hero, *foes = adept(game, "wrathspawn", foes=2)
    game.inflict(hero, "upper_hand")
    game.dice(d100=[70, 98, 98], d20=[LEG] * 2, d4=[2, 2])
    game.use(hero, "sweeping_blow", foes[0])
    assert ([game.lost(foe) for foe in foes], game.conditions(hero)) == ([1, 1], {})


def test_a_fumbled_sweep_is_one_fumble(game):
    hero, *foes = adept(game, "wrathspawn", foes=2)
    game.dice(d100=[99, 98, 98], d10=[9, 9, 1])
    game.use(hero, "sweeping_blow", foes[0])
    assert game.conditions(hero) == {"off_balance": 1}


@proves("ability", "precision_strike")
def test_precision_strike_adds_30(game):
    hero, foe = adept(game, "wrathspawn")
    game.dice(d100=[91, 98, 90, 98], d20=[LEG], d4=[2])
    game.use(hero, "precision_strike", foe)
    game.use(hero, "precision_strike", foe)
    assert game.lost(foe) == 1


@proves("ability", "charge")
def test_charge_can_open_a_fight_against_a_chosen_foe(game):
    hero, *foes = adept(game, "wrathspawn", foes=2, first=Side.FOES)
    game.answer(ACCEPT, f"foe:{foes[1]}")
    game.dice(d100=[FAIL], d6=[5, 5])
    game.fire("fight_start", hero)
    assert ([game.lost(foe) for foe in foes], game.pool(hero, "aether")) == ([0, 4], 18)


def test_no_one_charges_when_surprised_or_entangled(game):
    hero, foe = adept(game, "wrathspawn")
    current_fight(game.run).surprised = Side.PARTY
    game.fire("fight_start", hero)
    assert (prompts(game), offer(game, hero, "charge", foe) is not None) == ([], True)
    game.inflict(hero, "entangled")
    assert not game.can_use(hero, "charge")


@proves("ability", "vicious_warrior")
def test_vicious_warrior_resists_slashing_and_heals_1_when_crash_wounds(game):
    hero, foe = adept(game, "wrathspawn")
    assert taken(game, hero, "slashing") == 2
    game.dice(d100=HIT * 3, d20=[LEG] * 3, d4=[1, 1, 2, 2, 2])
    game.use(hero, "crash", foe)
    game.use(hero, "precision_strike", foe)
    assert game.lost(hero) == 2
    game.use(hero, "crash", foe)
    assert game.lost(hero) == 1
