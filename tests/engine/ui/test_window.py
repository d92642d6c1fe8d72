"""The screens, driven without a window."""

import pytest
import tcod.event
from attrs import evolve
from tcod.event import KeySym, Modifier, Scancode

from engine.dice.sources import SeededDice
from engine.rules.campaign import Setup
from engine.rules.questions import Option, Question
from engine.rules.views import Card, HexMap, Meter, Sheet, Tone, View
from engine.runs.game import Game
from engine.runs.home import new_save_path, unfinished_runs
from engine.runs.log import Message
from engine.testing import registry_of
from engine.ui.lessons import hints_seen_path
from engine.ui.window.app import play_in_window, title_screen
from engine.ui.window.box import Box
from engine.ui.window.display import WindowClosed
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.inputs import Key, Keyboard, Pointer
from engine.ui.window.log_panel import draw_log
from engine.ui.window.player import WindowPlayer
from engine.ui.window.prompts import Dialog
from engine.ui.window.stage import Stage

REGISTRY = registry_of("core", "netherworld")
GRIDS = [(100, 30), (120, 36), (200, 60)]


def play(*inputs, campaign="core:first_domain", seed=1, surface=None, players=1):
    """As a new player, so that each play meets the same hints."""
    hints_seen_path().unlink(missing_ok=True)
    surface = surface or HeadlessSurface(inputs)
    setup = Setup(quick=True, players=players)
    with Game.start(REGISTRY, new_save_path(), REGISTRY.campaign(campaign), setup, seed) as game:
        play_in_window(surface, game)
    return surface.text


def cell_of(screen, text):
    return next((line.index(text), y) for y, line in enumerate(screen.splitlines()) if text in line)


@pytest.mark.parametrize(
    "steps", [["Right"] * 5, ["l"] * 5, ["1"], ["Enter"]], ids=["arrows", "vi", "key", "enter"]
)
def test_every_way_of_taking_a_doorway_leads_to_the_next_room(steps):
    assert "Domain 1: The Guard Room" in play(*steps)


def test_a_click_on_the_floor_walks_and_one_on_a_doorway_takes_it():
    x, y = cell_of(play(), "@@")
    assert cell_of(play(Pointer((x + 4, y), clicked=True)), "@@") == (x + 4, y)
    assert "Domain 1: The Guard Room" in play(Pointer((x + 9, y), clicked=True))


def test_a_click_on_an_option_chooses_it():
    assert "Camp Check" in play(Pointer(cell_of(play(), "Make camp"), clicked=True))


def test_steps_inside_a_room_cost_nothing_and_walls_stop_them():
    assert "10 rooms" in play(*["Left"] * 9, *["Up"] * 9)


@pytest.mark.parametrize(
    ("key", "shown"),
    [
        ("?", "hjklyubn"),
        ("c", "Magic Resistance"),
        ("m", "Fall D6"),
        ("x", "go there"),
        ("i", "Torch"),
        ("Esc", "Save and quit"),
    ],
)
def test_each_screen_opens_by_its_key_and_closes_with_escape(key, shown):
    assert shown in play(key)
    assert play(key, "Esc") == play()


def test_both_games_fight_on_the_same_screen_and_one_key_plays_a_round():
    assert all(
        part in play("a", campaign="netherworld:skirmish") for part in ("Round 1", "a All attack", "%")
    )
    assert "Round 1" not in play("a", "a", campaign="netherworld:skirmish")


def test_a_held_key_does_not_answer_a_new_kind_of_question():
    assert "You make camp" not in play("z", Key("r", held=True))
    assert "You make camp" in play("z", "r", "m")


def test_the_title_screen_starts_a_run_and_continues_it():
    title_screen(HeadlessSurface(["n", "m", *"Zoë", "Enter", "Esc", "q", "1"]), REGISTRY)
    surface = HeadlessSurface(["c"])
    title_screen(surface, REGISTRY)
    assert "Zoë, level 1" in surface.text
    assert "The Guard Room" in surface.text


def test_the_title_screen_names_a_broken_save_and_leaves_it(midnight_home):
    path = midnight_home / "saves" / "broken.save"
    path.parent.mkdir(parents=True)
    path.write_text("not a save, but long enough to be read as one" * 9)
    surface = HeadlessSurface()
    title_screen(surface, REGISTRY)
    assert "broken.save" in "".join(line.strip() for line in surface.text.splitlines())
    assert path.read_text().startswith("not a save")


def test_an_ending_has_its_screen_and_the_run_cannot_be_continued():
    screen = play(*["Enter"] * 300, "c", "Esc", campaign="netherworld:skirmish")
    assert "V I C T O R Y" in screen or "D E A T H" in screen
    assert unfinished_runs() == ([], [])


