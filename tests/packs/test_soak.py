"""A small share of the soak test, and proof that each game's invariants can fail."""

import shlex

import pytest
from attrs import evolve

from engine.api import Setup
from engine.dice.sources import SeededDice
from engine.runs.soak.plans import plan_for
from engine.runs.soak.playing import Examination
from engine.testing import registry_of
from packs.core.components.combatants import Pools, Survivor
from packs.core.rules import inventory
from packs.core.rules.belongings import belongings
from packs.core.rules.people import current_domain, leader
from packs.core.terms import Pool
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.rules import management, party
from scripts.soak import soak
from tests.packs.playing import Guide, begin

BOTH = registry_of("core", "netherworld")


@pytest.mark.parametrize("seed", range(3 * len(BOTH.campaigns)))
def test_a_short_soak_finds_nothing(seed):
    verdict = Examination(BOTH, plan_for(BOTH, seed, decisions=25)).play(seconds=300)
    assert not verdict.failure, f"python -m scripts.soak --runs 1 --decisions 25 --seed {seed}"
    assert verdict.used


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
        (lambda run: setattr(party.stores(run), "gold", -1), "a store is below 0"),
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
def test_a_thing_that_is_lost_in_moving_it_is_missed(monkeypatch, campaign, wanted):
    def answer(self, question):
        if question.kind == "combat_action":
            return question.default
        ids = (each.id for start in wanted for each in question.options if each.id.startswith(start))
        return next(ids, question.default)

    monkeypatch.setattr("engine.runs.soak.plans.MixedBot.answer", answer)
    monkeypatch.setattr(inventory, "add", lambda *_: None)
    monkeypatch.setattr(
        management, "hand_over", lambda run, who, kit, _: run.world.get(who, Hero).kit.remove(kit)
    )
    plan = evolve(
        plan_for(BOTH, 1), campaign=campaign, setup=Setup(quick=True), head_start=False, wizard=False
    )
    assert "moving things lost" in Examination(BOTH, plan).play(seconds=300).failure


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


def test_a_failure_prints_the_command_that_repeats_it(write_pack, capsys):
    code = "from engine.api import hookimpl\n@hookimpl\ndef examiner_for(): raise KeyError('oops')"
    folder = write_pack("brittle", code=code)
    assert soak(first_seed=7, runs=1, jobs=1, decisions=5, packs=[folder]) == 1
    command = f"python -m scripts.soak --runs 1 --decisions 5 --pack {shlex.quote(str(folder))} --seed 7"
    assert command in capsys.readouterr().out
