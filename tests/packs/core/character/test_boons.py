from engine.api import Side, begin_fight
from packs.core.components.places import Chest, Lock
from packs.core.entries.objectives import Boon
from packs.core.rules.belongings import belongings
from packs.core.rules.gifts import bestow
from packs.core.rules.initiative import first_side
from packs.core.rules.locks import open_chest
from packs.core.rules.search import search
from tests.packs.core.harness import HIT, LEG, PASS
from tests.packs.core.proofs import proves


def hero_with(game, boon, *gear):
    hero = game.hero(*gear)
    bestow(game.run, hero, game.run.catalog.get(Boon, f"core:{boon}"))
    return hero


@proves("boon", "living_shadow")
def test_living_shadow_surprises_even_foes_who_would_have_had_surprise(game):
    hero_with(game, "living_shadow")
    fight = begin_fight(game.run, [game.foe()], surprised=Side.PARTY)
    assert (first_side(game.run, fight), fight.surprised) == (Side.PARTY, Side.FOES)


@proves("boon", "lucky_find")
def test_lucky_find_adds_d20_coins_to_a_container(game):
    hero = hero_with(game, "lucky_find")
    game.explore()
    game.dice(d6=[1], d100=[16], d20=[17])
    open_chest(game.run, hero, game.world.spawn(Chest(), Lock(locked=False, trap="")))
    assert belongings(game.run, hero).coins == 17


@proves("boon", "precision_striker")
def test_precision_striker_may_reroll_the_damage_of_a_critical_hit_alone(game):
    hero, foe = hero_with(game, "precision_striker", "cudgel"), game.foe()
    game.fight(foe)
    game.dice(d100=[11, 98], d20=[LEG], d6=[1, 1, 6, 5])
    game.answer("accept")
    assert game.attack(hero, foe).dealt == 4
    game.dice(d100=[11, 98], d20=[LEG], d6=[2, 1])
    game.answer("decline")
    assert game.attack(hero, foe).dealt == 1
    game.dice(d100=HIT, d20=[LEG], d6=[1])
    assert game.attack(hero, foe).dealt == 0


@proves("boon", "scavenger")
def test_scavenger_may_add_a_d4_to_the_search_roll_or_subtract_it(game):
    hero = hero_with(game, "scavenger")
    game.explore()
    for choice, item in (("add", "cooking_ingredients"), ("subtract", "crafting_supplies")):
        game.dice(d100=[PASS], d20=[12], d4=[3, 2])
        game.answer(choice)
        search(game.run, hero)
        assert game.count(hero, item) == 2
    game.dice(d100=[PASS], d20=[12, 5, 6], d4=[3])
    game.answer("keep")
    search(game.run, hero)
    assert belongings(game.run, hero).coins == 11


def test_scavenger_asks_nothing_when_the_d4_changes_nothing(game):
    hero = hero_with(game, "scavenger")
    game.explore()
    game.dice(d100=[PASS], d20=[7], d4=[1, 4])
    search(game.run, hero)
    assert game.count(hero, "crafting_supplies") == 4


@proves("boon", "scholar")
def test_scholar_has_advantage_on_reason(game):
    hero = hero_with(game, "scholar")
    assert [game.check(hero, skill).advantage for skill in ("reason", "search")] == [True, False]


@proves("boon", "trap_breaker")
def test_trap_breaker_has_advantage_on_larceny_for_traps_but_not_locks(game):
    hero = hero_with(game, "trap_breaker")
    assert [game.check(hero, "larceny", job).advantage for job in ("disarming", "lockpicking")] == [
        True,
        False,
    ]
