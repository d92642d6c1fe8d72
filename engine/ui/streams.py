"""An output stream that rewrites all that is printed to it."""

import io
from collections.abc import Callable
from typing import TextIO


class Rewriting(io.StringIO):
    def __init__(self, output: TextIO, rewrite: Callable[[str], str]) -> None:
        super().__init__()
        self._output, self._rewrite = output, rewrite

    def write(self, text: str) -> int:
        self._output.write(self._rewrite(text))
        return len(text)

    def flush(self) -> None:
        self._output.flush()

    def isatty(self) -> bool:
        return self._output.isatty()
