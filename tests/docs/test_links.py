"""Every link in the docs leads somewhere, and the README leads to every page."""

import re
from pathlib import Path

import pytest

from scripts.reference.markdown import anchor

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))
CODE_BLOCK = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)


def prose(page):
    return CODE_BLOCK.sub("", page.read_text("utf-8"))


def links(page):
    """The file and the heading of each, within the project."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)(#[^)]*)?\)", prose(page))
    return [((page.parent / path).resolve() if path else page, heading) for path, heading in found]


def leads_somewhere(path, heading):
    if not (heading and path.is_file()):
        return path.exists() and not heading
    return heading in map(anchor, re.findall(r"(?m)^#+ (.+)", prose(path)))


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    assert [link for link in links(page) if not leads_somewhere(*link)] == []


def test_the_readme_leads_to_every_page():
    assert {page.resolve() for page in PAGES} - {path for path, _ in links(README)} == set()


def test_every_module_that_the_architecture_names_exists():
    modules = [
        path.as_posix() for folder in ("engine", "packs", "tests") for path in (ROOT / folder).rglob("*.py")
    ]
    named = re.findall(r"`([\w/]+\.py)`", prose(ROOT / "docs" / "architecture.md"))
    assert named
    assert [name for name in named if not any(module.endswith(f"/{name}") for module in modules)] == []
