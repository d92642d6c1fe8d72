from engine.api import Modifiers, cure, fire, inflict
from packs.netherworld.rules.rolls import save
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.proofs import proves, proves_each

# Three warriors, each with 12 life and +3 to defence: the dice, and the life that each loses.
SPRUNG = {
    "traps/1": ({"d3": [2], "d8": [2]}, [0, 1, 0]),
    "traps/2": ({"d8": [5, 6, 5]}, [1, 0, 1]),
    "traps/3": ({"d8": [6]}, [1, 0, 0]),
    "traps/4": ({"d8": [6]}, [1, 0, 0]),
    "traps/5": ({"d3": [3], "d2": [1], "d8": [5, 6]}, [0, 0, 1]),
    "traps/6": ({"d8": [6]}, [0, 0, 2]),
    "abyss_traps/4": ({"d6": [4], "d8": [5]}, [3, 0, 0]),
    "abyss_traps/5": ({"d8": [6, 7, 1, 6]}, [1, 0, 1]),
    "abyss_traps/6": ({"d8": [7, 1, 6], "d3": [2]}, [0, 2, 0]),
}


@proves_each("table", SPRUNG)
def test_a_trap_strikes_its_victims(game, key, case):
    party, (table, face), (dice, lost) = [game.hero() for _ in range(3)], key.split("/"), case
    game.dice(**dice)
    game.row(table, int(face))
    assert [12 - life for life in game.life(*party)] == lost


def test_a_leading_rogue_may_disarm_a_trap(game):
    rogue = game.hero("rogue")
    game.dice(d8=[6])
    game.row("traps", 2)
    assert (game.life(rogue), "disarms it" in game.scene.log) == ([9], True)


@proves("condition", "limping")
def test_a_bear_trap_lames_until_the_wound_is_healed(game):
    warrior = game.hero()
    game.dice(d8=[1, 2])
    game.row("traps", 4)
    assert Modifiers(game.run, warrior).bonus("defence_roll") == 3 - 1
    game.set_life(warrior, 12)
    save(game.run, warrior, 2)
    assert game.conditions(warrior) == {}


@proves("condition", "cursed", "altar_curse")
def test_a_curse_costs_1_defence_an_altars_1_attack_and_one_cure_lifts_both(game):
    warrior = game.hero()
    game.scene.apply("curse", warrior)
    game.scene.apply({"do": "curse", "altar": True}, warrior)
    modifiers = Modifiers(game.run, warrior)
    assert (modifiers.bonus("defence_roll"), modifiers.bonus("attack_roll")) == (3 - 1, 6 - 1)
    cure(game.run, warrior, full("cursed"))
    assert game.conditions(warrior) == {}


@proves("condition", "dark_plague", "plague_proof")
def test_the_plague_wounds_on_a_1_and_companions_catch_it_or_become_immune(game):
    carrier, weak, strong = (game.hero() for _ in range(3))
    inflict(game.run, carrier, full("dark_plague"))
    game.dice(d8=[1, 7, 2, 7, 3])
    fire(game.run, "new_day", carrier)
    inflict(game.run, strong, full("dark_plague"))
    assert game.life(carrier) == [11]
    assert [game.conditions(weak), game.conditions(strong)] == [{"dark_plague": 1}, {"plague_proof": 1}]
