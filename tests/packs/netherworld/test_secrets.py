from engine.api import FightResult, Modifiers, current_fight
from packs.netherworld.rules.attacks import attack_roll
from packs.netherworld.rules.rolls import bonus_for
from packs.netherworld.rules.secrets import fight_secret_offers
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import look_into, menu, stand_in
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.purposes import face, learn


def use_on(game, secret, hero, foe):
    game.stores.clues = 3
    game.answer(f"{full(secret)}:{foe}")
    next(fight_secret_offers(game.run, hero))[1]()
    assert (game.stores.clues, game.stores.xp_rolls) == (0, 1)


@proves("secret", "weakness")
@proves("condition", "weakness_known")
def test_a_weakness_adds_2_to_attacks_on_a_major_foe(game):
    warrior, boss = game.hero(), face(game, "boss")
    use_on(game, "weakness", warrior, boss)
    assert bonus_for(game.run, attack_roll(game.run, warrior, boss)).value == 6 + 2


@proves("secret", "deal")
def test_a_deal_ends_the_meeting(game):
    use_on(game, "deal", game.hero(), face(game, "boss"))
    assert current_fight(game.run).result is FightResult.AVOIDED


@proves("secret", "terror")
def test_a_terrifying_secret_routs_a_foe(game):
    use_on(game, "terror", game.hero(), face(game, "minion", morale="morale = 3"))
    assert game.foes() == []


@proves("secret", "true_name")
def test_a_true_name_deals_4_wounds_or_slays_6_minions(game):
    warrior = game.hero()
    for rank, left in (("boss", 10 - 4), ("minion", 10 - 6)):
        game.stores.xp_rolls = 0
        use_on(game, "true_name", warrior, foe := face(game, rank))
        assert game.life(foe) == [left]


@proves("secret", "hidden_treasure")
def test_a_hidden_treasure_is_3d6_times_10_and_not_in_canyons(game):
    warrior = game.hero()
    stand_in(game, "canyons")
    game.stores.clues = 3
    assert look_into(game, "secrets").option(f"{full('hidden_treasure')}:{warrior}") is None
    learn(game, "hidden_treasure", warrior, d6=[1, 2, 3])
    assert (game.stores.gold, "secrets" in menu(game)) == (60, False)


@proves("secret", "hidden_scroll")
def test_a_hidden_scroll_holds_a_chosen_spell(game):
    wizard = game.hero("wizard")
    learn(game, "hidden_scroll", wizard, f"spell:{full('nether_portal')}")
    assert game.sheet(wizard).kit[-1].detail == full("nether_portal")


@proves_each("secret", {"new_spell": "flesh_feast", "greater_power": "fireball"})
def test_a_secret_adds_a_casting(game, key, case):
    wizard = game.hero("wizard")
    before = game.sheet(wizard).spells.get(full(case), 0)
    learn(game, key, wizard, f"spell:{full(case)}")
    assert game.sheet(wizard).spells[full(case)] == before + 1


@proves("secret", "mark_of_the_disremembered")
@proves("condition", "disremembered")
def test_the_mark_adds_2_to_defence_against_aberrations_only(game):
    warrior = game.hero()
    learn(game, "mark_of_the_disremembered", warrior)
    foes = face(game, "boss", "aberration"), face(game, "weird")
    assert [Modifiers(game.run, warrior, foe).bonus("defence_roll") for foe in foes] == [3 + 2, 3]


@proves("secret", "hidden_magic_item")
def test_a_hidden_magic_item_is_rolled_for(game):
    warrior = game.hero()
    learn(game, "hidden_magic_item", warrior, d6=[1])
    assert game.sheet(warrior).kit[-1].gear == full("sign_of_the_elders")
