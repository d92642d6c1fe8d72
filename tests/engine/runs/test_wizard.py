import json

import pytest

from engine.api import Setup
from engine.rules.questions import Quit
from engine.runs.bots import BasicBot
from engine.runs.game import Game
from engine.testing import registry_of


@pytest.fixture
def wizard(midnight, tmp_path):
    """Plays on in one wizard-mode save. Gives all that was said, and the last question."""

    def play(*answers, extra=()):
        arguments = ("--quick", "--seed", 1, "--wizard", "--save", tmp_path / "run.save", *extra)
        code, output, errors = midnight(
            "play", "--json", *arguments, typed="".join(f"{a}\n" for a in answers)
        )
        messages = [json.loads(line) for line in output.splitlines()]
        assert (code, errors, [each for each in messages if each["type"] == "error"]) == (0, "", [])
        return "\n".join(each["text"] for each in messages if each["type"] == "event"), messages[-1]

    return play


def test_a_spawned_foe_fights_and_the_run_still_replays(wizard, midnight, tmp_path):
    _, question = wizard("wizard", "spawn", "core:bone_golem")
    assert "Bone Golem" in json.dumps(question)
    assert midnight("replay", tmp_path / "run.save", "--verify")[0] == 0


def test_a_forced_face_waits_for_its_die_across_a_quit(wizard):
    wizard("wizard", "force", "d20=20")
    said, _ = wizard("wizard", "spawn", "core:first_domain_encounters")
    assert "Foes D20: 20" in said
    assert "Flesh-Eater" in said


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        (("spawn", "core:bone_golm"), "Did you mean 'core:bone_golem'?"),
        (("force", "d6=7"), "No die can show"),
    ],
)
def test_a_wrong_command_is_answered_and_play_goes_on(wizard, answers, message):
    said, question = wizard("wizard", *answers)
    assert (message in said, question["options"][-1]["id"]) == (True, "wizard")


def test_reloading_takes_in_an_edit_and_keeps_the_old_data_if_it_is_faulty(write_pack, tmp_path):
    folder = write_pack("mod", 'requires = ["core"]', '[condition.wet]\nname = "Wet"')
    registry, names = registry_of(folder), []

    def script(game):
        for name in ('"Damp"', "3"):
            (folder / "data.toml").write_text(f"[condition.wet]\nname = {name}")
            yield from ("wizard", "reload")
            names.append(game.run.catalog.name("condition", "mod:wet"))
        raise Quit

    setup, player = Setup(quick=True, wizard=True), BasicBot()
    with Game.start(registry, tmp_path / "run.save", registry.campaign(None), setup, 1) as game:
        answers = script(game)
        player.answer = lambda question: next(answers)
        with pytest.raises(Quit):
            game.play(player)
    assert names == ["Damp", "Damp"]
    assert "data.toml:2" in game.log.messages[-1].text


def test_a_wizard_run_is_unscored_and_an_ordinary_one_has_no_wizard(midnight, midnight_home):
    skirmish = ("play", "--json", "--campaign", "netherworld:skirmish", "--seed", 1)
    assert '"type": "end"' in midnight(*skirmish, "--wizard", typed="\n" * 500)[1]
    assert not (midnight_home / "records").exists()
    assert "No option 'wizard'" in midnight(*skirmish, typed="wizard\n" + "\n" * 500)[1]
    assert (midnight_home / "records").exists()
