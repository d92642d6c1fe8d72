"""The Abilities that several Masteries have in the same shape."""

import pytest

from engine.api import kill
from packs.core.modifiers.flags import SeesInDark
from packs.core.rules.companions import summon
from packs.core.rules.light import is_lit, update_darkness
from packs.core.rules.power_offers import release_offers
from tests.packs.core.harness import FAIL, HIT, LEG, PASS
from tests.packs.core.masteries.scenes import adept, make_vulnerable, odds, party, taken
from tests.packs.core.proofs import proves, proves_each

# The Mastery, the faces, the type, and what the Damage Dealt table makes of the faces.
BOLTS = {
    "infernal_flame": ("abyssal_reaver", {"d6": [5], "d4": [2]}, "infernal", 3),
    "soul_harvest": ("abyssal_reaver", {"d6": [5, 6]}, "infernal", 4),
    "arcane_missiles": ("arcanist", {"d4": [4]}, "arcane", 1),
    "arcane_bolt": ("arcanist", {"d10": [10, 8]}, "arcane", 7),
    "sacred_flames": ("emissary", {"d10": [10, 8, 5]}, "sacred", 9),
    "frost_bolt": ("frostweaver", {"d8": [7]}, "cold", 3),
    "ice_nova": ("frostweaver", {"d6": [4]}, "cold", 2),
    "life_force_drain": ("hexmancer", {"d4": [1, 2, 4]}, "necrotic", 2),
    "charge": ("wrathspawn", {"d6": [5, 2]}, "blunt", 3),
    "purifying_flames": ("zealot", {"d10": [9, 2]}, "fire", 4),
    "divine_will": ("zealot", {"d4": [4]}, "psychic", 2),
}


@proves_each("ability", BOLTS)
def test_a_damaging_spell_rolls_its_dice_unless_it_is_resisted(game, key, case):
    mastery, faces, kind, damage = case
    hero, foe = adept(game, mastery)
    make_vulnerable(game, foe, kind)
    game.dice(d100=[PASS, FAIL], **faces)
    game.use(hero, key, foe)
    assert game.lost(foe) == 0
    game.use(hero, key, foe)
    assert game.lost(foe) == 2 * damage


@pytest.mark.parametrize(
    ("mastery", "spell", "faces"),
    [("arcanist", "arcane_missiles", {"d4": [2] * 3}), ("frostweaver", "ice_nova", {"d6": [1] * 3})],
)
def test_a_spreading_spell_reaches_half_the_level_rounded_up(game, mastery, spell, faces):
    hero, *foes = adept(game, mastery, foes=4, level=5)
    game.dice(d100=[FAIL] * 3, **faces)
    game.use(hero, spell, foes[3])
    assert [game.lost(foe) for foe in foes] == [1, 1, 0, 1]


def test_a_spells_odds_are_the_chance_to_get_through_and_the_mean_against_one_target(game):
    hero, foe = adept(game, "frostweaver")
    found = odds(game, hero, "frost_bolt", foe)
    assert (found.chance, found.damage) == pytest.approx((0.7, 0.7 * (1 + 1 + 1 + 2 + 2 + 2 + 3 + 3) / 8))


IMBUED = {
    "infernal_weapon": ("abyssal_reaver", 5, {"d6": [5], "d4": [2]}, "infernal", 1 + 2 * 2),
    "weapon_infusion": ("stormbrand", 4, {"d4": [2, 4]}, "air", 1 + 2 * 1),
    "sacred_weapon": ("zealot", 5, {"d4": [2, 4]}, "sacred", 1 + 2 * 1),
}


@proves_each("ability", IMBUED)
def test_an_imbued_weapon_adds_its_die_while_the_aether_is_reserved(game, key, case):
    mastery, cost, faces, kind, damage = case
    hero, foe = adept(game, mastery)
    make_vulnerable(game, foe, kind)
    game.use(hero, key)
    game.dice(d100=HIT, d20=[LEG], **faces)
    game.attack(hero, foe)
    assert (game.lost(foe), game.maximum(hero, "aether")) == (damage, 20 - cost)
    assert not game.can_use(hero, key)


@proves("ability", "night_vision")
def test_galea_keeps_up_night_vision_and_her_pool_of_25_becomes_20(game):
    galea = game.hero(name="Galea", masteries={"umbra_phantom": 1}, aether=25)
    game.explore(light=None)
    game.use(galea, "night_vision")
    assert (game.pool(galea, "aether"), game.maximum(galea, "aether")) == (20, 20)
    assert game.modifiers(galea).has(SeesInDark)
    ((_, let_go),) = release_offers(game.run, galea)
    let_go()
    assert (game.pool(galea, "aether"), game.maximum(galea, "aether")) == (20, 25)
    assert not game.modifiers(galea).has(SeesInDark)


