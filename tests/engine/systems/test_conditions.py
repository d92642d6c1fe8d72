import pytest

from engine.ecs.components import Appearance
from engine.systems.combat import begin_fight
from engine.systems.conditions import (
    ConditionsSystem,
    afflictions,
    cure,
    forget_source,
    inflict,
    queue_time,
    tick_clock,
)

CONDITIONS = """
[condition]
wet = { name = "Wet" }
cut = { name = "Cut", stacking = "add" }
hexed = { name = "Hexed", stacking = "separate" }
soaked = { name = "Soaked", counts_as = ["wet"] }
cold = { name = "Cold", needs = "wet" }
held = { name = "Held", ends_with_source = true }
oiled = { name = "Oiled", modifiers = [{ gives = "ward", against = "wet" }] }
"""


@pytest.fixture
def hero(scene):
    scene.define(CONDITIONS)
    return scene.spawn(Appearance("Ada"))


def state(scene, who):
    return [(each.condition[5:], each.stacks, each.remaining) for each in afflictions(scene.run, who)]


def test_a_second_dose_renews_adds_or_stands_apart(scene, hero):
    for name in ("wet", "cut", "hexed"):
        inflict(scene.run, hero, f"test:{name}", clock="day", duration=3)
        inflict(scene.run, hero, f"test:{name}", clock="day", duration=2)
    assert state(scene, hero) == [("wet", 1, 3), ("cut", 2, 3), ("hexed", 1, 3), ("hexed", 1, 2)]


def test_a_condition_expires_on_its_own_clock_and_no_other(scene, hero):
    inflict(scene.run, hero, "test:wet", clock="day", duration=2, quietly=True)
    for clock, left in (("room", [("wet", 1, 2)]), ("day", [("wet", 1, 1)]), ("day", [])):
        queue_time(scene.run, clock)
        scene.process(ConditionsSystem)
        assert state(scene, hero) == left


def test_the_turn_in_which_it_began_does_not_count(scene, hero):
    begin_fight(scene.run, []).actor = hero
    inflict(scene.run, hero, "test:wet", clock="turn")
    tick_clock(scene.run, hero, "turn")
    assert state(scene, hero) == [("wet", 1, 1)]
    tick_clock(scene.run, hero, "turn")
    assert state(scene, hero) == []


def test_what_is_counted_in_turns_ends_with_the_fight(scene, hero):
    inflict(scene.run, hero, "test:wet", clock="turn", duration=9)
    inflict(scene.run, hero, "test:cut")
    tick_clock(scene.run, hero, "fight")
    assert state(scene, hero) == [("cut", 1, 0)]


def test_a_ward_also_stops_what_counts_as_the_condition(scene, hero):
    for name in ("oiled", "wet", "soaked"):
        inflict(scene.run, hero, f"test:{name}")
    assert state(scene, hero) == [("oiled", 1, 0)]


def test_a_cure_takes_what_counts_as_it_and_what_needs_it(scene, hero):
    for name in ("soaked", "cold", "cut"):
        inflict(scene.run, hero, f"test:{name}")
    cure(scene.run, hero, "test:wet")
    assert state(scene, hero) == [("cut", 1, 0)]


def test_a_hold_ends_with_its_source(scene, hero):
    ogre = scene.spawn()
    for name in ("held", "cut"):
        inflict(scene.run, hero, f"test:{name}", source=ogre)
    forget_source(scene.run, ogre)
    assert [(each.condition, each.source) for each in afflictions(scene.run, hero)] == [("test:cut", None)]
