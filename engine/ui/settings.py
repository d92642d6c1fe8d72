"""The player's settings. They belong to the front ends: no rule, save or replay depends on them."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Any

from attrs import asdict, evolve, field, frozen

from engine.content.catalog import Catalog
from engine.content.export import toml_pairs
from engine.content.files import Faults, Place, Source
from engine.content.reader import Reader
from engine.content.schema import ENGINE
from engine.errors import ContentError, printable
from engine.runs.files import write_whole
from engine.runs.home import home
from engine.ui.keys import checked_key, key_name

ZOOMS = range(60, 301, 10)


class Palette(StrEnum):
    STANDARD = "standard"
    COLOUR_BLIND = "colour-blind"
    HIGH_CONTRAST = "high-contrast"


@frozen
class Settings:
    palette: Palette = Palette.STANDARD
    zoom: int = 100
    """In per cent."""
    fullscreen: bool = False
    effects: bool = True
    hints: bool = True
    keys: dict[str, str] = field(factory=dict)
    """The key of each action that has been rebound."""


def settings_path() -> Path:
    return home() / "settings.toml"


def _in_lower_case(table: dict[str, Any]) -> dict[str, Any]:
    lowered = {
        name.lower(): _in_lower_case(value) if isinstance(value, dict) else value
        for name, value in table.items()
    }
    if len(lowered) < len(table):
        raise ValueError("a name is given twice, in upper and in lower case")
    return lowered


def _read(path: Path) -> tuple[Settings, list[str]]:
    """All that can be read, and what is wrong with the rest."""
    faults = Faults()
    try:
        source = Source.read(path)
        data, place = _in_lower_case(source.data), Place(source)
        if not data:
            raise ValueError("the file is empty")
        if isinstance(data.get("palette"), str):
            data["palette"] = data["palette"].lower()
        given = Reader(Catalog(), [ENGINE], faults).fields(data, Settings, place)
    except ContentError as error:
        return Settings(), str(error).splitlines()
    except ValueError as error:
        return Settings(), [f"{path}:1: {error}"]
    if not ZOOMS[0] <= given.get("zoom", ZOOMS[0]) <= ZOOMS[-1]:
        faults.at(place / "zoom", f"expected {ZOOMS[0]} to {ZOOMS[-1]}, not {given.pop('zoom')}")
    keys = {}
    for action, name in given.pop("keys", {}).items():
        try:
            keys[action] = checked_key(name)
        except ValueError as error:
            faults.at(place / "keys" / action, str(error))
    return Settings(**given, keys=keys), faults.lines


def _as_toml(settings: Settings) -> str:
    values = asdict(settings)
    keys = {action: key_name(key) for action, key in values.pop("keys").items()}
    return "\n".join([*toml_pairs(values), "", "[keys]", *toml_pairs(keys), ""])


class SettingsFile:
    """The settings in force. A file with any fault is never written to, and changes then last one sitting."""

    def __init__(self) -> None:
        self.path = settings_path()
        self.current, self.fault = Settings(), ""
        self._changes: dict[str, Any] = {}
        """Those that are not in the file."""
        self._load()

    def _load(self) -> None:
        stored, faults = _read(self.path) if os.path.lexists(self.path) else (Settings(), [])
        self.current = evolve(stored, **self._changes)
        self.fault = "".join(
            f"{printable(first).rstrip('.')}. No setting is saved until you mend or delete it."
            for first in faults[:1]
        )

    def change(self, **changes: Any) -> None:
        """The file is read again first, since it may have been edited meanwhile."""
        self._changes |= changes
        self._load()
        if self.fault:
            return
        try:
            write_whole(self.path, _as_toml(self.current))
        except OSError as error:
            self.fault = f"{self.path} could not be written: {error.strerror}."
        else:
            self._changes.clear()

    def zoom_by(self, steps: int) -> None:
        self.change(zoom=max(ZOOMS[0], min(ZOOMS[-1], self.current.zoom + steps * ZOOMS.step)))
