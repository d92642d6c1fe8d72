"""The Blasphemous Ones, their gifts, and possession."""

import pytest

from engine.api import Context, Modifiers, current_fight, fire, kill
from packs.netherworld.components.blasphemous import Abomination, Gifted, Possessed
from packs.netherworld.components.heroes import Grudge
from packs.netherworld.components.meetings import Horde
from packs.netherworld.entries.natures import Hates
from packs.netherworld.rules import land
from packs.netherworld.rules.blasphemous import pantheon
from packs.netherworld.rules.combat import attack, defend, wound_foe
from packs.netherworld.rules.gifts import bestow, the_relentless_rise
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.homecoming import come_home
from packs.netherworld.rules.lots import draw_lot
from packs.netherworld.rules.meetings import meeting, open_meeting
from packs.netherworld.rules.party import change_madness, heroes, times_done, wound_hero
from packs.netherworld.rules.rolls import save
from packs.netherworld.vocabulary.blasphemous import blasphemous_hoard
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, can, carry, do, face, gear, stat, to_hit
from tests.packs.netherworld.outdoors import stand_in
from tests.packs.netherworld.proofs import proves, proves_each


def known(game, *powers, names=("shoaag", "thar", "yil")):
    it = Abomination([*map(full, names)], [*map(full, powers)], level=8, life=10, attacks=1)
    pantheon(game.run).known.append(it)
    return it


def summon(game, *powers, d6=(), **dice):
    """One of level 8 and 10 life, with just these powers."""
    known(game, *powers)
    pantheon(game.run).expected = len(pantheon(game.run).known) - 1
    return game.fight("blasphemous_one", d3=[1], d6=[1, *d6], **dice)


def hurt(game, foe, who, amount, *tags):
    wound_foe(game.run, foe, Harm(amount, tags), who)


def horde(game, foe):
    return game.world.get(foe, Horde)


def gifted(game, gift, hero_class="warrior"):
    who = game.hero(hero_class)
    game.sheet(who).features.append(("gift", full(gift)))
    return who


@proves_each(
    "foe",
    {
        "blasphemous_one": ("Shoaãag-Mogron-Thogoth", 9, 1),
        "fourfold_blasphemous_one": ("Shoaãag-Mogron-Thogoth-Yil", 9, 1),
        "lesser_blasphemous_one": ("Shoaãag-Mogron", 9, 1),
        "scrawny_abomination": ("Shoaãag-Mogron", 7, 2),
    },
)
def test_the_dice_name_it(game, key, case):
    game.hero()
    foe = game.fight(key, d3=[2], d6=[4, 5, 6, *[1, 1, 3][: case[0].count("-")]])
    assert (game.run.name(foe), horde(game, foe).level, horde(game, foe).attacks) == case
    assert game.life(foe) == [12]


@proves("table", "mountains/12")
def test_the_runt_lives_in_the_mountains(game):
    game.hero()
    game.dice(d3=[1], d6=[1, 5, 6, 1])
    game.row("mountains", 12)
    assert [horde(game, foe).level for foe in game.foes()] == [6]


def test_gurgun_and_azach_roll_twice_and_gurgun_again_adds_a_level(game):
    game.hero()
    foe = game.fight("blasphemous_one", d3=[1, 3], d2=[2], d6=[1, 6, 6, 3, 6, 6, 2, 3, 1])
    it = horde(game, foe)
    assert (it.level, it.attacks) == (9, 3)
    assert it.powers == [*map(full, ("obscenity", "void_voice", "acid_blood", "deathless"))]


@pytest.mark.parametrize(("tags", "back_on", "lairs"), [((), 13, 1), (("demonic",), 0, 0)])
def test_it_stays_on_the_map_and_reforms_unless_a_demonic_weapon_slays_it(game, tags, back_on, lairs):
    warrior = game.hero()
    stand_in(game, "plateau")
    foe = game.fight("blasphemous_one", d3=[1], d6=[1, 5, 6, 1, 1, *[3, 4] * lairs])
    hurt(game, foe, warrior, 9, *tags)
    assert (pantheon(game.run).known[0].back_on, len(land.here(game.run).landmarks)) == (back_on, lairs)
    assert (pantheon(game.run).hearts, times_done(game.run, "slew a blasphemous one")) == ([0], 1)


