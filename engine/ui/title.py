"""What the title screen offers, in the window and the terminal alike."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self

from attrs import frozen

from engine.errors import SaveError
from engine.plugins.registry import Registry
from engine.rules.questions import BACK, Option
from engine.rules.views import Line, Tone
from engine.runs.files import is_file
from engine.runs.home import SavedRun, unfinished_runs
from engine.runs.records import Record, high_scores, read_records
from engine.runs.replay import Replay
from engine.runs.saves import SaveFile

CONTINUE, NEW, SAVES, GRAVEYARD, HELP, QUIT = "continue", "new", "saves", "graveyard", "help", "quit"
CODEX, DELETE, MORGUE, REPLAY = "codex", "delete", "morgue", "replay"
MARKED = "*"

RUN_OPTIONS = (Option(CONTINUE, "Continue", "c"), Option(DELETE, "Delete…", "d"), Option(BACK, "Back"))
DELETE_OPTIONS = (Option(BACK, "Keep it"), Option(DELETE, "Delete it for good", "y", tone=Tone.BAD))
GRAVE_OPTIONS = (
    Option(MORGUE, "Read the morgue file", "m"),
    Option(REPLAY, "Replay the run", "r"),
    Option(BACK, "Back"),
)


@frozen
class History:
    """The player's runs, as the home folder has them now."""

    runs: list[SavedRun]
    records: list[Record]
    faults: list[str]

    @classmethod
    def read(cls) -> Self:
        records, bad_records = read_records()
        runs, bad_saves = unfinished_runs(known_to_be_over={record.save for record in records})
        return cls(runs, records, [*bad_saves, *bad_records])

    def title_options(self, *settings: Option) -> Iterator[Option]:
        for run in self.runs[:1]:
            yield Option(CONTINUE, "Continue", "c", detail=f"{run.summary}. Last played {played(run)}.")
        yield Option(NEW, "New game", "n", detail="Choose a game, and begin. You need no rulebook.")
        if self.runs:
            detail = "Continue an older run, or delete one."
            yield Option(SAVES, "Saved runs", "r", note=f"{len(self.runs):,}", detail=detail)
        yield Option(
            GRAVEYARD,
            "Graveyard and scores",
            "g",
            note=f"{len(self.records):,}" if self.records else "",
            detail="Every finished run, with its morgue file and its replay.",
        )
        yield from settings
        yield Option(CODEX, "Codex", "/", detail="Every rule, foe, item and table, to search and browse.")
        yield Option(HELP, "Help", "?", detail="The keys, and how to stay alive.")
        yield Option(QUIT, "Quit", "q")

    def run_options(self) -> list[Option]:
        """Each id is a place in `runs`."""
        return [Option(str(number), run.summary, note=played(run)) for number, run in enumerate(self.runs)]

    def pages(self) -> list["GravePage"]:
        tables = high_scores(self.records).values()
        return [
            GravePage("Graveyard", self.records, ranked=False),
            *(
                GravePage(f"High scores: {each[0].campaign_name or each[0].campaign}", each)
                for each in tables
            ),
        ]


@frozen
class GravePage:
    title: str
    records: Sequence[Record]
    ranked: bool = True

    def options(self) -> list[Option]:
        """Each id is a place in `records`."""
        width = len(str(len(self.records)))
        return [
            Option(
                str(number),
                f"{number + 1:{width}}. {record.names}" if self.ranked else record.names,
                note=f"{record.score:,}{MARKED if record.marks else ' '} {record.ended[:10]}",
            )
            for number, record in enumerate(self.records)
        ]


def played(run: SavedRun) -> str:
    return f"{run.played:%d %b %H:%M}"


def grave_facts(record: Record) -> list[Line]:
    lines = [
        Line(record.ending.text or record.ending.cause),
        Line(record.campaign_name, tone=Tone.DIM),
        Line(record.reached, tone=Tone.DIM),
        Line(f"Seed {record.seed}" * bool(record.run_id), tone=Tone.DIM),
        Line(f"{MARKED} {', '.join(record.marks)}" * bool(record.marks), tone=Tone.WARNING),
    ]
    return [line for line in lines if line.text]


def replay_of(registry: Registry, record: Record) -> Replay:
    path = Path(record.save)
    if is_file(path):
        with SaveFile.copy_of(path) as save:
            is_the_same_run = save.header.run_id == record.run_id
        if is_the_same_run:
            return Replay(registry, path)
    raise SaveError("The save of this run is gone, so it cannot be replayed.")
