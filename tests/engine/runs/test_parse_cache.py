import os

import pytest
import tomli

from engine.errors import ContentError
from engine.runs.library import load_registry
from engine.runs.parse_cache import ParseCache


def parsed_at_a_start(path, *texts):
    cache = ParseCache(path)
    data = [cache.parse(text) for text in texts]
    cache.save()
    return data


@pytest.mark.parametrize(
    "text",
    [
        'z = 1\na = 1.0\nt = true\nfar = -inf\n[[row."1"]]\ntext = "Ærø \\u2028\\n 𝄞"',
        "day = 2020-01-01",
        "",
    ],
)
def test_a_second_start_gets_just_what_the_text_says(tmp_path, text):
    for _ in range(2):
        assert repr(parsed_at_a_start(tmp_path / "cache", text)) == repr([tomli.loads(text)])


def test_a_known_text_is_not_parsed_again(tmp_path, monkeypatch):
    parsed_at_a_start(tmp_path / "cache", "a = 1")
    monkeypatch.delattr(tomli, "loads")
    assert parsed_at_a_start(tmp_path / "cache", "a = 1") == [{"a": 1}]


def test_damage_that_leaves_good_json_changes_no_content(tmp_path):
    path = tmp_path / "cache"
    parsed_at_a_start(path, "a = 1")
    path.write_text(path.read_text().replace('"a":1', '"a":7'))
    assert parsed_at_a_start(path, "a = 1") == [{"a": 1}]


def test_old_texts_are_dropped(tmp_path):
    path = tmp_path / "cache"
    for number in range(3):
        parsed_at_a_start(path, "a = 1", f"b = {number}")
    assert path.read_text().count("{") == 2


@pytest.mark.parametrize("length", [0, 10, 65, -1])
@pytest.mark.parametrize("litter", [b"", b"\xff"])
def test_a_broken_cache_is_written_again(tmp_path, length, litter):
    path = tmp_path / "cache"
    parsed_at_a_start(path, "a = 1")
    whole = path.read_bytes()
    path.write_bytes(whole[:length] + litter)
    assert parsed_at_a_start(path, "a = 1") == [{"a": 1}]
    assert path.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    assert parsed_at_a_start(tmp_path / "file" / "cache", "a = 1") == [{"a": 1}]


def test_an_edit_counts_even_if_it_keeps_the_size_and_the_time(tmp_path):
    folder = tmp_path / "toy"
    folder.mkdir()
    (folder / "pack.toml").write_text('id = "toy"\nname = "Toy"\nversion = "1"')

    def loaded(name):
        (folder / "ills.toml").write_text(f"[condition.ill]\nname = {name}")
        os.utime(folder / "ills.toml", (0, 0))
        return load_registry([folder]).catalog.name("condition", "toy:ill")

    assert [loaded('"Wet"'), loaded('"Dry"')] == ["Wet", "Dry"]
    with pytest.raises(ContentError, match=r"ills\.toml:2: not valid TOML"):
        loaded('"Dry ')
