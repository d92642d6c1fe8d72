from engine.api import Side, begin_fight, standing
from packs.core.components.histories import Ambitions
from packs.core.entries.objectives import Objective
from packs.core.rules import checks
from packs.core.rules.belongings import belongings, earn_coins, item_of
from packs.core.rules.gifts import gifts_of
from packs.core.rules.initiative import first_side
from packs.core.rules.levels import advance, can_advance
from packs.core.terms import Slot
from packs.core.views.sheets import character_sheet
from tests.packs.core.harness import FAIL, HIT, LEG, PASS
from tests.packs.core.proofs import proves, proves_each

CRITICAL = [11, 98]
DAMAGE_TYPES = (
    *("acid", "air", "arcane", "blunt", "cold", "earth", "fire", "infernal"),
    *("necrotic", "piercing", "poison", "psychic", "sacred", "slashing", "water"),
)
QUARRIES = {
    "astral_scourge": "astral",
    "beast_hunter": "animal",
    "botanical_exterminator": "plant",
    "demon_scourge": "demon",
    "elemental_vanquisher": "elemental",
    "undead_scourge": "undead",
    "manhunter": "humanoid",
    "construct_breaker": "construct",
}
WEAPONS = {
    "master_of_slashing_weapons": ("dagger",),
    "master_of_blunt_weapons": ("cudgel",),
    "master_of_polearms": ("pilum",),
    "brawler": (),
}


def pursue(game, hero, objective, count=0):
    """The second objective is out of reach, and only fills the other place."""
    game.scene.define('[objective.never]\nname = "Never"\ngoal = 999999\ndeed = "ambushes"')
    game.world.put(hero, Ambitions({f"core:{objective}": count, "test:never": 0}))
    return hero


def progress(game, hero):
    return next(iter(game.world.get(hero, Ambitions).pursuing.values()))


def finish_by(game, hero, deed):
    """The hero is two deeds short of the goal: one must not be enough, and the second must."""
    deed()
    assert not can_advance(game.run, hero)
    deed()
    assert can_advance(game.run, hero)
    advance(game.run, hero)


def foe_of(game, *types, role="foe"):
    key = "_".join((role, *types))
    game.scene.define(f"""
        [creature.{key}]
        name = "Quarry"
        glyph = "q"
        types = {list(types)}
        role = "{role}"
        vigilance = 30
        endurance = 30
        athletics = 30
        health = 50
        combat_skill = 30
        magic_resistance = 30
        anatomy = "core:humanoid"
        actions = [{{ roll = 1, name = "Poke", kind = "physical", effects = ["attack"] }}]
    """)
    return game.foe(f"test:{key}")


def slay(game, foe):
    game.scene.apply({"do": "perish", "cause": "Test"}, foe)


def hurt(game, source, target, amount, kind):
    game.scene.apply({"do": "damage", "dice": amount, "type": kind, "direct": True}, source, target)


def strike(game, hero, foe, faces, rolls=HIT, **changes):
    """As Acid, so that no physical type's own +1 comes into it."""
    armed = any(thing.slot for thing in belongings(game.run, hero).things)
    game.dice(d100=rolls, d20=[LEG], **{"d6" if armed else "d4": faces})
    return game.attack(hero, foe, **{"type": "acid", **changes}).dealt


@proves_each("objective", {f"{kind}_damage_expert": kind for kind in DAMAGE_TYPES})
def test_200_damage_of_a_type_earns_1_reduction_against_it(game, key, case):
    hero, foe = pursue(game, game.hero(), key), game.foe(health=500)
    other = "fire" if case == "cold" else "cold"
    hurt(game, hero, foe, 198, case)
    hurt(game, hero, foe, 50, other)
    finish_by(game, hero, lambda: hurt(game, hero, foe, 1, case))
    hurt(game, foe, hero, 3, case)
    assert game.lost(hero) == 2
    hurt(game, foe, hero, 3, other)
    assert game.lost(hero) == 5


