"""Wizard mode, for trying out a pack. Its commands are answers, and so are saved and replayed."""

import re
from collections.abc import Callable, Collection
from itertools import islice

from engine.content.schema import Entry
from engine.content.switches import without_switches
from engine.dice.sources import SeededDice
from engine.ecs.components import ForcedFace, ForcedFaces, Side
from engine.ecs.world import RUN, Entity, World
from engine.errors import UserError, suggestion
from engine.plugins.registry import Registry
from engine.rules.choices import GO_BACK, choose
from engine.rules.events import Event
from engine.rules.questions import Option, Player, Question
from engine.rules.run import Run, RunOver
from engine.rules.sides import current_fight, standing
from engine.rules.views import Sheet, Tone
from engine.runs.library import reloaded

WIZARD = Option(
    "wizard", "Wizard", "&", detail="Spawn, force a roll, jump or reload.", tone=Tone.MAGIC, navigation=True
)
MOST_MATCHES = 60
MAX_DEPTH = 1000
_FACE = re.compile(r"(?:d([0-9]{1,4})[=:])?([0-9]{1,4})")


class LoadedDice(SeededDice):
    """The rules' dice, but for the faces that were forced."""

    def __init__(self, seed: int, world: World) -> None:
        super().__init__(seed, "rules")
        self._world = world

    def die(self, sides: int) -> int:
        face, forced = super().die(sides), self._world.find(RUN, ForcedFaces)
        for index, each in enumerate(forced.faces if forced else ()):
            if forced and each.sides in (0, sides):
                return min(forced.faces.pop(index).face, sides)
        return face


class Wizard:
    """Stands between the rules and their player, and adds an option to each top-level question."""

    def __init__(self, run: Run, registry: Registry, seed: int, switched_off: Collection[str]) -> None:
        self._run, self._registry, self._switched_off = run, registry, switched_off
        self._player: Player = run.player
        run.player, run.dice = self, LoadedDice(seed, run.world)

    def observe(self, event: Event) -> None:
        self._player.observe(event)

    def answer(self, question: Question) -> str:
        party = standing(self._run, Side.PARTY)
        if not (question.top_level and question.options and party):
            return self._player.answer(question)
        question.options = [*question.options, WIZARD]
        if (answer := self._player.answer(question)) != WIZARD.id:
            return answer
        self._menu(question.actor if question.actor in party else party[0])
        # The question may be stale now. Nothing came before it in its tick, so it is simply asked again.
        raise RunOver

    def _menu(self, who: Entity) -> None:
        run, stage = self._run, self._run.campaign.stage_name
        commands: list[tuple[Option, Callable[[Entity], object]]] = [
            (
                Option("spawn", "Spawn an entry", "s", detail="A foe, an item, a condition, a table…"),
                self._spawn,
            ),
            (Option("force", "Force the next rolls", "f"), self._force),
            (
                Option("reload", "Reload the packs' files", "r", detail="Python is not reloaded."),
                self._reload,
            ),
        ]
        if stage and not current_fight(run):
            commands.append((Option("jump", f"Jump to a {stage}", "g"), self._jump))
        choose(run, who, "wizard", "Wizard mode", [*commands, (GO_BACK, id)], default=GO_BACK.id)(who)

    def _typed(self, who: Entity, kind: str, prompt: str, default: str) -> str:
        question = Question(kind=f"wizard_{kind}", prompt=prompt, actor=who, default=default, input="text")
        return self._run.ask(question).casefold()

    def _spawn(self, who: Entity) -> None:
        run = self._run
        typed = self._typed(who, "spawn", "Spawn what? Part of a name or an id will do.", ":")
        entries = [entry for of_kind in run.catalog.entries.values() for entry in of_kind.values()]
        found = [each for each in entries if typed == each.id] or [
            each
            for each in reversed(entries)
            if typed in f"{each.KIND} {each.id}" or typed in each.name.casefold()
        ]
        found.sort(key=lambda each: not re.search(rf"\b{re.escape(typed)}", each.name.casefold()))
        if not found:
            run.say(f"Nothing is called {typed!r}.{suggestion(typed, (e.id for e in entries))}", Tone.WARNING)
            return
        entry = found[0] if len(found) == 1 else self._pick(who, found)
        if entry and not run.hooks.wizard_spawn(run=run, who=who, entry=entry):
            run.say(f"The {entry.KIND} {entry.name} cannot be brought into play here.", Tone.WARNING)

    def _pick(self, who: Entity, found: list[Entry]) -> Entry | None:
        choices: list[tuple[Option, Entry | None]] = [
            (Option(f"{each.KIND}:{each.id}", each.name, note=each.KIND, detail=each.id), each)
            for each in islice(found, MOST_MATCHES)
        ]
        return choose(self._run, who, "wizard_entry", "Which?", [*choices, (GO_BACK, None)], sheet=Sheet())

    def _force(self, who: Entity) -> None:
        typed = self._typed(
            who, "force", "Which faces? `1 6`: the next two dice. `d100=1`: the next D100.", "1"
        )
        faces = [_FACE.fullmatch(word) for word in typed.replace(",", " ").split()]
        forced = [ForcedFace(int(face[1] or 0), int(face[2])) for face in faces if face]
        if len(forced) < len(faces) or any(
            not 1 <= each.face <= (each.sides or each.face) for each in forced
        ):
            self._run.say(f"No die can show {typed!r}.", Tone.WARNING)
        else:
            self._run.world.put(RUN, ForcedFaces(forced))
            self._run.say(f"The dice are loaded: {typed}.", Tone.MAGIC)

    def _jump(self, who: Entity) -> None:
        campaign = self._run.campaign
        typed = self._typed(who, "jump", f"To which {campaign.stage_name}?", "2")
        if typed.isdecimal() and 1 <= int(typed) <= MAX_DEPTH:
            campaign.jump(self._run, int(typed))
        else:
            self._run.say(f"Type a number from 1 to {MAX_DEPTH:,}.", Tone.WARNING)

    def _reload(self, who: Entity) -> None:
        run = self._run
        try:
            catalog = without_switches(reloaded(self._registry).catalog, self._switched_off)
        except UserError as error:
            for fault in ("Nothing was reloaded.", *str(error).splitlines()[:5]):
                run.say(f" {fault}", Tone.WARNING)
        else:
            run.play_by(catalog)
            run.say("The packs' files were reloaded.", Tone.MAGIC)
