import pytest

from engine.api import RUN, Area, Doorway, current_fight
from engine.dice.sources import SeededDice
from packs.core.components.places import Chamber, Domain, Expedition
from packs.core.rules.belongings import belongings
from packs.core.rules.equipment import weapon_of
from packs.core.rules.light import rooms_of_light
from packs.core.rules.people import chamber
from packs.core.rules.travel import arrive
from tests.packs.core.harness import Game

NO_ENCOUNTER, QUIET = 1, 8


@pytest.fixture
def hero(game):
    """Wakes under the Infernal Tormentor and its Alert Influence, and rolls 1 for each hurt."""
    hero = game.hero(blunt_weapons=60)
    game.dice(d10=[1, 9], d6=[1], d4=[1])
    game.scene.play()
    return hero


def go_to(game, place):
    (area,) = (entity for entity, room in game.world.each(Chamber) if room.place == place)
    journey = game.world.get(RUN, Expedition)
    journey.area, journey.came_through = area, game.world.get(area, Area).doorways[0]
    arrive(game.run)
    return game.scene.play()


def test_the_survivor_wakes_on_the_corpses_with_ten_rooms_of_torch_and_nothing_else(game, hero):
    assert (chamber(game.run).name, rooms_of_light(game.run), weapon_of(game.run, hero)) == (
        "The Pile of Corpses",
        10,
        None,
    )


def test_the_guard_room_has_three_weapons_and_a_piece_of_armour_and_no_encounter(game, hero):
    game.dice(d8=[1], d20=[5], d3=[2])
    go_to(game, "2")
    assert [game.count(hero, item) for item in ("dagger", "cudgel", "pilum", "medium_helmet")] == [1] * 4
    assert weapon_of(game.run, hero).name == "Cudgel"


@pytest.mark.parametrize(
    ("place", "dice", "found"),
    [("3", {}, {"cooking_ingredients": 2, "crafting_supplies": 10}), ("4", {"d4": [3]}, {"candle": 3})],
)
def test_the_unfortunate_soul_and_the_altar_have_finds_and_no_event(game, hero, place, dice, found):
    game.dice(d20=[NO_ENCOUNTER], **dice)
    go_to(game, place)
    assert {item: game.count(hero, item) for item in found} == found


def test_the_sorcerers_loot_has_three_crystals_and_an_event(game, hero):
    game.dice(d20=[NO_ENCOUNTER], d100=[21])
    go_to(game, "5")
    assert (game.count(hero, "attunement_crystal"), chamber(game.run).merchant is not None) == (3, True)


@pytest.mark.parametrize(
    ("face", "foes"), [(7, ["Pestilent Rat"] * 3), (8, ["Skeletal Horror"] * 2), (15, ["Flesh-Eater"])]
)
def test_it_has_its_own_three_encounters(game, hero, face, foes):
    game.dice(d20=[10, face])
    cards = go_to(game, "b").view().cards
    assert [card.life.label.rstrip(" 123") for card in cards] == foes


@pytest.mark.parametrize(("face", "fights"), [(14, False), (15, True)])
def test_a_corridor_has_foes_on_15_and_never_an_event(game, hero, face, fights):
    game.dice(d20=[face, *[20] * fights])
    go_to(game, "a")
    assert (current_fight(game.run) is not None) is fights


def test_the_overseer_waits_in_its_lair(game, hero):
    assert [card.life.label for card in go_to(game, "6").view().cards] == ["Infernal Tormentor"]


def test_every_place_can_be_reached_without_passing_the_lair(game, hero):
    reached, frontier = set(), [game.world.get(RUN, Expedition).area]
    while frontier:
        if (area := frontier.pop()) not in reached and not game.world.get(area, Chamber).lair:
            reached.add(area)
            frontier += (
                game.world.get(way, Doorway).beyond(area) for way in game.world.get(area, Area).doorways
            )
    assert {game.world.get(area, Chamber).place for area in reached} >= set("123457")


def test_the_descent_is_confirmed_earns_50_xp_and_has_no_way_back(game, hero):
    game.dice(d20=[NO_ENCOUNTER], d100=[21])
    go_to(game, "7")
    assert game.scene.play("descend").kind == "descend"
    game.run.dice = SeededDice(0, "rules")
    game.scene.play("descend", "accept")
    assert (game.scene.only(Domain).depth, game.survivor(hero).xp, chamber(game.run).way_back) == (
        2,
        50,
        False,
    )


def test_the_later_start_gives_a_weapon_armour_a_torch_and_supplies(make_scene):
    game = Game(make_scene("core:necropolis"))
    hero = game.hero()
    game.dice(d10=[1, 9, 4, 4], d100=[100], d12=[12], d20=[5, 17, 10, 2], d3=[1], d6=[2, 1], d4=[3])
    game.scene.play("core:flail")
    counts = [game.count(hero, item) for item in ("light_helmet", "cooking_ingredients", "crafting_supplies")]
    assert (weapon_of(game.run, hero).name, rooms_of_light(game.run), counts) == ("Flail", 20, [1, 4, 9])
    assert (belongings(game.run, hero).coins, game.lost(hero), game.pool(hero, "sanity")) == (17, 2, 17)
