from contextlib import suppress

import pytest
from attrs import define

from engine.api import RUN, Campaign, Character, Option, Outcome, Setup, System, choose, d, hookimpl
from engine.plugins.discovery import Pack
from engine.plugins.loading import load_packs
from engine.plugins.manifest import Manifest
from engine.rules.questions import Quit
from engine.runs.game import Game
from engine.runs.home import home
from engine.systems import builtin


@define
class Purse:
    coins: int = 0


@define
class Souvenir:
    names: list[str]


def ask(run, kind, *options, top_level=True):
    return choose(run, RUN, kind, kind, [(Option(each, each), each) for each in options], top_level=top_level)


class AtHome(System):
    def due(self, run):
        return True

    def work(self, run):
        if ask(run, "home", "earn", "die") == "die":
            run.end(Outcome.DEATH, "Old age")
        run.world.state(Purse).coins += run.roll(d(6), "Wages")


class Abroad(AtHome):
    def work(self, run):
        if ask(run, "abroad", "look", "return") == "return":
            run.come_back(run.world.get(RUN, Souvenir))


class Home(Campaign):
    id, name, systems = "toy:home", "Home", (AtHome,)

    def characters(self, run):
        return [Character("Zoë", 3, ("toy:miller",), alive=False)]


class Away(Campaign):
    id, name, systems = "toy:away", "Away", (Abroad,)


class Toy:
    @hookimpl
    def register_components(self, registrar):
        registrar.components(Purse, Souvenir)

    @hookimpl
    def register_campaigns(self, registrar):
        registrar.campaign(Home())
        registrar.campaign(Away())

    @hookimpl
    def run_ending(self, run):
        if not run.world.has(RUN, Souvenir):
            names = [each.name for each in run.earlier_dead()]
            if ask(run, "offer", "go", "stay", top_level=False) == "go":
                run.visit(Away(), Souvenir(names))

    @hookimpl
    def came_back(self, run):
        run.say("Home again.")


class Typist:
    def __init__(self, answers):
        self.answers, self.said = list(answers), []

    def observe(self, event):
        self.said.append(event.text)

    def answer(self, question):
        self.last = question.kind
        if not self.answers:
            raise Quit
        return self.answers.pop(0)


@pytest.fixture
def play(tmp_path):
    """Starts or resumes a save, answers and quits. Gives the player and the run's state."""
    registry = load_packs(builtin, [Pack(Manifest(id="toy", name="Toy", version="1"), tmp_path, Toy())])

    def play(name, *answers):
        path, player = tmp_path / name, Typist(answers)
        with (
            Game.resume(registry, path)
            if path.exists()
            else Game.start(registry, path, Home(), Setup(), 1) as game
        ):
            with suppress(Quit):
                game.play(player)
            return player, game.run.world.find(RUN, Purse), game.run.world.find(RUN, Souvenir)

    return play


def test_a_visit_has_a_world_of_its_own_and_the_first_comes_back_whole_across_a_quit(play):
    _, earned, _ = play("a", "earn", "earn")
    player, purse, _ = play("a", "die", "go", "look")
    assert (player.last, purse) == ("abroad", None)
    player, purse, souvenir = play("a", "return")
    assert (player.last, player.said, purse, souvenir) == ("home", ["Home again."], earned, Souvenir([]))


def test_the_earlier_dead_come_from_the_records_of_finished_runs(play):
    play("unfinished", "earn")
    play("finished", "die", "stay")
    assert play("b", "die", "go")[2] == Souvenir(["Zoë"])


def test_the_earlier_dead_are_journaled_so_that_later_records_change_nothing(play):
    play("b", "die")
    play("finished", "die", "stay")
    assert play("b", "go")[2] == Souvenir([])


def test_a_damaged_record_is_named_and_left_alone(play):
    play("finished", "die", "stay")
    (broken := home() / "records" / "broken.json").write_text("{")
    player, _, souvenir = play("b", "die", "go")
    assert (souvenir, broken.read_text()) == (Souvenir(["Zoë"]), "{")
    assert "broken.json" in player.said[0]
