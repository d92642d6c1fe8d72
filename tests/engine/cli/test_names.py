"""Names in any script stay whole, and nothing from a file can drive a terminal or leave its folder."""

import json
import sqlite3
import unicodedata
from contextlib import closing

import pytest

from engine.runs import library
from engine.runs.home import write_report
from engine.runs.loop import digest
from engine.testing import registry_of
from engine.ui.window.app import title_screen
from engine.ui.window.headless import HeadlessSurface

REGISTRY = registry_of("core", "netherworld")
NAMES = [
    "夜の王 Зоя نور हिन्दी 🗡",
    "../..\\C:*?|\"x'; $(y) `z`",
    "[bold]{0}{name}%s<b>&amp;[/]",
    "𠀀" * 64,
    "Hanako Yamada\u3000山田 علی\u200cرضا ශ්\u200dරී A\u00a0B",
]
ACTIVE = "\x1b[2J\x1b]0;x\x07\x9b\r\u202e\u2066"
SKIRMISH = ("--campaign", "netherworld:skirmish", "--quick", "--seed", 1)
TO_THE_END = "\n" * 400


@pytest.fixture(autouse=True)
def packs_loaded_once(monkeypatch):
    load = library.load_to_keep
    monkeypatch.setattr(library, "load_to_keep", lambda named: load(named) if named else REGISTRY)


def active_in(*texts):
    return {each for each in "".join(texts) if unicodedata.category(each) in ("Cc", "Cf") and each != "\n"}


def window(*keys):
    title_screen(surface := HeadlessSurface(keys), REGISTRY)
    return surface.text


@pytest.mark.parametrize("name", NAMES, ids=["scripts", "shell", "markup", "longest", "joiners"])
def test_a_name_comes_whole_through_the_save_the_morgue_the_scores_and_each_front_end(
    midnight, midnight_home, name
):
    save = midnight_home / "saves" / "run.save"
    _, as_json, _ = midnight("play", "--json", *SKIRMISH, "--name", name, "--save", save)
    assert json.dumps(name)[1:-1] in as_json
    assert name[:6] in window("c")
    code, as_text, _ = midnight("play", "--text", "--save", save, typed=TO_THE_END)
    assert (code, name in as_text) == (0, True)
    (morgue,) = (midnight_home / "morgues").iterdir()
    assert name in morgue.read_text("utf-8")
    assert all(unicodedata.category(each)[0] in "LMN" for each in morgue.stem.replace("-", ""))
    assert name in midnight("scores")[1]
    assert json.loads(midnight("scores", "--json")[1])[0]["characters"][0]["name"] == name
    assert name[:12] in window("g")


@pytest.mark.parametrize("name", ["a\x1b[2Jb", "a\u202eb", "a\tb"], ids=ascii)
def test_a_name_with_a_control_character_is_refused_at_each_way_in(midnight, name):
    told = [
        midnight("play", "--text", "--name", name),
        *(midnight("play", front_end, typed=f"by_hand\n{name}\n") for front_end in ("--text", "--json")),
    ]
    assert all("cannot hold control" in out + err and not active_in(out, err) for _, out, err in told)


def test_the_window_says_that_it_cannot_draw_a_name_and_keeps_it(midnight_home):
    assert "boxes" not in window("n", "m", *"Зоя")
    assert "boxes" in window("n", "m", *"夜王")
    assert "夜王" in window("n", "m", *"夜王", "Enter", "Esc", "q")


def test_the_window_takes_any_space_and_draws_it_as_one():
    assert "Ann Lee" in window("n", "m", *"Ann\u3000Lee")


def test_a_crafted_save_stays_plain_text(midnight, midnight_home):
    save = midnight_home / "saves" / "run.save"
    midnight("play", "--json", *SKIRMISH, "--name", "Marker", "--save", save)
    with closing(sqlite3.connect(save)) as database, database:
        for table, column in (("header", "json"), ("checkpoint", "state")):
            swap = f"UPDATE {table} SET {column} = replace({column}, 'Marker', ?)"
            database.execute(swap, [json.dumps(f"Mar{ACTIVE}ker")[1:-1]])
        (state,) = database.execute("SELECT state FROM checkpoint").fetchone()
        database.execute("UPDATE checkpoint SET hash = ?", [digest(state)])
    shown = [window(), window("c"), *midnight("play", "--json", "--save", save)[1:]]
    code, *as_text = midnight("play", "--text", "--save", save, typed=TO_THE_END)
    (morgue,) = (midnight_home / "morgues").iterdir()
    written = morgue.read_bytes().decode()
    assert (code, "Mar\\x1b[2J" in as_text[0], "Mar\\x1b[2J" in written) == (0, True, True)
    assert not active_in(*shown, *as_text, written, morgue.name, *midnight("scores")[1:], window("g"))


def test_a_crafted_record_stays_plain_text(midnight, midnight_home, monkeypatch):
    midnight("play", "--json", *SKIRMISH, typed=TO_THE_END)
    (path,) = (midnight_home / "records").iterdir()
    record = json.loads(path.read_text("utf-8"))
    for part in (record, record["ending"], *record["characters"]):
        part |= {
            key: f"../{ACTIVE}\ud800"
            for key, value in part.items()
            if isinstance(value, str) and key != "outcome"
        }
    path.write_text(json.dumps(record))
    (path.parent / "\u202egnp.json").write_text("{")
    monkeypatch.setattr("engine.cli.window.open_display", lambda **_: None)
    told = [midnight("scores"), midnight("scores", "--json"), midnight(typed="g\n?1\n1\n1\n")]
    for code, out, err in told:
        assert (code, "[2J" in out, active_in(out, err)) == (0, True, set()), out + err
    assert not active_in(window("g", "Tab"), window("g", "Enter", "m"), window("g", "Enter", "r"))


def test_a_crafted_pack_stays_plain_text(midnight, write_pack):
    def pack(pack_id, name):
        return write_pack(
            pack_id, data=f"[condition.wet]\nname = {json.dumps(name)}\ntext = {json.dumps(name)}"
        )

    code, *refusal = midnight("pack", "check", pack("escapes", ACTIVE))
    assert (code, "control characters" in "".join(refusal)) == (1, True)
    code, *shown = midnight("show", "condition", "turned:wet", "--pack", pack("turned", "We\u202et"))
    assert (code, "We\\u202et" in shown[0]) == (0, True)
    assert not active_in(*refusal, *shown)


def test_a_report_of_an_error_stays_plain_text(midnight_home):
    write_report(f"KeyError: {ACTIVE}\ud800")
    (report,) = (midnight_home / "reports").iterdir()
    assert not active_in(report.read_bytes().decode())
