"""A scene with Ker Nethalas's pieces ready to hand. Bare ids mean `core:`."""

from contextlib import suppress

from engine.api import (
    RUN,
    Area,
    Context,
    Doorway,
    Modifiers,
    Shape,
    Side,
    Table,
    afflictions,
    apply_row,
    begin_fight,
    current_fight,
    fire,
    inflict,
    is_alive,
    row_for,
    tick_clock,
)
from engine.rules.run import RunOver
from engine.systems.builtin import FIVE_SYSTEMS
from packs.core.components.combatants import Pools, Scores, Survivor
from packs.core.components.places import Chamber, Domain, Expedition
from packs.core.entries.creatures import Creature
from packs.core.rules import checks, pools
from packs.core.rules.attack_terms import standard_attack
from packs.core.rules.attacks import resolve_attack
from packs.core.rules.belongings import add, count_of, item_of, make
from packs.core.rules.creature_turns import perform
from packs.core.rules.creatures import spawn
from packs.core.rules.darkness import reset_tension
from packs.core.rules.domains import add_doorway
from packs.core.rules.equipment import equip
from packs.core.rules.people import creature_of
from packs.core.rules.power_use import begin
from packs.core.rules.powers import abilities, ready_targets, usable_items
from packs.core.rules.survivors import make_survivor
from packs.core.terms import Pool, Skill

CAMPAIGN = "core:first_domain"

# Faces for the D100s of an attack by anyone with a skill from 20 to 85.
HIT, MISS = [12, 98], [98, 97]
PASS, FAIL = 1, 98
# Faces of the D20 on a humanoid.
LEG, CHEST, ARM, HEAD = 1, 10, 13, 20

DUMMY = """
[creature.dummy]
name = "Dummy"
glyph = "d"
types = ["humanoid"]
vigilance = 30
endurance = 30
athletics = 30
health = 50
combat_skill = 30
magic_resistance = 30
anatomy = "core:humanoid"
actions = [{ roll = 1, name = "Poke", kind = "physical", effects = [{ do = "attack", damage = "D6" }] }]

[influence.none]
name = "None"
"""


def full(entry_id):
    return entry_id if ":" in entry_id else f"core:{entry_id}"