@proves("ability", "light_creation")
def test_light_creation_needs_no_flame(game):
    hero = game.hero(masteries={"arcanist": 3})
    game.explore(light=None)
    assert not is_lit(game.run)
    game.use(hero, "light_creation")
    assert (is_lit(game.run), game.maximum(hero, "aether")) == (True, 15)


# The Mastery; Health, Magic Resistance, Endurance and Combat Skill; what 4 points of each type take off.
SUMMONS = {
    "summon_arcane_companion": ("arcanist", [30, 40, 30, 60], {"arcane": -4, "slashing": 0, "fire": 4}),
    "summon_fire_elemental": ("flamecaster", [20, 40, 40, 60], {"fire": -4, "water": 8}),
    "summon_frost_elemental": ("frostweaver", [15, 40, 60, 60], {"cold": -4, "fire": 8}),
    "raise_skeleton": (
        "gravecaller",
        [10, 20, 30, 40],
        {"necrotic": -4, "piercing": 2, "sacred": 8, "blunt": 8},
    ),
    "raise_specter": ("gravecaller", [20, 60, 30, 60], {"necrotic": -4, "sacred": 8, "blunt": 0, "cold": 4}),
}


@proves_each("ability", SUMMONS)
def test_a_summons_has_its_printed_stat_line(game, key, case):
    mastery, (health, *scores), natures = case
    hero = game.hero(masteries={mastery: 4})
    kill(game.run, game.foe(), "Test")
    game.use(hero, key)
    _, servant = party(game)
    assert game.pool(servant, "health") == health
    assert [game.score(servant, stat) for stat in ("magic_resistance", "endurance", "combat_skill")] == scores
    for kind, loss in natures.items():
        game.set(servant, health=health - 4 * (loss < 0))
        assert taken(game, servant, kind) == loss


BLOWS = {
    "arcane_companion/Pulse": ({"d10": [10]}, "arcane", 4),
    "fire_elemental/Flame": ({"d6": [5, 2]}, "fire", 3),
    "frost_elemental/Frost": ({"d6": [5, 2]}, "cold", 3),
    "raised_skeleton/Slash": ({"d6": [5]}, "slashing", 2),
    "raised_specter/Touch": ({"d10": [8]}, "psychic", 3),
}


@proves_each("creature", BLOWS)
def test_a_summons_deals_its_printed_damage(game, key, case):
    (creature, action), (faces, kind, damage) = key.split("/"), case
    hero, foe = game.duel()
    make_vulnerable(game, foe, kind)
    servant = summon(game.run, hero, f"core:{creature}")
    game.dice(d100=HIT, d20=[LEG], **faces)
    game.act(servant, action)
    assert game.lost(foe) == 2 * damage


def test_a_fourth_companion_means_dismissing_one(game):
    hero = game.hero()
    first, second, third = (summon(game.run, hero, "core:raised_skeleton") for _ in range(3))
    game.answer(f"companion:{second}")
    fourth = summon(game.run, hero, "core:fire_elemental")
    assert party(game) == [hero, first, third, fourth]


STUNS = {
    "kidney_shot": ("brawler", {}, 2),
    "shield_bash": ("bulwark", {"d4": [3]}, 3),
    "undermine": ("duskblade", {"d4": [4]}, 4),
}


@proves_each("ability", STUNS)
def test_a_stunning_strike_needs_a_hit_and_deals_no_damage(game, key, case):
    mastery, faces, rounds = case
    hero, foe = adept(game, mastery, "buckler")
    game.dice(d100=[98, 97, *HIT], **faces)
    game.use(hero, key, foe)
    assert game.conditions(foe) == {}
    game.use(hero, key, foe)
    assert (game.duration(foe, "stunned"), game.lost(foe)) == (("turn", rounds), 0)


def test_night_vision_keeps_the_dark_from_its_user_alone(game):
    seer, friend = game.hero(masteries={"umbra_phantom": 1}), game.hero()
    game.explore(light=None)
    game.use(seer, "night_vision")
    update_darkness(game.run)
    assert (game.conditions(seer), game.conditions(friend)) == ({}, {"darkness": 1})


def test_the_player_picks_whom_a_spell_spreads_to_among_foes_that_differ(game):
    hero, *foes = adept(game, "arcanist", foes=5, level=5)
    game.set(foes[1], health=40)
    game.set(foes[2], health=30)
    game.answer(f"foe:{foes[4]}", f"foe:{foes[1]}")
    game.dice(d100=[FAIL] * 3, d4=[2] * 3)
    game.use(hero, "arcane_missiles", foes[0])
    assert [game.pool(foe, "health") for foe in foes] == [49, 39, 30, 50, 49]
