"""Doors, locks, stairs, wandering monsters, and the ways back."""

import pytest

from engine.api import FightResult, current_fight, hookimpl, kill
from packs.netherworld.components.encounters import Traveller
from packs.netherworld.components.meetings import Horde
from packs.netherworld.rules import delves, land, rooms
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.floor_plans import unexplored
from packs.netherworld.rules.gates import gate_here
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.quests import offer_quest
from packs.netherworld.rules.underground import chamber, delving, ruin, underground
from packs.netherworld.rules.wayfinding import guarded_rooms
from tests.packs.netherworld.bestiary import kinds
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import MIDDLE, NORTH, where
from tests.packs.netherworld.underfoot import (
    CORRIDOR,
    EMPTY,
    ROOM,
    SKELETONS,
    at_the_entrance,
    choices,
    end_fight,
    go_below,
    open_a_door,
    take,
    walk,
)
from tests.packs.netherworld.wayside import ones_after_the_script


@pytest.mark.parametrize(
    ("dungeon", "die", "count"),
    [
        ("shrine", "d6", 6),
        ("labyrinth", "d6", 4),
        ("grey_custodial", "d3", 5),
        ("chasm", "d6", 3),
        ("haven", "d6", 6),
    ],
)
def test_a_dungeon_has_its_printed_size(game, dungeon, die, count):
    go_below(game, dungeon, **{die: [2]})
    assert ruin(game.run).floors[0].rooms_left == count


def test_corridors_are_not_counted_and_the_last_room_ends_the_dungeon(game):
    go_below(game, "chasm", d6=[1])
    walk(game, 1)
    open_a_door(game, d6=[CORRIDOR, *EMPTY])
    assert not times_done(game.run, delves.CLEARED)
    walk(game, 1)
    assert (times_done(game.run, delves.CLEARED), unexplored(game.run)) == (1, {})


def test_each_room_that_is_retraced_has_an_ambush_on_a_1(game):
    go_below(game, "labyrinth", d6=[6])
    walk(game, 2)
    ones_after_the_script(game)
    take(game, "leave", d6=[2, 1, 2, 2])
    assert (at_the_entrance(game), kinds(game)) == (True, ["skeletal_beasts"])
    assert (meeting(game.run).ambush, meeting(game.run).treasure) == (True, False)


@pytest.mark.parametrize(
    ("dungeon", "faces", "foes"),
    [
        ("labyrinth", [5, 2], ["time_feeder"]),
        ("labyrinth", [6, 3], ["amorphous_spawn"]),
        ("shrine", [5], []),
        ("shrine", [6], []),
        ("chasm", [2], ["skeletal_beasts"]),
    ],
)
def test_only_what_a_dungeon_holds_wanders_it(game, dungeon, faces, foes):
    go_below(game, dungeon, d6=[6])
    ones_after_the_script(game)
    game.dice(d6=faces)
    rooms.wandering_monsters(game.run)
    assert kinds(game) == foes


def test_a_labyrinth_holds_one_major_foe(game):
    go_below(game, "labyrinth", d6=[6])
    ones_after_the_script(game)
    open_a_door(game, d6=[ROOM, 4, 6, 2])
    end_fight(game, FightResult.AVOIDED)
    open_a_door(game, d6=[ROOM, 5, 6, 3])
    assert (current_fight(game.run), "search" in choices(game)) == (None, True)


@pytest.mark.parametrize(
    ("dungeon", "second", "foe"), [("labyrinth", [], "skeletons"), ("shrine", [6], "pale_ones")]
)
def test_later_minions_share_the_first_ones_kind_or_table(game, dungeon, second, foe):
    go_below(game, dungeon, d6=[6])
    ones_after_the_script(game)
    open_a_door(game, d6=[ROOM, *SKELETONS])
    end_fight(game, FightResult.AVOIDED)
    open_a_door(game, d6=[ROOM, 3, 4, *second])
    assert kinds(game) == [foe]


def test_a_custodials_door_is_trapped_once_and_a_rogue_picks_its_lock(game):
    warrior, _ = go_below(game, "grey_custodial", "warrior", "rogue", d3=[1])
    door = open_a_door(game, d6=[ROOM, 6, 3], d8=[6, 3])
    assert (at_the_entrance(game), game.life(warrior)) == (True, [11])
    take(game, f"door:{door}", d8=[4])
    assert kinds(game) == ["obsidian_idol"]


def test_a_natural_1_in_breaking_a_door_draws_wandering_monsters(game):
    go_below(game, "grey_custodial", d3=[1])
    ones_after_the_script(game)
    open_a_door(game, d6=[ROOM, 1, 3, 2, 2], d8=[6, 1])
    assert (at_the_entrance(game), kinds(game)) == (True, ["skeletal_beasts"])


def test_a_bosss_room_in_the_haven_has_a_stair_to_foes_a_level_higher(game):
    go_below(game, "haven", d6=[6])
    ones_after_the_script(game)
    open_a_door(game, d6=[ROOM, 5, 6, 3])
    above, level = delving(game.run).area, game.world.get(game.foes()[0], Horde).level
    end_fight(game, FightResult.AVOIDED)
    take(game, "descend", d6=[1])
    open_a_door(game, d6=[ROOM, 5, 6, 3])
    assert game.world.get(game.foes()[0], Horde).level == level + 1
    end_fight(game, FightResult.FLED)
    take(game, "ascend")
    assert delving(game.run).area == above


