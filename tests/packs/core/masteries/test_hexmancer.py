from packs.core.rules.armour import armour_by_part
from tests.packs.core.harness import FAIL, HIT, LEG, PASS
from tests.packs.core.masteries.scenes import adept, against_a_knight
from tests.packs.core.proofs import proves


@proves("mastery", "hexmancer")
def test_foes_who_fail_at_the_start_take_1_more_from_hexmancer_abilities(game):
    hero = game.hero(masteries={"hexmancer": 5, "flamecaster": 1})
    hexed, spared = game.foe(), game.foe()
    game.fight(hexed, spared)
    game.dice(d100=[FAIL, PASS, FAIL, FAIL, FAIL], d4=[4] * 6, d8=[3])
    game.fire("fight_start", hero)
    game.use(hero, "life_force_drain", hexed)
    game.use(hero, "life_force_drain", spared)
    game.use(hero, "fire_bolt", hexed)
    assert (game.lost(hexed), game.lost(spared)) == (4 + 1, 3)


@proves("ability", "sap_vitality")
def test_sap_vitality_takes_5_combat_skill_a_round_up_to_20(game):
    hero, foe = adept(game, "hexmancer")
    game.dice(d100=[FAIL])
    game.use(hero, "sap_vitality", foe)
    skills = []
    for _ in range(5):
        skills.append(game.score(foe, "combat_skill"))
        game.next_round()
    assert (skills, game.can_use(hero, "sap_vitality")) == ([25, 20, 15, 10, 10], False)


@proves("ability", "hexmancer_weaken")
def test_hexmancer_weaken_adds_1_to_damage_from_anyone_until_the_fight_ends(game):
    hero, foe = adept(game, "hexmancer")
    friend = game.hero()
    game.dice(d100=[FAIL, *HIT, *HIT], d20=[LEG] * 2, d4=[4, 4])
    game.use(hero, "hexmancer_weaken", foe)
    assert game.attack(friend, foe).dealt == 2
    game.tick(foe, "fight")
    assert game.attack(friend, foe).dealt == 1


@proves("ability", "mind_curse")
def test_mind_curse_stuns_for_a_round_or_if_resisted_dazes(game):
    hero, weak, strong = adept(game, "hexmancer", foes=2)
    game.dice(d100=[FAIL, PASS])
    game.use(hero, "mind_curse", weak)
    game.use(hero, "mind_curse", strong)
    assert [game.duration(weak, "stunned"), game.duration(strong, "dazed")] == [("turn", 1)] * 2


@proves("ability", "life_force_drain")
def test_life_force_drain_gives_back_as_much_toughness_as_it_deals(game):
    hero, foe = adept(game, "hexmancer")
    game.set(hero, toughness=5)
    game.dice(d100=[FAIL], d4=[2, 3, 4])
    game.use(hero, "life_force_drain", foe)
    assert (game.lost(foe), game.pool(hero, "toughness")) == (3, 8)


@proves("ability", "putrefaction")
def test_putrefaction_eats_1_armour_a_round_and_moves_on_unless_resisted(game):
    hero, foe = against_a_knight(game, "hexmancer")
    game.answer("chest")
    game.dice(d100=[FAIL, FAIL])
    game.use(hero, "putrefaction", foe)
    armour = []
    for _ in range(3):
        armour.append([armour_by_part(game.run, foe)[part] for part in ("chest", "head")])
        game.next_round()
    assert (armour, "putrefying" in game.conditions(foe)) == ([[1, 1], [0, 1], [0, 0]], False)


def test_a_resisted_putrefaction_stays_on_its_first_part(game):
    hero, foe = against_a_knight(game, "hexmancer")
    game.answer("head")
    game.dice(d100=[FAIL, PASS])
    game.use(hero, "putrefaction", foe)
    game.next_round()
    assert [armour_by_part(game.run, foe)[part] for part in ("chest", "head")] == [2, 0]


def test_putrefaction_is_not_offered_against_the_unarmoured(game):
    hero, _ = adept(game, "hexmancer")
    assert not game.can_use(hero, "putrefaction")


def test_the_hex_can_be_lifted_at_will(game):
    hero, foe = adept(game, "hexmancer")
    assert not game.can_use(hero, "hexmancer")
    game.dice(d100=[FAIL, FAIL], d4=[4] * 3)
    game.fire("fight_start", hero)
    game.use(hero, "hexmancer")
    assert (game.conditions(foe), game.can_use(hero, "hexmancer")) == ({}, False)
    game.use(hero, "life_force_drain", foe)
    assert game.lost(foe) == 3
