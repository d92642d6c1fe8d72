"""Verbs that lead into dungeons, and furnish them."""

from engine.api import (
    Catalog,
    Context,
    Dice,
    Effect,
    Option,
    Tone,
    choose,
    content,
    d,
    predicate,
    script,
)
from packs.netherworld.components.land import Landmark
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.dungeons import Dungeon, DungeonId
from packs.netherworld.entries.foes import Foe
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.entries.scenes import SceneId, describe_scene
from packs.netherworld.rules import delves, land, puzzles, rooms
from packs.netherworld.rules.agenda import as_task, later, play_scene
from packs.netherworld.rules.equipment import can_use, gear_of, give_gear, is_stuck, make_ready, readied
from packs.netherworld.rules.gates import GATE_MARK, open_gate
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.plain_dice import roll_product
from packs.netherworld.rules.underground import chamber, dungeon, find, underground
from packs.netherworld.tables import WANDERERS
from packs.netherworld.vocabulary.minor_powers import look_behind
from packs.netherworld.vocabulary.story import BringsFoes, Meet

HIDDEN_GATE, HIDDEN_GOLD = "netherworld:hidden_gate", Dice.parse("3D6")

delves.on_new_room(look_behind)


@content
class Delve(Effect):
    """The party goes into a dungeon. The agenda waits until it comes out."""

    TAG = "delve"

    dungeon: DungeonId

    def apply(self, context: Context) -> None:
        later(context.run, delves.go_in, dungeon=self.dungeon)

    def describe(self, catalog: Catalog) -> str:
        return f"a dungeon of {catalog.get(Dungeon, self.dungeon).size}"


@content
class Occupants(BringsFoes):
    """A `foe`, or one from a `table`, holds the room. Out of doors it is simply met."""

    TAG = "occupants"

    final: bool = False
    """It is the Final Boss."""
    as_printed: bool = False
    """Being the Final Boss adds nothing to its numbers or its treasure."""
    won: SceneId | None = None
    """Played if the party wins."""

    def apply(self, context: Context) -> None:
        run = context.run
        if not underground(run):
            Meet(foe=self.foe, table=self.table, won=self.won).apply(context)
            return
        room = chamber(run)
        foe = self.foe or rooms.roll_occupant(run, self.table or "", final=self.final)
        if not rooms.admits(run, foe):
            rooms.leave_empty(run)
            return
        room.stairs |= run.catalog.get(Foe, foe).rank == "boss" and room.depth < dungeon(run).levels - 1
        adjusted = self.final and not self.as_printed
        rooms.face(run, foe, final=int(self.final), adjusted=int(adjusted), won=self.won or "")

    def describe(self, catalog: Catalog) -> str:
        prize = f" (if beaten: {describe_scene(catalog, self.won)})" if self.won else ""
        return f"meet {self.foes_told(catalog)}{', as the Final Boss' * self.final}{prize}"


@content
class InThisRoom(Effect):
    """Plays a scene that stays with the room, or what this dungeon has in its place."""

    TAG = "in_this_room"

    scene: SceneId

    def apply(self, context: Context) -> None:
        if underground(context.run):
            rooms.add_scene(context.run, self.scene)
        else:
            later(context.run, play_scene, scene=self.scene)

    def describe(self, catalog: Catalog) -> str:
        return describe_scene(catalog, self.scene)


@content
class SetPuzzle(Effect):
    """A puzzle with a prize. In a dungeon it stays in its room; out of doors it is tried at once."""

    TAG = "set_puzzle"

    level: Dice
    prize: SceneId

    def apply(self, context: Context) -> None:
        run = context.run
        level = run.roll(self.level, "Level", about=f"of {context.origin}")
        if underground(run):
            essential = chamber(run).last and dungeon(run).last_room is not None
            rooms.set_puzzle(run, level, self.prize, unfinished=essential)
        elif puzzles.persevere(run, level):
            later(run, play_scene, scene=self.prize)

    def describe(self, catalog: Catalog) -> str:
        return (
            f"a level {self.level} puzzle, where wizards and rogues add their level and each failure costs "
            f"1 life, for: {describe_scene(catalog, self.prize)}"
        )


@script("wandering monsters attack from behind")
def draw_wanderers(context: Context) -> None:
    if underground(context.run):
        rooms.wandering_monsters(context.run)
    else:
        Meet(table=WANDERERS, evadable=False, ambush_on=6, treasure=False).apply(context)


@script("a way straight out of the dungeon or, for today, out of the hex with no orientation save")
def find_a_secret_door(context: Context) -> None:
    if underground(context.run):
        chamber(context.run).secret_way = True
    else:
        land.today(context.run).oriented = True
        context.run.say("A crack in the rock leads straight out of the hex.", Tone.GOOD)


@predicate("in a dungeon")
def in_a_dungeon(context: Context) -> bool:
    return underground(context.run)


@predicate("out of doors")
def out_of_doors(context: Context) -> bool:
    return not underground(context.run)


@script("3D6 × 3D6 gold")
def take_hidden_gold(context: Context) -> None:
    find(context.run, "gold", roll_product(context.run, HIDDEN_GOLD, "Gold", "hidden here"))


@predicate("an undead or a demon was beaten")
def beat_the_unholy(context: Context) -> bool:
    beaten = (context.run.catalog.get(Foe, each) for each in meeting(context.run).beaten)
    return any(foe.type in ("undead", "demon") for foe in beaten)


@script("a gate is marked on the map, D6 × D6 hexes away")
def hear_of_a_gate(context: Context) -> None:
    run = context.run
    if land.on_the_map(run):
        landmark = Landmark(
            run.catalog.name("scene", HIDDEN_GATE), GATE_MARK, as_task(play_scene, scene=HIDDEN_GATE)
        )
        land.place_site(run, landmark, roll_product(run, d(6), "Distance", "in hexes"))


@script("the gate is open to the party")
def reach_the_gate(context: Context) -> None:
    if underground(context.run) and land.on_the_map(context.run):
        open_gate(context.run)


@script("may swap the weapon in hand for any plain one")
def visit_the_armoury(context: Context) -> None:
    run, who = context.run, context.target
    held = readied(run, who, "weapon")
    plain = [each for each in run.catalog.all(Gear) if each.slot == "weapon" and each.is_plain_arms]
    choices: list[tuple[Option, Gear | None]] = [(Option("keep", "Take nothing"), None)]
    for gear in plain:
        if can_use(run, who, gear) and not (held and (held.gear == gear.id or is_stuck(run, held))):
            choices.append((Option(gear.id, gear.name, detail=" ".join(gear.rules_text(run.catalog))), gear))
    if taken := choose(run, who, "armoury", f"{run.name(who)} looks along the racks.", choices):
        if held and gear_of(run, held) in plain:
            run.world.get(who, Hero).kit.remove(held)
        make_ready(run, who, give_gear(run, who, taken.id))
