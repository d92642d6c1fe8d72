"""Text and rows of view data, cut or broken to fit a width."""

import textwrap
from collections.abc import Iterable, Iterator
from functools import lru_cache

from attrs import evolve

from engine.rules.views import Line, Meter, Row, Section, Tone
from engine.ui.window.spots import Part
from engine.ui.wording import row_text


def fit(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(0, width - 1)] + "…" * (width > 0)


@lru_cache(maxsize=512)
def wrap(text: str, width: int) -> tuple[str, ...]:
    paragraphs = text.split("\n") if text else []
    return tuple(line for each in paragraphs for line in textwrap.wrap(each, max(1, width)) or [""])


def wrapped_rows(rows: Iterable[Row], width: int) -> list[Row]:
    """Rows that each fit on one line."""
    fitted: list[Row] = []
    for row in rows:
        if isinstance(row, Line) and row.text and _crowded(row, width):
            fitted += [Part(part, "", row.tone, whole=row) for part in wrap(row.text, width)]
            fitted += [Part("", part, row.tone, whole=row) for part in wrap(row.value, width)]
        elif isinstance(row, Line) and row.text:
            first, *rest = wrap(row.text, width - (len(row.value) + 1 if row.value else 0)) or [""]
            parts = [(first, row.value), *((more, "") for more in rest)]
            fitted += [Part(*part, row.tone, whole=row) for part in parts] if first != row.text else [row]
        elif isinstance(row, Meter) and len(row_text(row)) > width - 2:
            *above, last = wrap(row.label, width - 2 - len(row_text(row)) + len(row.label)) or [""]
            fitted += [*(Line(f" {part}") for part in above), evolve(row, label=last)]
        else:
            fitted.append(row)
    return fitted


def _crowded(line: Line, width: int) -> bool:
    """The value would squeeze the text, and so goes under it."""
    return len(line.text) + len(line.value) >= width and len(line.value) > width // 3


def section_rows(sections: Iterable[Section], width: int) -> Iterator[Row]:
    for number, section in enumerate(sections):
        yield from [Line("")] if number else []
        yield from wrapped_rows([Line(section.title, tone=Tone.TITLE)], width) if section.title else []
        yield from wrapped_rows(section.rows, width)
