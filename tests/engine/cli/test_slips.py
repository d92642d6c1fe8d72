"""What a newcomer to modding is likely to get wrong, and what they are then told."""

import json

import pytest
from attrs import evolve

from engine.content.export import entry_as_toml
from engine.testing import registry_of

ON_CORE = 'requires = ["core"]'
MOTH = """
[creature.moth]
inherits = "core:flesh_eater"
name = "Moth"
health = 99
"""
GAME = """
from attrs import define, field
from engine.api import *

@define
class Rope:
    knots: list[int] = field(factory=list)

class Climb(System):
    def due(self, run):
        return True

    def work(self, run):
        #WORK
        choose(run, RUN, "climb", "Deeper?", [(Option("down", "Down"), 1), (GO_BACK, 0)], top_level=SAVES)

class Well(Campaign):
    id, name, systems = "well:well", "Well", (Climb,)

    def start(self, run, setup):
        run.say(f"The rope has {run.roll(Dice(plus=2) + d(1), 'Knots')} knots.")

@hookimpl
def register_campaigns(registrar):
    registrar.components(Rope)
    registrar.campaign(Well())
SAVES = True
"""


@pytest.mark.parametrize("saves", [True, False])
def test_what_a_campaign_says_as_it_starts_is_told_once(midnight, write_pack, tmp_path, saves):
    folder = write_pack("well", code=f"{GAME}SAVES = {saves}")
    play = ("play", "--pack", folder, "--save", tmp_path / "run.save")
    first, second, *_ = map(json.loads, midnight(*play, "--json", typed="\n")[1].splitlines())
    assert (first["text"], second["type"]) == ("The rope has 3 knots.", "question")
    assert "knots" not in midnight(*play, "--json")[1]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("registrar.components(Rope)", "pass", "Give it to `registrar.components`"),
        ("knots\n", "knots.append(run)\n", "well:Rope.knots cannot be saved"),
    ],
)
def test_a_component_that_cannot_be_saved_is_blamed_at_its_class(midnight, write_pack, old, new, told):
    code = GAME.replace("#WORK", "run.world.state(Rope).knots").replace(old, new)
    errors = midnight("play", "--json", "--pack", write_pack("well", code=code))[2]
    assert (told in errors, "__init__.py:5 " in errors) == (True, True), errors


def test_a_system_that_would_spin_for_ever_is_named(midnight, write_pack):
    errors = midnight("play", "--json", "--pack", write_pack("well", code=GAME.replace("#WORK", "return")))[2]
    assert "Climb is always due, but asks, says and rolls nothing" in errors


def test_an_entry_that_a_save_holds_and_its_pack_dropped_is_blamed_on_that_pack(
    midnight, write_pack, tmp_path
):
    play = ("play", "--json", "--quick", "--wizard", "--seed", 1, "--save", tmp_path / "run.save", "--pack")
    midnight(*play, write_pack("mod", ON_CORE, MOTH), typed="wizard\nspawn\nmod:moth" + "\n" * 5)
    errors = midnight(*play, write_pack("mod", ON_CORE, MOTH.replace("moth", "fly")), typed="\n" * 3)[2]
    assert errors.startswith("The pack 'mod' lacks something that this run holds (No creature 'mod:moth'")


VERB = """
from attrs import frozen
from engine.api import *

@frozen(kw_only=True)
class Lend(Effect):
    TAG = "lend"
    coins: int

@hookimpl
def register_vocabulary(registrar):
    registrar.vocabulary(Lend)
"""


