from engine.api import FightResult, current_fight, fire
from packs.netherworld.components.blasphemous import Possessed
from packs.netherworld.components.meetings import Horde
from packs.netherworld.entries.heroes import Expertise
from packs.netherworld.rules.advancement import learn
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.defences import defend, foe_attacks
from packs.netherworld.rules.fight_menu import take_hero_action
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.madness import change_madness
from packs.netherworld.rules.openings import open_meeting
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.rolls import save
from packs.netherworld.rules.turns import loose_volley
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import TWO_MOODS, bonus, can, do, expert, face, stat, to_hit, wield
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.purposes import carried
from tests.packs.netherworld.wayside import ones_after_the_script


@proves_each(
    "expertise",
    {
        # The class, the roll, its tag, the foe, and what the skill adds.
        "brawler": ("warrior", "attack", "unarmed", {}, 1),
        "deadly_accuracy": ("elf", "attack", "bow", {}, 1),
        "gladiator": ("warrior", "defence", "trial", {}, 1),
        "quick_footed": ("rogue", "defence", "fleeing", {}, 1),
        "strong_will": ("cleric", "save", "fear", {}, 1),
        "diabolic_shield": ("demonologist", "save", "magic", {"type": "demon"}, 6),
    },
)
def test_a_skill_that_adds_to_a_roll(game, key, case):
    hero_class, roll, tag, kind, added = case
    skilled, plain, foe = expert(game, hero_class, key), game.hero(hero_class), face(game, **kind)
    assert bonus(game, skilled, roll, foe, tag) - bonus(game, plain, roll, foe, tag) == added
    assert bonus(game, skilled, roll, face(game)) == bonus(game, plain, roll, game.foes()[0])


@proves("expertise", "vampire_hunter")
def test_a_vampire_hunter_adds_1_against_a_lictor_alone(game):
    hunter, plain = expert(game, "cleric", "vampire_hunter"), game.hero("cleric")
    ones_after_the_script(game)
    foes = game.fight("lictor"), face(game, "boss", "undead")
    assert [to_hit(game, hunter, foe) - to_hit(game, plain, foe) for foe in foes] == [1, 0]


@proves_each(
    "expertise",
    {
        # The class, its weapon, the foe's rank, the dice, and the wounds on a foe of level 6.
        "deadly_strike": ("warrior", "maul", "boss", [5], 4),
        "double_attack": ("warrior", "sword", "boss", [2, 2], 2),
        "whirlwind_of_steel": ("warrior", "sword", "minion", [8, 2, 2], 3),
        "divine_smite": ("paladin", "sword", "boss", [8], 3),
    },
)
def test_a_special_attack_that_is_made_once(game, key, case):
    hero_class, weapon, rank, faces, wounds = case
    who, foe = wield(game, expert(game, hero_class, key), weapon), face(game, rank)
    do(game, who, key, foe, d8=faces)
    assert (game.life(foe), key in can(game, who)) == ([20 - wounds], False)


@proves_each(
    "expertise",
    {"hellbane": ("demonologist", [4, 5]), "spot_weakness": ("rogue", [6, 7, 4])},
)
def test_a_skill_that_adds_a_wound(game, key, case):
    who, foe = expert(game, case[0], key), face(game, "boss", "demon", level=5)
    game.dice(d8=case[1])
    attack(game.run, who, foe)
    assert game.life(foe) == [19]
    attack(game.run, who, foe)
    assert game.life(foe) == [19 - 2 - 1]


@proves("expertise", "commanding_presence")
def test_commanding_presence_steadies_the_party_from_the_front_rank(game):
    captain, wizard = expert(game, "warrior", "commanding_presence"), game.hero("wizard")
    assert (bonus(game, wizard, "save", None, "fear"), stat(game, captain, "retainer_morale")) == (1, 1)


@proves("expertise", "create_holy_water", "scroll_maker")
def test_holy_water_costs_10_gold_to_make_and_a_scroll_80(game):
    cleric, wizard = expert(game, "cleric", "create_holy_water"), expert(game, "wizard", "scroll_maker")
    game.stores.gold = 200
    game.answer("spell:netherworld:sleep")
    do(game, cleric, "bless_a_vial", timing="home")
    do(game, wizard, "write_a_scroll", timing="home")
    assert (carried(game, cleric)[-1], game.sheet(wizard).kit[-1].detail) == ("holy_water", full("sleep"))
    assert (game.stores.gold, can(game, cleric, "home")) == (110, set())


@proves("expertise", "dying_action")
def test_a_dying_hero_attacks_at_1(game):
    dying, _, foe = expert(game, "warrior", "dying_action"), game.hero(), face(game)
    game.dice(d8=[5])
    wound_hero(game.run, dying, 12, "a test", foe)
    assert game.life(foe) == [18]


@proves("expertise", "impervious")
def test_impervious_names_one_minor_foe(game):
    who, foe = game.hero(), face(game)
    game.answer(f"foe:{game.world.get(foe, Horde).foe}")
    learn(game.run, who, game.run.catalog.get(Expertise, full("impervious")))
    assert (bonus(game, who, "defence", foe), bonus(game, who, "defence", face(game))) == (4, 3)


@proves("expertise", "sworn_enemy")
def test_a_sworn_enemy_is_easier_to_hit_and_hates_the_hero(game):
    other, who = game.hero(), expert(game, "warrior", "sworn_enemy", "demon")
    demon = face(game, type="demon", life=1)
    game.dice(d8=[1])
    foe_attacks(game.run, demon)
    assert (to_hit(game, who, demon), game.life(other, who)) == (7, [12, 11])


