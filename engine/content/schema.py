"""What the classes of content are built from."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Protocol

from attrs import frozen

from engine.content.classes import Frozen, content

if TYPE_CHECKING:
    from engine.content.catalog import Catalog

ENGINE = "engine"
"""Stands where a pack's id would, for what every game has."""
MAX_NAME_LENGTH = 64


def pack_of(full_id: str) -> str:
    """The pack that an entry's or a campaign's id begins with."""
    return full_id.partition(":")[0]


@frozen
class RefersTo:
    """Marks a field as an id: `Annotated[str, RefersTo("item")]`. A bare id means the file's own pack."""

    kind: str | None
    weak: bool = False
    """Its holder copes if a later pack removes the entry."""


@frozen
class WordOf:
    """Marks a field as one of the words that packs register: `Annotated[str, WordOf("stat")]`."""

    group: str


@frozen
class Matches:
    """Marks a field as text of a fixed form."""

    pattern: str
    expected: str


Name = Annotated[str, Matches(rf"[^\x00-\x1f\x7f]{{1,{MAX_NAME_LENGTH}}}", "a name of 1 to 64 characters")]
"""A field that holds a name of 1 to 64 characters."""
Colour = Annotated[str, Matches(r"#[0-9a-fA-F]{6}", "a colour such as '#c0a060'")]
"""A field that holds a colour, such as "#c0a060"."""
Glyph = Annotated[str, Matches(r"\S", "one character")]
"""A field that holds one character."""


class Names(Protocol):
    """What a value needs in order to check the names in it while it is read."""

    def reference(self, kind: str | None, name: object) -> str: ...
    def variant(self, family: type["Variant"], tag: object) -> type["Variant"]: ...


class Written:
    """A value that files write as one string or number. `str()` gives that form back."""

    __slots__ = ()

    @classmethod
    def read(cls, value: object, names: Names) -> "Written":
        raise NotImplementedError


@content
class Variant(Frozen):
    """A member of a family that packs can add to, such as the effect verbs.

    The family's base class sets TAG_KEY, and each member its TAG: `{ do = "heal" }` has the key "do" and
    the tag "heal". A member with nothing more to say can be written as its bare tag.
    """

    TAG_KEY: ClassVar[str]
    FAMILY: ClassVar[str]
    TAG: ClassVar[str]


@content
class Entry(Frozen):
    """One named piece of content. Subclasses set KIND, the name of their TOML table."""

    KIND: ClassVar[str]
    IN_CODEX: ClassVar[bool] = True
    """False for a kind that is only drawn, and has no rule to read."""
    ONLY_DRAWN: ClassVar[tuple[str, ...]] = ()
    """Fields for the codex to leave out, as it does a `glyph` and a `colour`."""

    id: str
    name: Name
    source: Literal["book", "house"]
    text: str = ""
    """Flavour only. What an entry does is told by rules text, which is generated."""

    @property
    def must_be_named(self) -> bool:
        """Whether it comes into play only through a table, an effect or another entry."""
        return False

    def rules_text(self, catalog: "Catalog") -> list[str]:
        """What the entry does, written from the same data that does it."""
        return []

    def faults(self, catalog: "Catalog") -> Iterator[str]:
        """What is wrong with the entry, asked once its pack is loaded, and again after a patch."""
        return iter(())
