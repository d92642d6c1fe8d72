"""Every entry that does something has a test, and that test fails once the entry does nothing."""

from pathlib import Path

import pytest

from engine.testing import registry_of
from tests.packs.netherworld.harness import CAMPAIGN, Game
from tests.packs.netherworld.proofs import PROOFS
from tests.proofs import hollowed

REGISTRY = registry_of("netherworld")
PROOFS.gather(Path(__file__).parent)


def needing_proof(kind):
    for entry in REGISTRY.catalog.entries[kind].values():
        key = entry.id.removeprefix("netherworld:")
        if kind == "table":
            yield from (f"{key}/{row.roll.low}" for row in entry.rows if row.effects)
        elif kind == "foe" or hollowed(entry) != entry:
            yield key


@pytest.mark.parametrize("kind", sorted(REGISTRY.catalog.kinds))
def test_every_entry_has_a_test_that_notices_when_it_does_nothing(kind):
    PROOFS.check(kind, list(needing_proof(kind)), REGISTRY, CAMPAIGN, Game)
