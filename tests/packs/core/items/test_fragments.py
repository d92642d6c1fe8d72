from engine.api import RUN, Party, Tracks, current_fight, step_track
from packs.core.components.places import Expedition, Step
from packs.core.rules import checks
from packs.core.rules.escapes import attempt, ways_out
from packs.core.rules.light import is_lit
from packs.core.rules.people import creature_of
from packs.core.rules.rest import camp_modifier
from packs.core.rules.sanity import lose_sanity
from packs.core.rules.travel import take_step
from tests.packs.core.harness import FAIL, HIT, LEG, MISS, PASS
from tests.packs.core.items.kit import hurt, loot, strike, things
from tests.packs.core.proofs import proves


def find(game, hero, face):
    loot(game, hero, "fragments", d20=[face])
    return things(game, hero)[-1].item


def use(game, hero, face, target=None, **dice):
    """Find the Fragment of this face, and use it up."""
    fragment = find(game, hero, face)
    game.dice(**dice)
    game.use(hero, fragment, target)
    assert game.count(hero, fragment) == 0


def walk(game, hero, rooms=1):
    for _ in range(rooms):
        game.fire("room_left", hero)
        game.tick(hero, "room")
        game.fire("room_entered", hero)


@proves("item", "thorned_dagger")
def test_1_raises_the_foe_that_it_kills(game):
    hero, foe = game.duel()
    game.set(foe, health=3)
    dagger = find(game, hero, 1)
    for left in (1, 0):
        game.dice(d100=HIT, d20=[LEG], d6=[4])
        game.use(hero, dagger, foe)
        assert game.count(hero, dagger) == left
    _, servant = game.world.state(Party).members
    assert creature_of(game.run, servant).name == "Raised Skeleton"


@proves("item", "tattered_cloak")
def test_2_avoids_encounters_for_5_rooms(game):
    hero = game.hero()
    game.explore()
    use(game, hero, 2)
    walk(game, hero, 5)
    take_step(game.run, Step.ENCOUNTER)
    assert current_fight(game.run) is None
    walk(game, hero)
    assert game.conditions(hero) == {}


def test_2_ends_with_an_attack(game):
    hero, foe = game.duel()
    use(game, hero, 2)
    game.dice(d100=MISS)
    game.attack(hero, foe)
    assert game.conditions(hero) == {}


@proves("item", "mirror_shard")
def test_3_helps_defence_for_4_rounds(game):
    hero, _ = game.duel()
    use(game, hero, 3)
    assert (game.score(hero, "dodge", "defence"), game.duration(hero, "mirrored_selves")) == (80, ("turn", 4))


@proves("item", "rusted_chain")
def test_4_gives_10_temporary_sanity(game):
    hero = game.hero()
    use(game, hero, 4)
    assert (game.pool(hero, "sanity"), game.maximum(hero, "sanity")) == (30, 20)


@proves("item", "black_heart")
def test_5_takes_one_blow_for_an_ally_as_a_free_action(game):
    friend, (hero, foe) = game.hero(name="Friend"), game.duel()
    current_fight(game.run).actions_left = 1
    use(game, hero, 5)
    assert [hurt(game, friend, 3, by=foe), hurt(game, friend, 2, by=foe)] == [0, 2]
    assert (game.lost(hero), current_fight(game.run).actions_left) == (3, 1)


@proves("item", "cracked_monocle")
def test_6_deals_3d10_if_the_users_resolve_holds(game):
    hero, foe = game.duel()
    use(game, hero, 6, foe, d100=[51])
    use(game, hero, 6, foe, d100=[50], d10=[10, 8, 5])
    assert game.lost(foe) == 9


@proves("item", "green_vial")
def test_7_burns_every_foe_for_3d6(game):
    hero, foes = game.hero(), [game.foe(), game.foe()]
    game.fight(*foes)
    use(game, hero, 7, foes[0], d6=[6, 6, 6, 2, 2, 2])
    assert [game.lost(foe) for foe in foes] == [6, 3]


@proves("item", "seers_skull")
def test_8_rolls_the_next_3_rooms(game):
    hero = game.hero()
    game.explore()
    use(game, hero, 8, d20=[1, 1, 1], d100=[5, 15, 25])
    assert [each.event for each in game.world.get(RUN, Expedition).foreseen] == [5, 15, 25]


