import pytest

from engine.api import Party, current_fight, kill, pass_time
from packs.core.components.combatants import RoundTally
from packs.core.rules.attack_odds import attack_odds
from packs.core.rules.attack_terms import best_defence, standard_attack
from packs.core.rules.companions import companion_limit, summon
from packs.core.rules.equipment import held_weapon, unequip
from packs.core.rules.initiative import first_side
from packs.core.rules.prices import selling_price
from packs.core.rules.sharing import gift_offers
from tests.packs.core.harness import FAIL, HIT, LEG, PASS
from tests.packs.core.items.kit import armour, hurt, loot, names, strike, things
from tests.packs.core.proofs import proves, proves_each

RELICS = """Aegis of the Eternal Sentinel, Ring of Knowledge, Diadem of Arcane Power, Brew of Vitality,
Echo of Resurgence, Elixir of Arcane Ascension, Blade of the Ethereal Requiem, Doomheart Seed,
Gauntlets of the Blazing Phoenix, Infernal Plate Armour, Mace of the Eclipse, Elixir of the Spirit Warden,
Potion of Forgotten Fate, Ring of the Arcane Storm, Ring of the Ethereal Embrace, Ring of Submission,
Third Eye of Emaricus, Lifebane Belt, Void-Grip Gauntlets, Wyvern Fang"""


def duel(game, *gear, **hero):
    return game.duel("test:dummy", *gear, **hero)


@pytest.mark.parametrize(("face", "name"), list(enumerate(map(str.strip, RELICS.split(",")), 1)))
def test_each_relic_drops_on_its_face_and_sells_for_1000(game, face, name):
    hero = game.hero()
    loot(game, hero, "precious_items", d20=[16, face])
    assert (names(game, hero), selling_price(game.run, things(game, hero)[0])) == ([name], 1000)


@proves("item", "aegis_of_the_eternal_sentinel")
@proves("magic_property", "sentinels_ward")
def test_the_aegis_helps_parries_and_stops_one_blow_in_each_room(game):
    hero, foe = duel(game, "aegis_of_the_eternal_sentinel")
    assert best_defence(game.run, standard_attack(game.run, foe, hero)).total.value == 50 + 15 + 20
    game.answer("accept", "accept")
    assert [hurt(game, hero, 5), hurt(game, hero, 5)] == [0, 5]
    game.tick(hero, "room")
    assert hurt(game, hero, 5) == 0


@proves("item", "ring_of_knowledge")
@proves("magic_property", "borrowed_learning")
def test_the_ring_of_knowledge_raises_one_skill_from_camp_to_camp(game):
    hero = game.hero("ring_of_knowledge")
    for chosen, scores in (("dodge", [100, 50]), ("search", [50, 100])):
        game.tick(hero, "camp")
        game.answer(chosen)
        game.fire("camped", hero)
        assert [game.score(hero, skill) for skill in ("dodge", "search")] == scores
    assert names(game, hero) == ["Ring of Knowledge"]
    game.tick(hero, "camp")
    assert game.score(hero, "search") == 50


@proves("item", "diadem_of_arcane_power")
def test_the_diadem_adds_aether_and_d6_to_spells(game):
    hero, foe = duel(game, "diadem_of_arcane_power", masteries={"flamecaster": 1})
    game.dice(d100=[FAIL], d8=[2], d6=[6])
    game.use(hero, "fire_bolt", foe)
    assert (game.lost(foe), game.maximum(hero, "aether"), strike(game, hero, foe, d4=[2])) == (3, 30, 1)


@proves_each(
    "item",
    {
        "brew_of_vitality": "health",
        "elixir_of_arcane_ascension": "aether",
        "elixir_of_the_spirit_warden": "sanity",
    },
)
def test_an_elixir_adds_d4_for_good(game, key, case):
    hero = game.hero(key)
    game.dice(d4=[3])
    game.use(hero, key)
    assert (game.maximum(hero, case), game.count(hero, key)) == (23, 0)


@proves("item", "echo_of_resurgence")
def test_the_echo_stops_one_killing_blow(game):
    hero = game.hero("echo_of_resurgence")
    hurt(game, hero, 39)
    game.dice(d10=[6])
    hurt(game, hero, 100)
    assert (game.alive(hero), game.lost(hero), game.count(hero, "echo_of_resurgence")) == (True, 33, 0)