def test_a_blow_of_two_types_counts_only_what_each_really_dealt(game):
    hero, foe = pursue(game, game.hero(), "fire_damage_expert"), game.foe()
    game.scene.define(
        '[condition.dry]\nname = "Dry"\nmodifiers = [{ gives = "vulnerable", types = ["fire"] }]'
    )
    game.inflict(foe, "test:dry")
    game.dice(d10=[10], d6=[5])
    game.scene.apply({"do": "damage", "dice": "D10", "type": "cold", "plus": {"fire": "D6"}}, hero, foe)
    assert (game.lost(foe), progress(game, hero)) == (8, 4)


def test_damage_to_a_friend_does_not_count(game):
    hero = pursue(game, game.hero(), "fire_damage_expert")
    hurt(game, hero, game.hero(name="Friend"), 5, "fire")
    assert progress(game, hero) == 0


@proves_each("objective", QUARRIES)
def test_100_foes_of_a_type_earn_triple_critical_damage_against_it(game, key, case):
    hero = pursue(game, game.hero("cudgel"), key, 98)
    other = "plant" if case == "animal" else "animal"
    slay(game, foe_of(game, other))
    finish_by(game, hero, lambda: slay(game, foe_of(game, case)))
    quarry, bystander = foe_of(game, case), foe_of(game, other)
    game.fight(quarry, bystander)
    assert strike(game, hero, quarry, [5, 5, 5], CRITICAL) == 6
    assert strike(game, hero, quarry, [5]) == 2
    assert strike(game, hero, bystander, [5, 5], CRITICAL) == 4


def test_two_triplings_against_one_foe_are_still_triple(game):
    hero, foe = game.hero("cudgel"), foe_of(game, "undead", "animal")
    game.world.put(hero, Ambitions({"core:undead_scourge": 100, "core:beast_hunter": 100}))
    advance(game.run, hero)
    advance(game.run, hero)
    game.fight(foe)
    assert strike(game, hero, foe, [5, 5, 5], CRITICAL) == 6


@proves_each("objective", WEAPONS)
def test_50_kills_with_a_weapon_skill_earn_1_damage_with_it(game, key, case):
    hero, foe = pursue(game, game.hero(*case), key, 48), game.foe()
    game.fight(foe)
    assert strike(game, hero, foe, [4]) == 1
    strike(game, hero, game.foe(health=1), [4], skill="athletics")
    hurt(game, hero, game.foe(health=1), 1, "fire")
    finish_by(game, hero, lambda: strike(game, hero, game.foe(health=1), [4]))
    assert strike(game, hero, foe, [4]) == 2
    for thing in belongings(game.run, hero).things:
        thing.slot = None
    if not case:
        game.give(hero, "cudgel").slot = Slot.MAIN_HAND
    assert strike(game, hero, foe, [4]) == 1


@proves("objective", "annihilator")
def test_1000_foes_earn_d4_psychic_damage_on_attacks(game):
    hero, foe = pursue(game, game.hero("cudgel"), "annihilator", 998), game.foe()
    finish_by(game, hero, lambda: slay(game, game.foe()))
    game.scene.define(
        '[condition.soft]\nname = "Soft"\nmodifiers = [{ gives = "vulnerable", types = ["psychic"] }]'
    )
    game.inflict(foe, "test:soft")
    game.fight(foe)
    game.dice(d4=[4])
    assert strike(game, hero, foe, [5]) == 2 + 2


@proves("objective", "decapitate_the_command")
def test_20_overseers_leave_the_next_stunned_for_the_first_round(game):
    hero = pursue(game, game.hero(), "decapitate_the_command", 18)
    slay(game, game.foe())
    finish_by(game, hero, lambda: slay(game, foe_of(game, "demon", role="overseer")))
    overseer, follower = foe_of(game, "demon", role="overseer"), game.foe()
    fight = game.fight(overseer, follower)
    game.settle(until=lambda: fight.round == 1)
    assert (game.conditions(overseer), game.conditions(follower)) == ({"stunned": 1}, {})
    fight.waiting = [overseer]
    game.settle(until=lambda: fight.round == 2)
    assert (game.conditions(overseer), game.lost(hero)) == ({}, 0)


