"""The codex: every entry of every pack as an article, with a search and links."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property, lru_cache

from attrs import fields_dict, frozen

from engine.content.catalog import Catalog, EntryKey
from engine.content.export import plain
from engine.content.references import references
from engine.content.schema import Entry, pack_of
from engine.content.teaching import Hint, Topic
from engine.plugins.registry import Registry
from engine.rules.events import capitalised
from engine.rules.features import Condition
from engine.rules.views import Line, Tone
from engine.ui.lessons import hint_text

_NOT_FIGURES = {"id", "name", "source", "text", "glyph", "colour", "symbol"}
_TOLD_OF_A_CONDITION = {"well_known", "ends_with", "ends_with_source", "needs", "counts_as", "tags"}
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_WORD = re.compile(r"\w+")
USUAL_KEYS = {"look": "x", "codex": "/"}
_LONGEST_NAME = 7
"""In words."""


def folded(text: str) -> str:
    """Without case or accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(folded(text)))


def kind_label(kind: str) -> str:
    return kind.replace("_", " ")


@frozen(slots=False, eq=False)
class Article:
    entry: Entry
    catalog: Catalog

    @property
    def key(self) -> EntryKey:
        return self.entry.KIND, self.entry.id

    @property
    def name(self) -> str:
        return capitalised(self.entry.name)

    @property
    def pack(self) -> str:
        return pack_of(self.entry.id)

    @property
    def is_house_rule(self) -> bool:
        return self.entry.source == "house" and self.entry.KIND != Hint.KIND

    @property
    def names(self) -> tuple[str, ...]:
        return self.entry.name, *(self.entry.words if isinstance(self.entry, Topic) else ())

    @cached_property
    def paragraphs(self) -> list[Line]:
        is_rule = isinstance(self.entry, Topic | Hint)
        told = hint_text(self.entry, USUAL_KEYS) if isinstance(self.entry, Hint) else self.entry.text
        text = Line(told, tone=Tone.PLAIN if is_rule else Tone.DIM)
        return [line for line in (text, *map(Line, self.entry.rules_text(self.catalog))) if line.text]

    @cached_property
    def figures(self) -> list[Line]:
        """The simple fields. What is nested is told by the rules text, and a default is left unsaid."""
        return [] if isinstance(self.entry, Topic | Hint) else list(self._figures())

    def _figures(self) -> Iterator[Line]:
        fields = fields_dict(type(self.entry))
        told = {*_NOT_FIGURES, *self.entry.ONLY_DRAWN}
        told |= _TOLD_OF_A_CONDITION if isinstance(self.entry, Condition) else set()
        for name, value in plain(self.entry).items():
            if name in told or not value or getattr(self.entry, name) == fields[name].default:
                continue
            if isinstance(value, dict) and all(isinstance(each, int) for each in value.values()):
                value = [f"{self._worded(key)} {each}" for key, each in value.items()]
            parts = value if isinstance(value, list) else [value]
            if not any(isinstance(part, list | dict) or "\n" in str(part) for part in parts):
                yield Line(capitalised(kind_label(name)), ", ".join(map(self._worded, parts)))

    def _worded(self, value: object) -> str:
        if value is True:
            return "yes"
        named = (entries[value].name for entries in self.catalog.entries.values() if value in entries)
        return next(named, kind_label(str(value).rpartition(":")[2]))

    @cached_property
    def text(self) -> str:
        return "\n".join(f"{line.text} {line.value}" for line in (*self.figures, *self.paragraphs))

    @cached_property
    def title_words(self) -> str:
        return " " + " ".join(words_of(" ".join(self.names)))

    @cached_property
    def all_words(self) -> str:
        about = f"{self.entry.KIND} {self.pack} {'house rule' * self.is_house_rule} {self.text}"
        return f"{self.title_words} {' '.join(words_of(kind_label(about)))}"


