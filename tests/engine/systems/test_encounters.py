import pytest

from engine.ecs.components import Appearance, Side
from engine.rules.campaign import Ruleset
from engine.rules.sides import current_fight
from engine.systems.encounters import Encounter, EncountersSystem, queue_encounter


class Spawner(Ruleset):
    def spawn_foes(self, run, foe):
        return [run.world.spawn(Appearance(foe))]


@pytest.fixture(autouse=True)
def lurkers(scene):
    scene.run.rules = Spawner()
    scene.define("""
        [condition]
        rat = { name = "Rat" }
        bat = { name = "Bat" }
        [table.foes]
        name = "Foes"
        die = "D4"
        gives = "condition"
        rows = [{ roll = "1-3", result = "rat" }, { roll = 4, result = "bat" }]
    """)


def meet(scene, *encounters):
    for encounter in encounters:
        queue_encounter(scene.run, encounter)
        scene.process(EncountersSystem)
    fight = current_fight(scene.run)
    return fight and [scene.world.get(foe, Appearance).name for foe in fight.foes]


def test_a_failed_check_brings_nothing(scene):
    scene.dice.script(d20=[9])
    assert meet(scene, Encounter(table="test:foes", die=20, at_least=10)) is None


def test_a_passed_check_rolls_on_the_table(scene):
    scene.dice.script(d20=[10], d4=[4])
    assert meet(scene, Encounter(table="test:foes", die=20, at_least=10, surprised=Side.PARTY)) == [
        "test:bat"
    ]
    assert current_fight(scene.run).surprised is Side.PARTY


def test_an_encounter_waits_for_the_fight_to_end_unless_it_reinforces(scene):
    encounters = Encounter(foe="first"), Encounter(foe="later"), Encounter(foe="help", reinforces=True)
    assert meet(scene, *encounters) == ["first", "help"]