def test_the_one_that_lives_in_a_hex_is_met_there_again(game):
    game.hero()
    stand_in(game, "plateau")
    known(game).at = land.here(game.run).at
    foe = game.fight("blasphemous_one", d3=[3], d6=[6])
    assert (game.run.name(foe), horde(game, foe).level, game.life(foe)) == ("Shoaãag-Thar-Yil", 8, [10])


@proves_each(
    "power",
    {
        "unburning": "fire",
        "earthed": "lightning",
        "unspellable": "spell",
        "uncrushable": "crushing",
        "uncuttable": "slashing",
    },
)
def test_ozoogs_immunities(game, key, case):
    warrior, foe = game.hero(), summon(game, key)
    hurt(game, foe, warrior, 2, case)
    hurt(game, foe, warrior, 1)
    assert game.life(foe) == [9]


@proves_each(
    "power",
    {
        "hates_casters": "wizard",
        "hates_salamandrines": "dwarf",
        "hates_the_innocent": "halfling",
        "hates_rogues": "rogue",
        "hates_the_wicked": "cleric",
        "hates_cube_bearers": "warrior",
        "hates_the_great": "barbarian",
    },
)
def test_hatreds(game, key, case):
    party = {each: game.hero(each) for each in ("warrior", "wizard", "dwarf", "halfling", "rogue", "cleric")}
    party["barbarian"], game.stores.soul_cubes = game.hero("barbarian", 8), 1
    for name, who in party.items():
        game.sheet(who).madness = {"halfling": 0, "cleric": 4}.get(name, 3)
    game.sheet(party["dwarf"]).features.append(("power", full("salamandrine")))
    foe = summon(game, key)
    assert [name for name, who in party.items() if Modifiers(game.run, foe, who).has(Hates)] == [case]


@proves("power", "endless_young")
def test_nggurath_spills_vermin_and_curses_its_hoard(game):
    warrior, foe = game.hero(), summon(game, "endless_young")
    game.dice(d3=[1], d6=[1, 1], d8=[6, 6])
    hurt(game, foe, warrior, 10)
    assert [horde(game, each).foe for each in game.foes()] == [full("shredded_souls")]
    assert pantheon(game.run).hoard.cursed


def test_whoever_takes_a_cursed_hoard_saves_at_6(game):
    warrior, foe = game.hero(), summon(game)
    hurt(game, foe, warrior, 10)
    pantheon(game.run).hoard.cursed = True
    game.answer("accept")
    game.dice(d8=[5], d6=[1, 1, 1, 1])
    blasphemous_hoard().apply(Context(game.run, warrior, warrior))
    assert (game.conditions(warrior), game.stores.necros) == ({"hoard_curse": 1}, 10)


@proves("power", "obscenity")
@proves("condition", "scandalised", "transfixed")
def test_sloatsh_paralyses_for_the_next_turn(game):
    warrior, foe = game.hero(), summon(game, "obscenity")
    fire(game.run, "fight_start", foe)
    game.answer("pass")
    game.dice(d8=[3, 4])
    game.settle(until=lambda: game.life(warrior) == [11])
    assert "transfixed" in game.conditions(warrior)
    game.settle(until=lambda: "transfixed" not in game.conditions(warrior))
    assert current_fight(game.run).round == 2


@proves("power", "hoarders_curse")
@proves("condition", "bhaals_curse")
def test_bhaals_curse_is_saved_against_at_4(game):
    warrior, cleric, foe = game.hero(), game.hero("cleric"), summon(game, "hoarders_curse")
    game.dice(d8=[3, 2])
    fire(game.run, "fight_start", foe)
    assert [stat(game, who, "room_roll") for who in (warrior, cleric)] == [1, 0]
    game.dice(d6=[2])
    assert draw_lot(game.run, full("treasure"), indoors=True).roll.low == 3


@proves("power", "rusting", "miserly")
def test_bhaal_rusts_weapons_and_loses_only_1_life(game):
    warrior, foe = game.hero(), summon(game, "rusting", "miserly")
    game.dice(d8=[8, 6, 2])
    attack(game.run, warrior, foe)
    assert (game.life(foe), "sword" in gear(game, warrior)) == ([9], False)


