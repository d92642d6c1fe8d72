"""Text and rows of view data, cut or broken to fit a width."""

import textwrap
from collections.abc import Iterable
from functools import lru_cache

from attrs import evolve

from engine.rules.views import Line, Meter, Row, Section, Tone
from engine.ui.window.spots import Part
from engine.ui.wording import row_text

BLANK = Line("")


def fit(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(0, width - 1)] + "…" * (width > 0)


@lru_cache(maxsize=512)
def wrap(text: str, width: int) -> tuple[str, ...]:
    if 0 < len(text) <= width and text.isprintable() and text[-1] != " ":
        return (text,)
    paragraphs = text.split("\n") if text else []
    return tuple(line for each in paragraphs for line in textwrap.wrap(each, max(1, width)) or [""])


def wrapped_rows(rows: Iterable[Row], width: int) -> list[Row]:
    """Rows that each fit on one line."""
    fitted: list[Row] = []
    for row in rows:
        if isinstance(row, Line) and row.text:
            fitted += _wrapped_line(row, width)
        elif isinstance(row, Meter) and len(row_text(row)) > width - 2:
            # A label that does not fit in its bar stands above it.
            fitted += [
                *(Line(f" {part}", why=row.why) for part in wrap(row.label, width - 1)),
                evolve(row, label=""),
            ]
        else:
            fitted.append(row)
    return fitted


def _wrapped_line(line: Line, width: int) -> list[Line]:
    text, value = line.text, line.value
    # A value that would squeeze the text goes under it.
    if len(text) + len(value) >= width and len(value) > width // 3:
        parts = [(part, "") for part in wrap(text, width)] + [("", part) for part in wrap(value, width)]
    else:
        first, *rest = wrap(text, width - (len(value) + 1 if value else 0)) or [""]
        if first == text:
            return [line]
        parts = [(first, value)] + [(more, "") for more in rest]
    return [Part(*part, line.tone, whole=line) for part in parts]


def section_rows(sections: Iterable[Section], width: int) -> list[Row]:
    rows: list[Row] = []
    for number, section in enumerate(sections):
        if number:
            rows.append(BLANK)
        if section.title:
            rows.append(Line(section.title, tone=Tone.TITLE))
        rows += section.rows
    return wrapped_rows(rows, width)
