"""What the tests of items share."""

from attrs import evolve

from engine.api import Context, Modifiers, apply_effects
from packs.core.components.things import Enchantment
from packs.core.entries.places import CampActivity
from packs.core.rules.armour import armour_at
from packs.core.rules.belongings import add, belongings, item_of, make, name_of
from packs.core.rules.camp import make_camp
from packs.core.rules.camp_plans import Subject
from packs.core.rules.equipment import equip
from packs.core.rules.inventory import open_pack
from packs.core.rules.people import anatomy_of
from packs.core.rules.rest import wake
from packs.core.terms import Slot
from tests.packs.core.harness import HIT, LEG, full

CRITICAL = [11, 98]


def things(game, who):
    return belongings(game.run, who).things


def names(game, who):
    return [name_of(game.run, thing) for thing in things(game, who)]


def wear(game, who, thing):
    return equip(game.run, who, thing, item_of(game.run, thing).slot)


def magic(game, who, item, rarity=1, **state):
    return add(game.run, who, evolve(make(game.run, full(item)), rarity=rarity, **state))


def attune(game, who, thing):
    effects = game.run.catalog.get(CampActivity, "core:attune").effects
    apply_effects(effects, Context(game.run, who, who, subject=Subject(str(thing.id))))


def loot(game, who, table, **dice):
    game.dice(**dice)
    game.scene.apply({"do": "loot", "table": table}, who)


def hurt(game, who, amount, kind="earth", by=None):
    """Direct damage. Gives how much of it was taken."""
    before = game.lost(who)
    game.scene.apply({"do": "damage", "dice": amount, "type": kind, "direct": True}, by or who, who)
    return game.lost(who) - before


def strike(game, who, foe, d100=HIT, at=LEG, **dice):
    """A plain attack that hits. Gives the damage taken."""
    before = game.lost(foe)
    game.dice(d100=d100, d20=[at], **dice)
    game.attack(who, foe)
    return game.lost(foe) - before


def armour(game, who):
    """By group of body parts."""
    return {part.group: armour_at(Modifiers(game.run, who), part) for part in anatomy_of(game.run, who).parts}


def camp(game, *answers, sleep=1, check=20):
    game.answer(*answers)
    game.dice(d20=[check], d4=[sleep])
    make_camp(game.run)
    wake(game.run)


def in_pack(game, who, *answers):
    game.answer(*answers)
    open_pack(game.run, who)


def offered(game, back=1):
    """The options of a recent question, by id."""
    return {option.id: option for option in game.scene.player.questions[-back].options}


def all_that_was_shown(game):
    questions = game.scene.player.questions
    options = [f"{each.id} {each.label} {each.note} {each.detail}" for q in questions for each in q.options]
    return "\n".join([game.scene.log, *options, *(question.prompt for question in questions)])


def enchanted(game, hero, item, entry, rarity=1):
    return magic(
        game, hero, item, rarity, attuned=True, enchantments=(Enchantment(f"core:{entry}", "", rarity),)
    )


def off_hand(game, hero, item):
    return equip(game.run, hero, game.give(hero, item), Slot.OFF_HAND)


def coins(game, who):
    return belongings(game.run, who).coins


def found(game, table, **dice):
    hero = game.hero()
    loot(game, hero, table, **dice)
    return ", ".join(names(game, hero))
