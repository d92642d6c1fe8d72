"""A pack's pack.toml."""

import re
from pathlib import Path
from typing import Annotated, Self

from attrs import field, frozen
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from engine.content.catalog import Catalog
from engine.content.files import Faults, Place, Source
from engine.content.reader import Reader, exactly
from engine.content.schema import ENGINE, Matches, Name, Names, Written

MANIFEST = "pack.toml"
PACK_ID = r"[a-z][a-z0-9_]{0,63}"
PackId = Annotated[str, Matches(PACK_ID, "an id of a-z, 0-9 and _, beginning with a letter")]
VersionNumber = Annotated[
    str, Matches(r"[0-9]{1,9}(\.[0-9]{1,9}){0,3}((a|b|rc)[0-9]{1,9})?", "a version such as '1.0'")
]


@frozen
class Versions(Written):
    """A range of versions, as pip writes one: ">=1.0, <2"."""

    text: str = ""

    @classmethod
    def read(cls, value: object, names: Names) -> Self:
        try:
            SpecifierSet(exactly(value, str))
        except ValueError:
            raise ValueError(f"expected versions such as '>=1.0, <2', not {str(value)[:80]!r}") from None
        return cls(str(value).strip())

    def __contains__(self, version: str) -> bool:
        return SpecifierSet(self.text).contains(Version(version), prereleases=True)

    def __str__(self) -> str:
        return self.text


@frozen
class Need(Written):
    """Another pack's id, and perhaps its versions: "core", or "core >=0.1, <0.2"."""

    pack: str
    versions: Versions = Versions()

    @classmethod
    def read(cls, value: object, names: Names) -> Self:
        if not (match := re.fullmatch(rf"\s*({PACK_ID})\b(.*)", exactly(value, str))):
            raise ValueError(f"expected a pack's id, as in 'other >=1.0', not {str(value)[:80]!r}")
        return cls(match[1], Versions.read(match[2], names))

    def __str__(self) -> str:
        return f"{self.pack} {self.versions}".strip()


@frozen(kw_only=True)
class Manifest:
    """A pack's pack.toml."""

    id: PackId
    """It goes before the id of all that the pack defines."""
    name: Name
    version: VersionNumber
    text: str = ""
    """A sentence or two for the list of packs."""
    engine: Versions = Versions()
    """The versions of the engine that it works with."""
    requires: tuple[Need, ...] = ()
    """Packs that it builds on."""
    optional: tuple[Need, ...] = ()
    """Packs that load before it if they are here, and whose patches it may overrule."""
    beside: dict[PackId, PackId] = field(factory=dict)
    """For another pack's id, the folder of this one that is loaded only if that pack is."""

    def __attrs_post_init__(self) -> None:
        if self.id in self.after:
            raise ValueError("a pack cannot depend on itself")

    @property
    def after(self) -> list[str]:
        """The packs that load first, if they are here."""
        return [*(need.pack for need in (*self.requires, *self.optional)), *self.beside]


def read_manifest(folder: Path) -> tuple[Manifest, Place, tuple[str, ...]]:
    """With any faults that cost it no value. Others are raised, or the pack's files would seem faulty too."""
    place, faults = Place(Source.read(folder / MANIFEST)), Faults()
    reader = Reader(Catalog(), [ENGINE], faults)
    manifest = reader.read(place.source.data, Manifest, place)
    if reader.losses:
        faults.raise_any()
    return manifest, place, tuple(faults.lines)
