"""Odd actions as they fall out over whole turns, and when several foes or survivors are in the room."""

import pytest

from engine.api import DECLINE, Side, current_fight, kill
from packs.core.components.combatants import RoundTally
from packs.core.rules.people import look
from packs.core.rules.powers import can_be_harmed
from packs.core.views.cards import foe_cards
from tests.packs.core.creatures.probes import against
from tests.packs.core.harness import FAIL, HIT, LEG, PASS

TAUNT = """
[mastery.heckler]
name = "Heckler"

[ability.taunt]
name = "Taunt"
mastery = "heckler"
tier = 1
action = "standard"
targets = "one"
effects = [{ do = "inflict", condition = "core:dazed", rounds = 1 }]
"""


def pack_of_two(game, creature):
    hero, foes = game.hero(), [game.foe(creature) for _ in range(2)]
    for number, foe in enumerate(foes, 1):
        look(game.run, foe).name += f" {number}"
    game.fight(*foes)
    return hero, *foes


def test_an_infusion_goes_into_the_sirens_next_magical_attack_and_no_further(game):
    hero, foe = game.duel("siren_of_the_venomous_cloud")
    game.dice(d6=[6, 3], d100=[PASS])
    game.take_turn(foe)
    assert (game.lost(hero), game.conditions(foe)) == (0, {"toxic_infusion": 1})
    game.dice(d6=[3, *[6] * 4, 3, 6, 6], d100=[FAIL, FAIL])
    game.take_turn(foe)
    assert (game.lost(hero), game.conditions(foe)) == (8 + 4, {})


def test_gorehoofs_frenzy_serves_the_rest_of_his_turn_and_costs_him_until_the_next(game):
    hero, foe = against(game, "gorehoof")
    game.dice(d6=[3, 1, 6, 4], d100=[91, 98], d20=[LEG], d10=[9], d4=[1, 1])
    game.take_turn(foe)
    assert game.lost(hero) == 3 + 2
    game.dice(d100=HIT, d20=[LEG], d4=[4])
    assert game.attack(hero, foe).dealt == 2
    game.dice(d6=[4] * 3, d4=[1] * 6)
    game.take_turn(foe)
    assert game.conditions(foe) == {}


def test_a_tracker_is_not_frenzied_by_wounding_one_who_had_no_toughness_left(game):
    first, second, foe = game.hero(), game.hero(), game.foe("blood_tracker")
    game.fight(foe).targeted = [second] * 5
    game.set(first, toughness=0)
    game.dice(d6=[3, 4], d100=HIT, d20=[LEG], d8=[8])
    game.take_turn(foe)
    game.take_turn(foe)
    assert (game.lost(second), game.conditions(foe)) == (0, {"scent_of_blood": 1})


def test_a_trackers_bite_gains_its_damage_by_level_once(game):
    hero, foe = game.hero(), game.foe("blood_tracker", level=6)
    game.fight(foe)
    game.dice(d100=[*HIT, FAIL], d20=[LEG], d6=[6], d4=[4, 4])
    game.act(foe, "Bite")
    assert game.lost(hero) == 2 + 1 + 1


@pytest.mark.parametrize(("faded", "dazed"), [(False, True), (True, False)])
def test_a_faded_skull_ignores_a_plain_ability_that_makes_no_attack(game, faded, dazed):
    game.scene.define(TAUNT)
    hero, foe = game.duel("spectral_skull", masteries={"test:heckler": 1})
    if faded:
        game.act(foe, "Ethereal Fade")
    game.use(hero, "test:taunt", foe)
    assert ("dazed" in game.conditions(foe)) == dazed


def test_a_spell_still_reaches_a_faded_skull(game):
    hero, foe = game.duel("spectral_skull", masteries={"hexmancer": 3})
    game.act(foe, "Ethereal Fade")
    game.dice(d100=[FAIL])
    game.use(hero, "mind_curse", foe)
    assert "stunned" in game.conditions(foe)


