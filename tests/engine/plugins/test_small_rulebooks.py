"""What the engine gives a rulebook that supplies little, and what it says of one that supplies too little."""

from itertools import product

import pytest

from engine.api import (
    Appearance,
    Campaign,
    Dice,
    Line,
    Meter,
    Ruleset,
    Section,
    Sheet,
    Tone,
    View,
    card_of,
    condition_rows,
    inflict,
    start_track,
    step_track,
    track_rows,
)

GAME = """
from engine.api import *

class Idle(System):
    def due(self, run):
        return True

class Rules(Ruleset):
    def frist_side(self, run, fight): ...

class Game(Campaign):
    id, name, rules = "game:game", "Game", Rules()
    {}

@hookimpl
def register_campaigns(registrar):
    registrar.campaign(Game())
"""


@pytest.mark.parametrize(
    ("line", "faults"),
    [
        (
            "",
            ["Game lists no `systems`", "Rules has `frist_side`, which the engine never calls. Did you mean"],
        ),
        ("systems = [Idle]", ["Idle has no `work`"]),
        ('stage_name = "level"', ["Game has no `jump`"]),
        (
            'foe_kind = "tabel"',
            ["Game has no `enter_arena`", "Rules has no `act`", "no `spawn_foes`", "Did you mean 'table'?"],
        ),
    ],
)
def test_pack_check_names_what_a_campaign_lacks(midnight, write_pack, line, faults):
    status, _, told = midnight("pack", "check", write_pack("game", code=GAME.format(line)))
    assert status == 1
    assert [fault for fault in faults if fault not in told] == []


def test_a_method_that_is_missed_in_play_is_named(midnight, write_pack):
    folder = write_pack("game", code=GAME.format("systems = [Idle]"))
    _, _, told = midnight("play", "--json", "--pack", folder)
    assert "Idle has no `work`" in told


@pytest.mark.parametrize(
    ("line", "fault"), [("rules = Rules", "instances, not classes"), ("del name", "Game has no `name`")]
)
def test_a_campaign_that_could_not_be_listed_is_refused(midnight, write_pack, line, fault):
    assert fault in midnight("pack", "check", write_pack("game", code=GAME.format(line)))[2]


@pytest.mark.parametrize("text", ["3", "D4", "2D6", "3D6-2", "D4+D10+1"])
def test_the_chance_of_a_total_is_that_of_counting_every_throw(text):
    dice = Dice.parse(text)
    totals = [sum(faces) + dice.plus for faces in product(*(range(1, size + 1) for size in dice.sides))]
    for need in range(-1, 20):
        assert dice.chance_of(need) == sum(total >= need for total in totals) / len(totals)


def test_rows_and_cards_tell_what_the_systems_know(scene):
    scene.define(
        '[condition.wet]\nname = "Wet"\nmodifiers = [{ gives = "ward", against = "wet" }]\n'
        '[condition.noted]\nname = "Noted"\nhidden = true'
    )
    eel = scene.spawn(Appearance("Eel"))
    inflict(scene.run, eel, "test:noted")
    inflict(scene.run, eel, "test:wet")
    start_track(scene.run, "doom", "Doom", 8)
    step_track(scene.run, "doom")
    [wet], [doom] = condition_rows(scene.run, eel), track_rows(scene.run)
    assert (wet.text, wet.why()) == ("Wet", "Proof against Wet.")
    assert (doom.label, doom.steps, doom.current) == ("Doom", ["D8", "D6", "D4"], "D6")
    card = card_of(scene.run, eel, Meter("Life", 1, 2))
    assert (card.life.label, card.lines[0], card.details) == ("Eel", wet, [Line("Proof against Wet.")])


def test_the_plainest_sheet_comes_from_what_the_campaign_has(make_scene):
    class Game(Campaign):
        id, name, text, rules = "test:game", "Game", "Get out.", Ruleset()

        def view(self, run):
            return View(
                status=Sheet("Wat", [Section("", [Line("Wet", why=lambda: "It rains."), Line("Cold")])])
            )

    run = make_scene(Game()).run
    rows = [Line("Wet"), Line("It rains.", tone=Tone.DIM), Line("Cold")]
    assert run.campaign.sheet(run) == Sheet("Wat", [Section("", rows)])