@proves("item", "grave_wrappings")
def test_9_heals_each_room_and_festers_after_d6(game):
    hero = game.hero()
    game.set(hero, toughness=1)
    use(game, hero, 9, d6=[2])
    walk(game, hero, 2)
    assert (game.pool(hero, "toughness"), game.pool(hero, "health")) == (5, 20)
    walk(game, hero, 2)
    assert (game.pool(hero, "toughness"), game.pool(hero, "health")) == (9, 18)
    attempt(game.run, *ways_out(game.run, hero))
    assert game.conditions(hero) == {}


@proves("item", "red_draught")
def test_10_helps_only_the_next_athletics_check(game):
    hero = game.hero(athletics=10)
    for roll in (PASS, FAIL):
        use(game, hero, 10, d100=[PASS, roll])
        checks.passes(game.run, hero, "dodge")
        assert game.score(hero, "athletics") == 60
        checks.passes(game.run, hero, "athletics")
        assert game.score(hero, "athletics") == 10


@proves("item", "raven_pendant")
def test_11_gives_a_second_action_for_4_rounds(game):
    hero, _ = game.duel()
    use(game, hero, 11)
    assert (game.run.rules.start_turn(game.run, hero), game.duration(hero, "raven_quick")) == (2, ("turn", 4))


@proves("item", "searing_gauntlet")
def test_12_burns_foes_in_this_room_and_its_wearer_on_leaving(game):
    hero, foe = game.duel()
    use(game, hero, 12)
    assert (game.score(hero, "unarmed_combat"), strike(game, hero, foe, d6=[5, 6])) == (100, 4)
    game.dice(d6=[5, 2])
    walk(game, hero, 2)
    assert (game.lost(hero), game.score(hero, "unarmed_combat")) == (3, 50)


@proves("item", "black_vial")
def test_13_guards_sanity_for_4_rooms(game):
    hero = game.hero()
    use(game, hero, 13)
    for rooms, sanity in ((4, 20), (1, 17)):
        walk(game, hero, rooms)
        lose_sanity(game.run, hero, 3, "a test")
        assert game.pool(hero, "sanity") == sanity


@proves("item", "spider_locket")
def test_14_entangles(game):
    hero, foe = game.duel()
    use(game, hero, 14, foe)
    assert game.conditions(foe) == {"entangled": 1}


@proves("item", "split_whetstone")
def test_15_ignores_armour_for_4_rounds(game):
    victim, (hero, _) = game.hero("full_plate"), game.duel()
    use(game, hero, 15)
    assert (strike(game, hero, victim, d4=[2]), game.duration(hero, "whetted")) == (1, ("turn", 4))


@proves("item", "tongueless_bell")
def test_16_stuns_every_foe_that_does_not_resist(game):
    hero, foes = game.hero(), [game.foe(), game.foe()]
    game.fight(*foes)
    use(game, hero, 16, foes[0], d100=[PASS, FAIL])
    assert (game.conditions(foes[0]), game.duration(foes[1], "stunned")) == ({}, ("turn", 1))


@proves("item", "lantern_glass")
def test_17_lights_10_rooms(game):
    hero = game.hero()
    game.explore(light=None)
    use(game, hero, 17)
    walk(game, hero, 10)
    assert is_lit(game.run)
    walk(game, hero)
    assert not is_lit(game.run)


@proves("item", "warding_chalk")
def test_18_guards_the_next_camp(game):
    hero = game.hero()
    use(game, hero, 18)
    assert camp_modifier(game.run) == 10
    game.tick(hero, "camp")
    assert camp_modifier(game.run) == 0


@proves("item", "gamblers_knuckle")
def test_19_gives_advantage_for_2_rooms(game):
    hero = game.hero()
    use(game, hero, 19)
    walk(game, hero, 2)
    assert game.check(hero, "reason").advantage
    walk(game, hero)
    assert not game.check(hero, "reason").advantage


@proves("item", "leaking_hourglass")
def test_20_resets_the_tension_die(game):
    hero = game.hero()
    game.explore()
    step_track(game.run, "tension")
    use(game, hero, 20)
    assert game.world.state(Tracks).by_id["tension"].sides == 8


def test_the_weapon_in_hand_adds_nothing_to_the_thorned_dagger(game):
    hero, foe = game.duel("test:dummy", "hatchet", "thorned_dagger")
    game.dice(d100=[61, 98])
    game.use(hero, "thorned_dagger", foe)
    assert game.lost(foe) == 0