class Monkey(HeadlessSurface):
    """Presses and clicks at random, resizing as it goes."""

    KEYS = ("Enter",) * 12 + ("Esc", "Tab", "Up", "Down", "Left", "Right", *"1234abcdefgimorstvwxyzAN?.>")

    def __init__(self, seed):
        super().__init__()
        self.dice = SeededDice(seed, "monkey")

    def show(self, canvas):
        self.screens = [canvas]
        if self.dice.position > 700:
            raise WindowClosed
        self.grid = self.dice.pick(GRIDS[:2] * 5 + GRIDS)
        if self.dice.die(5) == 1:
            return Pointer((self.dice.die(100) - 1, self.dice.die(30) - 1), clicked=self.dice.die(2) == 1)
        return Key(self.dice.pick(self.KEYS))


@pytest.mark.parametrize(
    ("campaign", "players"), [("core:first_domain", 1), ("core:necropolis", 3), ("netherworld:skirmish", 1)]
)
def test_any_input_at_any_size_leaves_a_whole_screen(campaign, players):
    assert play(campaign=campaign, players=players, surface=Monkey(1)).strip()


def key_down(symbol):
    return tcod.event.KeyDown(scancode=Scancode.UNKNOWN, sym=symbol, mod=Modifier.NUM)


def test_a_numpad_key_under_numlock_acts_once_and_a_character_comes_from_the_layout():
    keyboard = Keyboard()
    events = [
        key_down(KeySym.KP_6),
        tcod.event.TextInput(text="6"),
        key_down(KeySym.UNKNOWN),
        tcod.event.TextInput(text="?"),
    ]
    assert [key.name for event in events for key in keyboard.read(event)] == ["Right", "?"]


def test_the_same_key_pressed_again_at_once_is_hammered():
    keyboard = Keyboard(clock=iter([10, 10.2, 11, 11.1]).__next__)
    events = [*[key_down(KeySym.RETURN)] * 3, key_down(KeySym.TAB)]
    assert [key.hammered for event in events for key in keyboard.read(event)] == [False, True, False, False]


def answers(questions, *inputs):
    """Put questions of the test's own to the window."""
    setup = Setup(quick=True)
    with Game.start(REGISTRY, new_save_path(), REGISTRY.campaign(None), setup, 1) as game:
        player = WindowPlayer(HeadlessSurface(inputs), game)
        return [player.answer(question) for question in questions]


def menu(*names, view=View):
    options = [Option(name, name) for name in names]
    return Question(
        kind="menu", prompt="", actor=0, default=names[0], options=options, sheet=Sheet(), view=view
    )


def test_a_menu_that_loses_an_option_keeps_its_other_keys():
    menus = [menu("helmet", "torch", "cudgel"), menu("torch", "cudgel")]
    assert answers(menus, "a", "a", "c") == ["helmet", "cudgel"]


def test_a_menu_with_new_options_gets_new_keys():
    assert answers([menu("helmet", "torch"), menu("torch", "rope")], "a", "a") == ["helmet", "torch"]


def test_a_step_too_many_does_not_answer_the_question_that_it_led_to():
    walk = evolve(menu("door", view=lambda: View(description="A hall.")), sheet=None, top_level=True)
    lair = evolve(menu("stay"), options=[Option("enter", "Enter", "y"), Option("stay", "Stay out", "n")])
    assert answers([walk, lair], "Enter", Key("y", hammered=True), "n") == ["door", "stay"]


def test_a_key_that_is_pressed_afresh_may_then_be_held():
    held = [Key("Down", held=True)] * 2
    assert answers([menu(*"abcde")], *held, "Down", *held, "Enter") == ["d"]


def test_a_name_typed_fast_keeps_its_double_letters_even_where_a_fight_has_just_ended():
    fight = menu("attack", view=lambda: View(cards=[Card(1, Meter("Rat", 1, 1))]))
    name = Question(kind="name", prompt="", actor=0, default="Ada", options=[], input="text", view=View)
    assert answers([fight, name], "a", *"Mat", Key("t", hammered=True), "Enter") == ["attack", "Matt"]


def test_a_hammered_key_goes_on_fighting_but_stops_when_the_fight_does():
    fight = menu("attack", view=lambda: View(cards=[Card(1, Meter("Rat", 1, 1))]))
    blow = Key("a", hammered=True)
    chosen = answers([fight, fight, menu("health", "sanity")], "a", blow, blow, "b")
    assert chosen == ["attack", "attack", "sanity"]


