"""A scene with the Netherworld's pieces ready to hand. Bare ids mean `netherworld:`."""

from contextlib import suppress

from engine.api import (
    FIVE_SYSTEMS,
    Context,
    Side,
    Table,
    afflictions,
    apply_row,
    current_fight,
    row_for,
    standing,
)
from engine.rules.run import RunOver
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.heroes import HeroClass
from packs.netherworld.rules.agenda import AgendaSystem, later, play_scene
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.recruits import make_hero
from packs.netherworld.rules.stores import stores

CAMPAIGN = "netherworld:skirmish"


def full(entry_id):
    return entry_id if ":" in entry_id else f"netherworld:{entry_id}"


class Game:
    def __init__(self, scene):
        self.scene, self.run, self.world = scene, scene.run, scene.world
        self.dice, self.answer = scene.dice.script, scene.answer
        self.stores = stores(self.run)

    def hero(self, hero_class="warrior", level=6):
        """With its class's plain gear and spells, and no expert skills."""
        entry = self.run.catalog.get(HeroClass, full(hero_class))
        return make_hero(self.run, entry.name, entry, level)

    def party(self):
        return [self.hero(each) for each in ("warrior", "cleric", "rogue", "wizard")]

    def fight(self, foe, number=None, terms=None, **dice):
        """A fight that the party begins. `dice` are for the foe's level, number or life, and attacks."""
        self.dice(**dice)
        horde = meet(self.run, [full(foe)], terms, number)[0]
        current_fight(self.run).first = Side.PARTY
        return horde

    def row(self, table, face):
        entry, who = self.run.catalog.get(Table, full(table)), leader(self.run)
        with suppress(RunOver):
            apply_row(row_for(entry.rows, face), Context(self.run, who, who, entry.name))

    def play_scene(self, scene):
        """As far as its first fight."""
        later(self.run, play_scene, scene=full(scene))
        self.follow_agenda()

    def follow_agenda(self):
        self.scene.process(AgendaSystem, until=lambda: current_fight(self.run))

    def settle(self, until=lambda: False):
        self.scene.process(*FIVE_SYSTEMS, AgendaSystem, until=until)

    def foes(self):
        return standing(self.run, Side.FOES)

    def life(self, *who):
        return [self.world.get(each, Life).current for each in who]

    def set_life(self, who, life):
        self.world.get(who, Life).current = life

    def sheet(self, who):
        return self.world.get(who, Hero)

    def conditions(self, who):
        return {
            each.condition.removeprefix("netherworld:"): each.stacks for each in afflictions(self.run, who)
        }
