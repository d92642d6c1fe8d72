"""A pack that puts the wrong thing in a component, or in the log, must not cost the player the run."""

from contextlib import suppress

import pytest

from engine.api import Setup
from engine.errors import ContentError
from engine.plugins.discovery import folder_pack
from engine.plugins.loading import load_packs
from engine.rules.questions import Quit
from engine.runs.bots import BasicBot
from engine.runs.failures import PlayError
from engine.runs.game import Game
from engine.systems import builtin

CODE = """
from attrs import Factory
from engine.api import *
from engine.ecs.regions import Whereabouts

@define
class Gem:
    worth: int = 1

@define
class Purse:
    coins: int = 0
    gems: list[Gem] = Factory(list)
    best: Gem | None = None
    by_year: dict[int, int] = Factory(dict)
    notches: list[int] = Factory(list)
    tone: Tone = Tone.PLAIN

def count(run, purse):
    purse.coins += 1
    purse.gems.append(Gem())

def spoil(run, purse):
    SLIP

class Wait(System):
    def due(self, run):
        return True

    def work(self, run):
        purse, rules = run.world.state(Purse), [(Option(f.__name__, "Go"), f) for f in (count, spoil)]
        choose(run, RUN, "wait", f"{purse.coins} coins", rules, top_level=True)(run, purse)

class Idle(Campaign):
    id, name, systems = "toy:idle", "Idle", (Wait,)

    def start(self, run, setup):
        if setup.name:
            spoil(run, run.world.state(Purse))

@hookimpl
def register_campaigns(registrar):
    registrar.components(Purse)
    registrar.campaign(Idle())
"""


class Script(BasicBot):
    def __init__(self, *answers):
        self.answers = list(answers)

    def answer(self, question):
        self.prompt = question.prompt
        if not self.answers:
            raise Quit
        return self.answers.pop(0)


@pytest.fixture
def toy(write_pack):
    return lambda slip: load_packs(builtin, [folder_pack(write_pack("toy", code=CODE.replace("SLIP", slip)))])


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        ("purse.coins = 'many'", "toy:Purse.coins cannot be saved: it holds 'many', but its type is int"),
        ("purse.coins = None", "toy:Purse.coins cannot be saved: it holds None"),
        ("purse.coins = object()", "toy:Purse.coins cannot be saved"),
        ("purse.gems = None", "toy:Purse.gems cannot be saved"),
        ("purse.gems.append(Gem('dear'))", "toy:Purse.gems.worth cannot be saved: it holds 'dear'"),
        ("purse.gems[0].worth = None", "toy:Purse.gems.worth cannot be saved"),
        ("purse.best = Option('a', 'b')", "toy:Purse.best cannot be saved"),
        ("purse.by_year['last'] = 1", "toy:Purse.by_year cannot be saved"),
        ("purse.notches.append('deep')", "toy:Purse.notches cannot be saved"),
        ("purse.tone = 'purple'", "toy:Purse.tone cannot be saved"),
        (
            "run.world.spawn(Purse(None)); run.world.state(Whereabouts).wanted = 'cellar'",
            "toy:Purse.coins cannot be saved",
        ),
        ("run.say('Hello.', 'purple')", "The message 'Hello.' cannot be saved: .*tone"),
    ],
)
def test_the_field_is_named_and_play_goes_on_from_before_the_slip(toy, tmp_path, slip, told):
    registry, path = toy(slip), tmp_path / "run.save"
    game = Game.start(registry, path, registry.campaign(None), Setup())
    with pytest.raises(PlayError, match=told), game, suppress(Quit):
        game.play(Script("count", "count", "spoil"))
    with Game.resume(registry, path) as game, suppress(Quit):
        game.play(player := Script("count"))
    assert player.prompt == "3 coins"


def test_a_slip_at_the_start_leaves_no_save(toy, tmp_path):
    registry, path = toy("purse.coins = None"), tmp_path / "run.save"
    with pytest.raises(ContentError, match=r"toy:Purse\.coins cannot be saved"):
        Game.start(registry, path, registry.campaign(None), Setup(name="Slip"))
    assert not path.exists()
