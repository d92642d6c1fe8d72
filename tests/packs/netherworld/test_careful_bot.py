from engine.api import Hex, HexMap, Line, Meter, Option, Question, Section, Sheet, View
from packs.netherworld.bots.careful import CarefulBot

NORTH, SOUTH = (0, -1), (0, 1)
LAND = HexMap([Hex(NORTH, "", "", "Canyons"), Hex(SOUTH, "", "", "Caverns (Gate)", visited=True)], (0, 0))
WAYS = [Option("travel:north", "North", at=NORTH), Option("travel:south", "South", at=SOUTH)]


def answer(kind, options, life=10, aim="not yet"):
    rows = [Meter("Ada", life, 10), *(Meter(name, 10, 10) for name in "BCD"), Line("Exploration", aim)]
    view = View(status=Sheet("", [Section("", rows)]), land=LAND)
    question = Question(kind=kind, prompt="Ada's turn", actor=1, default="plain", options=options)
    question.view = question.glance = lambda: view
    return CarefulBot(None).answer(question)


def test_it_explores_until_its_aim_is_met_and_then_makes_for_the_gate():
    assert (answer("hex", WAYS), answer("hex", WAYS, aim="met")) == ("travel:north", "travel:south")


def test_it_leaves_by_the_gate_only_when_it_wants_to_go_home():
    options = [*WAYS, Option("go_home", "Go home")]
    assert (answer("hex", options), answer("hex", options, aim="met")) == ("travel:north", "go_home")


def test_it_keeps_healing_for_a_hero_who_is_near_death():
    options = [Option(f"cast:netherworld:healing:{name}", f"Healing on {name}") for name in ("B", "Ada")]
    assert [answer("combat_action", options, life) for life in (5, 2)] == ["plain", options[1].id]
