"""The palettes, measured: contrast by WCAG 2, and colour blindness by the model of Machado et al. (2009)."""

from itertools import combinations

import numpy as np
import pytest
import tcod.console

from engine.rules.campaign import Setup
from engine.rules.views import Tone
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.testing import registry_of
from engine.ui.settings import Palette
from engine.ui.window.app import play_in_window
from engine.ui.window.font import RISING, WIDE_BASE, character_of, tall
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.hexview import _colours
from engine.ui.window.palette import BACKGROUND, HIGHLIGHT, KEY, PANEL, TONES, mix
from engine.ui.window.patterns import FLAGSTONE, GRIT
from engine.ui.window.recolouring import contrast, recoloured

EYES = {
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "plain sight": np.eye(3),
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
MEANINGS = [tone for tone in Tone if tone is not Tone.TITLE]


def shown(ink, palette, ground=PANEL):
    console = tcod.console.Console(1, 1)
    console.rgb[0, 0] = ord("a"), ink, ground
    changed = recoloured(console, palette)
    return changed.fg[0, 0].astype(float), changed.bg[0, 0].astype(float)


def lab(colour, eyes):
    linear = np.where(colour <= 10.31, colour / 255 / 12.92, ((colour / 255 + 0.055) / 1.055) ** 2.4)
    x, y, z = np.cbrt(TO_XYZ @ (EYES[eyes] @ linear).clip(0, 1) / TO_XYZ.sum(axis=1))
    return np.array([116 * y, 500 * (x - y), 200 * (y - z)])


def difference(one, other, palette, eyes):
    """CIE76, in which about 2 can just be seen."""
    return np.linalg.norm(lab(shown(one, palette)[0], eyes) - lab(shown(other, palette)[0], eyes))


def test_contrast_is_that_of_the_standard():
    assert contrast(np.array([0.0, 0, 0]), np.array([255.0, 255, 255])) == pytest.approx(21)
    assert contrast(np.array([118.0, 118, 118]), np.array([255.0, 255, 255])) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(
    ("palette", "least"), [(Palette.STANDARD, 4.5), (Palette.COLOUR_BLIND, 4.5), (Palette.HIGH_CONTRAST, 7)]
)
def test_every_tone_stands_out_from_its_ground(palette, least):
    for tone, colour in TONES.items():
        assert min(contrast(*shown(colour, palette, ground)) for ground in (BACKGROUND, PANEL)) >= least, tone
        assert contrast(*shown(colour, palette, HIGHLIGHT)) >= least * 0.8, tone


@pytest.mark.parametrize("eyes", EYES)
def test_tones_stay_apart_for_the_colour_blind(eyes):
    apart = {
        (one, other): difference(TONES[one], TONES[other], Palette.COLOUR_BLIND, eyes)
        for one, other in combinations(MEANINGS, 2)
    }
    assert {pair: gap for pair, gap in apart.items() if gap < 18} == {}


@pytest.mark.parametrize("eyes", ["deuteranopia", "protanopia"])
@pytest.mark.parametrize(
    ("green", "red"),
    [
        [mix(PANEL, TONES[tone], 0.45) for tone in (Tone.GOOD, Tone.BAD)],
        [(96, 144, 72), (176, 112, 64)],
    ],
    ids=["meters", "a pack's own colours"],
)
def test_greens_and_reds_that_looked_alike_come_apart(green, red, eyes):
    assert (
        difference(green, red, Palette.STANDARD, eyes)
        < 20
        < 30
        < difference(green, red, Palette.COLOUR_BLIND, eyes)
    )


@pytest.mark.parametrize("campaign", ["core:first_domain", "netherworld:expedition"])
def test_in_high_contrast_nothing_on_the_screen_or_its_map_is_faint(campaign):
    registry, surface = registry_of("core", "netherworld"), HeadlessSurface(["Enter"] * 4)
    with Game.start(registry, new_save_path(), registry.campaign(campaign), Setup(quick=True), 1) as game:
        play_in_window(surface, game)
    for canvas in surface.screens:
        console = recoloured(canvas.console, Palette.HIGH_CONTRAST)
        ratios = contrast(console.fg.astype(float), console.bg.astype(float))
        is_read = np.vectorize(lambda code: character_of(code) not in f" ▀◢◥{FLAGSTONE}{GRIT}")(console.ch)
        assert ratios[is_read].min() >= 4.5
        assert ratios[is_read & (console.ch < WIDE_BASE)].min() >= 7


@pytest.mark.parametrize(
    "ground", [*(mix(PANEL, colour, 0.45) for colour in TONES.values()), (112, 98, 44), (68, 116, 92)]
)
def test_in_high_contrast_letters_leave_no_patches_on_a_bar_or_a_hex(ground):
    console = tcod.console.Console(4, 1)
    console.rgb[0] = [
        (ord(" "), KEY, ground),
        (ord("6"), KEY, ground),
        (ord("a"), TONES[Tone.BAD], ground),
        (ord("a"), TONES[Tone.PLAIN], ground),
    ]
    assert len(np.unique(recoloured(console, Palette.HIGH_CONTRAST).bg[0], axis=0)) == 1


def test_in_high_contrast_the_face_and_the_corners_of_a_hex_are_one_colour():
    console, ground = tcod.console.Console(2, 1), (109, 94, 43)
    console.rgb[0] = [(tall("V"), KEY, ground), (ord(RISING), ground, ground)]
    changed = recoloured(console, Palette.HIGH_CONTRAST)
    assert changed.bg[0, 0].tolist() == changed.bg[0, 1].tolist() == changed.fg[0, 1].tolist()


def test_in_high_contrast_faint_inks_of_nearly_one_shade_stay_alike():
    ratios = [contrast(*shown((70, 70, blue), Palette.HIGH_CONTRAST)) for blue in range(70, 100, 2)]
    assert 7 <= min(ratios) <= max(ratios) < 7.6


def test_a_frame_is_recoloured_the_same_whatever_came_before_it():
    registry, surface = registry_of("netherworld"), HeadlessSurface(["Enter", "Escape", "Escape", "Enter"])
    campaign = registry.campaign("netherworld:expedition")
    with Game.start(registry, new_save_path(), campaign, Setup(quick=True), 1) as game:
        play_in_window(surface, game)
    in_turn = [recoloured(each.console, Palette.HIGH_CONTRAST, each.backdrop) for each in surface.screens]
    for canvas, after_another in zip(surface.screens, in_turn, strict=True):
        shown(PANEL, Palette.COLOUR_BLIND)
        afresh = recoloured(canvas.console, Palette.HIGH_CONTRAST, canvas.backdrop)
        assert (afresh.rgb == after_another.rgb).all()


def test_no_hex_has_the_colour_of_a_panel_which_high_contrast_turns_black():
    ground, _ = _colours({}, (0, 0), set(), (-20, -20), (20, 20))
    assert not (ground == PANEL).all(axis=-1).any()
