"""Ways to see what a creature or a condition does to the rules."""

from engine.api import Modifiers
from packs.core.rules.armour import armour_at
from packs.core.rules.attack_terms import attack_check, standard_attack
from packs.core.rules.blows import Blow
from packs.core.rules.damage import deal_direct
from packs.core.rules.people import anatomy_of
from packs.core.terms import DamageType


def taken(game, who, kind, *, magical=False, source=None):
    """What 4 damage of a type comes to. A gain is negative."""
    before = game.lost(who)
    blow = Blow(target=who, source=source, origin="Test", type=DamageType(kind), magical=magical)
    deal_direct(game.run, blow, 4)
    return game.lost(who) - before


def attack_roll(game, who, target):
    return attack_check(game.run, standard_attack(game.run, who, target))


def armour(game, who):
    """By body part, without those that have none."""
    wearer, anatomy = Modifiers(game.run, who), anatomy_of(game.run, who)
    values = {part.id: armour_at(wearer, part) for part in (anatomy.parts if anatomy else ())}
    return {part: value for part, value in values.items() if value}


def against(game, creature, *gear, **hero):
    """A hero, and a foe with 100 Health, fighting."""
    who, foe = game.hero(*gear, **hero), game.foe(creature, health=100)
    game.fight(foe)
    return who, foe
