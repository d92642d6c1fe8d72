"""The kinds of question that a pack's source can ask."""

import ast
from pathlib import Path

PACKS = Path(__file__).parents[2] / "packs"


def _name(node):
    return getattr(node, "id", getattr(node, "attr", ""))


def _kinds_given(tree, askers):
    for call in (
        node for node in ast.walk(tree) if isinstance(node, ast.Call) and _name(node.func) in askers
    ):
        place = askers[_name(call.func)]
        yield from call.args[place : place + 1]
        yield from (each.value for each in call.keywords if each.arg == "kind")


def kinds_in(pack):
    """Those written out in a call of `choose`, `confirm`, `Question` or a function that wraps one."""
    trees = [ast.parse(path.read_bytes()) for path in (PACKS / pack).rglob("*.py")]
    functions = [node for tree in trees for node in tree.body if isinstance(node, ast.FunctionDef)]
    takes_one = [
        each for each in functions if "kind" in [arg.arg for arg in each.args.args + each.args.kwonlyargs]
    ]
    askers = {"choose": 2, "confirm": 2, "Question": 0}
    for function in takes_one * 2:
        if "kind" in map(_name, _kinds_given(function, askers)):
            askers[function.name] = [*(arg.arg for arg in function.args.args), "kind"].index("kind")
    given = [node for tree in trees for node in _kinds_given(tree, askers)]
    return {node.value for node in given if isinstance(node, ast.Constant)}
