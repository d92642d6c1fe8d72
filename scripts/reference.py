"""Write docs/reference/ from the code and the data: `python -m scripts.reference`."""

import ast
import inspect
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import attrs

from engine import api
from engine.content.catalog import Catalog
from engine.content.documentation import class_doc, definitions, field_docs
from engine.content.export import plain, toml
from engine.content.hints import fields_of, is_family, is_subclass, without_none
from engine.content.schema import Entry, Matches, RefersTo, Variant, WordOf, Written
from engine.dice.expression import Dice, Span
from engine.ecs.world import World
from engine.plugins import hookspecs
from engine.plugins.manifest import Manifest
from engine.rules.amounts import Amount
from engine.rules.effects import Effect, Guarded
from engine.testing import registry_of

FOLDER = Path(__file__).parent.parent / "docs" / "reference"
COMMAND = "python -m scripts.reference"
TITLES = {"engine": "The engine", "core": "Ker Nethalas", "netherworld": "The Netherworld"}
PACKS = list(TITLES)[1:]
GENERAL = 4
"""A verb that so many entries use is listed first."""
MANY_FIELDS = 7
"""A base class with so many is told once, and linked to."""

MEMBERS: dict[type, str] = {
    api.Run: "say emit roll name end ending visit come_back",
    World: "spawn put get find has ensure state each remove exists destroy",
    Catalog: "get all name label",
    api.Context: "run actor target origin carried tags subject results at",
    Effect: "apply describe",
    api.Predicate: "holds describe",
    Amount: "roll text",
    api.Modifiers: "bonus total has each",
    Entry: "rules_text faults must_be_named",
    api.Action: "key effects offer",
    api.System: "due work",
}
"""Less those that only the engine calls."""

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


def table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [[*headings], *([" ".join(cell.split()).replace("|", r"\|") for cell in row] for row in rows)]
    lines.insert(1, ["---"] * len(lines[0]))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def page(title: str, blocks: Iterable[str]) -> str:
    return "\n\n".join([f"# {title}", f"<!-- Written by `{COMMAND}`. -->", *filter(None, blocks)]) + "\n"


def pack_of(kind: type) -> str:
    return kind.__module__.removeprefix("packs.").partition(".")[0]


def heading(kind: type) -> str:
    if issubclass(kind, Entry) and "KIND" in vars(kind):
        return f"`{kind.KIND}` entry"
    if issubclass(kind, Variant) and "TAG" in vars(kind):
        return f"`{kind.TAG}` {kind.FAMILY}"
    return re.sub(r"\B(?=[A-Z])", " ", kind.__name__).capitalize()


def anchor(title: str) -> str:
    return "#" + title.lower().replace("`", "").replace(" ", "-")


def variants_in(value: object) -> Iterator[Variant]:
    if isinstance(value, Variant):
        yield value
    if isinstance(value, tuple | dict):
        for member in value.values() if isinstance(value, dict) else value:
            yield from variants_in(member)
    elif attrs.has(type(value)) and not isinstance(value, Written | Dice | Span):
        for name in fields_of(type(value)):
            yield from variants_in(getattr(value, name))


class Uses:
    """Where the content uses each verb, modifier and predicate."""

    def __init__(self, catalog: Catalog) -> None:
        self._found: dict[type, list[tuple[Variant, Entry]]] = defaultdict(list)
        for entries in catalog.entries.values():
            for entry in entries.values():
                for variant in variants_in(entry):
                    self._found[type(variant)].append((variant, entry))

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


def signature(name: str, node: ast.stmt, value: Any = None) -> str:
    """From the source, which reads the same in every version of Python."""
    if isinstance(node, ast.FunctionDef) and any("property" in ast.unparse(d) for d in node.decorator_list):
        return f"{name}: {ast.unparse(node.returns or ast.Constant(None))}"
    if isinstance(node, ast.FunctionDef):
        arguments = re.sub(r"^self(, )?", "", ast.unparse(node.args))
        return f"{name}({arguments}) -> {ast.unparse(node.returns or ast.Constant(None))}"
    if is_subclass(value, Enum):
        return f"{name}.{', .'.join(value.__members__)}"
    if isinstance(node, ast.ClassDef) and attrs.has(value):
        fields = (each for each in attrs.fields(value) if each.init)
        return (
            f"{name}({', '.join(each.alias + '=…' * (each.default is not attrs.NOTHING) for each in fields)})"
        )
    if isinstance(node, ast.ClassDef):
        makers = (each for each in node.body if isinstance(each, ast.FunctionDef) and each.name == "__init__")
        return next((signature(name, each).removesuffix(" -> None") for each in makers), name)
    return f"{name}: {ast.unparse(node.annotation)}" if isinstance(node, ast.AnnAssign) else name


def first_line(doc: str) -> str:
    return doc.partition("\n")[0]


def api_names() -> dict[str, list[str]]:
    """By the module that defines them."""
    imports = (node for node in ast.parse(inspect.getsource(api)).body if isinstance(node, ast.ImportFrom))
    return {str(node.module): [alias.name for alias in node.names] for node in imports}


def api_blocks() -> Iterator[str]:
    yield "A pack imports these from `engine.api`, and nothing else of the engine's."
    yield "The methods of `Run`, its world and the like are [on another page](objects.md)."
    for module, names in api_names().items():
        source, defined = import_module(module), definitions(module)
        yield f"## {module.removeprefix('engine.').replace('.', ': ').capitalize()}"
        yield first_line(source.__doc__ or "")
        yield "\n".join(
            f"- `{signature(name, node, getattr(source, name))}`: {first_line(doc)}"
            for name, (node, doc) in defined.items()
            if name in names
        )


def listed(module: str, within: str = "", names: Iterable[str] | None = None) -> str:
    defined = definitions(module, within)
    public = (name for name in names or defined if not name.startswith("_"))
    return "\n".join(
        f"- `{signature(name, defined[name].node)}`: {' '.join(defined[name].doc.split())}" for name in public
    )


def object_blocks() -> Iterator[str]:
    yield "The members that a pack's Python uses. The rest of `engine.api` is [on another page](api.md)."
    for kind, names in MEMBERS.items():
        yield from (
            f"## {kind.__name__}",
            class_doc(kind),
            listed(kind.__module__, kind.__name__, names.split()),
        )


def hook_names() -> list[str]:
    return [name for name, spec in vars(hookspecs).items() if hasattr(spec, f"{hookspecs.PROJECT}_spec")]


def hook_blocks() -> Iterator[str]:
    yield "## Hooks"
    yield "Mark a function of one of these names with `@hookimpl`. It may leave arguments out."
    yield listed(hookspecs.__name__, names=hook_names())
    for kind in (api.Registrar, api.Campaign, api.Ruleset):
        yield from (f"## {kind.__name__}", class_doc(kind), listed(kind.__module__, kind.__name__))
    fields = Fields("engine")
    yield from ("## Manifest", class_doc(Manifest), fields.table(Manifest, fields_of(Manifest)))
    yield from fields.parts()


def pages() -> dict[str, str]:
    catalog = registry_of(*PACKS).catalog
    uses = Uses(catalog)
    return {
        "hooks.md": page("Hooks, campaigns and the manifest", hook_blocks()),
        "objects.md": page("The run, the world and other objects", object_blocks()),
        "api.md": page("engine.api", api_blocks()),
        **{f"{pack}.md": page(title, content_blocks(pack, catalog, uses)) for pack, title in TITLES.items()},
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file_name, text in pages().items():
        (FOLDER / file_name).write_text(text, encoding="utf-8", newline="\n")
