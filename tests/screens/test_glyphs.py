"""The font has every character that the content, its rules text or the code can put on the screen."""

import ast
from pathlib import Path

from engine.content.export import plain
from engine.testing import registry_of
from engine.ui.window.patterns import PATTERNS
from tests.screens.audit import can_draw

ROOT = Path(__file__).parents[2]


def lacking(text):
    """A map's patterns are drawn by hand. The audit of the screens finds any that stray into text."""
    return {each for each in set(text) - {"\n", *PATTERNS} if not can_draw(each)}


def texts_in(value):
    if isinstance(value, dict | list):
        return "".join(map(texts_in, value.values() if isinstance(value, dict) else value))
    return str(value)


def lacking_in_content(catalog):
    entries = (entry for of_kind in catalog.entries.values() for entry in of_kind.values())
    found = {each.id: lacking(texts_in([plain(each), *each.rules_text(catalog)])) for each in entries}
    return {name: characters for name, characters in found.items() if characters}


def lacking_in_code(path):
    source = path.read_text("utf-8")
    nodes = ast.walk(ast.parse(source)) if lacking(source) else ()
    return lacking("".join(str(node.value) for node in nodes if isinstance(node, ast.Constant)))


def test_all_content_and_rules_text_can_be_drawn():
    assert lacking_in_content(registry_of("core", "netherworld").catalog) == {}


def test_all_text_in_the_code_can_be_drawn():
    paths = [path for folder in ("engine", "packs") for path in (ROOT / folder).rglob("*.py")]
    paths.remove(ROOT / "engine" / "dice" / "expression.py")  # It reads odd dashes, and shows none.
    assert {path: found for path in paths if (found := lacking_in_code(path))} == {}


def test_a_missing_glyph_is_found_in_content_and_in_code(scene, tmp_path):
    scene.define('[condition.wet]\nname = "Wet 夜"')
    (tmp_path / "odd.py").write_text('say(f"{1} 夜")  # 昼', encoding="utf-8")
    assert lacking_in_content(scene.catalog) == {"test:wet": {"夜"}}
    assert lacking_in_code(tmp_path / "odd.py") == {"夜"}
