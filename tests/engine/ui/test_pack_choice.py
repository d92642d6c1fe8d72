from engine.runs.game import Game
from engine.runs.home import unfinished_runs
from engine.testing import registry_of
from engine.ui.pack_choices import toggled
from engine.ui.window.app import title_screen
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.inputs import ESCAPE

BOTH = registry_of("core", "netherworld")


def saved_packs():
    (run,), _ = unfinished_runs()
    with Game.resume(BOTH, run.path) as game:
        return [pack.id for pack in game.registry.packs], game.run.campaign.id


def test_a_pack_turned_off_in_the_window_stays_out_of_that_run():
    title_screen(HeadlessSurface(["n", "o", "a", ESCAPE, "q"]), BOTH)
    packs, campaign = saved_packs()
    assert (packs, campaign.partition(":")[0]) == (["netherworld"], "netherworld")


def test_a_pack_left_out_on_the_command_line_stays_out_of_that_run(midnight):
    midnight("play", "--json", "--without", "netherworld")
    assert saved_packs() == (["core"], "core:first_domain")


def test_a_pack_brings_what_it_requires_and_the_last_game_stays_on(write_pack):
    registry = registry_of("netherworld", write_pack("mod", 'requires = ["core"]'))
    assert toggled(registry, ("core",), "mod") == ()
    assert toggled(registry, ("core",), "netherworld") == ("core",)
