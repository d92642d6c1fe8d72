from engine.api import kill
from packs.core.rules.armour import armour_by_part
from packs.core.rules.companions import summon
from packs.core.rules.creatures import corpses
from tests.packs.core.harness import FAIL, HIT, LEG
from tests.packs.core.masteries.scenes import adept, make_vulnerable, party, taken
from tests.packs.core.proofs import proves


@proves("mastery", "gravecaller")
def test_an_undead_servant_can_be_given_up_for_d4_health_or_1_sanity(game):
    hero = game.hero(masteries={"gravecaller": 1})
    game.set(hero, health=10, sanity=10)
    elemental = summon(game.run, hero, "core:fire_elemental")
    assert not game.can_use(hero, "gravecaller")
    game.dice(d4=[3])
    for choice in ("choice:1", "choice:2"):
        summon(game.run, hero, "core:raised_skeleton")
        game.answer(choice)
        game.use(hero, "gravecaller")
    assert (game.pool(hero, "health"), game.pool(hero, "sanity"), party(game)) == (13, 11, [hero, elemental])


def test_each_corpse_raises_one_servant_and_a_skeleton_needs_bones(game):
    hero = game.hero(masteries={"gravecaller": 4})
    kill(game.run, game.foe("fire_elemental"), "Test")
    assert (game.can_use(hero, "raise_skeleton"), game.can_use(hero, "raise_specter")) == (False, True)
    game.use(hero, "raise_specter")
    kill(game.run, game.foe(), "Test")
    game.use(hero, "raise_skeleton")
    assert corpses(game.run) == []


@proves("ability", "corpse_explosion")
def test_corpse_explosion_uses_a_corpse_to_deal_2d6_necrotic_to_every_foe(game):
    hero, dead, *foes = adept(game, "gravecaller", foes=3)
    assert not game.can_use(hero, "corpse_explosion")
    kill(game.run, dead, "Test")
    make_vulnerable(game, foes[0], "necrotic")
    game.dice(d100=[FAIL] * 2, d6=[5, 2, 5, 2])
    game.use(hero, "corpse_explosion", foes[0])
    assert ([game.lost(foe) for foe in foes], corpses(game.run)) == ([6, 3], [])


@proves("ability", "blood_shield")
def test_blood_shield_costs_1_health_for_1_armour_once_a_fight(game):
    hero, _ = adept(game, "gravecaller")
    game.answer("chest")
    game.use(hero, "blood_shield")
    assert (game.pool(hero, "health"), sum(armour_by_part(game.run, hero).values())) == (19, 1)
    assert not game.can_use(hero, "blood_shield")
    game.tick(hero, "fight")
    assert (armour_by_part(game.run, hero)["chest"], game.can_use(hero, "blood_shield")) == (0, True)


@proves("ability", "necrolord")
def test_necrolord_strengthens_undead_servants_alone(game):
    hero, foe = adept(game, "gravecaller")
    specter, elemental = (
        summon(game.run, hero, f"core:{each}") for each in ("raised_specter", "fire_elemental")
    )
    game.dice(d100=HIT, d20=[LEG], d10=[9])
    game.act(specter, "Touch")
    assert (game.pool(specter, "health"), game.pool(elemental, "health"), game.lost(foe)) == (25, 20, 4)


@proves("ability", "necrolord")
def test_necrolord_heals_1_after_a_foes_necrotic_attack(game):
    hero, foe = adept(game, "gravecaller")
    game.dice(d100=HIT, d20=[LEG], d6=[5])
    game.scene.apply({"do": "attack", "damage": "D6", "type": "necrotic"}, foe, hero)
    assert (game.lost(hero), taken(game, hero, "necrotic")) == (1, 4)
