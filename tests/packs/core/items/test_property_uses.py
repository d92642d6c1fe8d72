"""Magic properties that are used by choice, such as rerolls and healing."""

from packs.core.rules import checks
from packs.core.rules.darkness import darkness_rises
from packs.core.rules.percentile import Grade
from packs.core.rules.search import search
from tests.packs.core.harness import FAIL, PASS
from tests.packs.core.items.enchanted import attuned, facing, passes, rows, used_up_until
from tests.packs.core.items.kit import hurt


def rerolls_larceny(task, other):
    def test(game, wearer):
        hero = wearer(game)
        assert passes(game, hero, FAIL, PASS, stats=("larceny", task))
        assert not passes(game, hero, FAIL, FAIL, stats=("larceny", task))
        assert not passes(game, hero, FAIL, stats=("larceny", other))

    return test


test_locksmith = rows("locksmith", belt=17, boots=8, gloves=8, ring=8)(
    rerolls_larceny("lockpicking", "disarming")
)

test_trapper = rows("trapper", belt=18, boots=9, gloves=9, ring=9)(
    rerolls_larceny("disarming", "lockpicking")
)


@rows("second_chance", armour=14, belt=5, boots=3, gloves=3, ring=3)
def test_one_reroll_for_each_camp(game, wearer):
    hero = wearer(game)
    game.answer("decline", "accept", "accept")
    assert not passes(game, hero, FAIL)
    assert passes(game, hero, FAIL, PASS)
    assert not passes(game, hero, FAIL)
    game.tick(hero, "camp")
    assert passes(game, hero, FAIL, PASS)


def test_two_items_count_their_uses_apart(game):
    hero = attuned("ring", 3, game, hero=attuned("ring", 3, game))
    game.answer("accept", "accept")
    assert [passes(game, hero, FAIL, PASS), passes(game, hero, FAIL, PASS), passes(game, hero, FAIL)] == [
        1,
        1,
        0,
    ]


@rows("mending_touch", armour=15)
def test_a_target_is_healed_once_for_each_camp(game, wearer):
    friend = game.hero(name="Friend")
    for rarity, healed in ((1, 7), (2, 8), (3, 9)):
        hero = wearer(game, rarity=rarity)
        game.set(friend, health=1)
        game.dice(d10=[5])
        game.use(hero, "mending_touch")
        assert game.pool(friend, "health") == 1 + healed
        assert used_up_until(game, hero, "mending_touch", "camp")


@rows("vines", armour=19)
def test_vines_entangle_once_for_each_camp(game, wearer):
    hero = wearer(game)
    foe = facing(game, hero)
    game.use(hero, "vines", foe)
    assert game.conditions(foe) == {"entangled": 1}
    assert used_up_until(game, hero, "vines", "camp")


@rows("shadow_form", armour=20)
def test_only_arcane_damage_harms_a_shadow(game, wearer):
    hero = wearer(game)
    facing(game, hero)
    game.dice(d6=[3])
    game.use(hero, "shadow_form")
    assert [hurt(game, hero, 2, kind) for kind in ("slashing", "fire", "arcane")] == [0, 0, 2]
    assert game.duration(hero, "own_shadow") == ("turn", 4)
    game.tick(hero, "camp")
    assert used_up_until(game, hero, "shadow_form", "domain")


@rows("renewal", belt=20, ring=11)
def test_d10_is_healed_once_for_each_camp(game, wearer):
    hero = wearer(game)
    game.set(hero, toughness=18, health=5)
    game.dice(d10=[9])
    game.use(hero, "renewal")
    assert (game.pool(hero, "toughness"), game.pool(hero, "health")) == (20, 12)
    assert used_up_until(game, hero, "renewal", "camp")


@rows("saving_grace", boots=12, ring=20)
def test_one_fumble_is_ignored_for_each_camp(game, wearer):
    hero = wearer(game)

    def fumble():
        game.dice(d100=[99])
        return checks.roll(game.run, game.check(hero, "reason")).grade

    game.answer("accept", "accept")
    assert [fumble(), fumble()] == [Grade.FAILURE, Grade.FUMBLE]
    game.tick(hero, "camp")
    assert fumble() is Grade.FAILURE


@rows("lucky_find", boots=15, gloves=12, ring=12)
def test_a_search_roll_may_rise_by_d4(game, wearer):
    hero = wearer(game)
    game.explore()
    game.answer("accept")
    game.dice(d100=[PASS], d20=[10], d4=[3, 2])
    search(game.run, hero)
    assert game.count(hero, "cooking_ingredients") == 2


@rows("sidestep", boots=17)
def test_one_dodge_is_rerolled_in_each_room(game, wearer):
    hero = wearer(game)
    game.answer("accept", "accept")
    assert not passes(game, hero, FAIL)
    assert passes(game, hero, FAIL, PASS, stats=("dodge",))
    assert not passes(game, hero, FAIL, stats=("dodge",))
    game.tick(hero, "room")
    assert passes(game, hero, FAIL, PASS, stats=("dodge",))


@rows("thrift", gloves=16, ring=17)
def test_one_ability_a_fight_costs_no_aether(game, wearer):
    hero = wearer(game, masteries={"flamecaster": 1})
    foe = facing(game, hero)

    def aether_after_a_bolt():
        game.dice(d100=[PASS])
        game.use(hero, "fire_bolt", foe)
        return game.pool(hero, "aether")

    game.answer("accept", "accept")
    assert [aether_after_a_bolt(), aether_after_a_bolt()] == [20, 16]
    game.tick(hero, "fight")
    game.set(hero, aether=0)
    assert aether_after_a_bolt() == 0


@rows("omens", ring=19)
def test_the_second_roll_for_rising_darkness_is_final(game, wearer):
    game.scene.define("""
        [table.dark]
        name = "Dark"
        die = "D2"
        rows = [{ roll = 1, text = "First" }, { roll = 2, text = "Second" }]
    """)
    tables = game.run.catalog.entries["table"]
    tables["core:rising_darkness"] = tables["test:dark"]
    wearer(game)
    game.explore()
    game.answer("accept")
    game.dice(d2=[1, 2])
    darkness_rises(game.run)
    assert game.scene.log.endswith("Second")
