import pytest

from engine.ecs.components import Appearance
from engine.errors import ContentError
from engine.rules.campaign import Campaign, System
from engine.rules.choices import GO_BACK, choose, take_offer
from engine.rules.effects import Context
from engine.rules.features import Condition
from engine.rules.modifiers import Modifiers
from engine.rules.questions import BadAnswerError, Option, Question
from engine.rules.tables import roll_on, roll_row
from engine.rules.triggers import fire
from engine.systems.conditions import afflictions, inflict


@pytest.fixture
def hero(scene):
    return scene.spawn(Appearance("Ada", proper=True))


def names(scene, who):
    return [each.condition.removeprefix("test:") for each in afflictions(scene.run, who)]


def test_a_total_knows_its_sources(make_scene):
    scene = make_scene(None, "netherworld")
    scene.define("""
        [condition.brave]
        name = "Brave"
        stacking = "add"
        modifiers = [{ gives = "bonus", to = "attack_roll", amount = "2 per stacks" }]
        [condition.lame]
        name = "Lame"
        modifiers = [
            { gives = "bonus", to = "attack_roll", amount = -1 },
            { gives = "bonus", to = "attack_roll", amount = -9, when = ["fighting"] },
        ]
    """)
    hero = scene.spawn()
    for condition in ("test:brave", "test:brave", "test:lame"):
        inflict(scene.run, hero, condition)
    assert str(Modifiers(scene.run, hero).total("attack_roll")) == "3 = Brave 4 - Lame 1"


def test_triggers_fire_by_priority_and_then_in_the_order_carried(scene, hero):
    for name, priority in (("a", 1), ("b", 0), ("c", 1)):
        scene.define(f"""
            [condition.mark_{name}]
            name = "Mark"
            [condition.{name}]
            name = "Cause"
            triggers = [{{ at = "kill", priority = {priority}, effects = [
                {{ do = "inflict", condition = "mark_{name}" }}, "expire",
            ] }}]
        """)
        inflict(scene.run, hero, f"test:{name}")
    fire(scene.run, "kill", hero)
    assert names(scene, hero) == ["mark_b", "mark_a", "mark_c"]


def test_triggers_that_set_each_other_off_stop_at_the_limit(scene, hero):
    scene.define("""
        [condition.echo]
        name = "Echo"
        triggers = [{ at = "inflicted", effects = [{ do = "inflict", condition = "echo" }] }]
    """)
    with pytest.raises(ContentError, match=r"Echo.*depth limit"):
        inflict(scene.run, hero, "test:echo")


def test_a_table_leads_to_another_and_a_modifier_stops_at_its_ends(scene, hero):
    scene.define("""
        [table.outer]
        name = "Outer"
        die = "D4"
        rows = [{ roll = "1-3", name = "low" }, { roll = 4, table = "inner" }]
        [table.inner]
        name = "Inner"
        die = "D6"
        rows = [{ roll = "1-6", text = "Deep." }]
    """)
    scene.dice.script(d4=[2, 2], d6=[1])
    assert roll_row(scene.run, "test:outer", modifier=-5).name == "low"
    roll_on("test:outer", Context(scene.run, hero, hero), modifier=9)
    assert scene.log.endswith("Deep.")


def test_a_table_that_rolls_on_itself_stops_at_the_limit(scene):
    scene.define(
        '[table.loop]\nname = "Loop"\ndie = "D2"\nrows = [{ roll = 1, table = "loop" }, { roll = 2 }]'
    )
    scene.dice.script(d2=[1] * 33)
    with pytest.raises(ContentError, match="depth limit"):
        roll_row(scene.run, "test:loop")


