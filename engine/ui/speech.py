"""Printing for a screen reader, which either skips a sign or reads out its whole Unicode name."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from engine.ui.streams import Rewriting

_SIGNS = {
    r" ?→ ?": " to ",
    r"(?<=\w) × (?=\w)": " times ",
    r"× ?([0-9]+)": r"x\1",
    "×": "times",
    r"([0-9]) ?¢": r"\1 coins",
    r"¢ ?([0-9][0-9,]*)": r"\1 coins",
    "¢": "coins",
    "−": "-",
    "…": "",
    "[\u2190-\u21ff\u2500-\u27bf] ?": "",  # Arrows, frames, blocks, shapes and dingbats.
}


def in_words(text: str) -> str:
    if not text.isascii():
        for sign, words in _SIGNS.items():
            text = re.sub(sign, words, text)
    return text


@contextmanager
def printing_in_words() -> Iterator[None]:
    with redirect_stdout(Rewriting(sys.stdout, in_words)):
        yield