@proves("item", "blade_of_the_ethereal_requiem")
def test_the_requiem_ignores_armour_is_never_dropped_and_calms(game):
    victim, (hero, _) = game.hero("full_plate"), duel(game, "blade_of_the_ethereal_requiem")
    assert strike(game, hero, victim, d6=[5]) == 2
    game.row("critical_failures", 1, hero)
    assert held_weapon(game.run, hero)
    game.set(hero, sanity=5)
    game.fire("victory", hero)
    assert game.pool(hero, "sanity") == 6


@proves("item", "doomheart_seed")
def test_the_seed_gives_an_ability_point(game):
    hero = game.hero("doomheart_seed")
    game.use(hero, "doomheart_seed")
    assert (game.survivor(hero).ability_points, things(game, hero)) == (1, [])


@proves("item", "gauntlets_of_the_blazing_phoenix")
@proves("magic_property", "phoenix_call")
def test_the_phoenix_resists_fire_and_summons_for_one_room(game):
    hero = game.hero("gauntlets_of_the_blazing_phoenix")
    assert hurt(game, hero, 6, "fire") == 3
    game.use(hero, "phoenix_call")
    assert (len(game.world.state(Party).members), game.pool(hero, "aether")) == (2, 10)
    game.fire("room_left", hero)
    assert (game.world.state(Party).members, game.can_use(hero, "phoenix_call")) == ([hero], False)
    game.tick(hero, "camp")
    assert game.can_use(hero, "phoenix_call")


@proves("item", "infernal_plate_armour")
def test_infernal_plate_burns_every_foe_each_round(game):
    hero, foes = game.hero("infernal_plate_armour"), [game.foe(), game.foe()]
    game.fight(*foes)
    game.dice(d4=[2, 1, 4, 3])
    game.next_round()
    game.next_round()
    assert [game.lost(foe) for foe in foes] == [2, 1]
    assert (armour(game, hero)["torso"], armour(game, hero)["arms"], game.score(hero, "dodge")) == (3, 0, 30)


@proves("item", "mace_of_the_eclipse")
def test_the_mace_adds_2_and_may_stun(game):
    hero, foe = duel(game, "mace_of_the_eclipse")
    assert (strike(game, hero, foe, [*HIT, PASS], d6=[3]), game.conditions(foe)) == (2, {})
    strike(game, hero, foe, [*HIT, FAIL], d6=[3])
    assert game.duration(foe, "stunned") == ("turn", 1)


def of_nature(game, foe, nature, kind):
    game.scene.define(f"""
        [condition.nature]
        name = "Nature"
        modifiers = [{{ gives = "{nature}", types = ["{kind}"] }}]
    """)
    game.inflict(foe, "test:nature")


@pytest.mark.parametrize(
    ("nature", "kind", "taken"), [("immune", "earth", 1), ("immune", "blunt", 1), ("vulnerable", "earth", 3)]
)
def test_what_the_maces_2_adds_to_the_die_is_earth_damage(game, nature, kind, taken):
    """A 3 deals 1, and a 5 deals 2."""
    hero, foe = duel(game, "mace_of_the_eclipse")
    of_nature(game, foe, nature, kind)
    assert strike(game, hero, foe, [*HIT, PASS], d6=[3]) == taken


def test_the_odds_know_that_the_maces_2_is_earth_damage(game):
    heroes, foe = [game.hero(mace) for mace in ("mace", "mace_of_the_eclipse")], game.foe()
    game.fight(foe)
    of_nature(game, foe, "immune", "earth")
    plain, relic = (attack_odds(game.run, standard_attack(game.run, each, foe)).damage for each in heroes)
    assert relic == pytest.approx(plain)


def test_a_spent_ring_stays_spent_in_other_hands_until_camp(game):
    friend, (hero, foe) = game.hero(name="Friend"), duel(game, "ring_of_the_arcane_storm")
    game.dice(d10=[1] * 5)
    game.use(hero, "ring_storm", foe)
    ((_, give),) = gift_offers(game.run, hero, things(game, hero)[0])
    give()
    assert (things(game, friend)[0].slot, game.can_use(friend, "ring_storm")) == ("finger", False)
    kill(game.run, hero, "A fall")
    assert not game.can_use(friend, "ring_storm")
    pass_time(game.run, "camp")
    assert game.can_use(friend, "ring_storm")


