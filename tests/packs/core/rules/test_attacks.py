from itertools import product

import pytest
from attrs import evolve

from engine.api import Dice, Side, Span, Table, TableRow
from engine.dice.sources import SeededDice
from engine.rules.events import Rolled
from packs.core.components.combatants import RoundTally
from packs.core.rules.armour import random_part
from packs.core.rules.attack_odds import attack_odds
from packs.core.rules.attack_terms import attack_check, best_defence, standard_attack
from packs.core.rules.belongings import belongings
from packs.core.rules.damage_table import convert, damage_dealt, outcomes
from packs.core.rules.equipment import weapon_of
from packs.core.rules.people import anatomy_of, weak_point
from packs.core.rules.wear import roll_integrity
from packs.core.terms import DamageType
from tests.packs.core.harness import ARM, CHEST, DUMMY, HEAD, HIT, LEG, MISS


def terms(game, attacker, target):
    attack = standard_attack(game.run, attacker, target)
    return attack_check(game.run, attack).total.value, best_defence(game.run, attack).total.value


def hit(game, attacker, target, kind, location=CHEST, face=5):
    game.dice(d100=HIT, d20=[location], d6=[face])
    return game.attack(attacker, target, dice=Dice.parse("D6"), type=DamageType(kind)).dealt


def grant(game, who, modifiers):
    name = f"gift_{len(game.scene.catalog.entries['condition'])}"
    game.scene.define(f'[condition.{name}]\nname = "Gift"\nmodifiers = [{modifiers}]')
    game.inflict(who, f"test:{name}")


def test_the_damage_table():
    assert [damage_dealt(face) for face in range(1, 13)] == [0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4]


def test_a_bonus_goes_onto_the_lowest_die_alone_even_if_wasted():
    assert convert([(4, None), (1, None)], 3) == {None: 2}
    assert convert([(12, None), (10, None)], 5) == {None: 8}


def test_the_attacker_adds_10_and_speed_counts_for_attack_and_parry_but_not_dodge(game):
    hero, foe = game.duel("test:dummy", "flail", dodge=54)
    assert (terms(game, hero, foe), terms(game, foe, hero)) == ((65, 30), (40, 55))


def test_the_better_defence_is_chosen_and_a_shield_helps_either(game):
    hero, foe = game.duel("test:dummy", "flail", "standard_shield", dodge=70)
    defence = best_defence(game.run, standard_attack(game.run, foe, hero))
    assert (defence.label, defence.total.value) == ("Dodge", 80)


@pytest.mark.parametrize("defender", [0, 1], ids=["survivor", "creature"])
def test_each_further_reaction_in_a_round_is_20_harder(game, defender):
    pair = game.duel()
    targets = []
    for _ in range(3):
        targets.append(terms(game, pair[1 - defender], pair[defender])[1])
        game.dice(d100=MISS)
        game.attack(pair[1 - defender], pair[defender])
    game.next_round()
    targets.append(terms(game, pair[1 - defender], pair[defender])[1])
    assert [target - targets[0] for target in targets] == [0, -20, -40, 0]


def test_bare_hands_deal_d4_and_a_weapon_d6(game):
    assert str(standard_attack(game.run, game.hero(), game.foe()).dice) == "D4"
    assert str(standard_attack(game.run, game.hero("glaive"), game.foe()).dice) == "D6"


def test_a_critical_doubles_the_dice_and_the_bonus(game):
    hero, foe = game.duel()
    game.dice(d100=[22, 29], d20=[LEG], d6=[3, 6])
    assert game.attack(hero, foe, dice=Dice.parse("D6+1")).dealt == 4


@pytest.mark.parametrize("rolls", [HIT, [22, 98]], ids=["plain", "critical as well"])
def test_the_weak_point_doubles_once(game, rolls):
    hero, foe = game.duel()
    game.dice(d100=rolls, d20=[HEAD], d4=[2, 2])
    assert game.attack(foe, hero).dealt == 2


def test_aiming_costs_30_and_rolls_no_location(game):
    hero, foe = game.duel()
    game.dice(d100=HIT, d4=[2, 3])
    assert game.attack(hero, foe, aim=weak_point(game.run, foe)).critical
    assert game.scene.events(Rolled)[0].target == 30


