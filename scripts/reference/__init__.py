"""docs/reference/, from the code and the data."""

from collections.abc import Iterable
from pathlib import Path

from engine.testing import registry_of

from .content_pages import Uses, content_blocks
from .python_pages import api_blocks, hook_blocks, object_blocks

FOLDER = Path(__file__).parents[2] / "docs" / "reference"
COMMAND = "python -m scripts.reference"
TITLES = {"engine": "The engine", "core": "Ker Nethalas", "netherworld": "The Netherworld"}
PACKS = list(TITLES)[1:]


def page(title: str, blocks: Iterable[str]) -> str:
    return "\n\n".join([f"# {title}", f"<!-- Written by `{COMMAND}`. -->", *filter(None, blocks)]) + "\n"


def pages() -> dict[str, str]:
    catalog = registry_of(*PACKS).catalog
    uses = Uses(catalog)
    return {
        "hooks.md": page("Hooks, campaigns and the manifest", hook_blocks()),
        "objects.md": page("The run, the world and other objects", object_blocks()),
        "api.md": page("engine.api", api_blocks()),
        **{f"{pack}.md": page(title, content_blocks(pack, catalog, uses)) for pack, title in TITLES.items()},
    }
