from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.dice.expression import Dice, Span
from engine.dice.sources import ScriptedDice, SeededDice
from engine.dice.usage import larger, smaller

quick = settings(max_examples=200)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("D6", Dice((6,))),
        ("d6", Dice((6,))),
        (" 2d12 + 4 ", Dice((12, 12), 4)),
        ("D4–1", Dice((4,), -1)),
        ("D6+D4", Dice((6, 4))),
        (-10, Dice(plus=-10)),
    ],
)
def test_dice_are_read_as_people_type_them(text, dice):
    assert Dice.parse(text) == dice


@pytest.mark.parametrize(
    "text", ["", "D", "D0", "0D6", "2D6+", "D6 D6", "1 2", "D6-D4", "six", 2.5, True, "٣D٦"]
)
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match=r"dice|die"):
        Dice.parse(text)


@pytest.mark.parametrize("text", ["1001D6", "D1001", "999999999D6", "600D6+600D6", "1+" * 200 + "1"])
def test_dice_past_the_limit_are_refused_by_name(text):
    with pytest.raises(ValueError, match="limit"):
        Dice.parse(text)


@pytest.mark.parametrize(
    ("text", "span"),
    [("01–05", Span(1, 5)), ("1 - 5", Span(1, 5)), (7, Span(7, 7)), ("91-00", Span(91, 100))],
)
def test_ranges_are_read_as_books_print_them(text, span):
    assert Span.parse(text) == span


@quick
@given(st.lists(st.sampled_from((4, 6, 8, 100)), max_size=5), st.integers(-99, 99))
def test_dice_survive_being_written_out(sides, plus):
    dice = Dice(tuple(sorted(sides)), plus)
    assert Dice.parse(str(dice)) == dice


@quick
@given(st.text("0123456789dD+-– x", max_size=12))
def test_the_parsers_give_a_value_or_a_value_error(text):
    for parser in (Dice, Span):
        try:
            value = parser.parse(text)
        except ValueError:
            continue
        assert str(parser.parse(str(value))) == str(value)


@quick
@given(st.text(max_size=300) | st.integers() | st.floats() | st.booleans() | st.lists(st.integers()))
def test_the_parsers_raise_nothing_else_whatever_they_are_given(value):
    for parser in (Dice, Span):
        with suppress(ValueError):
            assert isinstance(parser.parse(value), parser)


@quick
@given(st.integers(1, 99), st.integers(0, 50), st.sampled_from(["-", "–", " — ", "−"]), st.integers(1, 2))
def test_a_range_reads_the_same_with_any_dash_or_padding(low, more, dash, digits):
    assert Span.parse(f" {low:0{digits}}{dash}{low + more:0{digits}} ") == Span(low, low + more)


def test_a_seeded_die_is_fair():
    dice = SeededDice(1, "rules")
    faces = [dice.die(6) for _ in range(6000)]
    assert all(880 < faces.count(face) < 1120 for face in range(1, 7))


def test_a_stream_resumes_from_its_position_alone():
    first, second = SeededDice(2**64 - 1, "rules"), SeededDice(2**64 - 1, "rules")
    faces = [first.die(100) for _ in range(10)]
    second.position = 5
    assert [second.die(100) for _ in range(5)] == faces[5:]


def test_streams_of_one_seed_differ():
    rules, maps = SeededDice(1, "rules"), SeededDice(1, "maps")
    assert [rules.die(100) for _ in range(5)] != [maps.die(100) for _ in range(5)]


def test_scripted_dice_fail_on_the_wrong_die_and_on_an_impossible_face():
    dice = ScriptedDice()
    dice.script(d6=[3])
    with pytest.raises(AssertionError, match=r"D8 was rolled.*'d6': \[3\]"):
        dice.die(8)
    with pytest.raises(AssertionError, match="cannot show 7"):
        dice.script(d6=[7])


def test_the_usage_chain():
    assert [smaller(sides) for sides in (20, 12, 10, 8, 6, 4)] == [12, 10, 8, 6, 4, None]
    assert [larger(sides) for sides in (4, 10, 20)] == [6, 12, 20]
