"""All that the page's two packs add turns up in play."""

import pytest

from engine.api import RUN, Area, Context, apply_effects, roll_row
from engine.runs.simulation import Trial, play_trial
from engine.testing import registry_of
from packs.core.rules.belongings import belongings
from packs.core.rules.domains import begin_domain, found_domain
from packs.core.rules.loot import roll_loot
from packs.core.rules.merchant import trade
from packs.core.rules.people import expedition
from packs.netherworld.components.aims import AtHome
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import later
from packs.netherworld.rules.days import check_for_encounter, put_party
from packs.netherworld.rules.gates import gates
from packs.netherworld.rules.muster import muster
from packs.netherworld.rules.party import heroes
from tests.docs.pages import DOCS, write_files
from tests.packs.core.harness import Game
from tests.packs.netherworld.harness import Game as Party
from tests.packs.playing import begin, offered, play_on

SALTS, WITCH, MARSH_FIRE = "crypt:smelling_salts", "fens:fen_witch", "fens:marsh_fire"
EXPEDITION = "netherworld:expedition"


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    write_files("modding-the-games.md", folder := tmp_path_factory.mktemp("packs"))
    return folder / "crypt", folder / "fens"


@pytest.fixture
def game(make_scene, packs):
    return Game(make_scene("core:necropolis", *packs))


@pytest.fixture
def party(make_scene, packs):
    return Party(make_scene(EXPEDITION, *packs))


def test_the_item_is_found_sold_and_used(game):
    who = game.hero()
    game.explore()
    game.dice(d6=[1], d105=[105], d4=[3])
    roll_loot(game.run, who)
    belongings(game.run, who).coins = 15
    game.answer("buy:gear", f"buy:{SALTS}", "back", "back")
    trade(game.run, who)
    assert (game.count(who, SALTS), belongings(game.run, who).coins) == (2, 0)
    game.set(who, sanity=10)
    game.use(who, SALTS)
    assert (game.count(who, SALTS), game.pool(who, "sanity")) == (1, 13)


def test_the_room_is_built_and_its_furnishing_drawn(packs):
    run = begin(registry_of(*packs), "core:necropolis", until="explore")
    for _ in range(300):
        journey = expedition(run)
        journey.domain, journey.area = begin_domain(run, 2, way_back=False)
        if "U" in run.world.get(journey.area, Area).shape.tiles().values():
            break
    run.world.get(journey.area, Area).visited = True
    assert "Θ" in repr(run.campaign.view(run).map)


def test_the_overseer_rules_a_domain(game):
    game.hero()
    game.dice(d11=[11], d10=[1])
    assert found_domain(game.run, "Crypt", 2, "core:combat_encounters").overseer == "crypt:cold_bishop"


def test_the_removed_mastery_is_not_offered_even_beside_the_netherworld(packs):
    run = begin(registry_of(*packs), "core:necropolis", "by_hand", until="mastery", quick=False)
    assert {"core:zealot", "core:emissary"} & set(offered(run.player.asked[-1])) == {"core:emissary"}
    assert "Zealot" not in run.catalog.entries["calling"]["netherworld:cleric"].rules_text(run.catalog)[0]


def test_one_pack_may_change_a_row_of_a_table_to_which_another_adds_faces(packs):
    table = registry_of(*packs, DOCS / "examples" / "drowned").catalog.entries["table"]["core:random_mastery"]
    assert [row.result for row in table.rows[-2:]] == ["core:emissary", "drowned:tidecaller"]


def classes(run):
    return [run.world.get(who, Hero).hero_class for who in heroes(run)]


def test_the_class_is_mustered_and_a_wizard_prepares_the_spell(packs):
    run = begin(registry_of(*packs), EXPEDITION, until="muster", quick=False)
    later(run, muster)
    first, *_, wizard = heroes(run)
    answers = (
        f"change:{first}",
        "replace",
        f"class:{WITCH}",
        f"change:{wizard}",
        "spells",
        f"spell:{MARSH_FIRE}",
    )
    play_on(run, *answers, until="muster")
    assert (classes(run)[0], run.world.get(wizard, Hero).spells[MARSH_FIRE]) == (WITCH, 1)


def test_the_class_is_recruited_at_home(party):
    party.hero()
    party.world.put(RUN, AtHome())
    party.scene.play("recruit", f"class:{WITCH}", "skill:netherworld:negotiator")
    assert WITCH in classes(party.run)


def test_the_spell_is_on_scrolls_and_slays(party):
    witch = party.hero(WITCH)
    party.dice(d7=[7])
    party.scene.apply({"do": "scroll", "table": "netherworld:wizard_spells"}, witch)
    assert party.sheet(witch).kit[-1].detail == MARSH_FIRE
    horde = party.fight("skeletons", number=5)
    party.dice(d8=[5])
    apply_effects(party.run.catalog.get(Spell, MARSH_FIRE).effects, Context(party.run, witch, horde))
    assert party.life(horde) == [4]


def test_the_terrain_lies_beyond_the_books_map_and_has_its_own_encounters(party):
    party.hero()
    party.dice(d6=[3, 2, 5, 6])
    put_party(party.run, (50, 50))
    check_for_encounter(party.run)
    assert (land.terrain_here(party.run).name, land.journey(party.run).days_to_lose) == ("Fen", 1)


@pytest.mark.parametrize(
    ("chart", "has_fens"), [("fens:sunken_march", True), ("netherworld:known_parts", False)]
)
def test_the_player_picks_a_map_and_arrives_at_one_of_its_gates(packs, chart, has_fens):
    run = begin(registry_of(*packs), EXPEDITION, chart, until="hex")
    assert gates(run).open[0].at in land.gate_hexes(run)
    assert ("fens:fen" in {place.terrain for place in land.land(run).places.values()}) == has_fens


@pytest.mark.parametrize("bot", ["random", "careful"])
@pytest.mark.parametrize("campaign", ["core:necropolis", EXPEDITION])
def test_bots_play_with_both_packs(packs, campaign, bot):
    trial = Trial(campaign=campaign, bot=bot, max_decisions=150)
    assert play_trial(registry_of(*packs), trial, seed=3).error == ""


def test_a_book_foe_is_removed_once_its_row_is_given_to_another(party):
    party.scene.define("""
[patch.table."netherworld:undead_minions"]
rows = [{ roll = 2, result = "netherworld:zombies" }]
[remove]
foe = ["netherworld:graveyard_denizens"]
""")
    party.dice(d6=[2])
    assert roll_row(party.run, "netherworld:undead_minions").result == "netherworld:zombies"
    assert "netherworld:graveyard_denizens" not in party.run.catalog.entries["foe"]
