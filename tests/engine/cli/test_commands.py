import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
MIDNIGHT = [sys.executable, "-m", "engine"]
HERO = """name = "Sparring partner"
health = "d6+8"
toughness = 15
masteries = ["core:bulwark"]
equipment = ["core:cudgel", "buckler"]
[skills]
blunt_weapons = 60
"""


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def test_show_gives_a_creature_in_the_books_words(midnight):
    _, output, _ = midnight("show", "creature", "--json")
    (rats,) = (each for each in json.loads(output) if each["id"] == "core:pestilent_rats")
    assert rats.items() >= {"name": "Pestilent Rats", "source": "book", "vigilance": 60, "health": 3}.items()


def test_show_lists_kinds_and_tells_an_entrys_rules(midnight):
    assert {"creature", "mastery", "ability", "item", "foe", "table"} <= set(
        json.loads(midnight("show", "--json")[1])
    )
    assert "D8+1 Fire" in midnight("show", "ability", "core:fire_bolt")[1]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("show creture", 2, "Did you mean 'creature'?"),
        ("arena --foe core:flesh_eatr", 2, "Did you mean 'core:flesh_eater'?"),
        ("arena --foe core:flesh_eater --bot clever", 2, "No bot 'clever'"),
        ("arena --foe core:flesh_eater --hero missing.toml", 1, "missing.toml"),
        ("simulate --campaign nowhere", 2, "No campaign 'nowhere'"),
        ("play --json --seed 18446744073709551616", 2, "--seed"),
        ("play --json --players 4", 2, "at most 3"),
        ("play --json --text", 2, "one of"),
        (f"play --json --name {'x' * 65}", 2, "64 characters"),
        ("play --json --save .", 1, "not a file"),
        ("show --pack nowhere", 1, "pack.toml"),
    ],
)
def test_a_wrong_call_gets_a_message_and_no_traceback(midnight, arguments, status, message):
    code, output, errors = midnight(*arguments.split())
    assert (code, output, message in errors, "Traceback" in errors) == (status, "", True, False)


def test_the_arena_takes_a_hero_file_however_it_was_saved(midnight, tmp_path):
    reports = []
    for content in (HERO.encode(), HERO.replace("\n", "\r\n").encode("utf-8-sig")):
        (tmp_path / "hero.toml").write_bytes(content)
        arguments = ("--foe", "core:flesh_eater", "--hero", tmp_path / "hero.toml", "--fights", 30, "--json")
        reports.append(json.loads(midnight("arena", *arguments)[1]))
    assert reports[0] == reports[1]
    assert reports[0].keys() >= {"fights", "win_rate", "mean_rounds", "mean_damage_taken"}
    assert reports[0]["win_rate"] > 0.5


def test_a_bad_answer_gets_an_error_and_the_same_question(midnight):
    code, output, _ = midnight("play", "--json", "--quick", "--seed", 1, typed=b"atack:7\n\xff\xfe\n")
    question, error, again, garbled, _ = [each for each in lines(output) if each["type"] != "event"]
    assert (code, again, error["text"], garbled["type"]) == (0, question, "No option 'atack:7'.", "error")


def test_empty_lines_play_a_game_to_its_end(midnight):
    code, output, _ = midnight("play", "--json", "--campaign", "netherworld:skirmish", typed="\r\n" * 500)
    assert (code, lines(output)[-1]["type"]) == (0, "end")


def test_a_name_in_any_script_stays_text(midnight):
    name = "Zoë 'x'; ../[b]夜"
    _, output, _ = midnight(
        "play", "--text", "--quick", "--name", name, typed="sheet\nlook\n?1\nhelp\n99\n1\nquit\n"
    )
    assert f"{name}, level 1: Health" in output
    assert all(part in output for part in ("Skills", "No option '99'", "The Guard Room", "Saved. To go on"))


def test_with_no_display_the_game_says_so_and_plays_as_text():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    if sys.platform != "linux":
        pytest.skip("other systems always have a display")
    done = subprocess.run(MIDNIGHT, input="1\n1\n", text=True, capture_output=True, env=environment, cwd=ROOT)
    assert (done.returncode, len(done.stderr.splitlines())) == (0, 1)
    assert "no display" in done.stderr
    assert "The Pile of Corpses" in done.stdout


def test_kills_at_random_moments_lose_no_answer():
    command = [sys.executable, "-m", "scripts.kills", "--kills", "3"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, "lost nothing" in done.stdout) == (0, True), done.stderr


def test_one_seed_gives_one_digest_in_any_process_and_with_any_jobs():
    def digest(hash_seed, jobs):
        command = [
            *MIDNIGHT,
            "simulate",
            "--campaign",
            "core:necropolis",
            "--runs",
            "12",
            "--json",
            "--jobs",
            jobs,
        ]
        done = subprocess.run(
            command, capture_output=True, env=os.environ | {"PYTHONHASHSEED": hash_seed}, cwd=ROOT
        )
        return json.loads(done.stdout)["digest"]

    assert digest("1", "1") == digest("2", "2")


def test_a_run_that_is_cut_off_is_unfinished(midnight):
    _, output, _ = midnight(
        "simulate", "--campaign", "core:first_domain", "--runs", 3, "--max-decisions", 2, "--json"
    )
    assert json.loads(output).items() >= {"outcomes": {"unfinished": 3}, "decisions": 6, "errors": []}.items()
