"""The pages on what a pack's Python can use: `engine.api`, its objects and the hooks."""

import ast
import inspect
import re
from collections.abc import Iterable, Iterator
from enum import Enum
from importlib import import_module
from typing import Any

import attrs

from engine import api
from engine.content.catalog import Catalog
from engine.content.documentation import class_doc, definitions
from engine.content.hints import fields_of, is_subclass
from engine.content.schema import Entry
from engine.ecs.world import World
from engine.plugins import hookspecs
from engine.plugins.manifest import Manifest
from engine.rules.amounts import Amount
from engine.rules.effects import Effect

from .content_pages import Fields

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
    api.System: "due work goes_on",
}
"""Less those that only the engine calls."""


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