@proves("item", "potion_of_forgotten_fate")
def test_forgotten_fate_trades_a_mastery_for_another_of_the_same_tier(game):
    hero = game.hero("potion_of_forgotten_fate", masteries={"flamecaster": 3, "bulwark": 1})
    game.answer("core:flamecaster", "core:weapon_master", "core:spear")
    game.use(hero, "potion_of_forgotten_fate")
    assert game.survivor(hero).masteries == {"core:bulwark": 1, "core:weapon_master": 3}
    assert game.survivor(hero).chosen_weapon == "core:spear"


@proves("item", "ring_of_the_arcane_storm")
@proves("magic_property", "ring_storm")
def test_the_storm_deals_5d10_to_every_foe_once_for_each_camp(game):
    hero, foes = game.hero("ring_of_the_arcane_storm"), [game.foe(), game.foe()]
    game.fight(*foes)
    game.dice(d10=[10] * 5 + [2] * 5)
    game.use(hero, "ring_storm", foes[0])
    assert ([game.lost(foe) for foe in foes], game.can_use(hero, "ring_storm")) == ([20, 5], False)
    game.tick(hero, "camp")
    assert game.can_use(hero, "ring_storm")


@proves("item", "ring_of_the_ethereal_embrace")
def test_the_embrace_allows_a_fourth_servant(game):
    assert companion_limit(game.run, game.hero("ring_of_the_ethereal_embrace")) == 4


@proves("item", "ring_of_submission")
def test_tier_1_servants_gain_half_the_level_in_health(game):
    hero = game.hero("ring_of_submission", level=5)
    servants = [summon(game.run, hero, f"core:raised_{kind}") for kind in ("skeleton", "specter")]
    assert [game.pool(servant, "health") for servant in servants] == [13, 20]


@proves("item", "third_eye_of_emaricus")
def test_the_third_eye_sees_from_the_pack(game):
    hero, _ = duel(game, "third_eye_of_emaricus")
    assert [game.check(hero, skill).advantage for skill in ("perception", "search", "dodge")] == [1, 1, 0]
    game.scene.define('[condition.lulled]\nname = "Lulled"\nmodifiers = ["core:off_guard"]')
    game.inflict(hero, "test:lulled")
    game.dice(d100=[PASS, FAIL])
    game.answer("")
    first_side(game.run, current_fight(game.run))
    assert "taken by surprise" not in game.scene.log


@proves("item", "lifebane_belt")
def test_lifebane_adds_health_and_lends_life_force_drain(game):
    hero, foe = duel(game, "lifebane_belt")
    game.set(hero, toughness=5)
    game.dice(d100=[FAIL], d4=[2, 3, 4])
    game.use(hero, "life_force_drain", foe)
    assert (game.lost(foe), game.pool(hero, "toughness"), game.pool(hero, "aether")) == (3, 8, 12)
    assert game.maximum(hero, "health") == 25
    unequip(game.run, hero, things(game, hero)[0])
    assert game.power(hero, "life_force_drain") is None


@proves("item", "void_grip_gauntlets")
@proves("magic_property", "void_grip")
def test_void_grip_always_wounds_and_turns_one_attack_a_fight(game):
    victim, (hero, foe) = game.hero("full_plate"), duel(game, "void_grip_gauntlets")
    assert strike(game, hero, victim, d6=[1]) == 1
    game.answer("accept")
    game.dice(d20=[LEG], d4=[4])
    game.attack(foe, hero)
    assert (game.lost(foe), game.lost(hero), game.world.get(hero, RoundTally).reactions) == (1, 0, 1)
    assert strike(game, foe, hero, d4=[4]) == 1


@proves("item", "wyvern_fang")
def test_the_fang_adds_d6_and_wears_down_combat_skill(game):
    hero, foe = duel(game, "wyvern_fang", "buckler")
    assert [strike(game, hero, foe, d6=[6, 2]) for _ in range(2)] == [3, 3]
    assert (game.score(foe, "combat_skill", "attack"), game.score(foe, "combat_skill", "defence")) == (20, 20)


def test_a_relic_weapon_counts_as_its_kind_for_a_weapon_master(game):
    def attack_with(chosen):
        hero = game.hero("wyvern_fang", masteries={"weapon_master": 1}, chosen_weapon=chosen)
        return game.score(hero, "polearms", "combat_skill", "attack")

    assert attack_with("spear") > attack_with("dagger")
