"""The common kinds of question can be read whole, in the smallest window and in a large one."""

import pytest

from engine.rules.questions import Option
from engine.rules.views import Card, Meter
from engine.ui.window.box import Box
from engine.ui.window.inputs import Pointer
from engine.ui.window.options import OptionList
from engine.ui.window.panels import card_rows
from engine.ui.wording import row_text
from tests.screens.audit import AuditingSurface
from tests.screens.sweep import sweep

COMMON = {
    "core": "ability aim allotment camp combat_action dice explore first_weapon inventory item level_up lock "
    "mastery name objective reaction surprise",
    "netherworld": "chart class combat_action dice dungeon gear_owner hex marching_order muster muster_hero "
    "name party_use skill xp_roll",
}


def test_what_bots_are_asked_can_be_read():
    with AuditingSurface() as surface:
        met = sweep(surface, range(30), decisions=40)
    assert not surface.faults, surface.report()
    assert {(pack, kind) for pack, kinds in COMMON.items() for kind in kinds.split()} - set(met) == set()


@pytest.mark.parametrize(("target", "first"), [(1, 1), (7, 4), (12, 9)])
def test_of_too_many_foes_the_target_stays_in_sight_and_the_rest_are_counted(target, first):
    cards = [Card(number, Meter(f"Rat {number}", 1, 1)) for number in range(1, 13)]
    *shown, (_, more) = card_rows(cards, target, width=35, height=5)
    assert ([who for who, _ in shown], more.text) == (list(range(first, first + 4)), "… 8 more")


def test_a_name_too_long_for_its_bar_stands_whole_above_it():
    rows = card_rows([Card(1, Meter("Sloåtsh-Morkath-Thakkua Thoggua", 10, 10))], 1, width=35, height=5)
    assert [row_text(row).strip() for _, row in rows] == ["► Sloåtsh-Morkath-Thakkua Thoggua", "10/10"]


def test_a_long_option_takes_more_lines_and_a_click_on_any_of_them_chooses_it():
    options = OptionList(
        [Option("wait", "Wait"), Option("drink", "Drink a healing potion", note="3 left of 4")], ""
    )
    with AuditingSurface() as surface:
        options.draw(canvas := surface.canvas(), Box(1, 0, 18, 9))
    assert str(canvas).splitlines()[:4] == ["›a Wait", "b Drink a healing", "potion", "3 left of 4"]
    assert [options.respond(canvas, Pointer((5, y), clicked=True)).id for y in (1, 2, 3)] == ["drink"] * 3
