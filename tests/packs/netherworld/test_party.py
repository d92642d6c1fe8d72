import pytest

from engine.api import FightResult, Setup, current_fight
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.entries.heroes import Gear, HeroClass
from packs.netherworld.rules.advancement import count_minion_fight, may_roll, roll_xp
from packs.netherworld.rules.combat import foe_attacks
from packs.netherworld.rules.equipment import can_use, in_slot
from packs.netherworld.rules.flight import can_flee, flee
from packs.netherworld.rules.management import party_offers
from packs.netherworld.rules.muster import make_party, recruit, refusal
from packs.netherworld.rules.party import fighters
from packs.netherworld.views.party import party_sheet
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, can, carry, do, face, gear, to_hit, wield
from tests.packs.netherworld.proofs import proves, proves_each


def classes(game):
    return [game.sheet(who).hero_class.removeprefix("netherworld:") for who in fighters(game.run)]


def pick(game, option_id, *answers):
    game.answer(*answers)
    next(act for option, act in party_offers(game.run) if option.id == option_id)()


def test_a_quick_party_has_two_skills_each_and_the_change_from_150_gold_each(game):
    make_party(game.run, Setup(name="Maud", quick=True))
    game.follow_agenda()
    party = fighters(game.run)
    assert [len(game.sheet(who).features) for who in party] == [2] * 4
    assert game.stores.gold == 600 - 4 * 105 - 8
    assert party_sheet(game.run).sections[0].title == "Maud"


def test_a_hero_is_made_by_hand_in_anothers_place(game):
    make_party(game.run, Setup())
    second, skills = fighters(game.run)[1], ("skill:netherworld:divine_smite", "skill:netherworld:gladiator")
    game.answer(f"change:{second}", "replace", "class:netherworld:paladin", "level:8", *skills, "Ysolde")
    game.answer("hire", "class:netherworld:guide", "set_out")
    game.dice(d6=[4])
    game.follow_agenda()
    paladin = fighters(game.run)[1]
    assert classes(game) == ["warrior", "paladin", "rogue", "wizard", "guide"]
    assert (game.run.name(paladin), game.life(paladin), game.stores.gold) == ("Ysolde", [14], 172 + 4 - 60)
    assert "healing_potion" in gear(game, paladin)


@pytest.mark.parametrize(
    ("present", "newcomer", "refused"),
    [
        ("paladin", "demonologist", True),
        ("demonologist", "elf", True),
        ("dwarf", "man_at_arms", True),
        ("paladin", "cambion", False),
    ],
)
def test_who_will_not_travel_with_whom(game, present, newcomer, refused):
    game.hero(present)
    assert bool(refusal(game.run, game.run.catalog.get(HeroClass, full(newcomer)))) == refused


def test_an_ally_marches_behind_the_heroes_and_ahead_of_the_retainers(game):
    game.hero()
    recruit(game.run, full("guide"))
    game.scene.apply({"do": "recruit", "hero_class": "dwarf"}, fighters(game.run)[0])
    assert classes(game) == ["warrior", "dwarf", "guide"]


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
    assert (can(game, who, "peace"), gear(game, who)[3:]) == (set(), ["bandage", "healing_potion"])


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


def test_a_bow_shoots_before_the_melee_costs_a_turn_to_put_by_and_is_taken_up_again(game):
    archer = wield(game, game.hero(), "bow")
    face(game, life=2)
    game.answer("", "")
    game.dice(d8=[2, 4, 2])
    game.settle()
    assert (game.life(archer), in_slot(game.run, archer, "weapon").name) == ([12], "Bow")


@proves("class", "spear_carrier")
def test_with_a_spear_carrier_changing_weapons_is_free(game):
    wield(game, game.hero(), "bow")
    game.hero("spear_carrier", 0)
    face(game, life=2)
    game.answer("")
    game.dice(d8=[2, 2])
    game.settle()
    assert current_fight(game.run) is None


def test_in_a_corridor_two_fight_two_and_the_rear_can_only_shoot(game):
    party = game.party()
    wield(game, party[3], "sling")
    foe = face(game, level=9, terms=Meeting(corridor=True))
    game.answer("")
    game.dice(d8=[1, 3, 1, 1, 1, 1])
    game.settle(until=lambda: current_fight(game.run).round == 2)
    assert game.life(foe, *party) == [19, 11, 9, 9, 8]


def test_an_ambush_in_a_corridor_falls_on_the_rear_and_shields_do_not_count(game):
    party = [game.hero() for _ in range(4)]
    foe = face(game, terms=Meeting(corridor=True, ambush=True))
    current_fight(game.run).round = 1
    game.dice(d8=[4, 5])
    foe_attacks(game.run, foe)
    assert game.life(*party) == [12, 12, 11, 12]


@pytest.mark.parametrize(("withdrawing", "life"), [(False, 10), (True, 12)])
def test_each_foe_attacks_those_who_leave_once(game, withdrawing, life):
    who = game.hero()
    face(game, life=2)
    game.dice(d8=[3, 4])
    flee(game.run, withdrawing=withdrawing)
    assert (game.life(who), current_fight(game.run).result) == ([life], FightResult.FLED)


def test_a_paladin_stays_when_the_party_flees_and_the_rest_get_away_if_the_paladin_falls(game):
    paladin, warrior = game.hero("paladin"), game.hero()
    face(game, "boss")
    game.dice(d8=[6])
    flee(game.run)
    assert (fighters(game.run), can_flee(game.run)) == ([paladin], False)
    game.scene.apply("slay", paladin)
    assert (fighters(game.run), current_fight(game.run).result) == ([warrior], FightResult.FLED)


def test_a_paladin_leaves_when_all_are_below_half_and_no_healing_is_left(game):
    paladin = game.hero("paladin")
    face(game)
    for _ in range(7):
        game.set_life(paladin, 4)
        assert not can_flee(game.run)
        do(game, paladin, "lay_on_hands")
    assert can_flee(game.run)
