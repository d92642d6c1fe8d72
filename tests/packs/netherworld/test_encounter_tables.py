from engine.api import Modifiers, hex_distance, inflict
from packs.netherworld.rules import food, land
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.days import move, put_party
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.objectives import aims
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.bestiary import kinds
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import MIDDLE, NORTH, SOUTH, where
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.purposes import carried
from tests.packs.netherworld.wayside import camp, days_lost, happen, ones_after_the_script, play_tomorrow, win

# The dice, and the foe that they lead to.
MEETINGS = {
    "plateau/9": ({"d6": [5]}, "lesser_mummies"),
    "plateau/10": ({"d6": [6, 5]}, "shredded_souls"),
    "dust_sea/4": ({}, "salamandrine_men"),
    "dust_sea/12": ({}, "dust_wyrm"),
    "caverns/5": ({}, "fugitives"),
    "caverns/8": ({"d3": [1]}, "foetal_wraiths"),
    "caverns/9": ({"d6": [6]}, "pale_ones"),
    "caverns/10": ({"d3": [2]}, "time_feeder"),
    "caverns/12": ({"d3": [1]}, "grave_shifter"),
    "canyons/6": ({"d6": [2]}, "graveyard_denizens"),
    "canyons/8": ({"d6": [6]}, "gelatinous_polygon"),
    "canyons/9": ({}, "necrogaunts"),
    "mountains/5": ({"d6": [3], "d3": [2]}, "time_feeder"),
    "mountains/6": ({}, "demon_spider"),
    "mountains/7": ({"d6": [3]}, "chime_bearers"),
    "mountains/8": ({"d3": [1]}, "skeletal_beasts"),
    "necrotic_spawn/1": ({"d3": [3]}, "psionic_brain_cannon"),
    "necrotic_spawn/4": ({"d6": [5]}, "giant_spider"),
    "flight_from_slavers/3": ({"d6": [2]}, "doom_pyres"),
    "guf/4": ({}, "demons_of_despair"),
}


@proves_each("table", MEETINGS)
def test_a_row_brings_its_foe(game, key, case):
    camp(game)
    ones_after_the_script(game)
    happen(game, key, **case[0])
    assert kinds(game)[0] == case[1]


@proves("table", "plateau/2")
@proves("scene", "altar_of_martyrs")
def test_the_altar_of_martyrs_blesses_a_murderer_and_curses_its_breaker(game):
    first, second = camp(game)
    game.stores.captives, game.sheet(second).madness = 1, 2
    inflict(game.run, first, full("cursed"))
    happen(game, "plateau/2", "choice:2", f"hero:{first}")
    happen(game, "plateau/2", "choice:3", f"hero:{second}")
    assert (game.stores.captives, game.sheet(first).madness, game.sheet(second).madness) == (0, 1, 1)
    assert (game.conditions(first), game.conditions(second)) == ({"temple_blessing": 1}, {"altar_curse": 1})


@proves("table", "plateau/3")
def test_the_obelisk_gives_a_clue_or_takes_a_life_for_each_point_short(game):
    (wizard,) = camp(game, "wizard")
    happen(game, "plateau/3", "choice:2", d3=[3], d8=[6])
    happen(game, "plateau/3", "choice:2", d3=[3], d8=[2])
    assert (game.stores.clues, game.life(wizard)) == (1, [8 - 4])


@proves("table", "plateau/4")
def test_a_stealthy_rescue_frees_a_prisoner_of_note(game):
    camp(game, "rogue")
    happen(game, "plateau/4", "choice:2", d8=[2])
    assert (game.stores.captives, aims(game.run).prisoners) == (1, 1)


@proves("table", "plateau/4")
def test_a_bungled_rescue_brings_a_blasphemous_one_by_surprise(game):
    camp(game, "warrior")
    ones_after_the_script(game)
    happen(game, "plateau/4", "choice:2", d8=[6])
    assert foe_of(game.run, game.foes()[0]).id == full("blasphemous_one")
    assert (meeting(game.run).ambush, game.stores.captives) == (True, 0)


@proves("table", "plateau/5", "special_events/1")
def test_a_strange_twist_may_be_zur_who_curses_the_fearful(game):
    party = camp(game)
    happen(game, "plateau/5", d6=[1, 1], d8=[5, 6])
    assert list(map(game.conditions, party)) == [{"cursed": 1}, {}]


@proves("table", "plateau/6")
@proves("scene", "glint_in_the_rubble")
def test_a_collapse_takes_an_item_and_the_climb_is_offered_only_if_all_dodge(game):
    first, second = camp(game)
    game.sheet(first).kit[2:] = []
    happen(game, "plateau/6", d8=[3, 4], d2=[1])
    happen(game, "plateau/6", "choice:2", f"hero:{second}", d8=[4, 4, 6], d3=[3])
    assert (carried(game, first), game.life(second)) == (["shield"], [9])