def test_rules_text_is_written_from_the_effects(scene):
    scene.define("""
        [condition.wet]
        name = "Wet"
        ends_with = ["fight"]
        triggers = [{ at = "turn_start", effects = [{ do = "inflict", condition = "cold", rounds = "D4" }] }]
        [condition.cold]
        name = "Cold"
    """)
    text = scene.catalog.get(Condition, "test:wet").rules_text(scene.catalog)
    assert text == ["Each turn: Cold for D4 rounds.", "Ends with the fight."]


def test_a_question_takes_its_options_and_an_empty_line_for_the_default():
    question = Question(
        kind="k", prompt="?", actor=1, default="b", options=[Option("a", "A"), Option("b", "B")]
    )
    assert [question.accept(typed) for typed in ("a\r\n", "", " ")] == ["a", "b", "b"]
    with pytest.raises(BadAnswerError, match="No option 'c'"):
        question.accept("c")


@pytest.mark.parametrize("name", ["x" * 65, "a\x1b[31m", "a\u202eb"])
def test_a_name_is_short_and_printable(name):
    with pytest.raises(BadAnswerError):
        Question(kind="name", prompt="?", actor=1, default="Ada", input="text").accept(name)


def test_a_top_level_question_must_come_first_in_its_tick(make_scene):
    class Chatty(System):
        def due(self, run):
            return True

        def work(self, run):
            run.say("Too soon.")
            choose(run, 0, "late", "?", [(Option("a", "A"), None)], top_level=True)

    scene = make_scene(type("Late", (Campaign,), {"systems": (Chatty,)})())
    with pytest.raises(RuntimeError, match="did not come first"):
        scene.run.tick()


def test_a_system_goes_on_in_its_tick_until_one_ahead_of_it_is_due(make_scene):
    chores, alarms = ["sweep", "ring", "mop"], []

    class Alarm(System):
        def due(self, run):
            return bool(alarms)

    class Chores(System):
        def due(self, run):
            return bool(chores)

        goes_on = due

        def work(self, run):
            if chores.pop(0) == "ring":
                alarms.append("rung")

    make_scene(type("House", (Campaign,), {"systems": (Alarm, Chores)})()).run.tick()
    assert chores == ["mop"]


@pytest.mark.parametrize(
    ("answers", "times_asked"), [(["menu", "back", "wait"], 2), (["menu", "buy"], 1), (["swap"], 1)]
)
def test_offers_are_made_again_only_after_backing_out_of_a_menu(scene, hero, answers, times_asked):
    def menu():
        choose(scene.run, hero, "shop", "?", [(Option("buy", "Buy"), None), (GO_BACK, None)])

    offers = [
        (Option("menu", "Shop…", navigation=True), menu),
        (Option("swap", "Swap places", navigation=True), list),
        (Option("wait", "Wait"), list),
    ]
    scene.answer(*answers)
    take_offer(scene.run, hero, "room", "?", offers)
    assert [each.kind for each in scene.player.questions].count("room") == times_asked


def test_a_tick_does_one_piece_of_work_for_the_first_system_that_has_any(make_scene):
    def system(name, jobs):
        return type(
            name, (System,), {"due": lambda *_: bool(jobs), "work": lambda _, run: run.say(jobs.pop())}
        )

    scene = make_scene(
        type("Two", (Campaign,), {"systems": (system("A", ["a2", "a1"]), system("B", ["b"]))})()
    )
    assert [scene.run.tick() for _ in range(4)] == [True, True, True, False]
    assert scene.log.split() == ["A1", "A2", "B"]


def test_roll_on_applies_the_row_that_the_die_shows(scene):
    scene.define("""
        [condition.wet]
        name = "Wet"
        [table.weather]
        name = "Weather"
        die = "D6"
        rows = [{ roll = "1-5" }, { roll = 6, effects = [{ do = "inflict", condition = "wet" }] }]
    """)
    who = scene.spawn()
    for face in (5, 6):
        scene.dice.script(d6=[face])
        scene.apply({"do": "roll_on", "table": "test:weather"}, who)
        assert names(scene, who) == ["wet"] * (face == 6)
