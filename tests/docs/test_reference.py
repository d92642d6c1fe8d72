"""The reference is up to date, and has something to say of every name in it."""

import re

import pytest

from engine import api
from engine.content.documentation import class_doc, definitions
from engine.plugins import hookspecs
from engine.testing import registry_of
from scripts import reference
from scripts.reference import markdown, python_pages


@pytest.fixture(scope="module")
def pages():
    return reference.pages()


def test_the_pages_are_up_to_date(pages):
    on_disk = {path.name: path.read_text(encoding="utf-8") for path in reference.FOLDER.iterdir()}
    stale = sorted(name for name in {*pages, *on_disk} if pages.get(name) != on_disk.get(name))
    assert not stale, f"docs/reference is out of date. Run `{reference.COMMAND}`."


def test_every_link_leads_to_a_heading_of_its_own(pages):
    anchors = {
        name: [*map(markdown.anchor, re.findall(r"(?m)^#+ (.+)", text))] for name, text in pages.items()
    }
    for name, text in pages.items():
        for page, anchor in set(re.findall(r"\]\(([\w.]*)(#[\w-]+)\)", text)):
            assert anchors[page or name].count(anchor) == 1, f"{name} links to {page}{anchor}"


def test_every_kind_of_entry_verb_modifier_and_predicate_has_a_docstring():
    catalog = registry_of(*reference.PACKS).catalog
    families = {"kind": catalog.kinds, **catalog.variants}
    assert not [
        (family, tag) for family, each in families.items() for tag in each if not class_doc(each[tag])
    ]


def test_every_hook_has_a_docstring():
    assert not [name for name in python_pages.hook_names() if not getattr(hookspecs, name).__doc__]


def test_every_listed_member_has_a_docstring(pages):
    assert not re.findall(r"(?m)^- `(.+)`: $", pages["objects.md"] + pages["hooks.md"])


def test_every_name_in_the_api_has_a_docstring():
    homes = {name: module for module, names in python_pages.api_names().items() for name in names}
    assert not [name for name in api.__all__ if not definitions(homes[name])[name].doc]
