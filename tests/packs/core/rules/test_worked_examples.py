"""The book's own examples, with the numbers that they print."""

from engine.api import Dice, Side, current_fight
from engine.rules.events import Rolled
from packs.core.rules import checks
from packs.core.rules.percentile import read
from packs.core.terms import DamageType
from tests.packs.core.harness import ARM, CHEST, FAIL, HIT


def test_alana_pushes_the_stone(game):
    alana = game.hero(athletics=54)
    game.dice(d100=[34])
    assert checks.passes(game.run, alana, "athletics")


def test_xara_reads_her_62_as_26():
    assert not read(62, 50).passed
    assert (read(62, 50, edge=1).roll, read(62, 50, edge=1).passed) == (26, True)


def test_xara_wins_her_advantage_from_a_defensive_maneuver(game):
    xara, foe = game.duel(unarmed_combat=40)
    game.dice(d100=[98, 12], d10=[7])
    game.attack(foe, xara)
    game.dice(d100=[62, 98], d20=[CHEST], d4=[2])
    assert game.attack(xara, foe).hit
    assert "62→26 vs 50" in game.scene.log


def test_ulkarn_strikes_the_undead_with_sacred_damage(game):
    ulkarn, undead = game.duel("skeletal_horrors")
    game.dice(d100=HIT, d20=[CHEST], d6=[4])
    assert game.attack(ulkarn, undead, dice=Dice.parse("D6+1"), type=DamageType.SACRED).dealt == 2


def test_as_a_spell_ulkarns_damage_would_skip_the_armour(game):
    """The example lets armour stop a spell. The rule says that it does not, and the rule stands."""
    game.scene.define("""
        [mastery.priest]
        name = "Priest"
        [ability.smite]
        name = "Smite"
        mastery = "priest"
        tier = 1
        action = "standard"
        spell = true
        targets = "one"
        effects = [{ do = "damage", dice = "D6+1", type = "sacred" }]
    """)
    ulkarn, undead = game.hero(masteries={"test:priest": 1}), game.foe("skeletal_horrors", health=10)
    game.fight(undead)
    game.dice(d100=[FAIL], d6=[4])
    game.use(ulkarn, "test:smite", undead)
    assert game.lost(undead) == 4


def test_arnke_gets_1_through_the_amalgams_armour(game):
    """The example gives the amalgam 3 armour on the arm, which its stat block does not."""
    game.scene.define(
        '[condition.hide]\nname = "Hide"\nmodifiers = [{ gives = "armour", amount = 3, at = ["arms"] }]'
    )
    arnke, amalgam = game.duel()
    game.inflict(amalgam, "test:hide")
    game.dice(d100=HIT, d20=[ARM], d6=[4, 3, 5])
    assert game.attack(arnke, amalgam, dice=Dice.parse("3D6+1"), type=DamageType.SLASHING).dealt == 1


def test_erthos_fights_the_necropede(game):
    """The example's necropede has Combat Skill 60 and a Blunt whip, unlike its stat block."""
    erthos = game.hero("dagger", "light_bracers", slashing_weapons=73, stealth=61)
    necropede = game.foe("necropede", combat_skill=60)
    game.fight(necropede, first=None)
    game.answer("accept")
    game.dice(d100=[34, 78])
    game.settle(until=lambda: current_fight(game.run).first)
    assert [roll.target for roll in game.scene.events(Rolled)] == [56, 40]
    assert (current_fight(game.run).first, current_fight(game.run).surprised) == (Side.PARTY, Side.FOES)

    game.dice(d100=[12, 45], d10=[4])
    assert not game.attack(erthos, necropede).hit
    # The printed 103 leaves out the dagger's Speed of 10.
    assert game.scene.events(Rolled)[2].target == 103 + 10
    assert game.score(necropede, "combat_skill", "attack") == 70

    # An 89 fails the example's parry of 73, and the 83 that Speed makes of it.
    game.dice(d100=[45, 89, 1], d20=[ARM], d8=[6])
    assert game.attack(necropede, erthos, dice=Dice.parse("D8"), type=DamageType.BLUNT).dealt == 2