@proves("table", "plateau/7")
@proves("scene", "regrouping")
def test_disorientation_costs_one_day_however_many_stray(game):
    camp(game)
    happen(game, "plateau/7", d8=[4, 4])
    happen(game, "plateau/7", d8=[3, 3])
    assert days_lost(game) == 1


@proves("table", "plateau/8")
def test_a_hurricane_costs_a_day_for_each_failure(game):
    camp(game, "warrior", "warrior", "demonologist")
    happen(game, "plateau/8", d8=[4, 4, 4])
    assert days_lost(game) == 2


@proves("table", "plateau/11")
def test_the_hungry_tendril_takes_a_captive_or_must_be_fended_off_at_a_rising_level(game):
    first, second = camp(game)
    game.stores.captives = 1
    happen(game, "plateau/11", "accept", d8=[4, 5, 7, 1])
    assert (game.stores.captives, game.sheet(first).madness, game.life(second)) == (0, 1, [10])
    assert aims(game.run).sights == {"abode of a Great Ancient One": [MIDDLE]}


@proves("table", "plateau/12")
def test_pilgrims_take_an_item_each_and_ride_two_hexes_a_day_to_the_nearest_shrine(game):
    (warrior,) = camp(game, "warrior")
    goal, items = land.places_of(game.run, full("shrine"))[0].at, len(carried(game, warrior))
    game.stores.rations = 10
    game.answer("accept", f"item:{game.sheet(warrior).kit[0].id}")
    game.row("plateau", 12)
    game.settle(until=lambda: where(game) == goal)
    assert (where(game), len(carried(game, warrior))) == (goal, items - 1)
    assert times_done(game.run, "days") == hex_distance(MIDDLE, goal) // 2 > 0


@proves("table", "dust_sea/2")
@proves("scene", "hidden_chasm")
def test_a_fall_through_the_carcass_costs_2d6_less_8_and_at_least_1(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "dust_sea/2", "choice:2", "choice:1", d8=[5, 3], d6=[6, 5])
    happen(game, "dust_sea/2", "choice:2", "choice:1", d8=[5, 3], d6=[1, 1])
    assert game.life(warrior) == [12 - 3 - 1]


@proves("table", "dust_sea/5")
def test_dizziness_costs_a_day(game):
    camp(game)
    happen(game, "dust_sea/5")
    assert days_lost(game) == 1


@proves("table", "dust_sea/6")
def test_a_dust_storm_carries_the_party_a_hex_unless_it_saves_at_7(game):
    camp(game, "demonologist")
    happen(game, "dust_sea/6", d8=[6])
    happen(game, "dust_sea/6", d8=[5], d6=[1])
    assert where(game) == NORTH


@proves("table", "dust_sea/7")
def test_despair_delays_the_party_if_its_maddest_fails_a_check_and_adds_no_madness(game):
    _, maddest = camp(game)
    game.sheet(maddest).madness = 2
    happen(game, "dust_sea/7", d6=[2])
    happen(game, "dust_sea/7", d6=[3])
    assert (days_lost(game), game.sheet(maddest).madness) == (1, 2)


@proves("table", "dust_sea/8")
def test_quicksand_deepens_each_turn_and_may_take_the_helper_too(game):
    first, second = camp(game)
    happen(game, "dust_sea/8", f"hero:{second}", "nobody", d2=[1], d3=[1], d8=[6, 7, 1, 6, 7, 2])
    assert game.life(first, second) == [11, 11]


@proves("table", "dust_sea/9")
@proves("scene", "pursuers")
def test_pursuers_attack_the_next_day_with_surprise_on_1_to_5(game):
    camp(game)
    ones_after_the_script(game)
    happen(game, "dust_sea/9", d8=[5])
    game.dice(d6=[5, 2, 5])
    play_tomorrow(game)
    assert (kinds(game), meeting(game.run).ambush) == (["doom_pyres"], True)


@proves("table", "dust_sea/10")
def test_a_mirage_leads_back_along_the_trail_or_wastes_d3_days(game):
    camp(game, terrain="dust_sea")
    happen(game, "dust_sea/10", d8=[5], d3=[2])
    move(game.run, SOUTH)
    happen(game, "dust_sea/10", d8=[5], d3=[3])
    assert (days_lost(game), where(game)) == (2, MIDDLE)


@proves("table", "dust_sea/11")
def test_only_those_who_fail_to_steal_away_face_the_medusa(game):
    warrior, _ = camp(game, "warrior", "rogue")
    ones_after_the_script(game)
    happen(game, "dust_sea/11", "choice:1", d8=[6, 2])
    assert (kinds(game), heroes(game.run), meeting(game.run).ambush) == (["arch_medusa"], [warrior], True)


