"""Light, stone and effects, drawn from views that are made by hand."""

import numpy as np
import pytest
from attrs import evolve

from engine.maps.areas import Shape
from engine.rules.drawing import draw_areas
from engine.rules.events import Cast, Damaged, Died, TrackStepped
from engine.rules.views import Light, Marker, Masonry, Section, Sheet, Steps, Stone, Tone, View
from engine.ui.window.effects import FRAME_SECONDS, Effects
from engine.ui.window.font import character_of, wide
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.inputs import Key, Pointer
from engine.ui.window.layout import Layout
from engine.ui.window.stage import Stage

HERO, RAT = 1, 2
ROOM, BEHIND = Shape(0, 0, ("." * 9,) * 5), Shape(0, 6, ("." * 9,) * 3)
GREY = Stone("#808080", "#808080", "#808080")
THE_RAT = Marker((6, 2), "r", "#c0a080", "a rat", RAT, blocks=True)
STATUS = Sheet("", [Section("", [Steps("Tension", ["D8", "D6"], "D6")])])
BITE = Damaged("", target=RAT, amount=3)


def view_of(*markers, stone=GREY, **more):
    tiles = draw_areas(ROOM, [BEHIND], [], markers, viewer=(1, 2), stone=stone, leader=HERO, **more)
    return View(status=STATUS, map=tiles)


def drawn(stage):
    canvas = HeadlessSurface().canvas()
    stage.draw(canvas, Layout.of(canvas.whole))
    return canvas


def cell_at(view, at):
    stage = Stage()
    stage.set_view(view)
    console = drawn(stage).console
    x, y = stage.map.cell_of(at)
    return console.rgb[y, x]


def ground_at(view, at):
    return cell_at(view, at)["bg"].astype(int)


def test_a_flame_dims_and_reddens_as_it_burns_down():
    grounds = [ground_at(view_of(light=Light(fuel=fuel)), (2, 2)) for fuel in (1, 0.5, 0)]
    brightness, redness = [sum(each) for each in grounds], [red / green for red, green, _ in grounds]
    assert brightness[0] > brightness[1] > brightness[2]
    assert redness[0] < redness[1] < redness[2]


def test_a_remembered_room_is_cold_even_with_a_fire_in_it():
    red, _, blue = ground_at(view_of(Marker((4, 7), "Ψ", "#ffc050", "a fire", glow="#ff6000")), (3, 7))
    assert blue > red


def test_a_glow_casts_its_own_colour_but_not_through_a_wall():
    moss = Marker((7, 4), '"', "#80ff80", "moss", glow="#00ff00")
    red, green, _ = ground_at(view_of(moss), (7, 3)) - ground_at(view_of(), (7, 3))
    assert green > 40 > red
    assert (ground_at(view_of(moss), (7, 6)) == ground_at(view_of(), (7, 6))).all()


def test_a_fire_behind_a_pillar_still_lights_its_corner():
    pillar = Marker((2, 2), "●", "#808080", "a pillar", blocks=True, opaque=True)
    fire = Marker((8, 2), "Ψ", "#ffc050", "a fire", glow="#ff6000")
    assert ground_at(view_of(pillar, fire), (7, 2))[0] > ground_at(view_of(pillar), (7, 2))[0] * 1.5


def test_a_foe_keeps_its_colour_in_the_dark():
    assert cell_at(view_of(THE_RAT, light=Light(1)), THE_RAT.at)["fg"].tolist() == [0xC0, 0xA0, 0x80]


def test_each_kind_of_masonry_has_walls_of_its_own():
    walls = {int(cell_at(view_of(stone=evolve(GREY, masonry=each)), (-1, 2))["ch"]) for each in Masonry}
    assert len(walls) == len(Masonry)


class Film(HeadlessSurface):
    """Keeps each frame, and presses a key during one of them."""

    def __init__(self, *during):
        super().__init__(["z"])
        self.frames, self.during = [], list(during)

    def show_for(self, canvas, seconds):
        self.frames.append(canvas.console.rgb.copy())
        return self.during.pop(0) if self.during else None

    def shows(self, text):
        return any(text in "".join(map(character_of, frame["ch"].ravel().tolist())) for frame in self.frames)


def staged(*events, after=None):
    stage = Stage()
    effects = Effects(stage.map)
    stage.set_view(view_of(THE_RAT))
    for event in events:
        effects.observe(event)
    stage.set_view(after or view_of(THE_RAT))
    effects.begin()
    return effects, drawn(stage)


@pytest.mark.parametrize(
    ("event", "after", "shown"),
    [
        (BITE, None, "-3"),
        (evolve(BITE, target=HERO, amount=12), None, "-12"),
        (evolve(BITE, critical=True), None, "-3!"),
        (Cast("", caster=HERO, targets=(RAT,)), None, "☼"),
        (Died("", who=RAT), view_of(), "☠"),
        (TrackStepped("", Tone.WARNING, track="Tension"), None, "│  Tension"),
    ],
)
def test_an_event_has_its_effect_which_leaves_no_trace(event, after, shown):
    film, (effects, canvas) = Film(), staged(event, after=after)
    before = canvas.console.rgb.copy()
    assert effects.show(film, canvas) == Key("z")
    assert film.shows(shown)
    assert np.array_equal(canvas.console.rgb, before)


def test_a_number_hides_nobody():
    above = evolve(THE_RAT, at=(6, 1), glyph="Q", entity=3)
    film, (effects, canvas) = Film(), staged(BITE, after=view_of(THE_RAT, above))
    effects.show(film, canvas)
    assert film.shows("-3")
    assert all(wide("Q") in frame["ch"] for frame in film.frames)


def test_a_key_ends_the_effects_and_is_acted_on():
    film, (effects, canvas) = Film(None, Key("a")), staged(BITE)
    assert [effects.show(film, canvas) for _ in range(2)] == [Key("a"), Key("z")]
    assert len(film.frames) == 2


def test_effects_go_on_when_the_pointer_only_moves():
    film, (effects, canvas) = Film(Pointer((1, 1))), staged(BITE)
    assert [effects.show(film, canvas) for _ in range(2)] == [Pointer((1, 1)), Key("z")]
    assert len(film.frames) > 2


def test_any_number_of_effects_is_soon_over():
    film, (effects, canvas) = Film(), staged(*[BITE] * 200)
    effects.show(film, canvas)
    assert 0 < len(film.frames) * FRAME_SECONDS < 1.2


def test_effects_keep_off_whatever_covers_the_map():
    film, (effects, canvas) = (
        Film(),
        staged(evolve(BITE, critical=True), Cast("", caster=HERO, targets=(RAT,))),
    )
    canvas.panel(canvas.whole)
    effects.show(film, canvas)
    assert all(np.array_equal(frame, canvas.console.rgb) for frame in film.frames)
