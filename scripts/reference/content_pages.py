"""The pages on what a pack's files can hold: kinds of entry, verbs and words."""

import inspect
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Annotated, Any, Literal, get_args, get_origin

import attrs

from engine.content.catalog import Catalog
from engine.content.documentation import class_doc, field_docs
from engine.content.export import plain, toml
from engine.content.hints import fields_of, is_family, without_none
from engine.content.references import parts_of
from engine.content.schema import Entry, Matches, RefersTo, Variant, WordOf, Written
from engine.dice.expression import Dice, Span
from engine.rules.amounts import Amount
from engine.rules.effects import Effect, Guarded
from engine.testing import registry_of

from .markdown import anchor, table

GENERAL = 4
"""A verb that so many entries use is listed first."""
MANY_FIELDS = 7
"""A base class with so many is told once, and linked to."""


PLAIN_TYPES = {
    int: "whole number",
    str: "text",
    bool: "true or false",
    Dice: "[dice](engine.md#values)",
    Span: "[range](engine.md#values)",
    Amount: "[amount](engine.md#values)",
}
VALUES = """## Values

| Type | Written as |
|---|---|
| dice | `3`, `"D6"`, `"2D6+1"` |
| range | `4`, `"1-3"` |
| amount | dice, a measure such as `"level"`, or a multiple of one such as `"5 per stacks"` |
| id | `"core:bone_golem"`; without a colon it is of the file's own pack |
| verb | `{ do = "cure", condition = "core:bleeding" }` |
| modifier | `{ gives = "ward", against = "core:bleeding" }` |
| predicate | `{ is = "stacked", at_least = 3 }` |

A verb, modifier or predicate that needs no other key can be a bare string: `"expire"`. A verb has an actor,
who does it, and a target."""


def pack_of(kind: type) -> str:
    return kind.__module__.removeprefix("packs.").partition(".")[0]


def heading(kind: type) -> str:
    if issubclass(kind, Entry) and "KIND" in vars(kind):
        return f"`{kind.KIND}` entry"
    if issubclass(kind, Variant) and "TAG" in vars(kind):
        return f"`{kind.TAG}` {kind.FAMILY}"
    return re.sub(r"\B(?=[A-Z])", " ", kind.__name__).capitalize()


class Uses:
    """Where the content uses each verb, modifier and predicate."""

    def __init__(self, catalog: Catalog) -> None:
        self._found: dict[type, list[tuple[Variant, Entry]]] = defaultdict(list)
        for entries in catalog.entries.values():
            for entry in entries.values():
                for part in parts_of(entry):
                    if isinstance(part, Variant):
                        self._found[type(part)].append((part, entry))

    def is_general(self, member: type) -> bool:
        return len({(entry.KIND, entry.id) for _, entry in self._found[member]}) >= GENERAL

    def example(self, member: type) -> str:
        """The shortest of those that have the commonest set of keys."""
        written = [(plain(variant), entry) for variant, entry in self._found[member]]
        shapes = Counter(tuple(data) for data, _ in written)
        ranked = (
            (-shapes[tuple(data)], len(toml(data)), toml(data), f"from the {entry.KIND} {entry.id}")
            for data, entry in written
        )
        return "```toml\n{2}  # {3}\n```".format(*min(ranked)) if written else ""


class Fields:
    """Tells the fields of classes for one page, and gathers the other classes that they lead to."""

    def __init__(self, pack: str) -> None:
        self._pack = pack
        self._parts: list[type] = []

    def link(self, kind: type) -> str:
        title, here = heading(kind), pack_of(kind) == self._pack
        if here and not title.startswith("`") and kind not in self._parts:
            self._parts.append(kind)
        return f"[{title.lower()}]({'' if here else pack_of(kind) + '.md'}{anchor(title)})"

    def type_in_words(self, hint: Any) -> str:
        hint = without_none(hint)
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            match arguments[1]:
                case RefersTo(kind):
                    return f"`{kind}` id" if kind else "id"
                case WordOf(group):
                    return f"[{group.replace('_', ' ')}](#words)"
                case Matches(_, expected):
                    return re.sub("^an? ", "", expected)
        if origin is Literal:
            return " / ".join(f"`{toml(plain(each))}`" for each in arguments)
        if origin is tuple and arguments[-1] is ...:
            return f"list of {self.type_in_words(arguments[0])}"
        if origin is tuple:
            return f"list of {len(arguments)}: {', '.join(map(self.type_in_words, arguments))}"
        if origin is dict:
            return "table of {} = {}".format(*map(self.type_in_words, arguments))
        if is_family(hint):
            return f"[{hint.FAMILY}](#{hint.FAMILY}s)"
        return PLAIN_TYPES.get(hint) or self.link(hint)

    def table(self, kind: type, names: Iterable[str]) -> str:
        docs, fields = field_docs(kind), fields_of(kind)
        rows = [
            (
                f"`{name}`",
                self.type_in_words(fields[name].type),
                self._default(fields[name]),
                docs.get(name, ""),
            )
            for name in names
        ]
        return table(("Key", "Type", "Default", "Meaning"), rows) if rows else ""

    @staticmethod
    def _default(field: "attrs.Attribute[Any]") -> str:
        if field.default is attrs.NOTHING:
            return "required"
        is_empty = field.default in (None, "", ()) or hasattr(field.default, "factory")
        return "" if is_empty else f"`{toml(plain(field.default))}`"

    def section(self, kind: type, example: str = "") -> Iterator[str]:
        yield f"### {heading(kind)}"
        if issubclass(kind, Enum):
            yield ", ".join(f"`{toml(member.value)}`" for member in kind)
            return
        yield from (class_doc(kind), example)
        if issubclass(kind, Written):
            return
        names = own_keys(kind)
        bases = (base for base in kind.__mro__[1:] if attrs.has(base) and own_keys(base))
        if base := next((b for b in bases if "`" in heading(b) or len(own_keys(b)) >= MANY_FIELDS), None):
            yield f"It also has the keys of: {self.link(base)}."
            names = [
                name for name in names if name not in fields_of(base) or name in inspect.get_annotations(kind)
            ]
        yield self.table(kind, names)

    def parts(self) -> Iterator[str]:
        """Telling one part may add others."""
        told = {heading(part): list(self.section(part)) for part in self._parts}
        yield "## Parts and choices" if told else ""
        for title in sorted(told):
            yield from told[title]


