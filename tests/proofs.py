"""Ties tests to the entries whose effects they prove, and checks that they do.

A key is an entry's bare id. One part of an entry is "bone_golem/Crushing Strike" for a creature's action, and
"events/31" for a table's row, by its lowest face.
"""

from functools import partial
from importlib import import_module
from pathlib import Path

import attrs
import pytest

from engine.content.schema import Variant
from engine.testing import Scene

ROOT = Path(__file__).parent.parent


def hollowed(value):
    """The same entry, action or row, without its effects, modifiers and triggers."""
    fields = {field.name: getattr(value, field.name) for field in attrs.fields(type(value)) if field.init}
    working = [
        name
        for name, held in fields.items()
        if isinstance(held, tuple) and held and isinstance(held[0], Variant) and name != "requires"
    ]
    return attrs.evolve(value, **dict.fromkeys(working, ()))


def without_effect(entry, part):
    if not part:
        return hollowed(entry)
    if hasattr(entry, "rows"):
        return attrs.evolve(
            entry, rows=tuple(hollowed(r) if r.roll.low == int(part) else r for r in entry.rows)
        )
    return attrs.evolve(entry, actions=tuple(hollowed(a) if a.name == part else a for a in entry.actions))


class Proofs:
    def __init__(self, pack):
        self.pack, self.tests = pack, {}

    def proves(self, kind, *keys):
        """Marks a test that takes only `game`."""

        def record(test):
            for key in keys:
                self.tests.setdefault((kind, key), {})[test.__qualname__] = test
            return test

        return record

    def proves_each(self, kind, cases):
        """Runs a test that takes `game`, `key` and `case` once for each item of a dict."""

        def record(test):
            for key, case in cases.items():
                self.tests.setdefault((kind, key), {})[test.__qualname__] = partial(test, key=key, case=case)
            return pytest.mark.parametrize(("key", "case"), cases.items(), ids=list(cases))(test)

        return record

    def gather(self, folder):
        for path in sorted(folder.rglob("test_*.py")):
            if path.stem != "test_proofs":
                import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))

    def check(self, kind, keys, registry, campaign, make_game):
        """Each key has a test. If its entry has effects, one of its tests fails once they are gone."""
        untested = [key for key in keys if (kind, key) not in self.tests]
        assert not untested, f"No test proves {untested}."

        def passes(test, entry):
            scene = Scene(registry, registry.campaign(campaign))
            scene.catalog.add(entry)
            try:
                test(make_game(scene))
            except (Exception, pytest.fail.Exception):
                return False
            finally:
                scene.world.close()
            return True

        def unnoticed(key):
            entry_id, _, part = key.partition("/")
            entry = registry.catalog.entries[kind][f"{self.pack}:{entry_id}"]
            hollow = without_effect(entry, part)
            return hollow != entry and all(passes(test, hollow) for test in self.tests[kind, key].values())

        unproved = list(filter(unnoticed, keys))
        assert not unproved, f"The tests of {unproved} pass without their effects."