def test_each_distinct_disabled_limb_costs_10_and_no_damage(game):
    hero, foe = game.duel()
    right_leg, left_leg, *_ = anatomy_of(game.run, foe).parts
    for limb in (right_leg, right_leg, left_leg):
        game.dice(d100=HIT)
        game.attack(hero, foe, aim=limb, disabling=True)
    game.world.put(foe, RoundTally())
    assert (game.lost(foe), terms(game, foe, hero)[0], terms(game, hero, foe)[1]) == (0, 20, 30)


@pytest.mark.parametrize(
    ("anatomy", "faces"),
    [
        (
            "humanoid",
            {
                3: "right leg",
                4: "left leg",
                9: "abdomen",
                10: "chest",
                15: "left arm",
                18: "right arm",
                19: "head",
            },
        ),
        (
            "arachnid",
            {
                1: "rear right leg",
                12: "front left leg",
                13: "abdomen",
                18: "fore left leg",
                19: "cephalothorax",
            },
        ),
        ("serpentoid", {17: "body", 18: "head"}),
        ("insectoid", {4: "middle left leg", 5: "abdomen", 10: "thorax", 14: "front right leg", 16: "head"}),
        (
            "winged_biped",
            {3: "abdomen", 4: "chest", 9: "right wing", 13: "left wing", 15: "left arm", 16: "head"},
        ),
        (
            "quadruped",
            {6: "rear left leg", 7: "hindquarters", 12: "forequarters", 18: "front left leg", 19: "head"},
        ),
    ],
)
def test_hit_locations(game, anatomy, faces):
    game.scene.define(
        DUMMY.split("[influence")[0].replace("dummy", "beast").replace("core:humanoid", f"core:{anatomy}")
    )
    beast = game.foe("test:beast")
    game.dice(d20=faces)
    assert [random_part(game.run, beast).name for _ in faces] == list(faces.values())
    assert weak_point(game.run, beast).name == list(faces.values())[-1]


def test_armour_covers_only_its_parts_and_blunt_ignores_1(game):
    hero, foe = game.duel("test:dummy", "lamellar_torso")
    dealt = [
        hit(game, foe, hero, kind, at) for kind, at in (("slashing", CHEST), ("blunt", CHEST), ("fire", ARM))
    ]
    assert dealt == [0, 1, 2]


def test_slashing_adds_1_to_the_die_where_there_is_no_armour(game):
    hero, foe = game.duel("test:dummy", "light_bracers")
    assert [hit(game, foe, hero, "slashing", at, face=4) for at in (LEG, ARM)] == [2, 0]


@pytest.mark.parametrize(("first", "dealt"), [(Side.PARTY, 2), (Side.FOES, 1)])
def test_piercing_adds_1_to_the_die_for_the_side_that_acts_first(game, first, dealt):
    hero, foe = game.duel(first=first)
    assert hit(game, hero, foe, "piercing", face=4) == dealt


@pytest.mark.parametrize(
    ("nature", "lost"), [("vulnerable", 16), ("resistant", 12), ("immune", 10), ("restored", 7)]
)
def test_a_nature_counts_after_armour(game, nature, lost):
    hero, foe = game.duel()
    game.set(foe, health=40)
    grant(game, foe, f'{{ gives = "{nature}", types = ["cold"] }}, {{ gives = "armour", amount = 1 }}')
    game.dice(d100=HIT, d20=[CHEST], d10=[10])
    game.attack(hero, foe, dice=Dice.parse("D10"), type=DamageType.COLD)
    assert game.lost(foe) == lost


def test_reduction_comes_last_and_each_type_is_taken_apart(game):
    hero, foe = game.duel()
    grant(game, hero, '{ gives = "extra_damage", dice = "D10", type = "fire" }')
    grant(
        game,
        foe,
        '{ gives = "vulnerable", types = ["fire"] }, { gives = "reduction", types = ["fire"], amount = 1 }',
    )
    game.dice(d100=HIT, d20=[CHEST], d4=[2], d10=[8])
    assert game.attack(hero, foe).dealt == 1 + 3 * 2 - 1


