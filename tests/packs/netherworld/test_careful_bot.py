"""The bot is shown the game's own screens. No test here turns on how a die falls."""

import pytest

from engine.api import Appearance, Line, Meter, Setup, Tone, hex_step
from engine.dice.sources import SeededDice
from packs.netherworld.bots.careful import CarefulBot
from packs.netherworld.components.blasphemous import Abomination
from packs.netherworld.components.land import Landmark
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import as_task, later, play_scene
from packs.netherworld.rules.blasphemous import full_name, pantheon, visit_lair
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.gates import open_gate
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.objectives import aims
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.towns import town_here
from packs.netherworld.views.glance import Sign
from tests.packs.netherworld.harness import Game, full
from tests.packs.netherworld.outdoors import MIDDLE, SOUTH, stand_in
from tests.packs.netherworld.purposes import set_objective

PALADIN = 'do = "meet", foe = "netherworld:lesser_blasphemous_one", won = "netherworld:paladin_saved"'


class Trip(Game):
    def __init__(self, scene):
        super().__init__(scene)
        self.run.dice = SeededDice(0, "rules")
        self.bot = CarefulBot(SeededDice(0, "bot"))

    def begin(self, objective, terrain="canyons", south="canyons", **stores):
        self.party()
        stand_in(self, terrain, around="canyons")
        land.reveal(self.run, SOUTH).terrain = full(south)
        town_here(self.run)
        set_objective(self, objective)
        for store, count in {"rations": 40, "necros": 200, **stores}.items():
            setattr(self.stores, store, count)

    def choice(self):
        """The bot's first answer that does more than open or close a menu. It is not played."""
        menus = []
        while True:
            question = self.scene.play(*menus)
            menus.append(self.bot.answer(question))
            if not question.option(menus[-1]).navigation:
                return menus[-1]


@pytest.fixture
def trip(make_scene):
    return Trip(make_scene("netherworld:expedition"))


@pytest.mark.parametrize(
    ("objective", "terrain", "business"),
    [
        ("heroic_rescue", "stronghold", "town:pens"),
        ("purification", "shrine", "enter_shrine"),
        ("grey_haven", "stronghold", "town:homage"),
        ("forbidden_treasure", "stronghold", "town:homage"),
        ("conversion", "unfettered_demesne", "stay"),
        ("soul_harvest", "stronghold", "town:market"),
        ("apotheosis", "shrine", "enter_shrine"),
    ],
)
def test_it_goes_where_its_objective_can_be_met_and_sets_to_work(make_scene, objective, terrain, business):
    near, there = (Trip(make_scene("netherworld:expedition")) for _ in range(2))
    near.begin(objective, south=terrain)
    assert near.choice() == "travel:south"
    there.begin(objective, terrain)
    assert there.choice() == business


@pytest.mark.parametrize(
    ("sought", "terrain"),
    [("hidden well", "mountains"), ("stronghold", "stronghold"), ("abode of a Great Ancient One", "plateau")],
)
def test_it_explores_the_country_where_what_it_seeks_is_found(trip, sought, terrain):
    trip.begin("exploration")
    for place in land.places_of(trip.run, full(terrain)):
        place.terrain = full("canyons")
    land.reveal(trip.run, SOUTH).terrain = full(terrain)
    aims(trip.run).objective.sought = sought
    assert trip.choice() == "travel:south"


@pytest.mark.parametrize(
    ("objective", "secret"), [("grey_haven", "grey_custodial"), ("forbidden_treasure", "hidden_magic_item")]
)
def test_it_spends_its_clues_on_the_secret_that_it_needs(trip, objective, secret):
    trip.begin(objective, "caverns", clues=3)
    assert trip.choice().startswith(full(secret))


@pytest.mark.parametrize(("objective", "opening"), [("conversion", "accept"), ("soul_harvest", "decline")])
def test_it_lets_salamandrine_men_speak_only_if_it_would_join_them(trip, objective, opening):
    trip.begin(objective)
    trip.choice()
    meet(trip.run, [full("salamandrine_men")], Meeting(evadable=False))
    assert trip.choice() == opening


def test_it_takes_a_heart_to_the_blasphemous_one_that_wants_it(trip):
    trip.begin("apotheosis")
    giver = Abomination([full("yil")], [], 8, 9, 1, at=MIDDLE, wants_a_heart=True)
    pantheon(trip.run).known, pantheon(trip.run).hearts = [giver], [0]
    name, visit = full_name(trip.run, giver.names), as_task(visit_lair, number=0, foe=full("blasphemous_one"))
    land.here(trip.run).landmarks.append(Landmark(name, "B", visit))
    assert trip.choice() == f"visit:{name}"


