"""Standard input, for the text and the JSON front ends alike."""

import sys

from engine.rules.questions import Quit

MAX_LINE = 10_000


def read_line() -> str:
    """One line of input. The end of input is quitting, and an endless line is cut short."""
    sys.stdout.flush()
    line = rest = sys.stdin.readline(MAX_LINE)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(MAX_LINE)
    if not line:
        raise Quit
    return line
