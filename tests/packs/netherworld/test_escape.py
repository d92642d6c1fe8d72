"""The Escape spell, in a dungeon."""

from engine.api import FightResult, current_fight, kill
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.bestiary import kinds
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.underfoot import (
    ROOM,
    SKELETONS,
    at_the_entrance,
    carry_on,
    end_fight,
    go_below,
    open_a_door,
    walk,
)
from tests.packs.netherworld.wayside import ones_after_the_script


def escape_two_rooms_in(game):
    warrior, wizard = go_below(game, "labyrinth", "warrior", "wizard", d6=[6])
    walk(game, 1)
    ones_after_the_script(game)
    open_a_door(game, d6=[ROOM, *SKELETONS])
    game.sheet(wizard).spells = {full("escape"): 1}
    next(deed for deed in deeds(game.run, wizard, "fight") if deed.option.id.startswith("cast:")).do()
    return warrior, wizard


def test_the_others_walk_back_to_the_entrance_for_the_caster_of_escape(game):
    warrior, wizard = escape_two_rooms_in(game)
    end_fight(game, FightResult.AVOIDED, d6=[1, 2, 2])
    assert (kinds(game), heroes(game.run)) == (["skeletal_beasts"], [warrior])
    end_fight(game, FightResult.AVOIDED, d6=[2])
    assert (at_the_entrance(game), heroes(game.run)) == (True, [warrior, wizard])


def test_the_caster_of_escape_goes_on_from_the_entrance_if_the_others_die_in_the_fight(game):
    warrior, wizard = escape_two_rooms_in(game)
    kill(game.run, warrior, "a sword")
    end_fight(game, current_fight(game.run).result)
    assert (at_the_entrance(game), heroes(game.run), game.run.ending) == (True, [wizard], None)


def test_the_caster_of_escape_outlives_those_who_die_on_the_way_back(game):
    warrior, wizard = escape_two_rooms_in(game)
    current_fight(game.run).result = FightResult.AVOIDED
    game.settle()
    carry_on(game, until=lambda: wizard not in heroes(game.run))
    kill(game.run, warrior, "bone cough")
    carry_on(game)
    assert (at_the_entrance(game), heroes(game.run), game.run.ending) == (True, [wizard], None)