def test_the_last_room_of_each_level_has_a_stair_and_the_third_holds_the_weeping_one(game):
    go_below(game, "haven", d6=[1])
    for _ in range(2):
        walk(game, 4)
        assert "descend" not in choices(game)
        walk(game, 1)
        take(game, "descend", d6=[1])
    walk(game, 4)
    open_a_door(game, d6=[ROOM])
    assert (kinds(game), game.life(*game.foes())) == (["weeping_one"], [14])


def test_a_shrines_last_room_opens_into_a_neighbouring_stronghold(game):
    go_below(game, "shrine", d6=[1])
    land.place_at(game.run, NORTH).terrain = full("stronghold")
    passage = "passage:{},{}".format(*NORTH)
    assert passage not in choices(game)
    chamber(game.run).last = True
    assert passage in choices(game)


def test_a_labyrinth_is_found_as_it_was_left(game):
    go_below(game, "labyrinth", d6=[6])
    walk(game, 1)
    take(game, "leave", d6=[2])
    assert not underground(game.run)
    delves.go_in(game.run, full("labyrinth"))
    assert ruin(game.run).floors[0].rooms_left == 7


def test_each_flight_is_one_room_towards_the_entrance_and_the_foes_hold_theirs(game):
    go_below(game, "labyrinth", d6=[6])
    walk(game, 1)
    ones_after_the_script(game)
    open_a_door(game, d6=[ROOM, *SKELETONS])
    held = delving(game.run).area
    end_fight(game, FightResult.FLED)
    take(game, "search", d6=[1, 2, 2])
    end_fight(game, FightResult.FLED)
    assert (at_the_entrance(game), guarded_rooms(game.run), where(game)) == (True, [held], MIDDLE)


@pytest.mark.parametrize(("reach", "risen"), [([1], False), ([2, 4], True)])
def test_zur_raises_the_slain_within_d6_rooms(game, reach, risen):
    go_below(game, "labyrinth", d6=[6])
    grave = delving(game.run).area
    kill(game.run, game.fight("skeletons", number=1), "a sword")
    end_fight(game, FightResult.AVOIDED)
    walk(game, 1)
    open_a_door(game, d6=[ROOM, 2, 2, 1, *reach], d8=[6])
    assert (guarded_rooms(game.run), land.here(game.run).landmarks) == ([grave] * risen, [])


def test_bone_dust_stays_in_its_room_and_not_in_the_hex(game):
    (warrior,) = go_below(game, "labyrinth", d6=[6])
    open_a_door(game, d6=[ROOM, 2, 2, 5], d8=[4])
    door = open_a_door(game, d6=[ROOM, *EMPTY])
    take(game, f"door:{door}", d6=[2], d8=[3])
    assert (game.life(warrior), land.here(game.run).landmarks) == ([11], [])


def test_fellow_travellers_may_part_after_any_meeting_in_a_dungeon(game):
    warrior, ally = go_below(game, "labyrinth", "warrior", "warrior", d6=[6])
    game.world.put(ally, Traveller(land.land(game.run).day))
    for face, party in ((4, [warrior, ally]), (5, [warrior])):
        game.fight("skeletons", number=1)
        end_fight(game, FightResult.AVOIDED, d6=[face])
        assert heroes(game.run) == party


def test_a_quest_is_claimed_without_leaving_the_dungeon(game):
    go_below(game, "chasm", d6=[1])
    game.answer("accept")
    offer_quest(game.run, full("clear_a_dungeon"))
    assert "claim_quest:0" not in choices(game)
    walk(game, 2)
    take(game, "claim_quest:0", d6=[2])
    assert game.stores.xp_rolls == 1


def test_a_search_of_5_may_find_a_secret_door_that_leads_out(game):
    go_below(game, "shrine", d6=[6])
    walk(game, 1)
    take(game, "search", "choice:2", d6=[5])
    take(game, "secret_way")
    assert not underground(game.run)


def test_the_gate_in_the_last_room_of_its_vault_leads_home(game):
    go_below(game, "gate_vault", d6=[1])
    walk(game, 2)
    ones_after_the_script(game)
    open_a_door(game, d6=[ROOM])
    assert not gate_here(game.run)
    end_fight(game, FightResult.WON)
    assert "go_home" in choices(game)


def test_packs_hear_of_each_room_entered_and_whether_it_is_new(game, plug_in):
    heard = []

    class Listener:
        @hookimpl
        def area_entered(self, area, first_visit):
            heard.append((area, first_visit))

    plug_in(Listener(), "netherworld")
    go_below(game, "shrine", d6=[6])
    entrance, door = delving(game.run).area, open_a_door(game, d6=[ROOM, *EMPTY])
    room = delving(game.run).area
    take(game, f"door:{door}", d6=[6])
    assert heard == [(entrance, True), (room, True), (entrance, False)]
