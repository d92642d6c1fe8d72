"""The settings file and its screen."""

import pytest

from engine.testing import registry_of
from engine.ui.settings import Palette, Settings, SettingsFile
from engine.ui.window.app import title_screen
from engine.ui.window.headless import HeadlessSurface

WRITTEN = 'palette = "high-contrast"\nzoom = 150\nhints = false\n\n[keys]\nattack = "Q"\n'
MEANT = Settings(Palette.HIGH_CONTRAST, zoom=150, hints=False, keys={"attack": "Q"})


@pytest.fixture
def path(midnight_home):
    midnight_home.mkdir()
    return midnight_home / "settings.toml"


def title(*keys):
    surface = HeadlessSurface(keys)
    title_screen(surface, registry_of("core"))
    return surface.text


def test_a_change_on_the_screen_is_there_at_the_next_start():
    title("s", "e", "+", "+", "-")
    assert SettingsFile().current == Settings(effects=False, zoom=110)


@pytest.mark.parametrize(
    "text",
    [
        WRITTEN,
        "\ufeff" + WRITTEN.replace("\n", "\r\n"),
        'Palette = "High-Contrast"\nZOOM = 150\nHints = false\n[Keys]\nAttack = "Q"',
    ],
    ids=["plain", "notepad", "capitals"],
)
def test_a_file_reads_the_same_however_it_was_saved(path, text):
    path.write_bytes(text.encode())
    file = SettingsFile()
    assert (file.current, file.fault) == (MEANT, "")


@pytest.mark.parametrize(
    "content",
    [b"", b"zoom = ", b"\xff\x00\x9c", b"zoom = 0", b'zoom = "big"', b"zom = 120", b"zoom = 90\nZoom = 80"],
)
def test_a_damaged_file_is_named_and_left_as_it_is(path, content):
    path.write_bytes(content)
    assert "settings.toml" in "".join(title("s", "e", "Esc").split())
    assert path.read_bytes() == content


def test_the_sound_lines_of_a_damaged_file_hold_and_changes_last_the_sitting(path):
    path.write_text('zoom = 150\nhints = "no"')
    file = SettingsFile()
    file.change(effects=False)
    file.change(fullscreen=True)
    assert file.current == Settings(zoom=150, effects=False, fullscreen=True)
    assert "settings.toml:2: hints: expected true or false" in file.fault


def test_an_edit_made_while_the_game_runs_survives_the_next_change(path):
    file = SettingsFile()
    path.write_text(WRITTEN, "utf-8")
    file.change(zoom=150)
    assert SettingsFile().current == MEANT


def test_any_key_can_be_written_and_read_back():
    keys = {"attack": '"', "flee": "\\", "make camp": "é"}
    SettingsFile().change(keys=keys)
    assert SettingsFile().current.keys == keys
