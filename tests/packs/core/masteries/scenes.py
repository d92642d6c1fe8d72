"""What the tests of several Masteries share."""

from engine.api import Party, Side
from packs.core.rules.attack_terms import attack_check, best_defence, standard_attack
from packs.core.rules.power_offers import power_offers

ARMOURED = """
[creature.knight]
name = "Knight"
glyph = "k"
types = ["humanoid"]
endurance = 30
health = 50
combat_skill = 30
magic_resistance = 30
anatomy = "core:humanoid"
armour = { chest = 2, head = 1 }
actions = [
    { roll = "1-3", name = "Poke", kind = "physical", effects = [{ do = "attack", damage = "D6" }] },
    { roll = "4-5", name = "Zap", kind = "magical", effects = [{ do = "damage", dice = "D6" }] },
    { roll = 6, name = "Stamp", targets = "all", effects = [{ do = "damage", dice = 1, direct = true }] },
]
"""


def adept(game, mastery, *gear, tier=5, foes=1, first=Side.PARTY, **hero):
    """A hero of one Mastery in a fight with dummies. Gives the hero, then each foe."""
    who, dummies = game.hero(*gear, masteries={mastery: tier}, **hero), [game.foe() for _ in range(foes)]
    game.fight(*dummies, first=first)
    return who, *dummies


def against_a_knight(game, mastery, *gear, **hero):
    """The knight has armour 2 on the chest and 1 on the head, a spell, and an area action."""
    game.scene.define(ARMOURED)
    return game.duel("test:knight", *gear, masteries={mastery: 5}, **hero)


def offer(game, who, power, target=None):
    offers = power_offers(game.run, [game.power(who, power)])
    return next(((option, act) for option, act in offers if option.target in (None, target)), None)


def pick(game, who, power, target=None):
    """Use a power as a player does, with any question about its cost."""
    offer(game, who, power, target)[1]()


def odds(game, who, power, target=None):
    return offer(game, who, power, target)[0].odds()


def attack_score(game, who, target):
    return attack_check(game.run, standard_attack(game.run, who, target)).total.value


def defence_score(game, who, attacker):
    return best_defence(game.run, standard_attack(game.run, attacker, who)).total.value


def make_vulnerable(game, who, kind):
    game.scene.define(
        f'[condition.frail]\nname = "Frail"\nmodifiers = [{{ gives = "vulnerable", types = ["{kind}"] }}]'
    )
    game.inflict(who, "test:frail")


def taken(game, who, kind):
    """What 4 points of one type take off someone. Negative if they heal."""
    before = game.lost(who)
    game.scene.apply({"do": "damage", "dice": 4, "type": kind, "direct": True}, who)
    return game.lost(who) - before


def party(game):
    return game.world.state(Party).members


def prompts(game):
    return [question.prompt for question in game.scene.player.questions]