@proves("objective", "hoarder")
def test_10000_coins_even_if_spent_earn_5_sales_at_full_price(game):
    hero = pursue(game, game.hero(), "hoarder")
    earn_coins(game.run, hero, 9998)
    belongings(game.run, hero).coins = 0
    finish_by(game, hero, lambda: earn_coins(game.run, hero, 1))
    assert game.modifiers(hero).bonus("full_price_sales") == 5


@proves("objective", "overseer_defeated")
def test_one_overseer_earns_an_amulet(game):
    hero = pursue(game, game.hero(), "overseer_defeated")
    slay(game, game.foe())
    assert not can_advance(game.run, hero)
    slay(game, foe_of(game, "demon", role="overseer"))
    game.run.dice = game.run.map_dice
    advance(game.run, hero)
    assert [item_of(game.run, thing).slot for thing in belongings(game.run, hero).things] == ["neck"]


def ambush(game, hero):
    game.answer("accept")
    game.dice(d100=[PASS, FAIL])
    assert first_side(game.run, begin_fight(game.run, [game.foe()])) is Side.PARTY


def land_critical(game, hero):
    game.fight(foe := game.foe())
    strike(game, hero, foe, [1])
    strike(game, hero, foe, [1, 1], CRITICAL)


def pass_reason(game, hero):
    game.dice(d100=[PASS, FAIL, PASS])
    for skill in ("search", "reason", "reason"):
        checks.passes(game.run, hero, skill)


def moment(name):
    return lambda game, hero: game.fire(name, hero)


@proves_each(
    "objective",
    {
        "unseen_hand": (25, ambush, "Living Shadow"),
        "grave_robber": (4, moment("container_opened"), "Lucky Find"),
        "anatomist": (30, land_critical, "Precision Striker"),
        "rag_picker": (30, moment("searched"), "Scavenger"),
        "student_of_the_dead": (2, pass_reason, "Scholar"),
        "steady_fingers": (8, moment("trap_disarmed"), "Trap Breaker"),
    },
)
def test_each_boon_has_an_objective(game, key, case):
    goal, deed, boon = case
    hero = pursue(game, game.hero(), key, goal - 2)
    finish_by(game, hero, lambda: deed(game, hero))
    assert [gift.name for gift in gifts_of(game.run, hero)] == [boon]


def test_eighteen_objectives_are_the_books(game):
    assert sum(each.source == "book" for each in game.run.catalog.all(Objective)) == 18


def test_a_completed_objective_makes_way_for_a_new_one_and_never_returns(game):
    hero = pursue(game, game.hero(), "hoarder")
    earn_coins(game.run, hero, 10_000)
    slay(game, game.foe())
    advance(game.run, hero)
    game.answer("core:annihilator")
    advance(game.run, hero)
    offered = {option.id for option in game.scene.player.questions[-1].options}
    assert offered.isdisjoint({"core:hoarder", "test:never"})
    assert game.world.get(hero, Ambitions).pursuing == {"test:never": 0, "core:annihilator": 0}
    assert not can_advance(game.run, hero)


def test_nothing_is_asked_once_every_objective_is_done(game):
    hero = game.hero()
    game.world.put(hero, Ambitions(completed=[each.id for each in game.run.catalog.all(Objective)]))
    assert not can_advance(game.run, hero)


def test_a_fallen_foe_counts_for_every_survivor_but_a_fallen_companion_for_none(game):
    party = [pursue(game, game.hero(name=name), "annihilator") for name in ("Ash", "Elm")]
    hurt(game, party[0], game.foe(health=1), 1, "fire")
    game.scene.apply({"do": "summon", "creature": "fire_elemental"}, party[0])
    slay(game, standing(game.run, Side.PARTY)[-1])
    assert [progress(game, who) for who in party] == [1, 1]


def test_the_sheet_shows_progress(game):
    earn_coins(game.run, pursue(game, game.hero(), "hoarder"), 1200)
    (section,) = (each for each in character_sheet(game.run).sections if each.title == "Personal Objectives")
    assert (section.rows[0].text, section.rows[0].value) == ("Hoarder", "1,200/10,000")