@proves("power", "bellowing")
def test_shoaag_bellows_at_half_life(game):
    warrior, dwarf, foe = game.hero(), game.hero("dwarf"), summon(game, "bellowing")
    hurt(game, foe, warrior, 4)
    game.dice(d8=[3, 4])
    hurt(game, foe, warrior, 1)
    assert heroes(game.run) == [dwarf]


@proves("power", "soul_thirst")
def test_mogron_deals_d3_and_drains_cubes(game):
    warrior, foe, game.stores.soul_cubes = game.hero(), summon(game, "soul_thirst"), 2
    game.dice(d8=[1], d6=[2], d3=[3])
    defend(game.run, warrior, foe)
    assert (game.life(warrior), game.stores.soul_cubes) == ([9], 1)


@proves("power", "void_voice", "deathless", "feeder")
def test_dhaur_thogoth_and_thoggua_feed_on_the_dead(game):
    warrior, _, foe = game.hero(), game.hero(), summon(game, "void_voice", "deathless", "feeder")
    sane, game.sheet(warrior).madness = bonus(game, warrior, "defence", foe), 3
    assert bonus(game, warrior, "defence", foe) == sane - 3
    game.dice(d6=[5])
    kill(game.run, warrior, "it", foe)
    assert (game.life(foe), horde(game, foe).level) == ([18], 9)


@proves("power", "acid_blood")
@proves("condition", "awash_with_acid")
def test_thars_blood_costs_1_attack_for_each_life(game):
    warrior, foe = game.hero(), summon(game, "acid_blood")
    for amount in (2, 1):
        hurt(game, foe, warrior, amount)
    assert to_hit(game, warrior, foe) == 3


@proves("power", "far_reach")
@proves("condition", "entwined", "hampered")
def test_hotaug_rolls_its_attacks_and_entwines_on_three_hits(game):
    warrior, foe = game.hero(), summon(game, "far_reach")
    free = bonus(game, warrior, "defence", foe)
    game.dice(d6=[5], d8=[1, 1, 1, 5])
    fire(game.run, "turn_start", foe)
    assert horde(game, foe).attacks == 5
    for _ in range(3):
        defend(game.run, warrior, foe)
    fire(game.run, "turn_end", foe)
    fire(game.run, "turn_start", warrior)
    assert (bonus(game, warrior, "defence", foe), horde(game, foe).attacks) == (free - 2, 1)


@proves("power", "endless_grief")
def test_morkath_attacks_everyone_and_paralyses(game):
    warrior, _, foe = game.hero(), game.hero(), summon(game, "endless_grief")
    fire(game.run, "turn_start", foe)
    game.dice(d8=[1], d6=[6])
    defend(game.run, warrior, foe)
    assert (horde(game, foe).attacks, game.sheet(warrior).madness) == (2, 0)
    assert "transfixed" in game.conditions(warrior)


@proves("power", "bloated")
def test_ubo_eats_its_vermin_in_place_of_attacking(game):
    game.hero()
    foe = summon(game, "bloated", d6=[2] * 5)
    vermin = game.foes()[1]
    game.set_life(vermin, 5)
    fire(game.run, "turn_start", foe)
    assert (game.life(foe, vermin), horde(game, foe).attacks) == ([12, 3], 0)


@proves("power", "relentless")
def test_yil_grows_stronger_and_returns_in_a_day(game):
    warrior, foe = game.hero(), summon(game, "relentless")
    game.sheet(warrior).madness = 2
    game.dice(d3=[3])
    hurt(game, foe, warrior, 6)
    assert horde(game, foe).level == 11
    hurt(game, foe, warrior, 4)
    it = pantheon(game.run).known[0]
    assert (it.back_on, it.life) == (1, 12)


@proves("power", "beloved")
def test_lhus_minions_die_for_it_and_are_never_salamandrine(game):
    warrior, foe = game.hero(), summon(game, "beloved", d6=[3, 2, 4, 4])
    minions = game.foes()[1]
    before = game.life(minions)[0]
    hurt(game, foe, warrior, 1)
    assert (horde(game, minions).foe, game.life(foe, minions)) == (full("cambions"), [10, before - 1])


