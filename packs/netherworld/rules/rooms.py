"""What rooms hold: contents, occupants, wandering monsters and puzzles."""

from functools import partial

from engine.api import Context, Option, Run, Table, Tone, apply_effects, apply_row, row_for
from packs.netherworld.components.dungeons import Chamber, Lure
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.entries.foes import Foe
from packs.netherworld.entries.scenes import Scene
from packs.netherworld.rules.agenda import as_task, task
from packs.netherworld.rules.final_bosses import make_final_boss, reward_final_boss
from packs.netherworld.rules.lots import draw_lot, search_odds
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.puzzles import stake_a_life
from packs.netherworld.rules.reactions import FIGHT
from packs.netherworld.rules.underground import chamber, depth_bonus, dungeon, ruin, underground
from packs.netherworld.tables import MINIONS

ROOM_CONTENTS, CORRIDOR_CONTENTS = "netherworld:room_contents", "netherworld:corridor_contents"
PUZZLE = "puzzle"
SEARCH, CORRIDOR_SEARCH = "netherworld:dungeon_search", -1


def stock(run: Run, room: Chamber) -> None:
    plan = dungeon(run)
    bottom = room.depth == plan.levels - 1
    room.stairs = room.last and not bottom
    if room.last and bottom and plan.last_room:
        scene = plan.last_room
    elif plan.every_room:
        scene = "" if room.corridor else plan.every_room
    else:
        scene = draw_lot(run, CORRIDOR_CONTENTS if room.corridor else ROOM_CONTENTS, indoors=True).result
    if scene:
        add_scene(run, scene)
    else:
        leave_empty(run)


def leave_empty(run: Run) -> None:
    chamber(run).searchable = True
    run.say("It is empty.", Tone.DIM)


def add_scene(run: Run, scene: str) -> None:
    chamber(run).pending.insert(0, as_task(play_here, scene=dungeon(run).instead.get(scene, scene)))


@task
def play_here(run: Run, scene: str, step: int = 0) -> None:
    """The rest of the scene stays with the room, so a party that flees finds it on its return."""
    entry, who = run.catalog.get(Scene, scene), leader(run)
    if step == 0 and entry.text:
        run.say(entry.text)
    if step + 1 < len(entry.effects):
        chamber(run).pending.insert(0, as_task(play_here, scene=scene, step=step + 1))
    apply_effects(entry.effects[step : step + 1], Context(run, who, who, entry.name))


def search_option(run: Run, detail: str, *, corridor: bool) -> Option:
    odds = partial(search_odds, run, SEARCH, CORRIDOR_SEARCH * corridor)
    return Option("search", "Search", "s", detail=detail, odds=odds)


def roll_search(run: Run, *, corridor: bool) -> None:
    row = draw_lot(run, SEARCH, modifier=CORRIDOR_SEARCH * corridor, indoors=True)
    apply_row(row, Context(run, leader(run), leader(run), "Search"))


def search(run: Run) -> None:
    chamber(run).searchable = False
    roll_search(run, corridor=chamber(run).corridor)


def roll_occupant(run: Run, table: str, *, final: bool = False) -> str:
    if table == MINIONS:
        return _roll_minions(run)
    foe = roll_with(run, table).result
    while final and run.catalog.get(Foe, foe).never_final:
        foe = roll_with(run, table).result
    return foe


def _roll_minions(run: Run) -> str:
    place, minions = ruin(run), run.catalog.get(Table, MINIONS)
    match dungeon(run).minions_share:
        case "a sub-table":
            if not place.minions:
                row = row_for(minions.rows, run.roll(minions.die, minions.name, about=minions.about))
                if row.table is None:
                    return row.result
                place.minions = row.table
            return roll_with(run, place.minions).result
        case "a kind":
            place.minions = place.minions or roll_with(run, MINIONS).result
            return place.minions
    return roll_with(run, MINIONS).result


def admits(run: Run, foe: str) -> bool:
    """Counts a major foe in, if the dungeon has room for one."""
    if run.catalog.get(Foe, foe).rank not in ("weird", "boss"):
        return True
    ruin(run).majors += 1
    return ruin(run).majors == 1 or not dungeon(run).one_major_foe


def wandering_monsters(run: Run) -> None:
    wanderers = run.catalog.get(Table, dungeon(run).wanderers)
    run.witness(wanderers)
    row = row_for(wanderers.rows, run.roll(wanderers.die, wanderers.name, about=wanderers.about))
    foe = roll_occupant(run, row.table) if row.table else row.result
    if foe and admits(run, foe):
        run.say("Something has followed the party.", Tone.WARNING)
        meet(run, [foe], Meeting(ambush=True, treasure=False))
    else:
        run.say("Footsteps come close, and go away again.", Tone.DIM)


@task
def face(
    run: Run, foe: str, final: int = 0, adjusted: int = 0, provoked: int = 0, stripped: int = 0, won: str = ""
) -> None:
    """Foes that are fled from hold the room, and are whole again when the party comes back."""
    same: dict[str, int | str] = {
        "foe": foe,
        "final": final,
        "adjusted": adjusted,
        "stripped": stripped,
        "won": won,
    }
    terms = Meeting(reaction=FIGHT if provoked else "", rich=bool(adjusted), treasure=not stripped)
    terms.after = {"fled": as_task(hold_the_room, **same), "won": as_task(overcome, final=final, won=won)}
    if final:
        terms.after["avoided"] = as_task(spare, **same)
        terms.level_bonus = 0 if adjusted else -depth_bonus(run)
        run.say("This is the master of the place.", Tone.WARNING)
    chief = meet(run, [foe], terms)[0]
    if final:
        make_final_boss(run, chief, adjusted=bool(adjusted))


@task
def hold_the_room(run: Run, **same: int | str) -> None:
    if underground(run):
        chamber(run).pending.insert(0, as_task(face, **same))


@task
def spare(run: Run, **same: int | str) -> None:
    if underground(run):
        attack = as_task(face, provoked=1, **same)
        chamber(run).lures.append(Lure("final_boss", "Attack the Final Boss", attack, unfinished=True))


@task
def overcome(run: Run, final: int, won: str) -> None:
    if final:
        reward_final_boss(run)
    if won and underground(run):
        add_scene(run, won)


def set_puzzle(run: Run, level: int, prize: str, *, unfinished: bool) -> None:
    attempt = as_task(try_puzzle, level=level, prize=prize, unfinished=int(unfinished))
    chamber(run).lures.append(Lure(PUZZLE, f"Try the puzzle (level {level})", attempt, unfinished))


@task
def try_puzzle(run: Run, level: int, prize: str, unfinished: int) -> None:
    if stake_a_life(run, level):
        add_scene(run, prize)
    else:
        set_puzzle(run, level, prize, unfinished=bool(unfinished))