@pytest.mark.parametrize(
    ("code", "told"),
    [
        (VERB, "it has no rules text, since Lend has no `describe`"),
        (VERB.replace("@frozen(kw_only=True)", ""), "__init__.py:6: Lend has the key 'coins', but is not an"),
    ],
)
def test_a_verb_that_is_half_written_is_named(midnight, write_pack, code, told):
    data = '[condition.x]\nname = "X"\ntriggers = [{ at = "kill", effects = [{ do = "lend", coins = 1 }] }]'
    assert told in midnight("pack", "check", write_pack("loans", data=data, code=code))[2]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ('set.actions.Strike.roll = "5-8"', "Strike takes 5-8, but the die is a D6"),
        ("number = D2", "Dice and ranges need quotes"),
        ("actions = [{ roll = 1-4 }]", "Dice and ranges need quotes"),
        ("hidden = True", "in lower case"),
        ("[patch.table.core:events]", "An id with a colon needs quotes"),
        ("[creature.moth]", "each entry its own id"),
        (
            '[patch.table."core:overseers"]\nappend.rows = [{ result = "moth", faces = 2 }]',
            "with no `append`",
        ),
        (
            '[patch.creature."core:flesh_eater"]\nhealth = 9',
            "no operation 'health'. Did you mean 'set.health'?",
        ),
        ('endurance = "3"', "not '3'. Leave out the quotes."),
        ('traits = "core:savage"', "Even one member needs [brackets]."),
        ("armour = 1", "not 1. Write it as { key = value }."),
        (
            '[patch.table."core:overseers"]\nrows = [{ result = "moth", weight = 2 }]',
            "Choose from: roll, name",
        ),
        ("[monster.fly]", "`midnight show` lists the kinds"),
    ],
)
def test_a_slip_in_a_file_comes_with_its_remedy(midnight, write_pack, line, told):
    assert told in midnight("pack", "check", write_pack("mod", ON_CORE, MOTH + line))[2]


@pytest.mark.parametrize("words", [["creature", "flesh_eater"], ["core:flesh_eater"], ["flesh_eater"]])
def test_show_finds_an_entry_without_its_kind_or_its_pack(midnight, words):
    assert json.loads(midnight("show", *words, "--json")[1])["id"] == "core:flesh_eater"


def test_show_asks_for_the_kind_of_an_id_that_two_have(midnight):
    status, _, errors = midnight("show", "core:zealot")
    assert (status, "mastery" in errors, "training" in errors) == (2, True, True)


def test_what_show_prints_as_toml_can_be_pasted_into_a_pack(midnight, write_pack):
    folder = write_pack("mod", ON_CORE, midnight("show", "flesh_eater", "--toml")[1])
    creatures = registry_of(folder).catalog.entries["creature"]
    assert (
        evolve(creatures["mod:flesh_eater"], id="core:flesh_eater", source="book")
        == creatures["core:flesh_eater"]
    )


@pytest.mark.parametrize(("game", "kind"), [("core", "creature"), ("netherworld", "merchant")])
def test_entries_come_back_from_toml_as_they_were(write_pack, game, kind):
    originals = registry_of(game).catalog.entries[kind].values()
    folder = write_pack("mod", f'requires = ["{game}"]', "\n".join(map(entry_as_toml, originals)))
    entries = registry_of(folder).catalog.entries[kind]
    for entry in originals:
        assert evolve(entries[entry.id.replace(game, "mod", 1)], id=entry.id, source=entry.source) == entry


@pytest.mark.parametrize("command", [["list"], ["new", "eels"]])
def test_the_packs_folder_is_there_once_it_has_been_named(
    midnight, midnight_home, monkeypatch, tmp_path, command
):
    monkeypatch.chdir(tmp_path)
    assert str(midnight_home / "packs") in midnight("pack", *command)[1]
    assert (midnight_home / "packs").is_dir()


def test_a_named_pack_is_played_in_the_game_that_it_adds_to(write_pack):
    registry = registry_of("core", write_pack("mod", 'requires = ["netherworld"]'))
    assert registry.campaign(None).id.startswith("netherworld:")


def test_the_commands_say_what_there_is_to_do(midnight, tmp_path):
    assert "Choose from: core, netherworld." in midnight("pack", "new", tmp_path / "eels", "--for", "x")[2]
    assert "--python" in midnight("pack", "new", "-h")[1]
    assert "#:schema ./pack.json" in midnight("pack", "schema", tmp_path / "pack.json", "--manifest")[1]


def test_one_face_can_be_scripted_without_a_list(scene):
    scene.dice.script(d6=4)
    assert scene.dice.die(6) == 4


def test_a_bot_that_cannot_be_made_fails_the_check(midnight, write_pack):
    code = VERB.replace("vocabulary(Lend)", 'bot("sly", lambda dice: __import__("lost_bot"))')
    status, _, told = midnight("pack", "check", write_pack("loans", code=code))
    assert status == 1
    assert "__init__.py:12: ModuleNotFoundError: No module named 'lost_bot' (in making the bot 'sly')" in told