@proves("power", "venerable", "venerable_dead")
def test_thakkuas_dead_return_in_a_week_and_its_hoard_is_richer(game):
    warrior, foe = game.hero(), summon(game, "venerable", d6=[3, 1, 1, 1])
    hurt(game, game.foes()[1], warrior, 99)
    hurt(game, foe, warrior, 10)
    gods = pantheon(game.run)
    assert (gods.known[0].retinue_back_on, gods.hoard.modifier) == (7, 1)


def worship(game, *answers, **dice):
    game.answer("wait", *answers)
    game.dice(**dice)
    open_meeting(game.run, current_fight(game.run))


@proves("reaction", "demand_worship")
def test_a_captive_buys_the_quest_and_a_rivals_heart_the_white_gift(game):
    warrior, dwarf, game.stores.captives = game.hero(), game.hero("dwarf"), 1
    known(game, names=("bhaal", "thar", "yil"))
    pantheon(game.run).hearts.append(0)
    summon(game, "relentless")
    worship(game, "captive", f"hero:{warrior}", d6=[6])
    worship(game, "heart:0", f"hero:{warrior}", d6=[6])
    assert game.sheet(warrior).features == [("gift", full("relentless"))]
    assert [game.sheet(who).madness for who in (warrior, dwarf)] == [1, 1]
    assert (game.stores.captives, pantheon(game.run).hearts) == (0, [])


@pytest.mark.parametrize(("faces", "answer", "hostile"), [([1, 3], "leave", False), ([2, 2], "refuse", True)])
def test_an_idol_may_spare_the_party_the_sacrifice(game, faces, answer, hostile):
    carry(game, game.hero(), "idol_of_a_blasphemous_one")
    game.hero()
    summon(game)
    worship(game, answer, d6=faces)
    assert meeting(game.run).hostile is hostile


def test_a_paladin_attacks_on_sight(game):
    game.hero("paladin")
    summon(game)
    open_meeting(game.run, fight := current_fight(game.run))
    assert (fight.result, game.scene.player.questions) == (None, [])


def transformed(game):
    who, parent = game.hero(), known(game, "bellowing", "acid_blood", "relentless")
    game.dice(d3=[1])
    for die in ("white", "black", "red"):
        bestow(game.run, parent, who, die)
    return who


@proves("class", "blasphemous_one")
@proves("condition", "misshapen")
def test_three_gifts_make_a_blasphemous_one(game):
    who = transformed(game)
    foe = face(game)
    carry(game, who, "healing_potion")
    game.set_life(who, 1)
    change_madness(game.run, who, 1)
    assert (to_hit(game, who, foe), bonus(game, who, "defence", foe), game.sheet(who).madness) == (3, 3, 0)
    assert (stat(game, who, "reaction_roll", foe), can(game, who)) == (3, set())
    game.stores.soul_cubes = 1
    do(game, who, "eat_a_soul_cube")
    assert game.life(who) == [12]


def test_a_heart_gives_1_life_and_a_name(game):
    who = transformed(game)
    known(game, "feeder", names=("shoaag", "thar", "thoggua"))
    pantheon(game.run).hearts.append(1)
    game.answer("name:white")
    do(game, who, "eat_a_heart", timing="peace")
    gifts = {gift for _, gift in game.sheet(who).features}
    assert (game.life(who), gifts) == ([13], {*map(full, ("bellowing", "acid_blood", "feeder"))})


def test_a_blasphemous_hero_cannot_go_home(game):
    transformed(game)
    dwarf = game.hero("dwarf")
    stand_in(game, "plateau")
    come_home(game.run)
    assert heroes(game.run) == [dwarf]


@proves("scene", "paladin_slain")
def test_the_monster_thanks_the_maddest_hero_with_a_gift(game):
    sane, mad = game.hero(), game.hero()
    game.sheet(sane).madness, game.sheet(mad).madness = 3, 4
    game.dice(d6=[1, 4, 1])
    game.play_scene("paladin_slain")
    assert (game.sheet(sane).features, game.sheet(mad).features) == ([], [("gift", full("feeder"))])


def test_a_demonologists_first_gift_is_rerolled_past_the_forbidden_names(game):
    who = game.hero("demonologist")
    game.dice(d6=[4, 2, 5, 6, 3], d3=[3])
    game.scene.apply("netherworld:born_gifted", who)
    assert (game.sheet(who).features, stat(game, who, "attacks_a_turn")) == (
        [("gift", full("acid_blood"))],
        2,
    )


