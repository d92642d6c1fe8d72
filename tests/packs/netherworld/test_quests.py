from engine.api import FightResult, current_fight
from packs.netherworld.components.aims import Career
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.rules import land
from packs.netherworld.rules.attacks import attack_roll
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.defences import defend
from packs.netherworld.rules.equipment import give_gear
from packs.netherworld.rules.exploits import before_blows
from packs.netherworld.rules.objectives import aims
from packs.netherworld.rules.quests import give_epic_reward, is_done, offer_errand, offer_quest
from packs.netherworld.rules.rolls import bonus_for, make_roll
from packs.netherworld.rules.spells import cast
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import MIDDLE, NORTH, menu, pick, stand_in
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried, face, finish, strike_down
from tests.packs.playing import spawn


def accept(game, *d6):
    game.dice(d6=list(d6))
    game.answer("accept")
    offer_quest(game.run)
    assert not done(game)


def done(game):
    return is_done(game.run, aims(game.run).quests[0])


@proves("quest", "bring_me_its_head")
def test_only_a_boss_slain_after_the_quest_is_taken_gives_a_head(game):
    game.hero()
    strike_down(game, face(game, "boss"))
    accept(game, 1)
    strike_down(game, face(game, "weird"))
    assert not done(game)
    strike_down(game, face(game, "boss"))
    assert done(game)


@proves("quest", "bring_me_wealth")
def test_d6_times_50_necros_are_paid_where_the_quest_was_given(game):
    game.hero()
    stand_in(game, "canyons")
    accept(game, 2, 3)
    game.stores.necros = 160
    land.journey(game.run).at = NORTH
    assert "claim_quest:0" not in menu(game)
    land.journey(game.run).at = MIDDLE
    pick(game, "claim_quest:0", d6=[2])
    assert (game.stores.necros, game.stores.xp_rolls, aims(game.run).quests) == (10, 1, [])
    assert game.world.state(Career).hoards == 1


@proves("quest", "bring_it_alive")
@proves("condition", "taken_alive")
def test_a_boss_is_taken_alive_with_a_rope_and_attacks_at_minus_1(game):
    warrior = game.hero()
    give_gear(game.run, warrior, full("rope"))
    accept(game, 3)
    boss = face(game, "boss")
    game.answer("subdue")
    before_blows(game.run, current_fight(game.run))
    assert bonus_for(game.run, attack_roll(game.run, warrior, boss)).value == 6 - 1
    strike_down(game, boss)
    assert done(game)


@proves("quest", "bring_me_that")
def test_one_major_foe_in_six_has_the_lost_thing(game):
    game.hero()
    accept(game, 4)
    game.dice(d6=[2, 1])
    strike_down(game, face(game, "weird"))
    assert not done(game)
    strike_down(game, face(game, "weird"))
    assert done(game)


@proves("quest", "keep_the_peace")
def test_the_peace_is_kept_by_three_meetings_without_a_blow(game):
    game.hero()
    accept(game, 5)
    for _ in range(3):
        assert not done(game)
        face(game, "minion")
        finish(game, FightResult.AVOIDED)
    assert done(game)


@proves("quest", "clear_a_dungeon")
def test_clearing_a_dungeon_is_a_quest(game):
    game.hero()
    accept(game, 6)
    note(game.run, "cleared a dungeon")
    assert done(game)


def test_the_angels_errand_is_a_d3_less_1_and_may_ease_madness(game):
    warrior = game.hero()
    game.sheet(warrior).madness = 2
    stand_in(game, "guf")
    game.dice(d3=[1])
    game.answer("accept")
    offer_errand(game.run)
    assert "claim_errand" not in menu(game)
    game.stores.captives = 10
    pick(game, "claim_errand", f"hero:{warrior}")
    assert (game.sheet(warrior).madness, aims(game.run).errand) == (1, None)


@proves("table", "epic_rewards/1")
def test_the_book_is_a_scroll_of_each_basic_spell(game):
    wizard = game.hero("wizard")
    game.row("epic_rewards", 1)
    scrolls = {kit.detail for kit in game.sheet(wizard).kit} - {""}
    assert scrolls == set(map(full, ("blessing", "fireball", "lightning", "sleep", "escape", "protect")))


@proves("table", "epic_rewards/2")
def test_one_clue_finds_the_hoard_of_500_gold(game):
    game.hero()
    stand_in(game, "canyons")
    game.row("epic_rewards", 2)
    game.stores.clues = 2
    pick(game, "hoard")
    assert (game.stores.gold, game.stores.clues, "hoard" in menu(game)) == (500, 1, False)


@proves("table", "epic_rewards/3")
@proves("condition", "enchanted_weapon")
def test_an_enchanted_weapon_keeps_the_better_of_two_dice(game):
    warrior = game.hero()
    game.row("epic_rewards", 3)
    game.dice(d8=[2, 5])
    assert make_roll(game.run, attack_roll(game.run, warrior, face(game, "boss"))).throw.total == 5 + 6


@proves("table", "epic_rewards/4")
@proves("gear", "shield_of_warning")
def test_the_shield_of_warning_counts_when_other_shields_do_not(game):
    warrior = game.hero()
    game.sheet(warrior).kit.clear()
    game.row("epic_rewards", 4)
    game.dice(d8=[6])
    defend(game.run, warrior, face(game, "boss"), shield=False)
    assert game.life(warrior) == [12]


@proves("table", "epic_rewards/5")
@proves("gear", "arrow_of_slaying")
def test_the_arrow_of_slaying_deals_its_nemesis_3_wounds(game):
    warrior = game.hero()
    game.dice(d6=[1])
    game.row("epic_rewards", 5)
    arrow, boss = game.sheet(warrior).kit[-1], face(game, "boss")
    assert (arrow.detail, list(deeds(game.run, warrior, "fight"))) == (full("lictor"), [])
    arrow.detail = "test:boss"
    next(deeds(game.run, warrior, "fight")).do()
    assert (game.life(boss), "arrow_of_slaying" in carried(game, warrior)) == ([10 - 3], False)


def test_an_arrow_from_wizard_mode_has_a_nemesis_too(game):
    warrior = game.hero()
    game.dice(d6=[1])
    assert spawn(game.run, "gear", full("arrow_of_slaying"))
    assert game.sheet(warrior).kit[-1].detail == full("lictor")


@proves("table", "epic_rewards/6")
@proves("gear", "holy_symbol_of_healing")
def test_the_holy_symbol_adds_2_to_healing(game):
    warrior, cleric = game.hero(), game.hero("cleric")
    game.row("epic_rewards", 6)
    game.set_life(warrior, 1)
    game.dice(d6=[1])
    cast(game.run, cleric, game.run.catalog.get(Spell, full("healing")), warrior)
    assert game.life(warrior) == [1 + 1 + 6 + 2]


def test_the_angels_arrow_is_always_for_blasphemous_ones(game):
    warrior = game.hero()
    game.dice(d6=[5])
    give_epic_reward(game.run, from_the_angel=True)
    assert game.sheet(warrior).kit[-1].detail == full("blasphemous_one")
