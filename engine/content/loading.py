"""From TOML files to a checked catalog."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from attrs import frozen

from engine.content.catalog import Catalog
from engine.content.reader import Reader
from engine.errors import ContentError, suggestion

T = TypeVar("T")

MANIFEST = "pack.toml"
MAX_FILE_BYTES = 8 * 1024 * 1024
_BARE_ID = re.compile(r"[a-z0-9_]{1,64}")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise ContentError(f"{path}: larger than the limit of 8 MB")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise ContentError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ContentError(f"{path}: not UTF-8 text. Save it again with the encoding UTF-8.") from None


def parse_toml(text: str, origin: object) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise ContentError(f"{origin}: not valid TOML: {error}") from None
    except RecursionError:
        raise ContentError(f"{origin}: nested too deep") from None


def read_file(path: Path, kind: type[T], catalog: Catalog, pack: str) -> T:
    """A file that holds one value, such as a manifest or a hero. Bare ids in it belong to `pack`."""
    if not (data := parse_toml(read_text(path), path)):
        raise ContentError(f"{path}: the file is empty")
    try:
        return Reader(catalog, catalog.entries.__getitem__).read(data, kind, [pack], "")
    except ContentError as error:
        raise ContentError("\n".join(f"{path}: {fault}" for fault in str(error).splitlines())) from None


@frozen
class _Draft:
    """An entry as its file has it."""

    kind: str
    key: str
    data: dict[str, Any]
    scope: Sequence[str]
    origin: object
    file_text: str

    @property
    def place(self) -> str:
        header = re.search(rf"^\s*\[+{self.kind}\.{self.key}[].]", self.file_text, re.MULTILINE)
        return f"{self.origin}:{self.file_text.count(chr(10), 0, header.end()) + 1 if header else 1}"


class Loader:
    """Gathers every pack's files, then structures them together, so that entries may refer forward."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._drafts: dict[str, dict[str, _Draft]] = defaultdict(dict)
        self._faults: list[str] = []

    def add_folder(self, folder: Path, scope: Sequence[str]) -> None:
        for path in sorted(folder.rglob("*.toml"), key=lambda path: path.parts):
            if path.name != MANIFEST and not path.name.startswith("."):
                try:
                    self.add_text(read_text(path), scope, path)
                except ContentError as error:
                    self._faults.append(str(error))

    def add_text(self, text: str, scope: Sequence[str], origin: object) -> None:
        tables = parse_toml(text, origin)
        source = tables.pop("source", "house")
        for kind, entries in tables.items():
            if kind not in self._catalog.kinds:
                self._faults.append(f"{origin}: No kind {kind!r}.{suggestion(kind, self._catalog.kinds)}")
            elif not isinstance(entries, dict) or not all(isinstance(e, dict) for e in entries.values()):
                self._faults.append(f"{origin}: write each {kind} under its own heading, [{kind}.its_id]")
            else:
                for key, data in entries.items():
                    self._add(_Draft(kind, key, {"source": source, **data}, scope, origin, text))

    def _add(self, draft: _Draft) -> None:
        entry_id = f"{draft.scope[0]}:{draft.key}"
        if not _BARE_ID.fullmatch(draft.key):
            self._faults.append(f"{draft.origin}: the id {draft.key!r} may hold only a-z, 0-9 and _")
        elif "id" in draft.data:
            self._faults.append(f"{draft.place}: the id comes from the heading; remove the key 'id'")
        elif twin := self._drafts[draft.kind].get(entry_id):
            self._faults.append(f"{draft.place}: {draft.kind} {entry_id} is also defined at {twin.place}")
        else:
            self._drafts[draft.kind][entry_id] = draft

    def finish(self) -> None:
        """Fill the catalog, or raise one error that lists every fault."""
        catalog = self._catalog
        known = {kind: {**catalog.entries[kind], **self._drafts[kind]} for kind in catalog.kinds}
        reader = Reader(catalog, lambda kind: known.get(kind, {}))
        for entry_id, draft in self._each_draft():
            data, path = {"id": entry_id, **draft.data}, f"{draft.kind}.{draft.key}"
            try:
                catalog.add(reader.read(data, catalog.kinds[draft.kind], draft.scope, path))
            except ContentError as error:
                self._faults += (f"{draft.place}: {fault}" for fault in str(error).splitlines())
        if not self._faults:
            for entry_id, draft in self._each_draft():
                faults = catalog.entries[draft.kind][entry_id].faults(catalog)
                self._faults += (f"{draft.place}: {draft.kind}.{draft.key}: {fault}" for fault in faults)
        if self._faults:
            raise ContentError("\n".join(self._faults))

    def _each_draft(self) -> Iterator[tuple[str, _Draft]]:
        for drafts in self._drafts.values():
            yield from drafts.items()
