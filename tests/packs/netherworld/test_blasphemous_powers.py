"""The powers of the red, the black and the white die."""

from engine.api import Context, Modifiers, current_fight, fire, kill
from packs.netherworld.entries.natures import Hates
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.blasphemous import pantheon
from packs.netherworld.rules.defences import defend
from packs.netherworld.rules.equipment import readied
from packs.netherworld.rules.fight_menu import take_hero_action
from packs.netherworld.rules.lots import draw_lot
from packs.netherworld.rules.party import heroes
from packs.netherworld.vocabulary.blasphemous import blasphemous_hoard
from tests.packs.netherworld.bestiary import harm, hit, kinds, moment
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, carry, stat, to_hit
from tests.packs.netherworld.pantheon import horde, summon
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.purposes import carried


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
    harm(game, foe, warrior, 2, case)
    harm(game, foe, warrior, 1)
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
    harm(game, foe, warrior, 10)
    assert [horde(game, each).foe for each in game.foes()] == [full("shredded_souls")]
    assert pantheon(game.run).hoard.cursed


def test_whoever_takes_a_cursed_hoard_saves_at_6(game):
    warrior, foe = game.hero(), summon(game)
    harm(game, foe, warrior, 10)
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
    assert (game.life(foe), "sword" in carried(game, warrior)) == ([9], False)


@proves("power", "bellowing")
def test_shoaag_bellows_at_half_life(game):
    warrior, dwarf, foe = game.hero(), game.hero("dwarf"), summon(game, "bellowing")
    harm(game, foe, warrior, 4)
    game.dice(d8=[3, 4])
    harm(game, foe, warrior, 1)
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
        harm(game, foe, warrior, amount)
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
    harm(game, foe, warrior, 6)
    assert horde(game, foe).level == 11
    harm(game, foe, warrior, 4)
    it = pantheon(game.run).known[0]
    assert (it.back_on, it.life) == (1, 12)


@proves("power", "beloved")
def test_lhus_minions_die_for_it_and_are_never_salamandrine(game):
    warrior, foe = game.hero(), summon(game, "beloved", d6=[3, 2, 4, 4])
    minions = game.foes()[1]
    before = game.life(minions)[0]
    harm(game, foe, warrior, 1)
    assert (horde(game, minions).foe, game.life(foe, minions)) == (full("cambions"), [10, before - 1])


@proves("power", "venerable", "venerable_dead")
def test_thakkuas_dead_return_in_a_week_and_its_hoard_is_richer(game):
    warrior, foe = game.hero(), summon(game, "venerable", d6=[3, 1, 1, 1])
    harm(game, game.foes()[1], warrior, 99)
    harm(game, foe, warrior, 10)
    gods = pantheon(game.run)
    assert (gods.known[0].retinue_back_on, gods.hoard.modifier) == (7, 1)


def test_a_hero_puts_by_a_weapon_that_ozoog_is_immune_to(game):
    warrior, foe = game.hero(), summon(game, "uncuttable")
    carry(game, warrior, "cudgel")
    game.answer(f"attack:{foe}")
    take_hero_action(game.run, warrior)
    assert readied(game.run, warrior, "weapon").gear == full("cudgel")


def test_ngguraths_young_attack_by_surprise_and_open_with_their_own_power(game):
    warrior, foe = game.hero(), summon(game, "endless_young")
    # Two Foetal Wraiths, of level 5. The fear save passes; 3 + 2 for armour, with no shield, fails.
    harm(game, foe, warrior, 10, d3=[2], d6=[1, 1], d8=[3, 3, 4])
    assert (kinds(game), game.life(warrior)) == (["foetal_wraiths"], [11])


def test_morkaths_grief_passes_a_demonologist_by(game):
    who = game.hero("demonologist")
    hit(game, summon(game, "endless_grief"), who)
    assert game.conditions(who) == {}


def test_the_arch_medusa_has_a_power_of_the_black_die(game):
    game.hero()
    medusa = game.fight("arch_medusa", d6=[4])
    moment(game, "turn_start", medusa, d6=[5])
    assert (horde(game, medusa).attacks, pantheon(game.run).known) == (5, [])
    moment(game, "turn_end", medusa)
    assert horde(game, medusa).attacks == 1
