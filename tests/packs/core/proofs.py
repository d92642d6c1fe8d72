"""Ties tests to the entries whose effects they prove. test_proofs.py holds both sides to it.

A key is an entry's bare id. A creature's action is "bone_golem/Crushing Strike", under the kind "creature",
and a table's row is "events/31", by its lowest face, under the kind "table".
"""

from functools import partial

import pytest

PROOFS = {}


def proves(kind, *keys):
    """Marks a test that takes only `game`."""

    def record(test):
        for key in keys:
            PROOFS.setdefault((kind, key), {})[test.__qualname__] = test
        return test

    return record


def proves_each(kind, cases):
    """Runs a test that takes `game`, `key` and `case` once for each item of a dict."""

    def record(test):
        for key, case in cases.items():
            PROOFS.setdefault((kind, key), {})[test.__qualname__] = partial(test, key=key, case=case)
        return pytest.mark.parametrize(("key", "case"), cases.items(), ids=list(cases))(test)

    return record
