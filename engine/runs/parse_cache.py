"""What the packs' TOML parsed to, kept between starts as JSON, which is read eight times as fast."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from zlib import crc32

import tomli

from engine.runs.files import write_whole


class ParseCache:
    """A file is looked up by a hash of all its text, so an edited one is never stale.

    After a checksum, each line is such a hash and then the JSON. A lost or damaged cache only costs time.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._kept: dict[str, str] = {}
        self._used: dict[str, str] = {}
        with suppress(OSError, ValueError):
            checksum, lines = path.read_text(encoding="ascii").split("\n", 1)
            if int(checksum) == crc32(lines.encode()):
                self._kept = dict(line.split(" ", 1) for line in lines.split("\n"))

    def parse(self, text: str) -> dict[str, Any]:
        """As `tomli.loads`."""
        key = sha256(f"{tomli.__version__}\n{text}".encode()).hexdigest()
        with suppress(KeyError, ValueError):
            data: dict[str, Any] = json.loads(self._kept[key])
            self._used[key] = self._kept[key]
            return data
        data = tomli.loads(text)
        with suppress(TypeError, ValueError, RecursionError):  # JSON has no dates, and limits of its own
            self._used[key] = json.dumps(data, separators=(",", ":"))
        return data

    def save(self) -> None:
        """If anything was new. Only what was asked for is written, so the cache does not grow."""
        if not self._used.items() <= self._kept.items():
            lines = "\n".join(map(" ".join, self._used.items()))
            with suppress(OSError):
                write_whole(self._path, f"{crc32(lines.encode())}\n{lines}")