@pytest.mark.parametrize(
    ("objective", "effect", "choice"),
    [
        ("soul_harvest", 'do = "consult", table = "netherworld:ruins"', "choice:2"),
        ("purification", PALADIN, "choice:2"),
        ("soul_harvest", PALADIN, "choice:1"),
    ],
)
def test_it_knows_a_chance_by_what_it_does_and_not_by_its_label(trip, objective, effect, choice):
    trip.scene.define(f"""
[scene.fork]
name = "A fork"
effects = [{{ do = "choose", options = [
    {{ label = "Search them" }}, {{ label = "Go on", effects = [{{ {effect} }}] }},
] }}]
""")
    trip.begin(objective)
    trip.choice()
    later(trip.run, play_scene, scene="test:fork")
    assert trip.choice() == choice


def test_it_knows_a_grey_custodial_by_any_name(trip):
    trip.begin("grey_haven")
    visit = as_task(play_scene, scene=full("custodial_door"))
    land.here(trip.run).landmarks.append(Landmark("Ashen Keep", "C", visit))
    assert trip.choice() == "visit:Ashen Keep"


def test_it_leaves_by_the_gate_once_its_objective_is_met(trip):
    trip.begin("purification", south="shrine")
    open_gate(trip.run)
    assert trip.choice() == "travel:south"
    note(trip.run, "slew a blasphemous one")
    assert trip.choice() == "go_home"


def test_it_goes_round_a_chasm(trip):
    trip.begin("purification", south="chasm")
    for place in land.places_of(trip.run, full("shrine")):
        place.terrain = full("canyons")
    land.reveal(trip.run, hex_step(SOUTH, "south")).terrain = full("shrine")
    assert trip.choice() in ("travel:south-east", "travel:south-west")


def test_it_keeps_healing_for_a_hero_who_needs_it(trip):
    trip.begin("purification", south="shrine")
    warrior = heroes(trip.run)[0]
    trip.set_life(warrior, 10)
    assert trip.choice() == "travel:south"
    trip.set_life(warrior, 2)
    assert trip.choice().startswith(f"cast:netherworld:healing:{warrior}")


def test_a_glance_gives_the_figures_of_the_status_panel(trip):
    trip.begin("purification", captives=1)
    trip.set_life(heroes(trip.run)[0], 2)
    status = trip.run.glance().figures
    rows = [row for section in trip.run.view().status.sections for row in section.rows]
    meters = [(row.label, row.value, row.maximum) for row in rows if isinstance(row, Meter)]
    assert [(each.name, each.life, each.full_life) for each in status.party] == meters
    assert (status.days_of_food, status.unmet_objective) == (8, full("purification"))
    assert Line("Days of food", "8") in rows
    assert Line("Purification", "not yet", Tone.WARNING) in rows


def test_a_glance_tells_what_a_foe_is_immune_to(trip):
    trip.begin("purification")
    meet(trip.run, [full("blasphemous_one"), full("salamandrine_men")])
    god, *_, men = trip.run.glance().figures.foes
    assert (god.blasphemous, god.shrugs_off("sleep"), god.minor) == (True, True, False)
    assert (men.blasphemous, men.shrugs_off("sleep"), men.minor) == (False, False, True)


def test_a_glance_tells_only_the_numeral_of_a_numbered_hex_until_the_party_has_been_there(trip):
    trip.begin("purification", south="guf")
    assert trip.run.glance().figures.hexes[SOUTH] == Sign(numeral="VII")
    land.reveal(trip.run, SOUTH).visited = True
    assert trip.run.glance().figures.hexes[SOUTH].terrain == full("guf")


def test_it_heals_the_right_one_of_two_namesakes(trip):
    trip.begin("purification", south="shrine")
    warrior, _, rogue, _ = heroes(trip.run)
    trip.world.get(rogue, Appearance).name = trip.run.name(warrior)
    trip.set_life(warrior, 2)
    assert trip.choice().startswith(f"cast:netherworld:healing:{warrior}")


def test_it_musters_four_heroes_of_the_highest_level_and_a_way_home(trip):
    trip.run.campaign.start(trip.run, Setup())
    trip.run.player = trip.bot
    while not land.on_the_map(trip.run):
        trip.run.tick()
    sheets = [trip.sheet(who) for who in heroes(trip.run)]
    assert [each.level for each in sheets] == [9] * 4
    assert sheets[-1].spells[full("nether_portal")]
