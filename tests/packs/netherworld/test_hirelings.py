"""Professionals and retainers hired in a town."""

from engine.api import Modifiers, fire
from packs.netherworld.components.heroes import Grudge
from packs.netherworld.components.meetings import Horde
from packs.netherworld.rules import food
from packs.netherworld.rules.attacks import attack_roll
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.defences import defend
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.rolls import bonus_for, save
from packs.netherworld.rules.stores import change_store
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import pick
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.townsfolk import in_town

PRICES = {
    "bladesmith": 6,
    "fortune_teller": 15,
    "poison_expert": 25,
    "sage": 10,
    "shieldmaker": 8,
    "bodyguard": 30,
    "guide": 28,
    "lantern_bearer": 4,
    "man_at_arms": 20,
    "porter": 4,
    "spear_carrier": 12,
}


def hired(game, hireling, hero_class="warrior", **dice):
    _, [hero] = in_town(game, party=(hero_class,))
    pick(game, "town:hire", f"hire:{full(hireling)}", "done", **dice)
    return hero


def use(game, hero, name):
    next(deed for deed in deeds(game.run, hero, "fight") if deed.option.label.startswith(name)).do()


@proves_each("hireling", PRICES)
def test_each_costs_what_the_book_says(game, key, case):
    hero = hired(game, key, "rogue", d8=[1, 1] * (key == "fortune_teller"))
    assert game.stores.necros == 100 - case
    assert game.conditions(fighters(game.run)[-1])
    assert food.eaters(game.run) == [hero]


@proves("condition", "honed_blade", "keen_edge")
def test_a_honed_blade_adds_one_for_a_fight(game):
    hero = hired(game, "bladesmith")
    foe = game.fight("zombies", 3)
    before = bonus_for(game.run, attack_roll(game.run, hero, foe)).value
    use(game, hero, "Use the honed edge")
    assert bonus_for(game.run, attack_roll(game.run, hero, foe)).value == before + 1
    assert game.conditions(hero) == {"keen_edge": 1}


@proves("condition", "fortune_told")
def test_a_fortune_replaces_one_die(game):
    hero = hired(game, "fortune_teller", d8=[2, 6])
    game.dice(d8=[1, 1])
    game.answer("accept")
    assert save(game.run, hero, 6, "fire").passed
    assert not save(game.run, hero, 6, "fire").passed


@proves("condition", "dose_of_poison")
def test_poison_takes_a_level_from_a_major_foe(game):
    hero = hired(game, "poison_expert", "rogue")
    foe = game.fight("arch_medusa", d6=[1])
    game.dice(d8=[3])
    use(game, hero, "Use the poison")
    assert (game.world.get(foe, Horde).level, game.conditions(hero)) == (8, {})


@proves("condition", "sages_advice")
def test_a_sage_doubles_one_clue(game):
    hired(game, "sage")
    for _ in range(2):
        change_store(game.run, "clues", 1)
        pick(game, "stay", "pay")
    assert game.stores.clues == 3


@proves("condition", "braced_shield")
def test_a_braced_shield_rerolls_one_defence(game):
    hero = hired(game, "shieldmaker")
    foe, life = game.fight("zombies", 3), game.life(hero)
    game.dice(d8=[1, 6])
    game.answer("accept")
    defend(game.run, hero, foe)
    assert (game.life(hero), game.conditions(hero)) == (life, {})


@proves("class", "porter")
def test_a_porter_carries_twenty_rations(game):
    hired(game, "porter")
    assert food.ration_limit(game.run) == 30


@proves("condition", "knows_the_moulds")
def test_a_guide_helps_to_forage(game):
    hired(game, "guide")
    assert Modifiers(game.run, fighters(game.run)[-1]).bonus("party_foraging") == 1


@proves("condition", "untrustworthy")
def test_a_hireling_may_turn_on_a_dying_hero(game):
    hero = hired(game, "lantern_bearer")
    hireling = fighters(game.run)[-1]
    game.fight("zombies", 3)
    fire(game.run, "turn_start", hireling)
    game.set_life(hero, 1)
    game.dice(d6=[3, 6])
    fire(game.run, "turn_start", hireling)
    demon = game.foes()[-1]
    assert fighters(game.run) == [hero]
    assert (game.world.get(demon, Horde).foe, game.life(demon)) == (full("maggot_men"), [1])
    assert game.world.get(demon, Grudge).against == hero


def test_a_hero_who_is_given_a_salamandrines_hunger_does_not_leave_the_party(game):
    game.set_life(hero := game.hero(), 1)
    game.scene.apply("smell_anguish", hero)
    assert game.world.exists(hero)