def test_a_hammered_key_never_answers_a_fateful_question():
    offer = menu("decline", "accept")
    offer.fateful = True
    assert answers([offer], Key("Enter", hammered=True), "b") == ["accept"]


def test_news_too_long_for_the_log_keeps_its_beginning_and_its_end():
    surface = HeadlessSurface(["a"])
    canvas = surface.canvas()
    draw_log(canvas, Box(0, 0, 40, 5), [Message(f"line {number}") for number in range(9)], first_new=1)
    surface.show(canvas)
    shown = [line.strip() for line in surface.text.splitlines()[:5]]
    assert shown == ["line 1", "line 2", "… 4 more lines: m", "line 7", "line 8"]


def test_minor_rolls_that_nothing_came_of_take_no_line_of_the_log():
    surface, idle = HeadlessSurface(["a"]), Message("", dice="Wanderers D6: 4")
    canvas = surface.canvas()
    log = [Message("one"), idle, Message("", dice="Luck 9", main_dice="Luck 9"), Message("two"), idle]
    draw_log(canvas, Box(0, 0, 40, 3), log, first_new=3)
    surface.show(canvas)
    assert [line.strip() for line in surface.text.splitlines()[:3]] == ["one", "Luck 9", "two"]


def test_a_crowded_status_panel_still_names_each_survivor():
    def status(grid):
        screen = play(players=3, surface=HeadlessSurface(grid=grid))
        inside = [line.split("│")[1] for line in screen.splitlines() if line.startswith("│")]
        return [line.split() for line in inside if line.strip()]

    assert status(GRIDS[0]) == status(GRIDS[-1])


def test_news_too_long_for_the_log_keeps_its_loot_and_its_wounds():
    surface, tones = HeadlessSurface(["a"]), {3: Tone.LOOT, 5: Tone.BAD}
    canvas = surface.canvas()
    news = [Message(f"line {number}", tones.get(number, Tone.PLAIN)) for number in range(9)]
    draw_log(canvas, Box(0, 0, 40, 6), news, first_new=0)
    surface.show(canvas)
    shown = [line.strip() for line in surface.text.splitlines()[2:6]]
    assert shown == ["… 4 more lines: m", "line 3", "line 5", "line 8"]


def test_news_too_long_for_the_log_shows_no_piece_of_a_message():
    surface = HeadlessSurface(["a"])
    canvas = surface.canvas()
    news = [
        Message("one"),
        Message("two"),
        Message("word " * 20, Tone.BAD),
        Message("short"),
        Message("last"),
    ]
    draw_log(canvas, Box(0, 0, 40, 5), news, first_new=0)
    surface.show(canvas)
    assert [line.strip() for line in surface.text.splitlines()[2:5]] == ["… 3 more lines: m", "short", "last"]


def test_a_dialogue_of_more_than_ten_choices_has_a_key_for_each():
    question = menu(*(f"skill {number}" for number in range(12)))
    assert Dialog(question, Stage()).options.keys[-3:] == ["0", "a", "b"]


def shopping(*inputs):
    """The last screen of a menu that has the keys c and m, after more news than the log can hold."""
    surface, setup = HeadlessSurface(inputs), Setup("Ada", quick=True)
    with Game.start(REGISTRY, new_save_path(), REGISTRY.campaign(None), setup, 1) as game:
        play_in_window(HeadlessSurface(), game)
        player, view = WindowPlayer(surface, game), game.run.view()
        game.log.messages += [Message(f"line {number}") for number in range(20)]
        with pytest.raises(WindowClosed):
            player.answer(menu(*(f"Ware {number}" for number in range(15)), view=lambda: view))
    return surface.text


@pytest.mark.parametrize(
    ("clicked", "opens"), [("Ada, level 1", "Magic Resistance"), ("more lines", "Messages")]
)
def test_a_click_on_the_status_or_the_log_does_not_choose_the_option_with_its_letter(clicked, opens):
    assert opens in shopping(Pointer(cell_of(shopping(), clicked), clicked=True))


def test_the_log_does_not_offer_a_key_that_a_menu_has_taken():
    assert "m Ware" in (screen := shopping())
    assert "more lines: m" not in screen


@pytest.mark.parametrize(("lines", "left"), [(1, 20), (2, 16)])
def test_a_description_with_no_room_for_any_of_its_words_gives_its_panel_up(lines, left):
    stage = Stage()
    stage.set_view(View(land=HexMap([], (0, 0)), description="Dust. " * 30))
    rest = stage.draw_side(HeadlessSurface().canvas(), Box(0, 0, 40, 20), reserve=18 - lines)
    assert rest.height == left
