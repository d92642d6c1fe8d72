"""The text front end, as a screen reader meets it."""

import unicodedata

import pytest

from engine.rules.questions import Option
from engine.rules.views import Hex, HexMap, Marker, TileMap, View
from engine.testing import registry_of
from engine.ui.map_words import map_in_words
from engine.ui.settings import SettingsFile
from engine.ui.speech import in_words


def test_a_room_is_told_with_its_contents_exits_and_far_landmarks():
    rows = ["##+######", "#...#,,,#", "#...',,,#", "#########"]
    markers = [
        Marker((11, 21), "o", "", "a pillar"),
        Marker((13, 21), "o", "", "a pillar"),
        Marker((15, 21), "o", "", "a pillar"),
        Marker((17, 22), ">", "", "the way down", landmark=True),
    ]
    view = View(map=TileMap(10, 20, rows, markers, viewer=(11, 22)))
    assert map_in_words(view, [Option("go", "East: The Crypt", at=(14, 22))]) == [
        "This place measures 3 from west to east and 2 from north to south, in paces.",
        "Here:",
        "  a pillar, 2 in all, the nearest 1 pace north.",
        "Exits:",
        "  North: a door to the unknown.",
        "  East: an open way to a known place (The Crypt).",
        "Landmarks:",
        "  the way down, 6 paces east.",
    ]


def test_the_land_is_told_by_neighbours_and_by_landmarks_nearest_first():
    hexes = [
        Hex((2, 2), "", "", "Caverns"),
        Hex((3, 1), "", "", "Dust Sea", visited=True),
        Hex((6, 0), "", "", "Gate", mark="G"),
        Hex((2, 4), "", "", "Town", mark="T"),
    ]
    told = map_in_words(View(land=HexMap(hexes, (2, 2))))
    assert told[:4] == [
        "Here: Caverns.",
        "Around:",
        "  North: uncharted.",
        "  North-east: Dust Sea, visited.",
    ]
    assert told[-2:] == ["  Town, 2 hexes south.", "  Gate, 4 hexes east."]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Attack 60 → 70", "Attack 60 to 70"),
        ("3D6 × 3D6 gold", "3D6 times 3D6 gold"),
        ("Sleep ×2, 40¢", "Sleep x2, 40 coins"),
        ("► Zoë │ Make camp…", "Zoë Make camp"),
    ],
)
def test_signs_become_words_and_names_stay(written, said):
    assert in_words(written, registry_of("core").catalog.words["unit"]) == said


@pytest.mark.parametrize(
    ("campaign", "told"), [("core:first_domain", "Exits:"), ("netherworld:expedition", "Around:")]
)
def test_a_game_tells_its_map_and_prints_no_sign(midnight, campaign, told):
    typed = "help\nsheet\nz\n?1\nback\n" + "\n" * 8 + "map\nlook\nwhy\n"
    _, output, _ = midnight("play", "--text", "--quick", "--seed", 1, "--campaign", campaign, typed=typed)
    assert output.count(told) > 2
    assert {each for each in output if not each.isascii() and unicodedata.category(each)[0] == "S"} == set()


def test_text_play_follows_the_keys_repeats_and_takes_dice(midnight):
    SettingsFile().change(keys={"breath": "B"})
    _, output, _ = midnight("play", "--text", "--quick", "--seed", 1, typed="again\nB\nagain\n")
    assert all(part in output for part in ("Nothing can be repeated", "breath [B]", "the last of your light"))
    _, output, _ = midnight("play", "--text", "--quick", "--table-dice", typed="7\n6\nquit\n")
    assert all(part in output for part in ("Roll D6: Health", "A D6 cannot show '7'", "Roll 2D6", "Saved."))
