"""Every entry that does something has a test, and that test fails once the entry does nothing."""

from importlib import import_module
from pathlib import Path

import attrs
import pytest

from engine.content.schema import Variant
from engine.rules.features import Trigger
from engine.testing import Scene, registry_of
from tests.packs.core.harness import CAMPAIGN, Game
from tests.packs.core.proofs import PROOFS

WHOLE_KINDS = ("ability", "mastery", "trait", "influence", "trap", "magic_property", "boon", "objective")
ITEM_CATEGORIES = ("potion", "fragment")
TABLES = ("events", "rising_darkness", "madness", "defensive_maneuvers", "critical_failures")

CATALOG = registry_of("core").catalog
for path in sorted(Path(__file__).parent.rglob("test_*.py")):
    if path.stem != "test_proofs":
        import_module(".".join(path.relative_to(Path(__file__).parents[3]).with_suffix("").parts))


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


def hollowed(value):
    """The same entry, action or row, without its effects, modifiers and triggers."""
    fields = {field.name: getattr(value, field.name) for field in attrs.fields(type(value)) if field.init}
    working = [
        name
        for name, held in fields.items()
        if isinstance(held, tuple) and held and isinstance(held[0], Variant | Trigger) and name != "requires"
    ]
    return attrs.evolve(value, **dict.fromkeys(working, ()))


def without_effect(kind, key):
    entry_id, _, part = key.partition("/")
    entry = CATALOG.entries[kind][f"core:{entry_id}"]
    if not part:
        return hollowed(entry)
    if kind == "creature":
        return attrs.evolve(entry, actions=tuple(hollowed(a) if a.name == part else a for a in entry.actions))
    return attrs.evolve(entry, rows=tuple(hollowed(r) if r.roll.low == int(part) else r for r in entry.rows))


def passes_with(entry, test):
    registry = registry_of("core")
    scene = Scene(registry, registry.campaign(CAMPAIGN))
    scene.catalog.add(entry)
    try:
        test(Game(scene))
    except (Exception, pytest.fail.Exception):
        return False
    finally:
        scene.world.close()
    return True


@pytest.mark.parametrize("kind", sorted({kind for kind, _ in needing_proof()}))
def test_every_entry_has_a_test_that_notices_when_it_does_nothing(kind):
    keys = [key for each, key in needing_proof() if each == kind]
    assert [key for key in keys if (kind, key) not in PROOFS] == []
    hollow = {key: without_effect(kind, key) for key in keys}
    assert [
        key for key in keys if all(passes_with(hollow[key], test) for test in PROOFS[kind, key].values())
    ] == []
