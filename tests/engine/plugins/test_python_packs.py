"""What a pack can do in Python, and what it is told when it goes wrong."""

from contextlib import suppress

import pytest

from engine.api import Condition, Setup
from engine.errors import ContentError, SaveError
from engine.plugins import hookspecs
from engine.plugins.discovery import Pack, find_packs, folder_pack
from engine.plugins.hookspecs import hookimpl
from engine.plugins.loading import LOAD_HOOKS, load_packs
from engine.plugins.manifest import Manifest
from engine.rules.questions import Quit
from engine.runs.bots import BasicBot
from engine.runs.failures import PlayError
from engine.runs.game import Game
from engine.runs.loop import new_run
from engine.systems import builtin

API = "from attrs import define\nfrom engine.api import *\n"
GAME = f"""{API}
class Hooks:
    @hookspec
    def stepped(self, run, steps): ...

class Walk(System):
    def due(self, run):
        return True

    def work(self, run):
        who = run.world.state(Party).members[0]
        choose(run, who, "walk", "Walk?", [(Option("on", "On"), 1)], top_level=True)
        run.hooks.stepped(run=run, steps=1)

class Stroll(Campaign):
    id, name, systems = "game:stroll", "Stroll", (Walk,)

    def start(self, run, setup):
        run.world.state(Party).members.append(who := run.world.spawn())
        inflict(run, who, run.catalog.all(Condition)[0].id)

@hookimpl
def register_hooks(registrar):
    registrar.hooks(Hooks)

@hookimpl
def register_campaigns(registrar):
    registrar.campaign(Stroll())
"""
WET = '[condition.wet]\nname = "Wet"'
MOD = f"""{API}
@define
class Steps:
    taken: int = 0
    told: int = 0

class Pedometer(System):
    def due(self, run):
        return run.world.state(Steps).told < run.world.state(Steps).taken

    def work(self, run):
        run.world.state(Steps).told += 1
        run.say(f"{{run.world.state(Steps).told}} steps.")

@hookimpl
def register_components(registrar):
    registrar.components(Steps)

@hookimpl
def add_systems(campaign):
    return [Pedometer] if campaign.id == "game:stroll" else []

@hookimpl
def stepped(run, steps):
    run.world.state(Steps).taken += steps
    if run.world.state(Steps).taken == 4:
        raise KeyError("blister")
"""


def load(*folders):
    return load_packs(builtin, map(folder_pack, folders))


class Walker(BasicBot):
    def __init__(self, steps):
        self.steps = steps

    def answer(self, question):
        self.steps -= 1
        if self.steps < 0:
            raise Quit
        return "on"


def walk(registry, path, steps, setup=Setup()):  # noqa: B008
    game = (
        Game.resume(registry, path)
        if path.exists()
        else Game.start(registry, path, registry.campaign(None), setup)
    )
    with game:
        with suppress(Quit):
            game.play(Walker(steps))
        return game, [message.text for message in game.log.messages if "steps" in message.text]


@pytest.fixture
def folders(write_pack):
    return write_pack("game", data=WET, code=GAME), write_pack("mod", 'requires = ["game"]', code=MOD)


def test_a_pack_implements_anothers_hook_adds_a_system_and_has_its_component_saved(folders, tmp_path):
    walk(load(*folders), tmp_path / "run.save", 2)
    assert walk(load(*folders), tmp_path / "run.save", 1)[1] == ["1 steps.", "2 steps.", "3 steps."]


def test_an_exception_names_its_pack_and_leaves_the_save_good(folders, tmp_path, midnight_home):
    with pytest.raises(
        PlayError, match=r"The pack 'mod' failed at .*__init__\.py:\d+ \(KeyError: 'blister'\)"
    ) as caught:
        walk(load(*folders), tmp_path / "run.save", 9)
    (report,) = (midnight_home / "reports").iterdir()
    assert str(report) in str(caught.value)
    assert all(
        part in report.read_text("utf-8") for part in ("Seed: ", '["on", "on", "on", "on"]', "mod 1.0")
    )
    assert walk(load(*folders), tmp_path / "run.save", 0)[1] == ["1 steps.", "2 steps.", "3 steps."]


