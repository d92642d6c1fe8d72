"""A pytest plugin for testing one rule or one system alone: scenes, scripted dice and scripted answers."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import pytest

from engine.content.files import Place, Source
from engine.content.loading import Loader
from engine.content.reader import read_value
from engine.content.schema import pack_of
from engine.dice.sources import ScriptedDice, SeededDice
from engine.ecs.components import Party
from engine.ecs.world import Entity
from engine.errors import UnknownNameError
from engine.plugins.discovery import find_packs, folder_pack
from engine.plugins.loading import load_packs
from engine.plugins.registry import Registry
from engine.rules.campaign import Campaign, System
from engine.rules.effects import Context, Effect, apply_effects
from engine.rules.events import Event
from engine.rules.questions import Question
from engine.rules.run import Run, RunOver
from engine.runs.bots import BasicBot
from engine.systems import builtin
from engine.systems.encounters import Encounter, resolve_encounter

C = TypeVar("C")
E = TypeVar("E", bound=Event)

MAX_TICKS = 10_000


class OutOfAnswers(BaseException):
    """The rules asked a question, and no answer was scripted. `Scene.play` stops here."""


class ScriptedPlayer:
    """Gives scripted answers, and keeps every question and event."""

    def __init__(self) -> None:
        self.answers: deque[str] = deque()
        self.questions: list[Question] = []
        self.events: list[Event] = []
        self.stops_when_empty = False

    def observe(self, event: Event) -> None:
        self.events.append(event)

    def answer(self, question: Question) -> str:
        self.questions.append(question)
        if self.answers:
            return self.answers.popleft()
        if self.stops_when_empty:
            raise OutOfAnswers
        options = [option.id for option in question.options]
        raise AssertionError(f"The question {question.kind!r} has no scripted answer. Options: {options}")


@cache
def registry_of(*packs: str | Path) -> Registry:
    """The engine with these packs and those that they require, loaded once. Each is an id or a folder."""
    folders = [each for each in packs if isinstance(each, Path)]
    found = {pack.id: pack for pack in find_packs(folders)[0]}
    wanted = [folder_pack(each).id if isinstance(each, Path) else each for each in packs]
    for pack_id in wanted:
        if pack_id not in found:
            raise UnknownNameError("installed pack", pack_id, found)
        wanted += (need.pack for need in found[pack_id].manifest.requires if need.pack not in wanted)
    return load_packs(builtin, [pack for pack in found.values() if pack.id in wanted])


class _PlainCampaign(Campaign):
    id, name = "test:scene", "A scene"


class Scene:
    """A run with no window, no files and no chance. Nothing happens until the test makes it."""

    def __init__(self, registry: Registry, campaign: Campaign) -> None:
        self.dice = ScriptedDice()
        self.player = ScriptedPlayer()
        self.catalog = registry.catalog.copy()
        self.run = Run(self.catalog, registry.components, registry.hooks, campaign, self.player, seed=0)
        self.run.dice = self.dice
        self.world = self.run.world
        self._scope = [pack.id for pack in reversed(registry.packs)]

    def define(self, toml: str) -> None:
        """Add entries and patches for this scene alone. The ids begin with 'test:', and can be used again."""
        loader = Loader(self.catalog, ["test", *self._scope])
        source = Source("scene", toml)
        for kind, entries in source.data.items():
            for key in entries if isinstance(entries, dict) else ():
                self.catalog.histories.pop((kind, f"test:{key}"), None)
        loader.add(source)
        loader.finish()
        self.run.play_by(self.catalog)

    def hero(self, level: int | None = None) -> Entity:
        """Make the party that the campaign sends into the arena, and give its leader. It needs no script."""
        with self._unscripted():
            self.run.campaign.enter_arena(self.run, None, level)
        return self.world.state(Party).members[0]

    def fight(self, foe: str) -> list[Entity]:
        """Bring in one encounter's worth of a foe, and give them. It needs no script."""
        with self._unscripted():
            return resolve_encounter(self.run, Encounter(foe=foe))

    @contextmanager
    def _unscripted(self) -> Iterator[None]:
        self.run.dice, self.run.player = SeededDice(0, "scene"), BasicBot()
        try:
            yield
        finally:
            self.run.dice, self.run.player = self.dice, self.player

    def spawn(self, *components: object) -> Entity:
        return self.world.spawn(*components)

    def only(self, kind: type[C]) -> C:
        """The one component of this kind in the world."""
        found = self.world.each(kind)
        assert len(found) == 1, f"There are {len(found)} of {kind.__name__}."
        return found[0][1]

    def answer(self, *answers: str) -> None:
        self.player.answers += answers

    def apply(self, effect: dict[str, object] | str, actor: Entity, target: Entity | None = None) -> None:
        """Apply one effect, written as in a pack file: `{"do": "cure", "condition": "test:wet"}`."""
        verb = read_value(effect, Effect, self.catalog, [*self._scope, "test"], Place(Source("effect", "")))
        with suppress(RunOver):
            apply_effects([verb], Context(self.run, actor, actor if target is None else target, "Test"))

    def process(self, *systems: type[System], until: Callable[[], object] = lambda: False) -> None:
        """Run only these systems, until they have nothing to do or `until()` is true."""
        running = [system() for system in systems]
        for _ in range(MAX_TICKS):
            system = next((each for each in running if each.due(self.run)), None)
            if system is None or self.run.ending or until():
                return
            with suppress(RunOver):
                system.work(self.run)
        raise AssertionError(f"The systems were still busy after {MAX_TICKS} ticks.")

    def play(self, *answers: str) -> Question | None:
        """Run the whole campaign on these answers. Gives the next question, or None if the run ended."""
        self.answer(*answers)
        self.player.stops_when_empty = True
        try:
            while not self.run.ending and self.run.tick():
                pass
        except OutOfAnswers:
            return self.player.questions[-1]
        finally:
            self.player.stops_when_empty = False
        return None

    def events(self, kind: type[E]) -> list[E]:
        return [event for event in self.player.events if isinstance(event, kind)]

    @property
    def log(self) -> str:
        return "\n".join(event.text for event in self.player.events)

    def check_finished(self) -> None:
        assert not self.dice.left, f"Scripted dice were never rolled: {self.dice.left}\n{self.log}"
        assert not self.player.answers, f"Scripted answers were never asked for: {list(self.player.answers)}"


@pytest.fixture
def make_scene() -> Iterator[Callable[..., Scene]]:
    """`make_scene("pack:campaign", *other_packs)` loads those. Dice or answers left over fail the test."""
    scenes: list[Scene] = []

    def make(campaign: str | Campaign | None = None, *other_packs: str | Path) -> Scene:
        if isinstance(campaign, str):
            registry = registry_of(pack_of(campaign), *other_packs)
            scenes.append(Scene(registry, registry.campaign(campaign)))
        else:
            scenes.append(Scene(registry_of(*other_packs), campaign or _PlainCampaign()))
        return scenes[-1]

    yield make
    for scene in scenes:
        scene.world.close()
        scene.check_finished()


@pytest.fixture
def scene(make_scene: Callable[..., Scene]) -> Scene:
    """A scene with the bare engine and the plainest ruleset."""
    return make_scene()
