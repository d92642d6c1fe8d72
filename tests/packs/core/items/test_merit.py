"""Which things the menus mark as better."""

import pytest

from packs.core.components.things import Enchantment
from packs.core.rules.belongings import make
from packs.core.rules.equipment import weapon_of
from packs.core.rules.merit import Appraisal
from tests.packs.core.items.kit import enchanted, in_pack, magic, names, offered, wear


@pytest.mark.parametrize(
    ("gear", "item", "sign"),
    [
        ((), "cudgel", 1),
        (("cudgel",), "cudgel", 0),
        (("cudgel",), "harpoon", -1),
        (("cudgel",), "great_cudgel", -1),
        (("cudgel",), "wall_shield", -1),
        (("cudgel",), "light_greaves", 1),
        (("cudgel", "full_plate"), "thick_cloth_torso", -1),
        (("cudgel",), "backpack", 1),
        (("cudgel",), "ring_of_the_arcane_storm", 1),
        (("cudgel",), "ration", 0),
    ],
)
def test_merit_weighs_skill_armour_and_the_need_for_light(game, gear, item, sign):
    hero = game.hero(*gear, polearms=10)
    game.explore()
    before = names(game, hero)
    merit = Appraisal(game.run, hero).merit(make(game.run, f"core:{item}"))
    assert ((merit > 0) - (merit < 0), names(game, hero)) == (sign, before)


def test_merit_knows_nothing_of_unattuned_magic(game):
    hero = game.hero("flail")
    assert Appraisal(game.run, hero).merit(magic(game, hero, "flail", 3)) == 0
    assert Appraisal(game.run, hero).merit(enchanted(game, hero, "flail", "force")) > 0


def test_the_merit_of_what_is_worn_is_what_its_loss_would_cost(game):
    hero = game.hero()
    greaves = game.give(hero, "light_greaves")
    gain = Appraisal(game.run, hero).merit(greaves)
    assert Appraisal(game.run, hero).merit(wear(game, hero, greaves)) == pytest.approx(gain)


def test_the_pack_marks_upgrades(game):
    hero = game.hero("flail", polearms=10)
    cudgel, harpoon = game.give(hero, "cudgel"), game.give(hero, "harpoon")
    in_pack(game, hero, "back")
    assert [offered(game)[f"item:{thing.id}"].note for thing in (cudgel, harpoon)] == ["better", ""]


@pytest.mark.parametrize(("skill", "is_better"), [(0, False), (80, True)])
def test_a_plain_weapon_is_better_than_fists_only_in_skilled_hands(game, skill, is_better):
    hero = game.hero(blunt_weapons=skill, unarmed_combat=40)
    assert Appraisal(game.run, hero).is_upgrade(game.give(hero, "cudgel")) is is_better


@pytest.mark.parametrize(("light", "is_better"), [("torch", False), (None, True)])
def test_a_candle_is_better_only_than_the_dark(game, light, is_better):
    hero = game.hero()
    game.explore(light=light)
    assert Appraisal(game.run, hero).is_upgrade(game.give(hero, "candle")) is is_better


@pytest.mark.parametrize("rare", [Enchantment("core:bane", "humanoid", 3), Enchantment("core:first_blood")])
def test_damage_that_few_blows_have_does_not_outweigh_damage_that_all_have(game, rare):
    hero = game.hero()
    wear(game, hero, enchanted(game, hero, "flail", "force"))
    assert not Appraisal(game.run, hero).is_upgrade(
        magic(game, hero, "flail", attuned=True, enchantments=(rare,))
    )


def test_a_pouch_is_better_whatever_the_skills(game):
    heroes = [game.hero("cudgel", dodge=skill, blunt_weapons=skill + 3) for skill in range(10, 80, 3)]
    assert all(Appraisal(game.run, hero).is_upgrade(make(game.run, "core:pouch")) for hero in heroes)


@pytest.mark.parametrize("spare", ["mace", "cudgel"])
def test_a_spare_weapon_is_better_than_one_that_is_out_of_reach(game, spare):
    hero, _ = game.duel("test:dummy", "cudgel")
    game.inflict(hero, "weapon_dropped")
    assert Appraisal(game.run, hero).is_upgrade(game.give(hero, spare))
    assert (game.conditions(hero), weapon_of(game.run, hero)) == ({"weapon_dropped": 1}, None)