def test_a_save_keeps_the_packs_that_it_began_with(folders, tmp_path):
    walk(load(*folders), tmp_path / "run.save", 1, Setup(switched_off=("mod",)))
    game, told = walk(load(*folders), tmp_path / "run.save", 9)
    assert (list(game.save.header.packs), told) == (["engine", "game"], [])


def test_a_save_names_a_missing_pack_and_is_left_as_it_was(folders, tmp_path):
    walk(load(*folders), tmp_path / "run.save", 1)
    before = (tmp_path / "run.save").read_bytes()
    with pytest.raises(SaveError, match="needs the pack 'mod'"):
        walk(load(folders[0]), tmp_path / "run.save", 1)
    assert (tmp_path / "run.save").read_bytes() == before


def test_a_save_follows_a_renamed_id(folders, tmp_path):
    walk(load(folders[0]), tmp_path / "run.save", 1)
    (folders[0] / "data.toml").write_text('[condition.damp]\nname = "Damp"\nformerly = ["wet"]')
    walk(registry := load(folders[0]), tmp_path / "run.save", 1)
    with Game.resume(registry, tmp_path / "run.save") as game:
        state = game.save.checkpoint().state
    assert ("game:damp" in state, "game:wet" in state) == (True, False)
    assert registry.catalog.get(Condition, "game:damp").name == "Damp"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            "@hookimpl\ndef fight_begin(run): ...",
            r"py:3: No hook 'fight_begin'. Did you mean 'fight_begun'\?",
        ),
        ("def fight_begun(run): ...", "py:3: fight_begun has a hook's name, but no @hookimpl"),
        (
            "@hookimpl\ndef died(run, whom): ...",
            r"py:3: The hook died has no argument 'whom'. Did you mean 'who'\?",
        ),
        ("\n1 / 0", "py:4: ZeroDivisionError"),
        ("\n\ndef (", "py:5: SyntaxError"),
        ("import no_such_library", "py:3: ModuleNotFoundError"),
        (
            "@define\nclass Bag:\n  things: set[str]\n@hookimpl\ndef register_components(registrar):\n"
            "  registrar.components(Bag)",
            "py:8: mod:Bag.things is a set",
        ),
        (
            "@hookimpl\ndef register_vocabulary(registrar):\n  registrar.vocabulary(len)",
            "py:5: .* is not an Entry",
        ),
    ],
)
def test_a_fault_in_code_is_named_with_its_line(write_pack, code, message):
    with pytest.raises(ContentError, match=message):
        load(write_pack("mod", code=API + code))


def test_a_folder_cannot_take_the_name_of_one_of_pythons_modules(write_pack):
    with pytest.raises(ContentError, match="Python has a module 'json' already"):
        load(write_pack("json", code="pass"))


class Napper(BasicBot):
    """Camps once, so that a rest is announced."""

    camped = False

    def answer(self, question):
        if question.option("camp") and not self.camped:
            self.camped = True
            return "camp"
        return super().answer(question)


def test_every_run_time_hook_is_called_in_play(tmp_path):
    hooks = {name for name, spec in vars(hookspecs).items() if hasattr(spec, "midnight_spec")} - set(
        LOAD_HOOKS
    )
    hooks -= {"came_back", "add_systems", "wizard_spawn", "examiner_for"}  # Each has tests of its own.
    heard = set()

    def listener(name):
        return staticmethod(hookimpl(lambda run: heard.add(name)))

    spy = type("Spy", (), {name: listener(name) for name in hooks})()
    core = [each for each in find_packs()[0] if each.id == "core"]
    registry = load_packs(builtin, [*core, Pack(Manifest(id="spy", name="Spy", version="1"), tmp_path, spy)])
    for seed in range(20):
        run = new_run(registry, registry.campaign(None), Napper(), seed)
        run.campaign.start(run, Setup(quick=True))
        while heard != hooks and not run.ending:
            run.tick()
        run.world.close()
    assert heard == hooks
