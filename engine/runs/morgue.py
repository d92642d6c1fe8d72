"""A finished run as plain text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from textwrap import wrap

from engine.errors import UserError, printable
from engine.rules.views import Line, Meter, Row, Section
from engine.runs.log import Message
from engine.runs.obituary import Obituary
from engine.runs.plain_text import plain_text
from engine.runs.records import Record

WIDTH, LABEL_WIDTH = 88, 36
MESSAGES_KEPT = 40
LONGEST_READ = 200_000


def _paragraph(text: str, indent: int) -> list[str]:
    return wrap(text, WIDTH, initial_indent=" " * indent, subsequent_indent=" " * (indent + 2))


def _row_lines(row: Row) -> list[str]:
    if isinstance(row, Line):
        label, value = row.text, row.value
    else:
        label, value = row.label, f"{row.value}/{row.maximum}" if isinstance(row, Meter) else row.current
    return _paragraph(f"{label:{LABEL_WIDTH}} {value}", 2)


def _section_lines(sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        yield from ("", *filter(None, [section.title]))
        yield from (line for row in section.rows for line in _row_lines(row))


def _message_lines(title: str, messages: Sequence[Message]) -> Iterator[str]:
    yield from ("", title) if messages else ()
    for message in messages:
        yield from _paragraph(f"{message.text} [{message.dice}]".strip() if message.dice else message.text, 2)


def summary_lines(obituary: Obituary) -> Iterator[str]:
    record = obituary.record
    yield from _paragraph(f"{record.ending.outcome.upper()}. {record.ending.text or record.ending.cause}", 0)
    yield from (f"“{record.epitaph}”", obituary.standing)
    yield from _message_lines("The last blows", obituary.last_blows)
    yield from _section_lines(obituary.sections)


def morgue_text(obituary: Obituary, messages: Sequence[Message], packs: Mapping[str, str]) -> str:
    record = obituary.record
    lines = [
        f"Midnight Throne: {record.campaign_name} ({record.campaign})",
        f"{record.names}, {record.ended[:16].replace('T', ' ')} UTC",
        f"Seed {record.seed}",
        f"Packs: {', '.join(f'{pack} {version}' for pack, version in packs.items())}",
        "",
        *summary_lines(obituary),
    ]
    for sheet in obituary.sheets:
        lines += ["", "", sheet.title.upper(), *_section_lines(sheet.sections)]
    lines += ["", *_message_lines("LAST MESSAGES", messages[-MESSAGES_KEPT:])]
    return plain_text("\n".join([*lines, ""]))


def read_morgue(record: Record) -> list[str]:
    try:
        with record.morgue_path.open(encoding="utf-8", errors="replace") as file:
            return list(map(printable, file.read(LONGEST_READ).splitlines()))
    except (OSError, ValueError):
        raise UserError(f"There is no morgue file to read at {printable(str(record.morgue_path))}") from None
