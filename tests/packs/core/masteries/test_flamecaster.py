from engine.api import Party
from tests.packs.core.harness import FAIL, HIT, LEG, PASS
from tests.packs.core.proofs import proves

FLAMECASTER = {"flamecaster": 5}


@proves("mastery", "flamecaster")
def test_a_flamecaster_is_immune_to_fire(game):
    hero, _ = game.duel(masteries=FLAMECASTER)
    game.dice(d10=[10])
    game.scene.apply({"do": "damage", "dice": "D10", "type": "fire"}, hero)
    assert game.lost(hero) == 0


@proves("ability", "fire_bolt")
def test_fire_bolt_costs_4_and_deals_d8_plus_1(game):
    hero, foe = game.duel(masteries=FLAMECASTER)
    game.dice(d100=[FAIL], d8=[7])
    game.use(hero, "fire_bolt", foe)
    assert (game.lost(foe), game.pool(hero, "aether")) == (3, 16)


def test_magic_resistance_negates_a_spell_but_the_aether_is_spent(game):
    hero, foe = game.duel(masteries=FLAMECASTER)
    game.dice(d100=[30])
    game.use(hero, "fire_bolt", foe)
    assert (game.lost(foe), game.pool(hero, "aether")) == (0, 16)


def test_a_spell_needs_its_aether(game):
    hero, _ = game.duel(masteries=FLAMECASTER, aether=3)
    assert not game.can_use(hero, "fire_bolt")


@proves("ability", "flame_burst")
def test_flame_burst_reaches_half_the_level_rounded_up(game):
    hero, foes = game.hero(masteries=FLAMECASTER, level=3), [game.foe() for _ in range(3)]
    game.fight(*foes)
    game.dice(d100=[FAIL, FAIL], d6=[5, 2])
    game.use(hero, "flame_burst", foes[2])
    assert [game.lost(foe) for foe in foes] == [1, 0, 2]


@proves("ability", "cage_of_fire")
def test_cage_of_fire_burns_for_1_at_each_failed_escape(game):
    hero, foe = game.duel(masteries=FLAMECASTER)
    game.dice(d100=[FAIL])
    game.use(hero, "cage_of_fire", foe)
    assert game.score(foe, "combat_skill", "attack") == 10
    game.dice(d100=[FAIL, 98, 97])
    game.take_turn(foe)
    assert (game.lost(foe), game.pool(hero, "aether")) == (1, 14)
    game.next_round()
    game.dice(d100=[PASS, 98, 97])
    game.take_turn(foe)
    assert game.conditions(foe) == {}


@proves("ability", "summon_fire_elemental")
@proves("creature", "fire_elemental/Flame")
def test_a_fire_elemental_takes_two_turns_to_summon(game):
    hero, foe = game.duel(masteries=FLAMECASTER)
    game.use(hero, "summon_fire_elemental")
    assert game.score(hero, "dodge", "defence") == 20
    game.take_turn(hero)
    _, elemental = game.world.state(Party).members
    assert (game.pool(hero, "aether"), game.score(hero, "dodge", "defence")) == (10, 50)
    scores = [game.score(elemental, stat) for stat in ("magic_resistance", "endurance", "combat_skill")]
    assert (game.pool(elemental, "health"), scores) == (20, [40, 40, 60])
    game.dice(d100=HIT, d20=[LEG], d6=[5, 2])
    game.act(elemental, "Flame")
    assert game.lost(foe) == 3


@proves("ability", "fireball")
def test_fireball_burns_every_foe_that_does_not_resist(game):
    hero, foes = game.hero(masteries=FLAMECASTER), [game.foe(), game.foe()]
    game.fight(*foes)
    game.dice(d100=[FAIL, PASS], d6=[6, 2])
    game.use(hero, "fireball", foes[0])
    assert [(game.lost(foe), game.conditions(foe)) for foe in foes] == [(3, {"burning": 1}), (0, {})]
    assert game.pool(hero, "aether") == 10
