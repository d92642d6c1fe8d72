"""Each scene is played in a dungeon's entrance, with every die showing one face."""

import pytest

from engine.api import Context, Doorway
from packs.netherworld.components.dealings import Band, Dealings
from packs.netherworld.components.meetings import Horde
from packs.netherworld.entries.aims import Secret
from packs.netherworld.rules import dungeon_menu, rooms
from packs.netherworld.rules.attacks import wound_foe
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.delves import go_through
from packs.netherworld.rules.equipment import give_gear
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.rolls import Roll, bonus_for
from packs.netherworld.rules.ruleset import Netherworld
from packs.netherworld.rules.secrets import learn
from packs.netherworld.rules.underground import chamber
from packs.netherworld.terms import ATTACK, CASTING, DEFENCE, SAVE
from packs.netherworld.vocabulary.dungeons import hear_of_a_gate
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.underfoot import Loaded, enter, play_out

SCENES = {
    "room_treasure": (2, "rations: +4"),
    "trapped_treasure": (2, "poison gas"),
    "room_event": (1, "Zur"),
    "room_feature": (1, "regains 1 life"),
    "room_vermin": (2, "Skeletal Beasts!"),
    "room_minions": (3, "Salamandrine Men!"),
    "room_weird_monster": (2, "Time Feeder!"),
    "room_boss": (3, "Amorphous Spawn!"),
    "final_boss": (1, "master of the place"),
    "hidden_treasure": (3, "gold: +81"),
    "fountain": (1, "regains 1 life"),
    "blessed_temple": (1, "Blessed (+1 to attack"),
    "shrine_sanctum": (2, "Blasphemous One!"),
    "shrine_offerings": (3, "captives: +3"),
    "labyrinth_stair": (2, "did not want them learnt"),
    "labyrinth_trap": (2, "poison gas"),
    "labyrinth_boss": (3, "Amorphous Spawn!"),
    "labyrinth_weird_monster": (2, "Time Feeder!"),
    "labyrinth_prize": (2, "Athame"),
    "custodial_door": (2, "no dust at all"),
    "custodial_room": (2, "Obsidian Idol!"),
    "custodial_heart": (2, "Obsidian Idol!"),
    "custodial_prize": (2, "regains 1 life"),
    "salamandrine_thanks": (2, "Athame"),
    "chasm_treasure": (2, "gold: +4"),
    "hidden_gate": (6, "smells of grass"),
    "gate_chamber": (1, "master of the place"),
    "weeping_hall": (2, "Weeping One!"),
}


@proves_each("scene", SCENES)
def test_a_room_holds_what_its_scene_says(game, key, case):
    enter(game, case[0])
    rooms.add_scene(game.run, full(key))
    play_out(game)
    assert case[1].lower() in game.scene.log.lower()


ROWS = {
    "dungeon_search/1": (2, "has followed"),
    "dungeon_search/5": (2, "clues: +1"),
    "treasure_complication/1": (2, "has followed"),
    "treasure_complication/3": (1, "loses 2 life"),
    "treasure_complication/6": (1, "loses 1 life"),
    "special_features/1": (1, "regains 1 life"),
    "special_features/2": (1, "Blessed (+1 to attack"),
    "special_features/3": (1, "along the racks"),
    "special_features/4": (1, "Cursed (-1 to defence"),
    "special_features/5": (1, "A statue."),
    "special_features/6": (2, "level 5"),
    "touched_statue/1": (1, "Waking Statue!"),
    "touched_statue/4": (2, "gold: +60"),
    "mountains/9": (2, "did not want them learnt"),
    "mountains/11": (2, "no dust at all"),
}


@proves_each("table", ROWS)
def test_a_row_does_what_it_says(game, key, case):
    enter(game, case[0])
    asked = []
    game.scene.player.answer = lambda question: (
        asked.append(f"{question.prompt}.") or question.options[-key.startswith("m")].id
    )
    table, face = key.split("/")
    game.row(table, int(face))
    play_out(game)
    assert (
        case[1].lower()
        in " ".join([game.scene.log, *asked, *(lure.label for lure in chamber(game.run).lures)]).lower()
    )


def test_two_puzzles_in_a_room_are_offered_one_at_a_time(game):
    enter(game, 1)
    for level in (5, 10):
        rooms.set_puzzle(game.run, level, full("custodial_prize"), unfinished=False)
    assert [option.id for option, _ in dungeon_menu.offers(game.run)].count("puzzle") == 1


@proves_each("foe", {"waking_statue": (7, 6, 1), "obsidian_idol": (9, 8, 6)})
def test_a_guardian_has_its_numbers(game, key, case):
    game.hero()
    foe = game.fight(key)
    horde = game.world.get(foe, Horde)
    assert (horde.level, *game.life(foe), horde.attacks) == case


@proves("foe", "weeping_one")
def test_the_weeping_one_reflects_a_spell_on_4(game):
    hero, foe = enter(game, 4), game.fight("weeping_one")
    wound_foe(game.run, foe, Harm(2, tags=("spell",)), hero)
    assert game.life(hero, foe) == [7, 14]


@proves("gear", "hourglass_of_expiation")
def test_the_hourglass_trades_2d6_life_for_1_madness_once_a_day(game):
    hero = enter(game, 2)
    game.sheet(hero).madness = 3
    give_gear(game.run, hero, full("hourglass_of_expiation"))
    (deed,) = deeds(game.run, hero, "peace")
    deed.do()
    assert (game.sheet(hero).madness, game.life(hero), list(deeds(game.run, hero, "peace"))) == (2, [5], [])


@proves("secret", "grey_custodial")
def test_clues_place_a_custodial_2d6_hexes_away(game):
    hero = enter(game, 1)
    learn(game.run, game.run.catalog.get(Secret, full("grey_custodial")), hero, hero)
    assert "Grey Custodial, 2 hexes" in game.scene.log


def test_a_gate_that_is_heard_of_is_d6_times_d6_hexes_away(game):
    hero = enter(game, 2)
    hear_of_a_gate().apply(Context(game.run, hero, hero))
    assert "hidden gate, 4 hexes" in game.scene.log


def test_pursuers_catch_up_in_a_new_room(game):
    enter(game, 3)
    game.world.state(Dealings).trackers.append(Band(full("skeletal_beasts"), 5, 4))
    go_through(game.run, next(each for each, _ in game.world.each(Doorway)))
    game.run.dice = Loaded(2)
    game.follow_agenda()
    assert "kept to the trail" in game.scene.log


@pytest.mark.parametrize("stat", [ATTACK, DEFENCE, CASTING, SAVE])
def test_every_roll_is_at_minus_2_without_a_lantern(game, stat):
    hero = enter(game, 2)
    game.run.rules = Netherworld()
    roll = Roll(who=hero, stat=stat, level=4)
    lit = bonus_for(game.run, roll).value
    game.sheet(hero).kit = [kit for kit in game.sheet(hero).kit if kit.gear != full("lantern")]
    assert bonus_for(game.run, roll).value == lit - 2
