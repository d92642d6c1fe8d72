import pytest

from engine.api import (
    FIVE_SYSTEMS,
    Modifiers,
    Side,
    begin_fight,
    current_fight,
    has_condition,
    standing,
    start_track,
)
from engine.runs.arena import fight_in_arena
from engine.runs.simulation import Trial, simulate
from engine.testing import registry_of
from packs.netherworld.components import Hero, Horde, Life
from packs.netherworld.entries import Spell
from packs.netherworld.rules.combat import attack, foe_attacks
from packs.netherworld.rules.combatants import make_party, spawn_horde
from packs.netherworld.rules.exploding import Throw, chance_to_reach
from packs.netherworld.rules.turns import cast

WARRIOR, CLERIC, ROGUE, WIZARD = 1, 2, 3, 4


@pytest.fixture
def scene(make_scene):
    scene = make_scene("netherworld:skirmish")
    make_party(scene.run)
    return scene


def meet(scene, foe, **dice):
    scene.dice.script(**dice)
    horde = spawn_horde(scene.run, f"netherworld:{foe}")
    begin_fight(scene.run, [horde]).first = Side.PARTY
    return horde


def life(scene, *who):
    return [scene.world.get(each, Life).current for each in who]


def spell(scene, name, caster, target, **dice):
    scene.dice.script(**dice)
    cast(scene.run, caster, scene.catalog.get(Spell, f"netherworld:{name}"), target)


def test_a_level_6_party_has_its_classes_life(scene):
    assert life(scene, WARRIOR, CLERIC, ROGUE, WIZARD) == [12, 10, 9, 8]


def test_a_7_or_8_explodes_and_each_multiple_of_the_level_slays_a_minion(scene):
    skeletons = meet(scene, "skeletons", d6=[4, 4], d8=[7, 8, 3])
    attack(scene.run, WARRIOR, skeletons)
    assert life(scene, skeletons) == [10 - (18 + 6) // 6]


def test_a_natural_1_fails_a_defence_must_beat_the_level_and_a_natural_8_defends():
    assert not Throw(1, 20).reaches(2)
    assert [Throw(5, 7).defends(7), Throw(6, 8).defends(7), Throw(8, 9).defends(11)] == [False, True, True]


def test_the_odds_of_an_exploding_die():
    assert chance_to_reach(0, 9) == pytest.approx((7 / 8 + 1) / 8)
    assert chance_to_reach(9, 2) == pytest.approx(7 / 8)


def test_a_cleric_adds_the_level_against_the_undead_and_a_mace_1_against_skeletons(scene):
    skeletons = meet(scene, "skeletons", d6=[4, 4], d8=[5])
    attack(scene.run, CLERIC, skeletons)
    assert life(scene, skeletons) == [8]


def test_attacks_are_shared_evenly_and_those_left_over_go_to_the_hated(scene):
    foe_attacks(scene.run, meet(scene, "skeletons", d6=[2, 2], d8=[1] * 6))
    assert life(scene, WARRIOR, CLERIC, ROGUE, WIZARD) == [11, 7, 8, 7]


@pytest.mark.parametrize(("face", "stays"), [(2, False), (3, True)])
def test_minions_below_half_test_morale_once_and_burning_blood_needs_a_save(scene, face, stays):
    men = meet(scene, "salamandrine_men", d6=[1, 1, face], d8=[8, 7, 1, 1, 2, 2])
    attack(scene.run, WARRIOR, men)
    assert (life(scene, WARRIOR), standing(scene.run, Side.FOES)) == ([11], [men] * stays)


def test_a_botched_defence_sets_a_hero_on_fire_until_a_save_holds(scene):
    pyres = meet(scene, "doom_pyres", d6=[3], d8=[1, 3, 8, 1, 8, 1, 8, 1])
    foe_attacks(scene.run, pyres)
    assert (life(scene, WARRIOR), has_condition(scene.run, WARRIOR, "netherworld:on_fire")) == ([10], True)
    scene.dice.script(d8=[4])
    scene.play()
    assert not has_condition(scene.run, WARRIOR, "netherworld:on_fire")


def test_a_boss_below_half_loses_a_level_and_its_parts_fight_on(scene):
    spawn = meet(scene, "amorphous_spawn", d8=[1, 5, 5])
    scene.world.get(spawn, Life).current = 2
    attack(scene.run, WARRIOR, spawn)
    assert scene.world.get(spawn, Horde).level == 10
    scene.dice.script(d6=[3])
    attack(scene.run, WARRIOR, spawn)
    assert life(scene, *standing(scene.run, Side.FOES)) == [4]


def test_a_fireball_keeps_the_spawn_dead(scene):
    spawn = meet(scene, "amorphous_spawn", d8=[1])
    scene.world.get(spawn, Life).current = 1
    spell(scene, "fireball", WIZARD, spawn, d8=[5])
    assert standing(scene.run, Side.FOES) == []


def test_the_spells(scene):
    skeletons = meet(scene, "skeletons", d6=[6, 6])
    spell(scene, "fireball", WIZARD, skeletons, d8=[4])
    spell(scene, "lightning", WIZARD, skeletons, d8=[6])
    scene.world.get(WARRIOR, Life).current = 1
    spell(scene, "healing", CLERIC, WARRIOR, d6=[2])
    spell(scene, "protect", WIZARD, ROGUE)
    assert life(scene, skeletons, WARRIOR) == [14 - 4 - 1, 9]
    assert Modifiers(scene.run, ROGUE).bonus("defence_roll") == 6 + 1 + 1
    assert list(scene.world.get(WIZARD, Hero).spells.values()) == [3, 2, 0]


def test_one_answer_plays_the_partys_round_and_the_tension_die_brings_the_boss(scene):
    start_track(scene.run, "approach", "Approach", 4, repeats=False)
    meet(scene, "skeletons", d6=[1, 1], d8=[*[1] * 4, *[6] * 4, 2], d4=[2])
    assert scene.play("").kind == "combat_action"
    assert (current_fight(scene.run).round, len(standing(scene.run, Side.FOES))) == (2, 2)
    assert set(FIVE_SYSTEMS) < set(scene.run.campaign.systems)


def test_it_plays_with_the_other_game_absent():
    registry = registry_of("netherworld")
    report = simulate(registry, Trial(campaign="netherworld:skirmish", bot="random"), 0, 30)
    assert (report.errors, report.outcomes.keys() <= {"victory", "death"}) == ([], True)
    assert fight_in_arena(registry, "netherworld:skeletons", None, 20, "basic", 0).win_rate > 0.9