@proves_each(
    "gift", {"fireproof": "fire", "lightning_proof": "lightning", "spellproof": "magic", "sleepless": "sleep"}
)
def test_an_immunity_passes_its_saves(game, key, case):
    assert save(game.run, gifted(game, key), 20, case).passed


@proves_each("gift", {"dire_touch": ([], 18), "soul_thirst": ([3], 17)})
def test_gifts_that_deepen_a_wound(game, key, case):
    who, foe = gifted(game, key), face(game, "boss")
    game.dice(d8=[2], d3=case[0])
    attack(game.run, who, foe)
    assert game.life(foe) == [case[1]]


@proves_each("gift", {"miserly": (11, 0), "acid_blood": (6, 6), "relentless": (6, 2)})
def test_gifts_that_answer_a_wound(game, key, case):
    who, foe = gifted(game, key), face(game)
    before = bonus(game, who, "defence", foe)
    game.dice(d3=[2] * (key == "relentless"))
    wound_hero(game.run, who, 6, "it", foe)
    assert (*game.life(who), bonus(game, who, "defence", foe) - before) == case


@proves("gift", "regeneration", "far_reach")
def test_gifts_that_work_each_turn(game):
    who = gifted(game, "regeneration")
    game.sheet(who).features.append(("gift", full("far_reach")))
    game.set_life(who, 5)
    game.dice(d6=[4])
    fire(game.run, "turn_start", who)
    assert (game.life(who), stat(game, who, "attacks_a_turn")) == ([6], 3)


@proves("gift", "void_voice", "venerable")
def test_gifts_of_attacks_and_of_treasure(game):
    who = gifted(game, "void_voice")
    game.world.put(who, Gifted(attacks=2))
    game.dice(d6=[6, 5])
    game.scene.apply("netherworld:treasure", gifted(game, "venerable"))
    assert (stat(game, who, "attacks_a_turn"), game.stores.soul_cubes) == (1, 5)


@proves("gift", "bellowing")
def test_a_heros_bellow_tests_morale(game):
    who, foe = gifted(game, "bellowing"), face(game, more="morale = 0")
    game.dice(d6=[3])
    wound_hero(game.run, who, 6, "it", foe)
    assert game.foes() == []


@proves("gift", "feeder", "beloved")
def test_a_feeder_waxes_and_the_beloved_is_died_for(game):
    who, game.stores.captives = gifted(game, "feeder"), 1
    game.sheet(who).features.append(("gift", full("beloved")))
    hurt(game, face(game, life=1), who, 1)
    game.answer("accept")
    game.dice(d6=[4])
    wound_hero(game.run, who, 1, "it")
    assert (game.conditions(who), game.life(who), game.stores.captives) == ({"waxing": 1}, [12], 0)


def test_the_relentless_hero_rises_the_next_day(game):
    who, _ = gifted(game, "relentless"), game.hero()
    game.world.put(who, Gifted())
    wound_hero(game.run, who, 12, "it")
    the_relentless_rise(game.run)
    assert (who in heroes(game.run), game.life(who)) == (True, [12])


def bind(game, face):
    who, foe = game.hero("demonologist"), game.fight("time_feeder")
    game.answer("accept", *["gift:netherworld:lightning_proof"] * (face >= 3))
    game.dice(d8=[face])
    kill(game.run, foe, "a knife", who)
    return who


@pytest.mark.parametrize(("face", "bound"), [(2, False), (3, True)])
def test_binding_is_a_save_at_the_monsters_level_adding_the_demonologists(game, face, bound):
    assert game.world.has(bind(game, face), Possessed) is bound


def test_a_failed_check_after_a_fight_lets_it_out_whole_against_the_demonologist(game):
    who = bind(game, 3)
    assert ("gift", full("lightning_proof")) in game.sheet(who).features
    game.settle()
    fire(game.run, "fight_start", who)
    game.dice(d8=[2])
    game.follow_agenda()
    (foe,) = game.foes()
    assert (game.life(foe), game.world.get(foe, Grudge).against, meeting(game.run).ambush) == ([9], who, True)
    assert game.sheet(who).features == []
