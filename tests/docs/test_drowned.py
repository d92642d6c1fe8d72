"""The example pack with no code: all of it turns up in play."""

from contextlib import suppress
from pathlib import Path

import pytest

from engine.api import Character, kill, roll_row
from engine.content.switches import without_switches
from engine.rules.run import RunOver
from engine.runs.simulation import Trial, play_trial
from engine.testing import registry_of
from packs.core.components.combatants import Survivor
from packs.core.components.places import Step
from packs.core.entries.items import Item
from packs.core.rules.people import leader
from packs.core.rules.travel import take_step
from packs.netherworld.components.party import Hero
from packs.netherworld.crossover.callings import revenant_of
from packs.netherworld.rules.party import heroes
from tests.packs.core.harness import FAIL, Game
from tests.packs.playing import Guide, begin, play_on

DROWNED = Path(__file__).parents[2] / "docs" / "examples" / "drowned"
TIDECALLER = "drowned:tidecaller"


@pytest.fixture
def game(make_scene):
    return Game(make_scene("core:first_domain", DROWNED))


def test_it_passes_the_check_with_nothing_to_note(midnight):
    status, output, _ = midnight("pack", "check", DROWNED)
    assert (status, output.startswith("drowned 1.0 is in order")) == (0, True)


@pytest.mark.parametrize(("face", "foe"), [(21, "Drowned Sexton"), (24, "Bilge Rat")])
def test_its_creatures_are_met_on_new_faces_of_the_die(game, face, foe):
    game.hero()
    game.dice(d24=[face])
    assert game.run.catalog.name(
        "creature", roll_row(game.run, "core:first_domain_encounters").result
    ).startswith(foe)


def test_the_sextons_breath_spoils_an_attack(game):
    who, sexton = game.duel("drowned:sexton")
    game.dice(d100=[FAIL])
    game.act(sexton, "Last Breath")
    assert game.modifiers(who).bonus("attack") == -10


def test_the_heir_is_its_parent_with_one_more_health(game):
    rats, heir = (game.foe(each) for each in ("core:pestilent_rats", "drowned:bilge_rats"))
    assert game.pool(heir, "health") == game.pool(rats, "health") + 1


def test_the_mastery_is_offered_at_creation_and_its_tree_is_learnt_in_order():
    run = begin(
        registry_of(DROWNED), "core:first_domain", "by_hand", TIDECALLER, until="explore", quick=False
    )
    survivor = run.world.get(leader(run), Survivor)
    survivor.ability_points = 4
    play_on(
        run,
        *(f"drowned:{each}" for each in ("slippery", "still_water", "salt_edge", "undertow")),
        until="explore",
    )
    assert survivor.masteries[TIDECALLER] == 5


def test_its_abilities_work(game):
    who = game.hero(masteries={TIDECALLER: 5})
    game.fight(foe := game.foe())
    assert (game.score(who, "endurance"), game.score(who, "dodge")) == (60, 60)
    game.dice(d100=[FAIL], d6=[3, 3])
    game.use(who, "drowned:undertow", foe)
    assert (game.lost(foe) > 0, "drowned:waterlogged" in game.conditions(foe)) == (True, True)


def test_a_quick_start_may_draw_the_mastery_and_its_survivor_has_a_second_chance():
    registry = registry_of(DROWNED, "netherworld")
    for seed in range(100):
        run = begin(registry, "core:first_domain", until="explore", seed=seed)
        if TIDECALLER in (survivor := run.world.get(leader(run), Survivor)).masteries:
            break
        run.world.close()
    survivor.masteries = {TIDECALLER: survivor.masteries[TIDECALLER]}
    run.player = Guide("accept")
    with suppress(RunOver):
        kill(run, leader(run), "a test")
    play_on(run, until="hex")
    assert run.world.get(heroes(run)[0], Hero).hero_class == "netherworld:warrior"


def test_the_event_comes_up_in_a_room(game):
    who = game.hero()
    game.explore()
    game.dice(d103=[103], d100=[FAIL])
    game.answer("choice:2")
    take_step(game.run, Step.EVENT)
    assert (game.pool(who, "health"), "black water" in game.scene.log) == (19, True)


def test_the_patch_holds_unless_it_is_switched_off():
    catalog = registry_of(DROWNED).catalog
    damp, dry = (
        each.get(Item, "core:torch") for each in (catalog, without_switches(catalog, ["drowned:rising_damp"]))
    )
    assert (damp.rooms, dry.rooms, damp.cost - dry.cost) == (18, 20, 2)


def test_the_foe_is_there_only_beside_the_netherworld(make_scene):
    assert "foe" not in registry_of(DROWNED).catalog.kinds
    scene = make_scene("netherworld:skirmish", DROWNED)
    scene.dice.script(d6=[1], d7=[7])
    foe = roll_row(scene.run, "netherworld:minions").result
    scene.hero()
    assert [scene.run.name(each) for each in scene.fight(foe)] == ["the Drowned Crew"]


@pytest.mark.parametrize("bot", ["random", "careful"])
def test_bots_play_with_it(bot):
    trial = Trial(campaign="core:first_domain", bot=bot, max_decisions=150)
    assert play_trial(registry_of(DROWNED, "netherworld"), trial, seed=2).error == ""


def test_an_event_may_send_the_roll_on_to_a_table_of_the_packs_own(game):
    game.hero()
    game.explore()
    game.scene.define("""
[table.tides]
name = "Tides"
die = "D2"
rows = [{ roll = 1, text = "Ebb." }, { roll = 2, text = "Flood." }]
[patch.table."core:events"]
rows = [{ table = "tides" }]
""")
    game.dice(d104=[104], d2=[2])
    take_step(game.run, Step.EVENT)
    assert game.scene.log.endswith("Flood.")


def test_a_patch_gives_the_mastery_a_calling(make_scene):
    scene = make_scene("netherworld:skirmish", DROWNED)
    scene.define(f'[patch.calling."netherworld:wizard"]\nappend.masteries = ["{TIDECALLER}"]')
    dead = Character("Ada", 1, (TIDECALLER,), alive=False)
    assert revenant_of(scene.catalog, dead).hero_class == "netherworld:wizard"
