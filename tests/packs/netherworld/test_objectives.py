from engine.api import kill
from packs.netherworld.components.blasphemous import Abomination
from packs.netherworld.components.meetings import Horde
from packs.netherworld.rules import land
from packs.netherworld.rules.attacks import wound_foe
from packs.netherworld.rules.blasphemous import pantheon
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.equipment import give_gear
from packs.netherworld.rules.exploits import before_meeting
from packs.netherworld.rules.gifts import bestow
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.objectives import sight
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.stores import change_store
from packs.netherworld.vocabulary.conversion import SALAMANDRINE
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


def blasphemous_one(game):
    names = [full(each) for each in ("shoaag", "thar", "yil")]
    pantheon(game.run).known.append(it := Abomination(names, [full("relentless")], 8, 10, 1))
    return it


def slay_it(game, slayer, fallen=None):
    pantheon(game.run).expected = 0
    foe = game.fight("blasphemous_one", d3=[1], d6=[1])
    game.world.get(foe, Horde).powers.clear()
    before_meeting(game.run)
    if fallen:
        kill(game.run, fallen, "a test")
    wound_foe(game.run, foe, Harm(10), slayer)


@proves("mission", "purification")
def test_a_purification_is_better_if_a_hero_dies_in_the_fight(game):
    slayer, martyr = game.hero(), game.hero()
    set_objective(game, "purification")
    blasphemous_one(game)
    assert progress(game) == UNMET
    slay_it(game, slayer)
    assert progress(game) == MET
    slay_it(game, slayer, martyr)
    assert progress(game) == BOTH_MET


@proves("mission", "apotheosis")
def test_an_apotheosis_is_a_gift_and_then_the_givers_death(game):
    warrior = game.hero()
    set_objective(game, "apotheosis")
    assert progress(game) == UNMET
    bestow(game.run, blasphemous_one(game), warrior, "white")
    assert progress(game) == MET
    slay_it(game, warrior)
    assert progress(game) == BOTH_MET


@proves("mission", "grey_haven")
def test_grey_haven_is_a_custodials_reward_and_better_if_nobody_knows(game):
    game.hero()
    set_objective(game, "grey_haven")
    assert progress(game) == UNMET
    note(game.run, "robbed a custodial")
    assert progress(game) == BOTH_MET
    note(game.run, "left an informant alive")
    game.scene.apply("netherworld:trust_the_informants", leader(game.run))
    assert progress(game) == MET
