"""The encounters of the canyons."""

from packs.netherworld.rules import food, land
from packs.netherworld.rules.days import put_party
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.bestiary import kinds
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried
from tests.packs.netherworld.wayside import camp, happen, ones_after_the_script, play_tomorrow, win


@proves("table", "canyons/5")
@proves("scene", "slavers_pounce", "slavers_beaten")
def test_hiding_from_slavers_wins_a_clue_or_an_ambush_and_they_have_2d6_captives(game):
    camp(game, "warrior", "warrior", "warrior", terrain="canyons")
    happen(game, "canyons/5", "choice:1", d8=[3])
    happen(game, "canyons/5", "choice:1", d8=[2], d6=[2, 1])
    assert (game.stores.clues, meeting(game.run).ambush) == (1, True)
    win(game, d6=[3, 4])
    assert game.stores.captives == 7


@proves("table", "flight_from_slavers/1")
def test_slavers_catch_a_fleeing_party_the_next_day_on_1_or_2(game):
    camp(game)
    happen(game, "canyons/5", "choice:2", d6=[5])
    happen(game, "canyons/5", "choice:2", d6=[2])
    game.dice(d6=[2, 1])
    play_tomorrow(game)
    assert (kinds(game), meeting(game.run).ambush) == (["doom_pyres"], True)


@proves("table", "canyons/7")
def test_a_rockslide_takes_items_a_life_on_a_1_and_captives_on_1_or_2(game):
    first, second = camp(game)
    game.stores.captives, game.sheet(first).kit[3:] = 2, []
    happen(game, "canyons/7", d6=[2, 3], d8=[1, 4], d3=[2, 1], d2=[1])
    assert (carried(game, first), game.life(first, second), game.stores.captives) == (
        ["heavy_armour"],
        [11, 12],
        1,
    )


@proves("table", "canyons/11")
def test_a_strange_occurrence_is_the_lowest_two_of_three_special_events(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "canyons/11", "choice:1", d6=[6, 2, 1, 1], d8=[2])
    assert game.conditions(warrior) == {"cursed": 1}


@proves("scene", "paladin_saved")
def test_the_rescued_paladin_joins_at_level_d3_plus_3(game):
    camp(game)
    game.dice(d3=[2])
    ones_after_the_script(game)
    game.play_scene("paladin_saved")
    sheet = game.sheet(heroes(game.run)[-1])
    assert (sheet.hero_class, sheet.level, sheet.role) == (full("paladin"), 5, "ally")


def test_the_rescued_paladin_gives_a_demonologists_party_a_potion_instead(game):
    (demonologist,) = camp(game, "demonologist")
    game.play_scene("paladin_saved")
    assert (heroes(game.run), carried(game, demonologist)[-1]) == ([demonologist], "healing_potion")


@proves("table", "canyons/10")
def test_a_soul_furnace_may_be_passed_by_and_has_a_weird_custodian_and_minions(game):
    camp(game)
    ones_after_the_script(game)
    happen(game, "canyons/10", "choice:1")
    assert not kinds(game)
    happen(game, "canyons/10", "choice:2", d3=[2], d6=[5, 2])
    assert (kinds(game), meeting(game.run).reaction) == (
        ["eye_of_fearful_flame", "doom_pyres"],
        full("burn_souls"),
    )


@proves("table", "canyons/3")
@proves("scene", "memorial", "memorial_opened")
def test_the_memorials_puzzle_of_level_d3_plus_7_gives_a_clue_and_an_armoury(game):
    wizard = game.hero("wizard")
    put_party(game.run, land.gate_hexes(game.run)[0])
    game.answer("choice:2", "again", "netherworld:cudgel", "nobody")
    game.dice(d3=[2], d8=[2, 3])
    game.row("canyons", 3)
    game.follow_agenda()
    assert game.life(wizard) == [7]
    assert (game.stores.clues, [kit.gear for kit in game.sheet(wizard).kit if kit.ready]) == (
        1,
        [full("cudgel")],
    )


@proves("table", "canyons/2")
def test_the_hidden_citadel_is_a_stronghold(game):
    camp(game)
    game.stores.necros = 10
    ones_after_the_script(game)
    game.scene.player.answer = lambda question: "choice:2" if question.kind == "choice" else question.default
    happen(game, "canyons/2")
    assert land.in_terrain(game.run, full("stronghold"))


def test_a_party_that_flees_the_slavers_cannot_forage(game):
    camp(game, terrain="canyons")
    happen(game, "canyons/5", "choice:2", d6=[5])
    food.forage(game.run)
    assert land.today(game.run).fed == []
