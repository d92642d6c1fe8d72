from engine.api import Party, is_alive, kill
from packs.netherworld.rules.days import check_for_encounter, move
from packs.netherworld.rules.equipment import give_gear
from packs.netherworld.rules.homecoming import rest
from packs.netherworld.rules.madness import change_madness
from packs.netherworld.rules.management import deed_offers
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.objectives import aims
from packs.netherworld.vocabulary.omens import cough_at_dusk
from tests.packs.netherworld.bestiary import kinds
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import MIDDLE, SOUTH
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried
from tests.packs.netherworld.wayside import camp, days_lost, happen, marks, ones_after_the_script, win


def use(game, name):
    next(do for option, do in deed_offers(game.run, "peace") if option.id.startswith(f"use:{name}"))()


def test_zur_raises_the_undead_slain_nearby_and_they_wait_in_their_hex(game):
    camp(game, "warrior")
    kill(game.run, game.fight("skeletons", number=1), "a sword")
    win(game)
    move(game.run, SOUTH)
    game.follow_agenda()
    happen(game, "special_events/1", d6=[1, 4], d8=[6])
    move(game.run, MIDDLE)
    game.dice(d6=[1, 1])
    game.follow_agenda()
    assert (kinds(game), marks(game)) == (["skeletons"], [])


@proves("table", "special_events/2")
def test_a_hidden_cache_holds_d3_soul_cubes_or_an_abyss_trap(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "special_events/2", "choice:2", d8=[7, 1], d3=[2])
    happen(game, "special_events/2", "choice:2", d8=[6, 6], d3=[2])
    assert (game.stores.soul_cubes, game.life(warrior)) == (2, [11])


@proves("table", "special_events/3")
def test_erupting_tendrils_allow_one_blow_or_spell_and_leave_no_body(game):
    strong, weak, wizard = camp(game, "warrior", "warrior", "wizard")
    fireballs = game.sheet(wizard).spells[full("fireball")]
    happen(game, "special_events/3", f"cast:{full('fireball')}", d3=[3], d8=[7, 1, 3, 7, 1, 2, 6, 2])
    assert (game.world.state(Party).members, is_alive(game.run, weak)) == ([strong, wizard], False)
    assert game.sheet(wizard).spells[full("fireball")] == fireballs - 1


def test_a_spell_that_is_cast_at_a_tendril_is_regained_at_home(game):
    (wizard,) = camp(game, "wizard")
    happen(game, "special_events/3", f"cast:{full('fireball')}", d3=[3], d8=[2, 6])
    rest(game.run)
    assert game.sheet(wizard).spells[full("fireball")] == 3


@proves("table", "special_events/5")
@proves("scene", "bone_dust")
def test_bone_cough_lasts_until_three_saves_in_a_row_and_a_close_call_earns_an_xp_roll(game):
    (warrior,) = camp(game, "warrior")
    game.set_life(warrior, 5)
    happen(game, "special_events/5", d8=[3])
    for face in (4, 4, 3, 4, 4, 4):
        assert game.conditions(warrior) == {"bone_cough": 1}
        game.dice(d8=[face])
        cough_at_dusk(game.run)
    assert (game.conditions(warrior), game.life(warrior), game.stores.xp_rolls) == ({}, [3], 1)
    assert marks(game) == ["Bone dust"]


@proves("table", "guf/7")
@proves("scene", "aimless_day")
def test_purposelessness_holds_the_party_a_day_and_it_rolls_again_at_minus_1(game):
    camp(game, "warrior", terrain="guf")
    happen(game, "guf/7", d8=[4])
    check_for_encounter(game.run)
    game.dice(d6=[3, 4, 6, 5])
    game.follow_agenda()
    assert (days_lost(game), kinds(game), game.life(*game.foes())) == (1, ["demons_of_despair"], [11])


@proves("table", "guf/9")
@proves("scene", "dying_angel")
def test_the_dying_angel_sets_an_errand_once_and_harvesters_come_after(game):
    camp(game, terrain="guf")
    happen(game, "guf/9", "accept", d3=[1])
    ones_after_the_script(game)
    happen(game, "guf/9")
    assert (aims(game.run).errand.entry, kinds(game)[0]) == (full("heroic_rescue"), "lictor")


@proves("table", "guf/10")
@proves("scene", "well_of_regrets")
def test_the_well_of_regrets_needs_three_saves_and_each_failure_makes_them_harder(game):
    (warrior,) = camp(game, "warrior", terrain="guf")
    happen(game, "guf/10", "choice:2", d8=[4, 5, 7, 1, 7, 2, 7, 4])
    assert (game.life(warrior), game.sheet(warrior).madness) == ([10], 2)
    assert (carried(game, warrior)[-1], marks(game)) == ("scales_of_iniquity", [])
    happen(game, "guf/10", d6=[1, 1])
    assert kinds(game) == ["demons_of_despair"]


@proves("gear", "scales_of_iniquity")
def test_the_scales_raise_the_dead_for_6_cubes_and_a_madness_that_never_heals(game):
    priest, demonologist = camp(game, "cleric_of_zur", "demonologist")
    give_gear(game.run, priest, full("scales_of_iniquity"))
    kill(game.run, demonologist, "a fall")
    game.stores.soul_cubes = 7
    use(game, "raise_the_dead")
    change_madness(game.run, demonologist, -1)
    assert (is_alive(game.run, demonologist), game.sheet(demonologist).madness) == (True, 1)
    assert (game.stores.soul_cubes, game.conditions(priest)) == (1, {"forsaken_by_zur": 1})


def test_a_cleric_of_zur_gains_2_xp_rolls_for_destroying_the_scales(game):
    (priest,) = camp(game, "cleric_of_zur")
    give_gear(game.run, priest, full("scales_of_iniquity"))
    use(game, "destroy_the_scales")
    assert (game.stores.xp_rolls, "scales_of_iniquity" in carried(game, priest)) == (2, False)


@proves("table", "guf/2")
@proves("scene", "demon_harvesters")
def test_harvesters_are_a_lictor_and_demons_who_take_captives(game):
    camp(game, terrain="guf")
    ones_after_the_script(game)
    happen(game, "guf/2", d3=[2])
    assert (kinds(game), meeting(game.run).reaction) == (["lictor", "demons_of_despair"], full("capture"))


def test_what_zur_raises_in_the_partys_own_hex_is_met_at_once(game):
    camp(game, "warrior")
    kill(game.run, game.fight("skeletons", number=1), "a sword")
    win(game)
    happen(game, "special_events/1", d6=[1, 4, 1, 1], d8=[6])
    assert kinds(game) == ["skeletons"]
