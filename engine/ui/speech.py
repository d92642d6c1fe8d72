"""Printing for a screen reader, which either skips a sign or reads out its whole Unicode name."""

import re
import sys
from collections.abc import Mapping
from contextlib import AbstractContextManager, redirect_stdout
from functools import partial

from engine.content.catalog import Catalog
from engine.ui.streams import Rewriting

_SIGNS = {
    r" ?→ ?": " to ",
    r"(?<=\w) × (?=\w)": " times ",
    r"× ?([0-9]+)": r"x\1",
    "×": "times",
    "−": "-",
    "…": "",
    "[\u2190-\u21ff\u2500-\u27bf] ?": "",  # Arrows, frames, blocks, shapes and dingbats.
}


def in_words(text: str, units: Mapping[str, str]) -> str:
    """`units` has a game's own signs, as for its money. The word for one follows the number."""
    if not text.isascii():
        for sign, word in units.items():
            text = re.sub(rf"(?<=[0-9]) ?{re.escape(sign)}", f" {word}", text)
            text = re.sub(rf"{re.escape(sign)} ?([0-9][0-9,]*)", rf"\1 {word}", text).replace(sign, word)
        for sign, words in _SIGNS.items():
            text = re.sub(sign, words, text)
    return text


def printing_in_words(catalog: Catalog) -> AbstractContextManager[object]:
    return redirect_stdout(Rewriting(sys.stdout, partial(in_words, units=catalog.words.get("unit", {}))))
