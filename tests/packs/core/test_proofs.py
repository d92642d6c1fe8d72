"""Every entry that does something has a test, and that test fails once the entry does nothing."""

from pathlib import Path

import pytest

from engine.testing import registry_of
from tests.packs.core.harness import CAMPAIGN, Game
from tests.packs.core.proofs import PROOFS

WHOLE_KINDS = ("ability", "mastery", "trait", "influence", "trap", "magic_property", "boon", "objective")
ITEM_CATEGORIES = ("potion", "fragment")
TABLES = ("events", "rising_darkness", "madness", "defensive_maneuvers", "critical_failures")

REGISTRY = registry_of("core")
CATALOG = REGISTRY.catalog
PROOFS.gather(Path(__file__).parent)


def bare(entry):
    return entry.id.removeprefix("core:")


def needing_proof():
    for kind in WHOLE_KINDS:
        yield from ((kind, bare(entry)) for entry in CATALOG.entries.get(kind, {}).values())
    for item in CATALOG.entries["item"].values():
        if item.category in ITEM_CATEGORIES or getattr(item, "relic", False):
            yield "item", bare(item)
    for creature in CATALOG.entries["creature"].values():
        yield from (("creature", f"{bare(creature)}/{action.name}") for action in creature.actions)
    for table in TABLES:
        yield from (
            ("table", f"{table}/{row.roll.low}") for row in CATALOG.entries["table"][f"core:{table}"].rows
        )


@pytest.mark.parametrize("kind", sorted({kind for kind, _ in needing_proof()}))
def test_every_entry_has_a_test_that_notices_when_it_does_nothing(kind):
    PROOFS.check(kind, [key for each, key in needing_proof() if each == kind], REGISTRY, CAMPAIGN, Game)
