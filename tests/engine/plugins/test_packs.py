from itertools import permutations
from pathlib import Path

import pytest

from engine.errors import ContentError
from engine.plugins import hookspecs
from engine.plugins.discovery import LOAD_HOOKS, Pack, folder_pack, installed_packs, load_order, load_packs
from engine.plugins.hookspecs import hookimpl
from engine.plugins.registry import Manifest
from engine.rules.campaign import Setup
from engine.runs.bots import BasicBot
from engine.runs.loop import new_run
from engine.systems import builtin


def pack(pack_id, *requires, plugin=None):
    return Pack(Manifest(id=pack_id, name=pack_id, version="1", requires=requires), Path(), plugin)


def test_the_built_in_packs_are_found_by_their_entry_points():
    assert {"core", "netherworld"} <= {each.manifest.id for each in installed_packs()}


def test_any_order_of_discovery_gives_one_load_order():
    packs = [pack("a", "z"), pack("m"), pack("z"), pack("b", "a", "m")]
    orders = {tuple(each.manifest.id for each in load_order(found)) for found in permutations(packs)}
    (order,) = orders
    assert order.index("z") < order.index("a") < order.index("b")


@pytest.mark.parametrize(
    ("packs", "message"),
    [
        ([pack("a", "gone")], "'a' requires 'gone'"),
        ([pack("a", "b"), pack("b", "a")], "require each other"),
        ([pack("a"), pack("a")], "Two packs have the id 'a'"),
    ],
)
def test_packs_that_cannot_be_ordered_are_named(packs, message):
    with pytest.raises(ContentError, match=message):
        load_order(packs)


def test_a_misspelt_hook_is_an_error():
    plugin = type("Plugin", (), {"fight_begin": staticmethod(hookimpl(lambda run: None))})()
    with pytest.raises(ContentError, match="fight_begin"):
        load_packs(builtin, [pack("typo", plugin=plugin)])


def test_a_data_pack_fails_the_same_way_twice_and_then_a_good_one_loads(tmp_path):
    (tmp_path / "pack.toml").write_text('id = "damp"\nname = "Damp"\nversion = "1"')
    (tmp_path / "wet.toml").write_text("[condition.wet]\nname = 3")
    for _ in range(2):
        with pytest.raises(ContentError, match=r"wet\.toml:1: condition\.wet\.name"):
            load_packs(builtin, [folder_pack(tmp_path)])
    (tmp_path / "wet.toml").write_text('[condition.wet]\nname = "Wet"')
    assert load_packs(builtin, [folder_pack(tmp_path)]).catalog.name("condition", "damp:wet") == "Wet"


class Napper(BasicBot):
    """Camps once, so that a rest is announced."""

    camped = False

    def answer(self, question):
        if question.option("camp") and not self.camped:
            self.camped = True
            return "camp"
        return super().answer(question)


def test_every_run_time_hook_is_called_in_play():
    hooks = {name for name, spec in vars(hookspecs).items() if hasattr(spec, "midnight_spec")} - set(
        LOAD_HOOKS
    )
    hooks.remove("came_back")  # One game alone makes no visits.
    heard = set()

    def listener(name):
        return staticmethod(hookimpl(lambda run: heard.add(name)))

    spy = type("Spy", (), {name: listener(name) for name in hooks})()
    core = [each for each in installed_packs() if each.manifest.id == "core"]
    registry = load_packs(builtin, [*core, pack("spy", plugin=spy)])
    for seed in range(20):
        run = new_run(registry, registry.campaign(None), Napper(), seed)
        run.campaign.start(run, Setup(quick=True))
        while heard != hooks and not run.ending:
            run.tick()
        run.world.close()
    assert heard == hooks
