"""The common kinds of question can be read whole, in the smallest window and in a large one."""

from engine.rules.questions import Option
from engine.ui.window.canvas import Box
from engine.ui.window.inputs import Pointer
from engine.ui.window.options import OptionList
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


def test_a_long_option_takes_more_lines_and_a_click_on_any_of_them_chooses_it():
    options = OptionList(
        [Option("wait", "Wait"), Option("drink", "Drink a healing potion", note="3 left of 4")], ""
    )
    with AuditingSurface() as surface:
        options.draw(canvas := surface.canvas(), Box(1, 0, 18, 9))
    assert str(canvas).splitlines()[:4] == ["›a Wait", "b Drink a healing", "potion", "3 left of 4"]
    assert [options.respond(canvas, Pointer((5, y), clicked=True)).id for y in (1, 2, 3)] == ["drink"] * 3
