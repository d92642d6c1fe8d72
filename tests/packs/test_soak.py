"""A small share of the soak test, and proof that each game's invariants can fail."""

import shlex

import pytest
from attrs import evolve

from engine.api import Setup, Tracks
from engine.dice.sources import SeededDice
from engine.runs.soak.dangling import dangling_references
from engine.runs.soak.plans import plan_for, plan_seeking
from engine.runs.soak.playing import Examination, Verdict
from engine.runs.soak.usage import playable_entries
from engine.testing import registry_of
from packs.core.components.combatants import Pools, Survivor
from packs.core.components.histories import Ambitions
from packs.core.rules import inventory
from packs.core.rules.belongings import add, belongings
from packs.core.rules.people import current_domain, here, leader
from packs.core.terms import Pool
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.rules import land, management, party
from packs.netherworld.rules.stores import stores
from scripts.soak import soak
from tests.packs.playing import Guide, begin

BOTH = registry_of("core", "netherworld")


@pytest.mark.parametrize("seed", range(3 * len(BOTH.campaigns)))
def test_a_short_soak_finds_nothing(seed):
    verdict = Examination(BOTH, plan_for(BOTH, seed, decisions=25)).play(seconds=300)
    assert not verdict.failure, f"python -m scripts.soak --runs 1 --decisions 25 --seed {seed}"
    assert verdict.used


def plainly(campaign):
    unaided = {"head_start": False, "short_cuts": False, "wizard": False}
    return Examination(BOTH, evolve(plan_for(BOTH, 1), campaign=campaign, setup=Setup(quick=True), **unaided))


def examiner_of(run):
    return run.hooks.examiner_for(campaign=run.campaign)[-1]


def faults_after(campaign, question, spoil):
    run = begin(BOTH, campaign, until=question)
    assert not list(examiner_of(run).faults(run, True))
    spoil(run)
    return " ".join(examiner_of(run).faults(run, True))


def things(run):
    return belongings(run, leader(run)).things


def pools(run):
    return run.world.get(leader(run), Pools).current


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda run: pools(run).update({Pool.AETHER: -1}), "a pool below 0"),
        (lambda run: pools(run).update({Pool.HEALTH: 0}), "alive with no Health"),
        (lambda run: pools(run).update({Pool.SANITY: 999}), "more Sanity than"),
        (lambda run: setattr(run.world.get(leader(run), Survivor), "xp", -1), "a count below 0"),
        (lambda run: setattr(belongings(run, leader(run)), "coins", -1), "-1 coins"),
        (lambda run: setattr(belongings(run, leader(run)), "coins", 10**5), "more than the pack holds"),
        (lambda run: setattr(things(run)[0], "count", 0), "less than nothing"),
        (lambda run: things(run).append(evolve(things(run)[0], slot=None)), "in two places"),
        (lambda run: things(run).extend([evolve(each, id=-each.id) for each in things(run)]), "in one place"),
    ],
)
def test_each_invariant_of_ker_nethalas_can_fail(spoil, fault):
    assert fault in faults_after("core:necropolis", "explore", spoil)


def first(run, kind):
    return run.world.get(party.leader(run), kind)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda run: setattr(stores(run), "gold", -1), "a store is below 0"),
        (lambda run: setattr(first(run, Life), "current", 99), "has 99 life"),
        (lambda run: setattr(first(run, Life), "current", 0), "with no life"),
        (lambda run: setattr(first(run, Hero), "madness", 20), "has Madness 20"),
        (lambda run: first(run, Hero).spells.update(sleep=-1), "a count below 0"),
        (lambda run: setattr(first(run, Hero).kit[0], "charges", -1), "-1 charges"),
        (lambda run: first(run, Hero).kit.append(first(run, Hero).kit[-1]), "in two places"),
        (lambda run: first(run, Hero).kit.append(Kit(999, "netherworld:bow", ready=True)), "Bow ready"),
    ],
)
def test_each_invariant_of_the_netherworld_can_fail(spoil, fault):
    assert fault in faults_after("netherworld:delve", "dungeon", spoil)


