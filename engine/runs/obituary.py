"""The account of a finished run: its record, its summary and its rank."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import NormalDist

from attrs import frozen

from engine.ecs.components import Ending, Outcome
from engine.ecs.world import RUN
from engine.plugins.discovery import Origin
from engine.plugins.registry import Registry
from engine.rules.events import capitalised
from engine.rules.run import Run
from engine.rules.views import Line, Section, Sheet, Tone
from engine.runs.deeds import Deeds, Luck
from engine.runs.epitaphs import epitaph
from engine.runs.files import is_file
from engine.runs.log import Message
from engine.runs.records import Record, high_scores, plain_id, read_records
from engine.runs.saves import Header

MOST_LISTED = 4
LONGEST_FILE_NAME = 40
FEWEST_ROLLS_TO_JUDGE = 10


@frozen
class Obituary:
    record: Record
    standing: str
    """The score and the rank, in a sentence."""
    last_blows: Sequence[Message]
    sections: Sequence[Section]
    sheets: Sequence[Sheet]

    @property
    def morgue_notice(self) -> str:
        path = self.record.morgue_path
        return f"Morgue file: {path}" if is_file(path) else f"No morgue file could be kept at {path}"


def obituary_of(registry: Registry, run: Run, header: Header, save: Path) -> Obituary:
    campaign, deeds, ending = run.campaign, header.deeds, run.world.get(RUN, Ending)
    reckoning = campaign.reckon(run, sum(deeds.slain.values()))
    characters = campaign.characters(run)
    name = file_name(characters[0].name if characters else campaign.name)
    record = Record(
        campaign.id,
        campaign.summary(run),
        ending,
        characters,
        run_id=header.run_id,
        campaign_name=campaign.name,
        ended=header.ended,
        score=sum(reckoning.points.values()),
        reached=reckoning.reached,
        epitaph=epitaph(ending.outcome, deeds, header.seed),
        seed=header.seed,
        marks=tuple(_marks(registry, header)),
        morgue=f"{file_name(header.ended[:10])}-{name}-{plain_id(header.run_id)[:8]}.txt",
        save=str(save.absolute()),
    )
    sections = [
        Section("The run", list(_deeds(reckoning.reached, deeds))),
        Section("Luck of the dice", list(_luck(deeds.luck))),
        Section(f"Slain: {sum(deeds.slain.values()):,}", _slain(deeds.slain)),
        Section("Best finds", reckoning.finds[:MOST_LISTED]),
        Section("Score", [] if header.setup.wizard else _points(reckoning.points)),
    ]
    return Obituary(
        record,
        "Wizard mode: unscored." if header.setup.wizard else _standing(record),
        deeds.last_blows if ending.outcome is Outcome.DEATH else (),
        [section for section in sections if section.rows],
        reckoning.sheets,
    )


def file_name(name: str) -> str:
    """Letters and digits of any script stay, with their accents, and all else becomes a hyphen."""
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in name)
    return "-".join(kept[:LONGEST_FILE_NAME].split()) or "nameless"


def _marks(registry: Registry, header: Header) -> Iterator[str]:
    yield from filter(None, [header.seed_mark, "table dice" * header.setup.table_dice])
    yield from (f"with {pack.id}" for pack in registry.packs if pack.origin is not Origin.BUILT_IN)
    yield from (f"without {name}" for name in header.setup.switched_off)
    yield from [f"{header.setup.players} players"] * (header.setup.players > 1)


def _standing(record: Record) -> str:
    others = [each for each in read_records()[0] if each.run_id != record.run_id]
    table = high_scores([*others, record])[record.campaign]
    rank = table.index(record) + 1
    place = "the first run on record" if len(table) == 1 else f"rank {rank:,} of {len(table):,}"
    best = ", a new best" * (rank == 1 < len(table))
    marks = f" ({', '.join(record.marks)})" if record.marks else ""
    return f"{record.score:,} points: {place}{best}{marks}."


def _deeds(reached: str, deeds: Deeds) -> Iterator[Line]:
    yield from [Line(reached)] * bool(reached)
    yield Line("Fights won", f"{deeds.fights_won:,}")
    yield from [Line("Fights fled", f"{deeds.fights_fled:,}")] * bool(deeds.fights_fled)
    yield Line("Damage dealt", f"{deeds.damage_dealt:,}")
    yield Line("Damage taken", f"{deeds.damage_taken:,}")


def _luck(luck: Luck) -> Iterator[Line]:
    if luck.rolls:
        yield Line("Rolls on target", f"{luck.made:,} of {luck.rolls:,}")
        yield Line("Fair dice would give", f"{luck.due:,.1f}")
    if luck.rolls >= FEWEST_ROLLS_TO_JUDGE:
        word, tone = ("Luckier", Tone.GOOD) if luck.deviations >= 0 else ("Unluckier", Tone.BAD)
        share = min(0.99, NormalDist().cdf(abs(luck.deviations)))
        yield Line(f"{word} than {share:.0%} of runs", tone=tone)


def _slain(slain: Mapping[str, int]) -> list[Line]:
    listed = Counter(slain).most_common(MOST_LISTED)
    others = sum(slain.values()) - sum(count for _, count in listed)
    lines = [Line(capitalised(name), f"{count:,}") for name, count in listed]
    return lines + [Line("Others", f"{others:,}", Tone.DIM)] * bool(others)


def _points(points: Mapping[str, int]) -> list[Line]:
    return [Line(reason, f"{amount:,}") for reason, amount in points.items() if amount]