class Codex:
    def __init__(self, registry: Registry, catalog: Catalog, pack: str) -> None:
        """The entries of `pack`, whose game is in play, come first."""
        self.pack = pack
        self._games = registry.games
        self._pack_names = {each.id: each.manifest.name for each in registry.packs}
        self.kinds = sorted(
            (kind for kind, entries in catalog.entries.items() if entries and catalog.kinds[kind].IN_CODEX),
            key=lambda kind: (
                kind != Topic.KIND,
                all(pack_of(each) != pack for each in catalog.entries[kind]),
                kind == Hint.KIND,
                kind,
            ),
        )
        articles = (
            Article(entry, catalog) for kind in self.kinds for entry in catalog.entries[kind].values()
        )
        ordered = sorted(
            articles,
            key=lambda each: (
                self.kinds.index(each.entry.KIND),
                each.pack != pack,
                each.pack,
                folded(each.name),
            ),
        )
        self.articles = {each.key: each for each in ordered}
        self._by_name: dict[tuple[str, ...], list[Article]] = {}
        for each in ordered:
            for name in each.names if each.entry.KIND != Hint.KIND else ():
                self._by_name.setdefault(words_of(name), []).append(each)

    def search(self, query: str, kind: str = "") -> list[Article]:
        """Each word must begin one of the article's, or be within its name. Whole names come first."""
        wanted = words_of(query)
        found = [each for each in self.articles.values() if kind in ("", each.entry.KIND)]
        if not wanted:
            return found

        def rank(article: Article) -> tuple[bool, bool, bool]:
            title = f"{article.title_words} {kind_label(article.entry.KIND)}"
            is_named = wanted in map(words_of, article.names) and article.entry.KIND != Hint.KIND
            return not is_named, not all(f" {word}" in title for word in wanted), article.pack != self.pack

        def matches(article: Article) -> bool:
            return all(f" {word}" in article.all_words or word in article.title_words for word in wanted)

        return sorted(filter(matches, found), key=rank)

    def named_in(self, text: str, pack: str = "", *, proper: bool = False) -> Iterator[Article]:
        """The articles that a text names, longest name first at each word. A `proper` name has a capital."""
        pack = pack or self.pack
        written = _WORD.findall(unicodedata.normalize("NFC", text))
        words, start = tuple(map(folded, written)), 0
        while start < len(words):
            ends = range(min(len(words), start + _LONGEST_NAME), start, -1)
            end = next((end for end in ends if self._usable(words[start:end], pack)), start)
            if end > start and (written[start][0].isupper() or not proper):
                yield self._usable(words[start:end], pack)[0]
            start = max(end, start + 1)

    def best_named_in(self, text: str) -> Article | None:
        """The first that is named with a capital, or else the first."""
        return next(self.named_in(text, proper=True), None) or next(self.named_in(text), None)

    def _usable(self, name: tuple[str, ...], pack: str) -> list[Article]:
        """Two games may use one word for different things, so another's rules are never meant."""
        found = self._by_name.get(name, ())
        own = [each for each in found if each.pack == pack]
        return own or [each for each in found if not {pack, each.pack} <= self._games]

    def page(self, article: Article) -> list[Line]:
        """An article in full, without its links."""
        rows = [Line(article.name, tone=Tone.TITLE), Line(self.origin(article), tone=Tone.DIM)]
        rows += [Line("House rule", tone=Tone.WARNING)] * article.is_house_rule
        rows += [Line(""), *article.figures] if article.figures else []
        for index, line in enumerate(article.paragraphs):
            apart = index == 0 or isinstance(article.entry, Topic) or (index == 1 and article.entry.text)
            rows += [Line(""), line] if apart else [line]
        return rows

    def origin(self, article: Article) -> str:
        return f"{capitalised(kind_label(article.entry.KIND))}, {self._pack_names[article.pack]}"

    def links(self, article: Article) -> list[Article]:
        """All that it names, by id or in its words."""
        by_id = (
            self.articles.get((kind, entry_id))
            for named_kind, entry_id in references(article.entry)
            for kind in ([named_kind] if named_kind else self.kinds)
        )
        found = {each: None for each in by_id if each}
        names = {each.name for each in found}
        in_words = self.named_in(article.text, article.pack, proper=True)
        found |= {each: None for each in in_words if each.name not in names}
        return [each for each in found if each is not article]


@lru_cache(maxsize=2)
def codex_of(registry: Registry, catalog: Catalog, campaign: str) -> Codex:
    return Codex(registry, catalog, pack_of(campaign))