def own_keys(kind: type) -> list[str]:
    """Less those that every entry, verb or modifier has."""
    common = next((fields_of(base) for base in (Entry, Effect, Guarded) if issubclass(kind, base)), {})
    return [name for name in fields_of(kind) if name not in common]


def family_blocks(family: str, members: list[type[Variant]], fields: Fields, uses: Uses) -> Iterator[str]:
    members = sorted(members, key=lambda member: member.TAG)
    keyed = [member for member in members if own_keys(member)]
    general = [member for member in keyed if uses.is_general(member)]
    yield f"## {family.capitalize()}s"
    for lead, group in (("General", general), ("For a rule or two", [m for m in keyed if m not in general])):
        if group:
            yield f"{lead}: {', '.join(f'[`{each.TAG}`]({anchor(heading(each))})' for each in group)}."
    for member in sorted(keyed, key=lambda member: member not in general):
        yield from fields.section(member, uses.example(member))
    if bare := [member for member in members if member not in keyed]:
        yield f"### {family.capitalize()}s without keys" if keyed else ""
        yield table((family.capitalize(), "Meaning"), ((f"`{each.TAG}`", class_doc(each)) for each in bare))


def word_blocks(pack: str) -> Iterator[str]:
    of_engine = registry_of().catalog.words
    yield "## Words"
    yield "Each pack adds its own." if pack == "engine" else "The engine has [a few more](engine.md#words)."
    for group, labels in sorted((of_engine if pack == "engine" else registry_of(pack).catalog.words).items()):
        own = [word for word in labels if pack == "engine" or word not in of_engine.get(group, ())]
        if own:
            yield f"### {group.replace('_', ' ').capitalize()}s"
            yield table(("Word", "In rules text"), ((f"`{word}`", labels[word]) for word in sorted(own)))


def content_blocks(pack: str, catalog: Catalog, uses: Uses) -> Iterator[str]:
    fields = Fields(pack)
    kinds = [kind for _, kind in sorted(catalog.kinds.items()) if pack_of(kind) == pack]
    families = {
        family: members
        for family in dict.fromkeys(("verb", "modifier", "predicate", "measure", *catalog.variants))
        if (members := [each for each in catalog.variants[family].values() if pack_of(each) == pack])
    }
    contents = [
        "Kinds of entry",
        *(f"{each.capitalize()}s" for each in families),
        "Parts and choices",
        "Words",
    ]
    yield " · ".join(f"[{title}]({anchor(title)})" for title in contents)
    if pack == "engine":
        yield "For every pack. [Ker Nethalas](core.md) and [the Netherworld](netherworld.md) add more."
        yield VALUES
        yield from ("## Common keys", "Every entry is written as `[kind.id]`, and has:")
        yield fields.table(Entry, ("name", "text"))
        yield 'Its `source` is `"house"` unless it, or the top of its file, says `"book"`.'
        yield "Every verb has these. Modifiers and triggers have `when` and `unless`."
        yield fields.table(Effect, fields_of(Effect))
    else:
        yield (
            f'What a pack can use with `requires = ["{pack}"]`, besides [the engine\'s own](engine.md). '
            "The [keys that every entry and verb has](engine.md#common-keys) are left out."
        )
    yield from ("## Kinds of entry", ", ".join(f"[`{each.KIND}`]({anchor(heading(each))})" for each in kinds))
    for kind in kinds:
        yield from fields.section(kind)
    for family, members in families.items():
        yield from family_blocks(family, members, fields, uses)
    yield from fields.parts()
    yield from word_blocks(pack)