@pytest.mark.parametrize(
    ("slain", "left"),
    [(0, {"entangled", "held_by_foe"}), (1, {"entangled", "held_by_foe", "deadly_embrace"})],
)
def test_each_walkers_grip_ends_with_that_walker(game, slain, left):
    hero, *walkers = pack_of_two(game, "rot_walkers")
    game.dice(d100=[FAIL, *HIT, FAIL], d20=[LEG], d4=[1])
    game.act(walkers[0], "Deadly Embrace")
    game.act(walkers[1], "Hooked Claw")
    kill(game.run, walkers[slain], "Test")
    assert set(game.conditions(hero)) == left
    kill(game.run, walkers[1 - slain], "Test")
    assert game.conditions(hero) == {}


def test_each_walker_has_an_aura_of_its_own(game):
    hero, *walkers = pack_of_two(game, "rot_walkers")
    for walker in walkers:
        game.act(walker, "Festering Aura")
    game.dice(d100=[FAIL] * 3, d6=[6] * 3)
    game.fire("turn_start", hero)
    kill(game.run, walkers[1], "Test")
    game.fire("turn_start", hero)
    assert game.lost(hero) == 6


def test_a_vine_stays_underground_until_its_own_preys_turn(game):
    first, *vines = pack_of_two(game, "hooked_vine")
    second = game.hero()
    current_fight(game.run).targeted = [second]
    game.act(vines[0], "Underground Ambush")
    current_fight(game.run).targeted = [first]
    game.act(vines[1], "Underground Ambush")
    game.dice(d100=[PASS])
    game.fire("turn_start", first)
    assert can_be_harmed(game.run, first) == vines[:1]


def test_a_second_embrace_of_hell_does_not_lengthen_the_first(game):
    first, second, foe = game.hero(), game.hero(), game.foe("pyroclastic_possessor")
    fight = game.fight(foe)
    for spared in (second, first):
        fight.targeted = [spared]
        game.dice(d6=[6, 5, 5], d100=[FAIL], d8=[1, 1])
        game.take_turn(foe)
    assert ["entangled" in game.conditions(hero) for hero in (first, second)] == [False, True]


def test_a_guard_slain_by_a_riposte_starts_no_second_attack(game):
    hero, foe = game.duel("withered_crypt_guards", masteries={"bulwark": 1})
    game.set(foe, health=1)
    game.answer(DECLINE)
    game.dice(d100=[98, 12], d10=[5], d4=[4])
    game.act(foe, "Relentless Assault")
    assert (game.alive(foe), game.lost(hero)) == (False, 0)


def threat(game):
    return [line.text for line in foe_cards(game.run)[0].lines if line.text.startswith("hits")]


def test_a_card_gives_the_chance_of_a_physical_attack(game):
    """A Combat Skill of 30 and the attacker's 10, against someone who cannot defend."""
    game.scene.define('[condition.open]\nname = "Open"\nmodifiers = ["cannot_defend"]')
    hero, _ = game.duel("tomb_crawler")
    game.inflict(hero, "test:open")
    assert threat(game) == ["hits you 40%"]


def test_a_card_gives_the_chance_of_its_spells_for_a_foe_with_magic_alone(game):
    game.duel("death_sage")
    assert threat(game) == ["hits you 40-80%"]


def test_a_card_counts_earlier_reactions_only_for_a_foe_that_has_yet_to_act(game):
    hero, foe = game.duel("tomb_crawler", first=Side.FOES)
    fresh = threat(game)
    game.world.put(hero, RoundTally(reactions=1))
    assert threat(game) == fresh
    current_fight(game.run).waiting = [foe]
    assert threat(game) != fresh


def test_a_card_tells_of_the_overseers_influence(game):
    game.duel("tomb_crawler")
    game.explore(influence="skilled")
    details = [line.text for line in foe_cards(game.run)[0].details]
    assert "From the Overseer (Skilled): +10 Combat Skill." in details