@pytest.mark.parametrize(
    ("campaign", "wanted"),
    [
        ("core:necropolis", ("drop", "thing", "item", "pack")),
        ("netherworld:delve", ("give", "kit", "hero", "party:gear")),
    ],
)
@pytest.mark.parametrize(("copies", "fault"), [(0, "} and made {}"), (2, "lost {} and made {'")])
def test_a_thing_that_is_lost_or_doubled_in_moving_it_is_noticed(
    monkeypatch, campaign, wanted, copies, fault
):
    def put_down(run, where, thing):
        for _ in range(copies):
            add(run, where, evolve(thing, id=run.world.new_id()))

    def hand_over(run, who, kit, other):
        run.world.get(who, Hero).kit.remove(kit)
        run.world.get(other, Hero).kit += [Kit(run.world.new_id(), kit.gear) for _ in range(copies)]

    def answer(self, question):
        if question.kind == "combat_action":
            return question.default
        ids = (each.id for start in wanted for each in question.options if each.id.startswith(start))
        return next(ids, question.default)

    monkeypatch.setattr("engine.runs.soak.plans.MixedBot.answer", answer)
    monkeypatch.setattr(inventory, "add", put_down)
    monkeypatch.setattr(management, "hand_over", hand_over)
    assert fault in plainly(campaign).play(seconds=300).failure


@pytest.mark.parametrize(
    ("campaign", "spoil", "fault"),
    [
        ("core:necropolis", lambda run: run.world.destroy(here(run)), "Expedition.area"),
        ("netherworld:delve", lambda run: run.world.destroy(party.leader(run)), "Party.members"),
    ],
)
def test_a_reference_to_what_is_removed_is_found_in_each_game(campaign, spoil, fault):
    run = begin(BOTH, campaign, until="explore" if campaign.startswith("core") else "dungeon")
    assert not list(dangling_references(run))
    spoil(run)
    assert fault in " ".join(dangling_references(run))


class Highest(SeededDice):
    def die(self, sides):
        return sides


def test_a_head_start_gives_levels_and_magic_in_a_deep_domain():
    run = begin(BOTH, "core:necropolis", until="explore")
    run.player = Guide()
    assert examiner_of(run).give_head_start(run, Highest(0, ""))
    run.regions.swap_if_wanted(run.world)
    run.tick()
    assert current_domain(run).depth == 12 and run.world.get(leader(run), Survivor).xp >= 14_000
    assert any(thing.attuned for thing in things(run))
    pursuing = run.world.get(leader(run), Ambitions).pursuing
    assert {run.catalog.entries["objective"][each].goal - count for each, count in pursuing.items()} == {1}


def test_a_short_cut_brings_the_lair_near():
    run = begin(BOTH, "core:necropolis", until="explore")
    assert examiner_of(run).take_short_cut(run, run.player.asked[-1], Highest(0, ""))
    assert run.world.state(Tracks).by_id["lair"].sides == 4


def test_a_short_cut_crosses_the_map():
    run = begin(BOTH, "netherworld:expedition", until="hex")
    start = land.journey(run).at
    assert examiner_of(run).take_short_cut(run, run.player.asked[-1], Highest(0, ""))
    assert land.journey(run).at != start and stores(run).clues == 7


def test_a_run_that_seeks_an_entry_plays_its_packs_game_and_spawns_it():
    sought = ("condition", "core:frozen")
    plans = [plan_seeking(BOTH, seed, 40, sought) for seed in range(20)]
    assert {plan.campaign for plan in plans} == {"core:first_domain", "core:necropolis"}
    assert any(sought in Examination(BOTH, plan).play(60).met for plan in plans)


def test_the_last_runs_seek_what_has_not_come_up(monkeypatch, capsys):
    def play(self, seconds):
        plans.append(self._plan)
        self.run.world.close()
        used = set(playable_entries(self.run.catalog)) - {("condition", "core:frozen")}
        return Verdict(self._plan, "capped", 1, used, used)

    plans = []
    monkeypatch.setattr(Examination, "play", play)
    monkeypatch.setattr("scripts.soak.load_to_keep", lambda _: BOTH)
    monkeypatch.setattr("scripts.soak.out_of_reach", lambda *_: [])
    assert soak(first_seed=0, runs=10, jobs=1, decisions=5, packs=[]) == 0
    assert [plan.sought for plan in plans] == [*[None] * 9, ("condition", "core:frozen")]
    assert "Never came up: 1\n  condition: core:frozen" in capsys.readouterr().out


def test_a_failure_prints_the_command_that_repeats_it(write_pack, capsys):
    code = "from engine.api import hookimpl\n@hookimpl\ndef examiner_for(): raise KeyError('oops')"
    folder = write_pack("brittle", code=code)
    assert soak(first_seed=7, runs=1, jobs=1, decisions=5, packs=[folder]) == 1
    command = f"python -m scripts.soak --runs 1 --decisions 5 --pack {shlex.quote(str(folder))} --seed 7"
    assert command in capsys.readouterr().out
