from engine.api import kill
from packs.netherworld.rules import land
from packs.netherworld.rules.objectives import sight
from packs.netherworld.rules.party import change_store, give_gear, note
from packs.netherworld.vocabulary.dealings import SALAMANDRINE
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import NORTH, stand_in
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import progress, set_objective

UNMET, MET, BOTH_MET = (False, False), (True, False), (True, True)


@proves("mission", "heroic_rescue")
def test_a_rescue_is_ten_captives_and_better_with_none_burnt(game):
    game.hero()
    set_objective(game, "heroic_rescue")
    game.stores.captives = 9
    assert progress(game) == UNMET
    game.stores.captives = 10
    assert progress(game) == BOTH_MET
    note(game.run, "burnt a captive")
    assert progress(game) == MET


@proves("mission", "exploration")
def test_an_exploration_seeks_one_kind_of_place_and_then_another_in_a_different_hex(game):
    game.hero()
    stand_in(game, "canyons")
    set_objective(game, "exploration", d6=[5])
    sight(game.run, "hidden well")
    assert progress(game) == UNMET
    for _ in range(2):
        sight(game.run, "memorial")
    assert progress(game) == MET
    land.journey(game.run).at = NORTH
    sight(game.run, "memorial")
    assert progress(game) == BOTH_MET


@proves("mission", "forbidden_treasure")
def test_forbidden_treasure_is_three_different_items_found_on_this_expedition(game):
    warrior = game.hero()
    give_gear(game.run, warrior, full("demonic_weapon"))
    set_objective(game, "forbidden_treasure")
    for item in ("sign_of_the_elders", "sign_of_the_elders", "exorcised_athame", "ring_of_defence"):
        give_gear(game.run, warrior, full(item))
    assert progress(game) == UNMET
    give_gear(game.run, warrior, full("talisman_of_warding"))
    assert progress(game) == MET
    give_gear(game.run, warrior, full("demonic_weapon"))
    assert progress(game) == BOTH_MET


@proves("mission", "conversion")
def test_a_conversion_needs_one_living_convert_and_is_better_with_all(game):
    first, second = game.hero(), game.hero()
    set_objective(game, "conversion")
    for who, before in ((first, UNMET), (second, MET)):
        assert progress(game) == before
        game.sheet(who).features.append(SALAMANDRINE)
    assert progress(game) == BOTH_MET
    kill(game.run, second, "a test")
    assert progress(game) == MET


@proves("mission", "soul_harvest")
def test_a_harvest_is_ten_new_cubes_and_better_with_none_lost(game):
    game.hero()
    game.stores.soul_cubes = 1
    set_objective(game, "soul_harvest")
    for change, after in ((9, UNMET), (1, BOTH_MET), (-1, MET), (-1, UNMET)):
        change_store(game.run, "soul_cubes", change)
        assert progress(game) == after
