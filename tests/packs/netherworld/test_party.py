"""Between fights: gear, marching order and levels."""

from typing import get_args

import pytest
from attrs import fields_dict

from packs.netherworld.components.party import Store, Stores
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.rules.advancement import count_minion_fight, lose_level, may_roll, roll_xp
from packs.netherworld.rules.equipment import can_use, in_slot
from packs.netherworld.rules.management import party_offers
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.stores import STORE_NAMES
from packs.netherworld.views.party import USES
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, can, carry, do, expert, face, to_hit, wield
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.purposes import carried


def pick(game, option_id, *answers):
    game.answer(*answers)
    next(act for option, act in party_offers(game.run) if option.id == option_id)()


@pytest.mark.parametrize(
    ("hero_class", "allowed"),
    [("demonologist", ["sword", "dagger"]), ("cambion", ["sword", "mace", "dagger", "maul", "shield"])],
)
def test_what_a_class_may_use(game, hero_class, allowed):
    who, arms = game.hero(hero_class), ("sword", "mace", "dagger", "maul", "bow", "sling", "shield")
    assert [
        each for each in arms if can_use(game.run, who, game.run.catalog.get(Gear, full(each)))
    ] == allowed


@proves_each(
    "gear",
    {
        "dagger": (-1, 0),
        "cudgel": (-1, 0),
        "sling": (-1, 0),
        "greatsword": (1, 0),
        "maul": (1, 0),
        "shield": (-2, 1),
        "light_armour": (-2, 1),
        "heavy_armour": (-2, 2),
    },
)
def test_what_arms_add_to_attack_and_defence(game, key, case):
    who = game.hero()
    game.sheet(who).kit.clear()
    wield(game, who, key)
    assert (to_hit(game, who, face(game)) - 6, bonus(game, who, "defence")) == case


@proves("gear", "rope")
def test_one_rope_helps_everyone_climb_and_heavy_armour_hinders(game):
    warrior, wizard = game.hero(), game.hero("wizard")
    for who in (warrior, wizard):
        carry(game, who, "rope")
    assert [bonus(game, who, "save", None, "climbing") for who in (warrior, wizard)] == [-1, 1]


@proves("gear", "bandage", "healing_potion")
def test_one_bandage_and_one_potion_an_adventure(game):
    who = game.hero()
    game.scene.apply({"do": "give", "gear": "bandage", "amount": 2}, who)
    game.scene.apply({"do": "give", "gear": "healing_potion", "amount": 2}, who)
    game.set_life(who, 1)
    pick(game, "party:use", f"use:bind_a_wound:{who}:by:{who}")
    assert game.life(who) == [2]
    do(game, who, "drink_a_healing_potion")
    assert game.life(who) == [12]
    game.set_life(who, 1)
    assert (can(game, who, "peace"), carried(game, who)[3:]) == (set(), ["bandage", "healing_potion"])


@proves("gear", "holy_water")
def test_holy_water_wounds_a_demon(game):
    who, demon = game.hero(), face(game, "boss", "demon")
    carry(game, who, "holy_water")
    do(game, who, "holy_water", demon)
    assert (game.life(demon), can(game, who)) == ([19], set())


def test_gear_changes_hands_and_the_marching_order_changes(game):
    warrior, wizard = game.hero(), game.hero("wizard")
    maul = carry(game, wizard, "maul")
    pick(game, "party:gear", f"hero:{wizard}", f"kit:{maul.id}", f"give:{warrior}")
    pick(game, "party:gear", f"hero:{warrior}", f"kit:{maul.id}", "ready")
    pick(game, "party:order", f"hero:{wizard}")
    assert (in_slot(game.run, warrior, "weapon").name, in_slot(game.run, warrior, "shield")) == ("Maul", None)
    assert fighters(game.run) == [wizard, warrior]


def test_going_back_from_the_marching_order_leaves_it_as_it_was(game):
    party = [game.hero(), game.hero("wizard"), game.hero("rogue")]
    pick(game, "party:order", f"hero:{party[2]}", "back")
    assert fighters(game.run) == party


def test_an_xp_roll_must_beat_the_level_and_is_not_the_same_heros_twice_running(game):
    warrior, wizard = game.hero(), game.hero("wizard")
    game.stores.xp_rolls = 2
    game.dice(d8=[4, 5])
    pick(game, "party:xp", f"hero:{warrior}")
    assert may_roll(game.run) == [wizard]
    pick(game, "party:xp", f"hero:{wizard}", "level", "spell:netherworld:escape")
    assert (game.life(warrior, wizard), game.sheet(wizard).spells[full("escape")]) == ([12, 9], 1)
    assert game.stores.xp_rolls == 0


def test_level_9_is_the_last_and_ten_minion_fights_give_a_roll(game):
    who = game.hero(level=9)
    for _ in range(19):
        count_minion_fight(game.run)
    assert game.stores.xp_rolls == 1
    game.dice(d8=[7])
    game.answer("")
    roll_xp(game.run, who)
    assert (game.sheet(who).level, len(game.sheet(who).features)) == (9, 1)
    assert game.scene.log.endswith("learns Withstand Pain.")


def test_a_hero_drained_below_their_madness_walks_off_and_leaves_no_body_to_raise(game):
    wizard, warrior = expert(game, "wizard", "lesser_necromancy"), game.hero()
    game.sheet(warrior).madness = 6
    lose_level(game.run, warrior)
    assert (fighters(game.run), can(game, wizard, "peace")) == ([wizard], set())


def test_every_store_has_a_field_a_name_and_a_use():
    assert set(get_args(Store)) == set(fields_dict(Stores)) == set(STORE_NAMES) == set(USES)


def test_one_spell_and_one_foe_are_told_in_the_singular(game):
    game.sheet(game.hero("wizard")).spells = {full("sleep"): 1}
    game.fight("skeletons", 1)
    assert game.run.view().status.sections[0].rows[1].value == "1 spell"
    assert "One of the Skeletons!" in game.scene.log
