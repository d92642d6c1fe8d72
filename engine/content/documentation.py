"""The docstrings of content classes and their fields, for the schema and the reference."""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from typing import NamedTuple


class Definition(NamedTuple):
    node: ast.stmt
    doc: str


def class_doc(kind: type) -> str:
    """Its own, and never an inherited one."""
    return inspect.cleandoc(vars(kind).get("__doc__") or "")


def field_docs(kind: type) -> dict[str, str]:
    return {
        name: " ".join(doc.split())
        for base in reversed(kind.__mro__)
        for name, (node, doc) in definitions(base.__module__, base.__name__).items()
        if doc and isinstance(node, ast.AnnAssign)
    }


@cache
def definitions(module: str, within: str = "") -> dict[str, Definition]:
    """Of a module, or of one of its classes. Python drops the string under a name, so the source is read."""
    if within:
        found = definitions(module).get(within)
        return dict(_defined_in(found.node.body)) if found and isinstance(found.node, ast.ClassDef) else {}
    if not getattr(sys.modules.get(module), "__file__", None):
        return {}
    return dict(_defined_in(ast.parse(inspect.getsource(sys.modules[module])).body))


def _defined_in(body: list[ast.stmt]) -> Iterator[tuple[str, Definition]]:
    for node, below in zip_longest(body, body[1:]):
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            yield node.name, Definition(node, ast.get_docstring(node) or "")
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            told = below.value if isinstance(below, ast.Expr) else None
            doc = inspect.cleandoc(str(told.value)) if isinstance(told, ast.Constant) else ""
            for part in ast.walk(node):
                if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                    yield part.id, Definition(node, doc)
