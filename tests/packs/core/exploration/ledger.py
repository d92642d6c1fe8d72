"""Plays something out in a room, and lists everything that it changed."""

from attrs import evolve

from engine.api import RUN, Dice, EncountersDue, Rolled, Span, Table, TableRow, Tracks, afflictions
from packs.core.components.places import Chest, Expedition
from packs.core.rules.belongings import belongings
from packs.core.rules.darkness import TENSION
from packs.core.rules.light import rooms_of_light
from packs.core.rules.people import chamber, current_domain, servants
from packs.core.terms import Pool, Skill

LOOT_TABLES = ("loot", "valuables", "potions", "fragments")
SUPPLIES = {
    "bandage": 1,
    "ration": 2,
    "cooking_ingredients": 5,
    "crafting_supplies": 5,
    "ritual_ingredient": 1,
    "crowbar": 1,
}
QUIET, NOISY = 8, 1
"""Faces of the Tension Die."""
NORMAL = 4
"""The face of the Random Difficulty table that modifies nothing."""


def wanderer(game, *gear, **hero):
    """A hero in a lit room, with 10 of 20 in every pool, 5 Exhaustion and 100¢. Loot is only announced."""
    who = game.hero("backpack", *gear, **hero)
    game.explore()
    game.set(who, health=10, toughness=10, aether=10, sanity=10)
    game.survivor(who).exhaustion = 5
    belongings(game.run, who).coins = 100
    for name in LOOT_TABLES:
        table = game.run.catalog.get(Table, f"core:{name}")
        row = TableRow(roll=Span(1, 1), text=f"<{name}>")
        game.scene.catalog.add(evolve(table, die=Dice(plus=1), rows=(row,)))
    return who


def supplied(game, *gear):
    who = wanderer(game, *gear)
    for item, count in SUPPLIES.items():
        game.give(who, item, count)
    return who


def make_immune(game, who, kind):
    game.scene.define(f"""
        [condition.proof]
        name = "Proof"
        modifiers = [{{ gives = "immune", types = ["{kind}"] }}]
    """)
    game.inflict(who, "test:proof")


def journey(game):
    return game.world.get(RUN, Expedition)


def tension(game):
    return game.world.state(Tracks).by_id[TENSION]


def changes(game, who, happening):
    """Each number that moved, and by how much. `checks` lists what was rolled against, in order."""
    before, earlier = _tally(game, who), len(game.scene.events(Rolled))
    happening()
    after = _tally(game, who)
    moved = {name: after.get(name, 0) - before.get(name, 0) for name in before | after}
    rolls = [roll for roll in game.scene.events(Rolled)[earlier:] if roll.target is not None]
    moved["checks"] = ", ".join(f"{roll.modifiers[0][0]} {roll.target}" for roll in rolls)
    return {name: change for name, change in moved.items() if change}


def _tally(game, who):
    run, held, due = game.run, belongings(game.run, who), game.world.state(EncountersDue).queue
    tally = {pool.value: game.pool(who, pool) for pool in Pool} | {
        "exhaustion": game.survivor(who).exhaustion,
        "xp": game.survivor(who).xp,
        "coins": held.coins,
        "light": rooms_of_light(run),
        "tension": tension(game).sides,
        "encounters": sum(each.table == current_domain(run).encounters for each in due),
        "surprised": sum(each.surprised is not None for each in due),
        "searches": chamber(run).searches_left,
        "merchants": chamber(run).merchant is not None,
        "chests": len(game.world.each(Chest)),
        "companions": len(servants(run, who)),
        "foreseen": len(journey(game).foreseen),
        "integrity": sum(thing.integrity for thing in held.things),
    }
    tally |= {name: game.scene.log.count(f"<{name}>") for name in LOOT_TABLES}
    tally |= {thing.item.removeprefix("core:"): game.count(who, thing.item) for thing in held.things}
    # A timed condition counts its rooms, and any other its stacks.
    for each in afflictions(run, who):
        tally[each.condition.removeprefix("core:")] = each.remaining or each.stacks
    for place, entity in (("room", journey(game).area), ("domain", journey(game).domain)):
        tally |= {f"{place} {name}": stacks for name, stacks in game.conditions(entity).items()}
    return tally


def scores(game, who):
    """Every number that a lasting effect might bend."""
    found = {stat: game.score(who, stat) for stat in (*map(str, Skill), "magic_resistance")}
    found |= {f"maximum {pool}": game.maximum(who, pool) for pool in Pool}
    others = (
        "attack",
        "attack_damage",
        "camp_check",
        "exhaustion_resistance",
        "lockpicking",
        "forcing",
        "disarming",
        "avoiding_traps",
        "combat_skill",
        "vigilance",
    )
    return found | {stat: game.modifiers(who).bonus(stat) for stat in others}


def bent(before, after):
    return {stat: after[stat] - before[stat] for stat in before if after[stat] != before[stat]}