@proves("table", "caverns/4")
@proves("scene", "ooze_flood")
def test_the_flood_rises_after_the_second_failure_and_three_sweep_a_hero_away(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "caverns/4", "choice:2", d3=[1], d8=[4, 5])
    assert (game.life(warrior), days_lost(game)) == ([11], 0)
    happen(game, "caverns/4", "choice:2", d3=[1], d8=[4, 4, 5, 7, 1])
    assert (game.life(warrior), days_lost(game)) == ([8], 1)


def test_turning_back_from_the_flood_costs_a_day_and_closes_the_hex(game):
    camp(game)
    land.journey(game.run).trail.append(SOUTH)
    happen(game, "caverns/4", "choice:1")
    assert (where(game), days_lost(game), land.passable(game.run, MIDDLE)) == (SOUTH, 1, False)


@proves("table", "caverns/6")
@proves("scene", "cave_collapse")
def test_a_cave_collapse_wounds_shows_nuggets_on_a_6_and_closes_the_hex(game):
    party = camp(game)
    happen(game, "caverns/6", "travel:south", d8=[4, 6], d6=[5])
    assert (game.life(*party), game.stores.gold) == ([11, 12], 5)
    assert (where(game), land.passable(game.run, MIDDLE)) == (SOUTH, False)


@proves("table", "caverns/7")
def test_d3_of_each_heros_rations_become_maggots(game):
    camp(game)
    game.stores.rations = 20
    happen(game, "caverns/7", d3=[2, 3])
    assert (kinds(game), game.life(*game.foes())) == (["bloated_maggots"], [5])
    assert (game.stores.rations, meeting(game.run).ambush) == (15, True)


@proves("table", "caverns/11")
@proves("scene", "catacombs")
def test_the_catacombs_have_two_traps_and_a_keeper(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "caverns/11", "choice:2", d3=[1, 2], d8=[2, 2])
    assert (game.life(warrior), kinds(game)) == ([10], ["keeper_of_shades"])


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


@proves("table", "mountains/2", "ruins/1")
def test_ruins_may_be_trapped(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "mountains/2", "choice:2", d6=[2, 3], d8=[2])
    assert game.life(warrior) == [11]


@proves("table", "mountains/4")
@proves("scene", "hidden_well")
def test_the_hidden_well_feeds_or_poisons_and_has_mould_for_each_hero(game):
    warrior, barbarian = camp(game, "warrior", "barbarian")
    game.stores.captives = 2
    happen(game, "mountains/4", f"hero:{warrior}", f"hero:{barbarian}", "accept", d8=[4, 4, 4, 5], d6=[2, 3])
    assert (game.life(warrior), land.today(game.run).fed) == ([11], [barbarian])
    assert (game.stores.captives, game.stores.rations) == (1, 5)
    assert aims(game.run).sights == {"hidden well": [MIDDLE]}


@proves("table", "mountains/10")
@proves("scene", "refuge")
@proves("scene", "night_in_the_refuge")
@proves("condition", "well_supplied")
def test_the_refuge_heals_and_helps_foraging_and_a_dwarf_may_hear_its_owner(game):
    (dwarf,) = camp(game, "dwarf")
    game.set_life(dwarf, 5)
    happen(game, "mountains/10", "choice:2", d6=[5, 2], d3=[2, 1])
    assert (game.life(dwarf), Modifiers(game.run, dwarf).bonus("party_foraging")) == ([6], 3)
    assert (kinds(game), meeting(game.run).ambush) == (["grave_shifter"], False)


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


@proves("table", "necrotic_spawn/6")
def test_on_a_6_the_player_picks_the_necrotic_spawns_table(game):
    camp(game)
    happen(game, "necrotic_spawn/6", "choice:2", d6=[2])
    assert kinds(game) == ["time_feeder"]


@proves("scene", "captive_cut_loose")
def test_the_sacrifice_is_freed_once_its_guard_is_beaten(game):
    camp(game)
    game.play_scene("captive_cut_loose")
    assert game.stores.captives == 1


def test_every_necrotic_spawn_of_a_group_is_undead(game):
    camp(game)
    ones_after_the_script(game)
    happen(game, "mountains/5", d6=[1], d3=[1, 3])
    assert len(game.foes()) > 1
    assert {foe_of(game.run, foe).type for foe in game.foes()} == {"undead"}


def test_a_party_that_flees_the_slavers_cannot_forage(game):
    camp(game, terrain="canyons")
    happen(game, "canyons/5", "choice:2", d6=[5])
    food.forage(game.run)
    assert land.today(game.run).fed == []


def test_stealth_comes_before_the_cavern_undeads_surprise(game):
    camp(game, terrain="caverns")
    ones_after_the_script(game)
    happen(game, "caverns/9", "accept", d6=[6, 3], d8=[2])
    game.settle()
    assert (kinds(game), game.life(*heroes(game.run))) == ([], [12, 12])