@proves("expertise", "knife_throwing")
def test_a_thrown_knife_joins_the_volley_at_a_further_minus_1(game):
    wield(game, expert(game, "warrior", "knife_throwing"), "dagger")
    foe = face(game, level=5)
    game.dice(d8=[5])
    loose_volley(game.run, current_fight(game.run))
    assert game.life(foe) == [19]


@proves("expertise", "lesser_necromancy")
def test_a_raised_hero_has_half_the_life_and_no_class(game):
    wizard, warrior = expert(game, "wizard", "lesser_necromancy"), game.hero()
    game.scene.apply("slay", warrior)
    do(game, wizard, "raise_a_corpse", timing="peace", d8=[2])
    risen = fighters(game.run)[1]
    assert (game.life(risen), to_hit(game, risen, face(game)), bonus(game, risen, "defence")) == ([6], 0, 3)


@proves("expertise", "poison_resistance")
def test_poison_resistance_rerolls_only_poison(game):
    dwarf = expert(game, "dwarf", "poison_resistance")
    game.dice(d8=[2, 6, 2])
    assert [save(game.run, dwarf, 5, tag).passed for tag in ("poison", "fire")] == [True, False]


@proves("expertise", "protective_incense")
@proves("condition", "censed")
def test_incense_guards_one_hero_against_demons(game):
    cleric, warrior = expert(game, "cleric", "protective_incense"), game.hero()
    demon = face(game, type="demon")
    do(game, cleric, "protective_incense", warrior)
    assert bonus(game, warrior, "defence", demon) == 4


@proves("expertise", "stabbing_attack")
def test_stabbing_attacks_twice_with_a_light_weapon(game):
    wizard, foe = expert(game, "wizard", "stabbing_attack"), face(game, level=4)
    game.answer("")
    game.dice(d8=[5, 5])
    take_hero_action(game.run, wizard)
    assert game.life(foe) == [18]


def test_strong_will_ignores_the_first_madness(game):
    who = expert(game, "wizard", "strong_will")
    for _ in range(3):
        change_madness(game.run, who, 1)
    assert game.sheet(who).madness == 2


@proves("expertise", "terrifying_savagery")
def test_savagery_takes_1_from_morale(game):
    who, foe = expert(game, "barbarian", "terrifying_savagery"), face(game, life=3, more="morale = 0")
    game.dice(d8=[5], d6=[4])
    attack(game.run, who, foe)
    assert game.foes() == []


@proves("expertise", "turn_undead")
def test_turning_destroys_d6_undead(game):
    cleric, dead = expert(game, "cleric", "turn_undead"), face(game, type="undead")
    do(game, cleric, "turn_undead", dead, d6=[3, 5])
    assert game.life(dead) == [15]


@proves("expertise", "withstand_pain")
def test_the_first_wound_of_a_fight_is_ignored(game):
    who, foe = expert(game, "warrior", "withstand_pain"), face(game)
    game.dice(d8=[1, 1])
    defend(game.run, who, foe)
    defend(game.run, who, foe)
    assert game.life(who) == [11]


def test_nether_sorcerer_may_be_learnt_twice_and_casts_at_the_level(game):
    who = game.hero("demonologist")
    for _ in range(2):
        game.answer("spell:netherworld:paincarver")
        learn(game.run, who, game.run.catalog.get(Expertise, full("nether_sorcerer")))
    assert game.sheet(who).spells == {full("paincarver"): 2}
    assert [bonus(game, who, "casting", None, tag) for tag in ("netherworld_spell", "wizard_spell")] == [6, 0]


def conjure_a_spawn(game):
    """Level 11, and 12 life."""
    who, foe = expert(game, "demonologist", "conjuration"), face(game)
    game.answer("foe:netherworld:amorphous_spawn")
    do(game, who, "conjure", d8=[5, 4])
    return who, fighters(game.run)[1], foe


@proves("expertise", "conjuration")
@proves("class", "conjured_hellspawn")
def test_a_conjured_hellspawn_adds_half_its_level_until_a_failed_save_turns_it_on_its_summoner(game):
    who, spawn, foe = conjure_a_spawn(game)
    assert (to_hit(game, spawn, foe), bonus(game, spawn, "defence"), game.life(spawn)) == (5, 5, [12])
    game.dice(d8=[5, 4])
    fire(game.run, "turn_start", spawn)
    assert fighters(game.run) == [who, spawn]
    fire(game.run, "turn_start", spawn)
    warrior, wild = game.hero(), game.foes()[1]
    game.dice(d8=[1] * game.world.get(wild, Horde).attacks)
    foe_attacks(game.run, wild)
    assert (game.life(warrior, wild), game.life(who) < [9], "conjure" in can(game, who)) == (
        [12, 12],
        True,
        False,
    )


def test_a_possessed_demonologist_cannot_conjure(game):
    who = expert(game, "demonologist", "conjuration")
    face(game)
    game.world.put(who, Possessed(full("lictor"), 8, 8, full("regeneration"), None))
    assert "conjure" not in can(game, who)


def test_a_released_hellspawn_disperses(game):
    who, _, foe = conjure_a_spawn(game)
    do(game, who, "release_the_hellspawn")
    assert game.scene.player.questions[0].option("foe:netherworld:blasphemous_one") is None
    assert (fighters(game.run), game.foes()) == ([who], [foe])


@proves("expertise", "negotiator")
def test_a_negotiator_shifts_a_reaction_by_1_to_avoid_a_fight(game):
    expert(game, "rogue", "negotiator")
    results = []
    for roll in (3, 4):
        face(game, more=TWO_MOODS)
        game.answer("accept")
        game.dice(d6=[roll])
        open_meeting(game.run, fight := current_fight(game.run))
        results.append(fight.result)
    assert results == [FightResult.AVOIDED, None]
