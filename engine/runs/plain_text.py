"""Names and messages can come from a file that anyone wrote. A terminal must only show them."""

import re

from engine.errors import printable

_ACTIVE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
"""Controls other than tab and newline, marks that reorder text, and halves of characters."""


def plain_text(text: str) -> str:
    return _ACTIVE.sub(lambda found: printable(found[0]), text)
