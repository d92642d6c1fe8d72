from engine.runs.workers import Workers
from engine.testing import registry_of


def packs_seen(registry, seed):
    return [pack.id for pack in registry.packs]


def test_two_jobs_that_take_turns_each_keep_their_own_packs():
    results = [Workers(registry_of(pack), packs_seen).results(0, 2) for pack in ("core", "netherworld")]
    assert list(zip(*results, strict=True)) == [(["core"], ["netherworld"])] * 2


def test_no_seeds_give_no_results():
    assert list(Workers(registry_of(), packs_seen, jobs=2).results(0, 0)) == []
