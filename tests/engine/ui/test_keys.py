"""Rebinding, repeating, keyboard layouts, and play by mouse alone."""

import re
from string import ascii_letters

import pytest
import tcod.event
from attrs import evolve
from hypothesis import given, settings, strategies
from tcod.event import KeySym, Modifier, Scancode

from engine.rules.campaign import Setup
from engine.rules.questions import BACK, Option, Question
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.testing import registry_of
from engine.ui.keys import Keymap, binding_faults, rebound
from engine.ui.repeating import Repeater
from engine.ui.settings import SettingsFile
from engine.ui.window.app import play_in_window
from engine.ui.window.display import WindowClosed
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.inputs import ENTER, ESCAPE, FULLSCREEN, ZOOM_IN, ZOOM_OUT, Key, Keyboard, Pointer
from engine.ui.window.listing import ask_text
from engine.ui.window.settings_screen import show_settings

REGISTRY = registry_of("core", "netherworld")
GAMES = list(REGISTRY.campaigns.values())
NAMES = sorted({action.id for game in GAMES for action in Keymap(game.keys).actions})


class Clicking(HeadlessSurface):
    """An input in square brackets is a click on those words, wherever they stand last."""

    def show(self, canvas):
        event = super().show(canvas)
        if not getattr(event, "name", "").startswith("["):
            return event
        words, lines = event.name[1:-1], self.text.splitlines()
        y = max(y for y, line in enumerate(lines) if words in line)
        return Pointer((lines[y].index(words), y), clicked=True)


def play(*inputs, table_dice=False, **bound):
    surface = Clicking(inputs)
    surface.settings.change(keys=bound)
    campaign = REGISTRY.campaign("core:first_domain")
    with Game.start(REGISTRY, new_save_path(), campaign, Setup(quick=True, table_dice=table_dice), 1) as game:
        play_in_window(surface, game)
        return surface.text, [row.answer for row in game.save.journal()]


def test_no_game_gives_one_key_or_one_name_to_two_actions():
    for game in GAMES:
        actions = Keymap(game.keys).actions
        assert len({each.key for each in actions}) == len({each.id for each in actions}) == len(actions)


@settings(max_examples=40)
@given(
    strategies.dictionaries(strategies.sampled_from(NAMES), strategies.sampled_from("ahjkswzQ"), max_size=6)
)
def test_whatever_is_bound_every_choice_keeps_a_key_of_its_own(bound):
    for game in GAMES:
        keymap = Keymap(game.keys, bound)
        assert all(keymap.usual(keymap.in_force(key)) == key for key in ascii_letters + " ?.<>")


def test_a_rebound_choice_shows_its_key_and_answers_to_it_alone():
    assert "Q Make camp" in play(camp="Q")[0]
    assert play("Q", camp="Q")[1] == ["camp"]
    assert play("z", camp="Q")[1] == []


def test_steps_and_commands_follow_their_keys_and_help_tells_them():
    assert "The Guard Room" in play(*"ddddd", east="d")[0]
    assert "C character" in play(character="C")[0]
    assert "Magic Resistance" in play("C", character="C")[0]
    assert "Magic Resistance" not in play("c", character="C")[0]
    assert "Magic Resistance" in play("[C character]", character="C")[0]
    assert "aswdyubn" in play("?", west="a", south="s", north="w", east="d")[0]


def test_a_key_that_is_taken_changes_hands_and_both_games_say_so():
    bound, told = rebound(GAMES, {}, "north", "w")
    assert bound == {"north": "w"}
    assert told == [
        "w was the key for Pass the lead, which now has k.",
        "w was the key for Withdraw, which now has k.",
    ]
    assert rebound(GAMES, bound, "flee", "w")[0] == {"flee": "w"}


def test_the_screen_refuses_a_digit_explains_a_clash_and_resets():
    def screen(*inputs):
        surface = Clicking(["[Keys…]", *inputs])
        with pytest.raises(WindowClosed):
            show_settings(surface, REGISTRY)
        return surface.text

    assert "3 cannot be bound" in screen("[West  ]", "3")
    assert "f was the key for Flee" in screen("[West  ]", "f")
    assert SettingsFile().current.keys == {"west": "f"}
    screen("R")
    assert re.search(r"West +a ", screen("[Attack  ]", "h"))
    screen("R")
    assert re.search(r"West +g or h ", screen("[Aim elsewhere]", "h"))
    screen("R")
    assert SettingsFile().current.keys == {}


def test_idle_bindings_are_explained():
    assert list(binding_faults(GAMES, {"atack": "q", "flee": "Q", "search": "Q"}))[:2] == [
        "There is no action 'atack' to give a key. Did you mean 'attack'?",
        "Both flee and search are given Q. It goes to flee.",
    ]


def test_space_repeats_the_last_action_but_not_a_doorway():
    assert "Space again: Catch" in play("r")[0]
    assert play("r", " ")[1] == ["breath", "breath"]
    assert len(play("1", " ")[1]) == 1


