"""The docstrings of content classes and their fields, for the schema and the reference."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


def class_doc(kind: type) -> str:
    """Its own, and never an inherited one."""
    return inspect.cleandoc(vars(kind).get("__doc__") or "")


def field_docs(kind: type) -> dict[str, str]:
    docs: dict[str, str] = {}
    for base in reversed(kind.__mro__):
        docs |= _in_module(base.__module__).get(base.__name__, {})
    return docs


@cache
def _in_module(name: str) -> dict[str, dict[str, str]]:
    """Python drops the string under a field, so it is read from the source."""
    if not getattr(module := sys.modules.get(name), "__file__", None) or module is None:
        return {}
    return {
        node.name: {
            field.target.id: " ".join(str(below.value.value).split())
            for field, below in pairwise(node.body)
            if isinstance(field, ast.AnnAssign) and isinstance(field.target, ast.Name)
            if isinstance(below, ast.Expr) and isinstance(below.value, ast.Constant)
        }
        for node in ast.walk(ast.parse(inspect.getsource(module)))
        if isinstance(node, ast.ClassDef)
    }