def test_toughness_goes_before_health_and_0_health_is_death(game):
    hero, foe = game.duel(toughness=1, health=3)
    hit(game, foe, hero, "fire")
    assert (game.pool(hero, "toughness"), game.pool(hero, "health")) == (0, 2)
    game.dice(d100=HIT, d20=[CHEST], d6=[5])
    game.attack(foe, hero, dice=Dice.parse("D6"))
    assert (game.run.ending.outcome, game.run.ending.cause) == ("death", "Dummy")


def test_a_weapon_may_be_sacrificed_to_a_critical_hit(game):
    hero, foe = game.duel("test:dummy", "cudgel")
    game.answer("accept")
    game.dice(d100=HIT, d20=[HEAD])
    result = game.attack(foe, hero)
    (cudgel,) = belongings(game.run, hero).things
    assert (result.hit, game.lost(hero), cudgel.broken, weapon_of(game.run, hero)) == (True, 0, True, None)


@pytest.mark.parametrize(("face", "left"), [(3, [6]), (2, [4])])
def test_only_a_piece_that_was_struck_rolls_its_integrity(game, face, left):
    hero, foe = game.duel("test:dummy", "light_bracers", "heavy_greaves")
    hit(game, foe, hero, "fire", ARM)
    game.dice(d6=[face])
    roll_integrity(game.run, hero)
    assert [thing.integrity for thing in belongings(game.run, hero).things] == [*left, 10]


def test_a_shield_that_fails_its_last_integrity_die_is_gone(game):
    hero, foe = game.duel("test:dummy", "buckler")
    belongings(game.run, hero).things[0].integrity = 4
    game.dice(d100=MISS, d4=[1])
    game.attack(foe, hero)
    roll_integrity(game.run, hero)
    assert belongings(game.run, hero).things == []


def test_the_spread_of_damage_matches_every_throw_of_the_dice():
    dice = ((6, DamageType.BLUNT), (4, DamageType.FIRE), (6, DamageType.BLUNT))
    throws = [
        convert([(face, kind) for face, (_, kind) in zip(faces, dice, strict=True)], 3)
        for faces in product(range(1, 7), range(1, 5), range(1, 7))
    ]
    assert all(chance == pytest.approx(throws.count(dealt) / 144) for dealt, chance in outcomes(dice, 3))


def test_the_odds_shown_match_a_long_run_of_the_real_attack(game):
    hero, foe = game.hero("hatchet"), game.foe("skeletal_horrors", health=10**6)
    game.fight(foe)
    # Without maneuvers and fumbles, every attack is made on the same terms.
    for table in ("defensive_maneuvers", "critical_failures"):
        game.scene.catalog.add(
            evolve(game.scene.catalog.get(Table, f"core:{table}"), rows=(TableRow(roll=Span(1, 10)),))
        )
    odds, results = attack_odds(game.run, standard_attack(game.run, hero, foe)), []
    game.run.dice = SeededDice(1, "rules")
    for _ in range(2500):
        game.world.put(foe, RoundTally())
        results.append(game.attack(hero, foe))
    assert sum(result.hit for result in results) / 2500 == pytest.approx(odds.chance, abs=0.025)
    assert sum(result.dealt for result in results) / 2500 == pytest.approx(odds.damage, abs=0.07)


@pytest.mark.parametrize("weapon", ["cudgel", "claw"])
def test_a_weapons_speed_and_traits_do_not_reach_a_kick(game, weapon):
    hero, foe = game.duel("test:dummy", weapon, unarmed_combat=30)
    game.dice(d100=MISS)
    kick = {"do": "brawl", "damage": "3D10", "with_weapon": False}
    game.scene.apply(kick, hero, foe)
    assert game.scene.events(Rolled)[0].target == 30 + 10


def test_piercing_gains_1_against_a_frozen_target_whose_side_won_initiative(game):
    hero, foe = game.duel("test:dummy", "dagger", first=Side.FOES)
    game.inflict(foe, "frozen")
    game.dice(d100=HIT, d20=[LEG], d6=[4])
    assert game.attack(hero, foe).dealt == 2