def test_a_repeat_goes_through_the_same_menu_and_passes_to_the_next_foe():
    def turn(*foes):
        options = [
            Option(f"aim:{foe}", f"Aim {foe}", brief="Aim", target=foe, navigation=True) for foe in foes
        ]
        return Question(kind="turn", prompt="", actor=1, default="", options=options, top_level=True)

    parts = Question(
        kind="part", prompt="", actor=1, default="", options=[Option("head", "Head"), Option(BACK, "")]
    )
    repeater = Repeater()
    for question, answer in [(turn(7, 8), "aim:7"), (parts, "head"), (turn(8), "aim:8"), (parts, BACK)]:
        repeater.note(question, answer)
    assert (repeater.begin(turn(8)), repeater.follow(parts), repeater.follow(parts)) == (
        "aim:8",
        "head",
        None,
    )
    repeater.begin(turn(8))
    repeater.follow(evolve(parts, options=[Option("leg", "Leg")]))
    assert repeater.label(turn(8)) == ""


def in_the_pack(**groups):
    options = [Option(thing, thing, group=group, navigation=True) for thing, group in groups.items()]
    return Question(kind="pack", prompt="", actor=1, default="", options=[*options, Option(BACK, "")])


@pytest.mark.parametrize(
    ("pack_afterwards", "hint"),
    [
        ([in_the_pack(thing="Carried")], "Act"),
        ([in_the_pack(thing="Equipped")], ""),
        ([in_the_pack()], ""),
        ([], ""),
    ],
    ids=["still there", "worn", "gone", "not seen again"],
)
def test_an_action_is_offered_again_only_while_its_thing_is_where_it_was(pack_afterwards, hint):
    options = [Option("pack", "Pack", navigation=True)]
    room = Question(kind="room", prompt="", actor=1, default="", options=options, top_level=True)
    thing = Question(kind="thing", prompt="", actor=1, default="", options=[Option("act", "Act")])
    repeater = Repeater()
    for question, answer in [(room, "pack"), (in_the_pack(thing="Carried"), "thing"), (thing, "act")]:
        repeater.note(question, answer)
    for question in pack_afterwards:
        repeater.note(question, BACK)
    assert repeater.label(room) == hint


def test_space_does_not_offer_to_put_away_what_is_put_away():
    screen, answers = play("i", ENTER, "r", ESCAPE)
    assert "remove" in answers and "Make camp" in screen and "Space again" not in screen


def pressed(scancode, sym, mod=Modifier.NONE, text=""):
    keyboard = Keyboard()
    down = tcod.event.KeyDown(scancode=scancode, sym=sym, mod=mod)
    return [*keyboard.read(down), *(keyboard.read(tcod.event.TextInput(text=text)) if text else ())]


def test_the_french_number_row_needs_no_shift():
    assert "The Guard Room" in play(*pressed(Scancode.N1, KeySym.AMPERSAND, text="&"))[0]


@pytest.mark.parametrize(
    ("scancode", "sym", "mod", "name"),
    [
        (Scancode.EQUALS, KeySym.EQUALS, Modifier.LCTRL, ZOOM_IN),
        (Scancode.RIGHTBRACKET, KeySym.PLUS, Modifier.LCTRL, ZOOM_IN),
        (Scancode.N6, KeySym.MINUS, Modifier.RCTRL, ZOOM_OUT),
        (Scancode.RETURN, KeySym.RETURN, Modifier.LALT, FULLSCREEN),
    ],
    ids=["us", "german", "french", "alt-enter"],
)
def test_the_windows_own_keys_do_nothing_else(scancode, sym, mod, name):
    assert [key.name for key in pressed(scancode, sym, mod)] == [name]


def test_the_mouse_alone_opens_the_game_menu_and_the_settings():
    assert "Zoom in" in play("[Esc menu]", "[Settings]")[0]


def test_dice_are_typed_by_mouse_numpad_or_french_number_row_and_refused_if_wrong():
    numpad = pressed(Scancode.KP_2, KeySym.KP_2, Modifier.NUM, text="2")
    french = pressed(Scancode.N3, KeySym.DBLAPOSTROPHE, text='"')
    for keys, face in [(["[4  5]"], "4"), (numpad, "2"), (french, "3")]:
        assert play(*keys, "[Enter done]", table_dice=True)[1] == [face]
    screen, answers = play(*"999", "Enter", table_dice=True)
    assert ("cannot show '999'" in screen, answers) == (True, [])


def test_words_are_typed_by_mouse_alone():
    surface = Clicking(["[A  B]", "[d  e]", "[x  y]", "[Backspace]", "[a  b]", "[Enter done]"])
    assert ask_text(surface, "Seed", "Type a number or any words, as you please.") == "Ada"


def test_the_codex_is_searched_by_mouse_alone():
    spelling = ["[a  b]", "[x  y]", "[e  f]", "[Enter done]"]
    screen, _ = play("[/ codex]", "[Type to search]", *spelling)
    assert "axe▏" in screen
    assert "Greataxe" in screen


def test_an_enter_too_many_after_the_dice_chooses_nothing():
    _, answers = play(*[Key("Enter", hammered=True)] * 30, table_dice=True)
    assert set(answers) == {""}
    assert len(answers) < 30