class Game:
    def __init__(self, scene):
        self.scene, self.run, self.world = scene, scene.run, scene.world
        self.dice, self.answer = scene.dice.script, scene.answer
        scene.define(DUMMY)

    def hero(self, *gear, name="Hero", level=1, masteries=None, chosen_weapon="", **scores):
        """Every skill is 50, Magic Resistance 20 and every pool 20, unless given. Gear is equipped."""
        masteries = {full(mastery): tier for mastery, tier in (masteries or {}).items()}
        survivor = Survivor(
            level=level, masteries=masteries, chosen_weapon=chosen_weapon and full(chosen_weapon)
        )
        who = make_survivor(self.run, name, survivor, dict.fromkeys(Pool, 20), dict.fromkeys(Skill, 50))
        self.world.get(who, Scores).base.update(scores)
        for item in gear:
            thing = self.give(who, item)
            if slot := item_of(self.run, thing).slot:
                equip(self.run, who, thing, slot)
        pools.fill(self.run, who, *Pool)
        return who

    def foe(self, creature="test:dummy", level=1, **scores):
        """The dummy is an unarmoured humanoid with 50 Health and every score at 30."""
        who = spawn(self.run, self.run.catalog.get(Creature, full(creature)), level)
        self.world.get(who, Scores).base.update(scores)
        pools.fill(self.run, who, Pool.HEALTH)
        return who

    def fight(self, *foes, first=Side.PARTY):
        """A fight with initiative settled. Piercing damage gets its +1 for the side that is `first`."""
        fight = begin_fight(self.run, foes)
        fight.first = first
        return fight

    def duel(self, creature="test:dummy", *gear, first=Side.PARTY, **hero):
        """A hero and one foe, fighting."""
        who, foe = self.hero(*gear, **hero), self.foe(creature)
        self.fight(foe, first=first)
        return who, foe

    def explore(self, influence="test:none", light="torch"):
        """Put the heroes in a lit room, with an open way to a second, visited one. Gives that doorway."""
        who = self.world.each(Survivor)[0][0]
        rooms = [
            self.world.spawn(Area(Shape(left, 0, ("....",) * 4), visited=True), Chamber(name))
            for left, name in ((0, "Here"), (5, "There"))
        ]
        domain = Domain("Test", 1, "core:first_domain_encounters", "core:infernal_tormentor", full(influence))
        doorway = add_doorway(self.run, Doorway((4, 1), rooms))
        self.world.put(RUN, Expedition(self.world.spawn(domain), rooms[0], who, came_through=doorway))
        reset_tension(self.run)
        if light:
            thing = self.give(who, light)
            equip(self.run, who, thing, item_of(self.run, thing).slot)
        return doorway

    def give(self, who, item, count=1):
        return add(self.run, who, make(self.run, full(item), count))

    def inflict(self, who, condition, **how):
        return inflict(self.run, who, full(condition), **how)

    def set(self, who, **current):
        self.world.get(who, Pools).current.update({Pool(pool): value for pool, value in current.items()})

    def attack(self, who, target, **changes):
        """A plain attack. It rolls the attacker's D100, the defender's, a D20 location, then damage."""
        attack = standard_attack(self.run, who, target)
        for name, value in changes.items():
            setattr(attack, name, value)
        with suppress(RunOver):
            return resolve_attack(self.run, attack)

    def act(self, creature, action_name):
        """A creature takes one of its actions."""
        (action,) = (each for each in creature_of(self.run, creature).actions if each.name == action_name)
        with suppress(RunOver):
            perform(self.run, creature, action)

    def power(self, who, power):
        """An Ability, item or other power by id, or None if the survivor lacks it."""
        uses = abilities(self.run, who) + usable_items(self.run, who)
        return next((use for use in uses if use.power.id == full(power)), None)

    def can_use(self, who, power):
        use = self.power(who, power)
        return use is not None and bool(ready_targets(self.run, use))

    def use(self, who, power, target=None):
        assert self.can_use(who, power), f"{power} cannot be used"
        with suppress(RunOver):
            begin(self.run, self.power(who, power), who if target is None else target)

    def row(self, table, face, who):
        """Apply one row of a table."""
        entry = self.run.catalog.get(Table, full(table))
        with suppress(RunOver):
            apply_row(row_for(entry.rows, face), Context(self.run, who, who, entry.name))

    def fire(self, moment, who, other=None):
        with suppress(RunOver):
            fire(self.run, moment, who, other)

    def tick(self, who, clock, times=1):
        for _ in range(times):
            tick_clock(self.run, who, clock)

    def settle(self, until=lambda: False):
        """Let the five systems do what is due."""
        self.scene.process(*FIVE_SYSTEMS, until=until)

    def next_round(self):
        fight = current_fight(self.run)
        fight.round += 1
        self.run.rules.start_round(self.run, fight)

    def take_turn(self, who):
        """One whole turn of a fight that has begun."""
        fight = current_fight(self.run)
        fight.round, fight.waiting, fight.begun = max(1, fight.round), [who], []
        self.settle(until=lambda: not fight.waiting and fight.actor is None)

    def pool(self, who, pool):
        return pools.available(self.run, who, Pool(pool))

    def maximum(self, who, pool):
        return pools.maximum(self.run, who, Pool(pool))

    def lost(self, who):
        """Toughness and Health together."""
        return sum(pools.missing(self.run, who, pool) for pool in (Pool.TOUGHNESS, Pool.HEALTH))

    def check(self, who, skill, *also, against=None):
        return checks.prepare(self.run, who, skill, *also, against=against)

    def score(self, who, skill, *also, against=None):
        return self.check(who, skill, *also, against=against).total.value

    def modifiers(self, who, against=None):
        return Modifiers(self.run, who, against)

    def conditions(self, who):
        """Each condition's bare id, with its stacks."""
        return {each.condition.removeprefix("core:"): each.stacks for each in afflictions(self.run, who)}

    def duration(self, who, condition):
        (found,) = (each for each in afflictions(self.run, who) if each.condition == full(condition))
        return found.clock, found.remaining

    def count(self, who, item):
        return count_of(self.run, who, full(item))

    def survivor(self, who):
        return self.world.get(who, Survivor)

    def alive(self, who):
        return is_alive(self.run, who)
