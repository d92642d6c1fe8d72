"""The codex and the hints, in the window and the terminal."""

import pytest

from engine.content.teaching import Hint, Topic
from engine.runs.library import load_registry
from engine.ui.codex import codex_of
from engine.ui.lessons import guide, lessons_of
from engine.ui.settings import SettingsFile
from engine.ui.window.app import title_screen
from engine.ui.window.codex_screen import show_codex
from engine.ui.window.display import WindowClosed
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.inputs import Pointer
from tests.engine.ui.test_window import REGISTRY, cell_of, play

CODEX = codex_of(REGISTRY, REGISTRY.catalog, "core:first_domain")
TEXT = ("play", "--text", "--quick", "--seed", 1)
LESSONS = """
[topic.eels]
name = "Eels"
in_help = true
text = "They bite."

[hint.eels]
name = "Eels"
options = ["camp"]
text = "Eels come at night. See {codex}."
"""


def browse(*inputs):
    surface = HeadlessSurface(inputs, (100, 30))
    with pytest.raises(WindowClosed):
        show_codex(surface, CODEX)
    return surface.text


def names(articles):
    return [each.name for each in articles]


def test_every_entry_has_a_page_that_shows_no_id():
    entries = (entry for of_kind in REGISTRY.catalog.entries.values() for entry in of_kind.values())
    assert set(CODEX.articles) == {(entry.KIND, entry.id) for entry in entries if entry.IN_CODEX}
    for article in CODEX.articles.values():
        page = CODEX.page(article)
        assert not any(f"{article.pack}:" in line.text + line.value for line in page), article.key


@pytest.mark.parametrize(
    ("query", "name"), [("OZOOG", "OzoŎg"), ("tórch", "Torch"), ("pest rat", "Pestilent Rats")]
)
def test_search_is_blind_to_case_and_accents_and_takes_the_starts_of_words(query, name):
    assert CODEX.search(query)[0].name == name


def test_of_two_games_with_one_word_the_one_in_play_comes_first():
    other = codex_of(REGISTRY, REGISTRY.catalog, "netherworld:delve")
    assert [each.search("fighting")[0].pack for each in (CODEX, other)] == ["core", "netherworld"]


def test_links_follow_ids_and_words_but_never_a_word_of_the_other_game():
    assert {"Torch", "Crafting Supplies"} <= set(names(CODEX.links(CODEX.search("craft a torch")[0])))
    assert {"Weary", "Spent"} <= set(names(CODEX.links(CODEX.articles["topic", "core:exhaustion"])))
    assert {each.pack for each in CODEX.links(CODEX.articles["topic", "netherworld:food"])} == {"netherworld"}


def test_house_rules_are_marked():
    assert "House rule" in browse(*"last sovereign")
    assert "House rule" not in browse(*"pestilent rats")


def test_a_link_is_followed_by_key_or_click_and_escape_comes_back():
    page = browse(*"craft a torch")
    assert "Lights 20 rooms" in browse(*"craft a torch", "Tab", "Tab", "Enter")
    x, y = cell_of(page, "See also")
    assert "Lights 20 rooms" in browse(*"craft a torch", Pointer((x, y + 2), clicked=True))
    assert browse(*"craft a torch", Pointer((x, y + 2), clicked=True), "Esc") == page


def test_no_match_takes_every_key():
    assert "Nothing matches" in browse(*"zzz", "Down", "Tab", "Enter", "Right", "PgDn", "End")


def test_it_opens_from_the_title_screen_and_from_play():
    surface = HeadlessSurface(["/", *"morale"])
    title_screen(surface, REGISTRY)
    assert "Foes test morale once" in surface.text
    assert "Each damage die" in play("/", *"wounds")


def test_the_terminal_has_it_too(midnight):
    _, output, _ = midnight(*TEXT, typed="codex\ncodex trap\ncodex Pestilent\ncodex zzz\n")
    assert all(part in output for part in ("creature (", "Bear Trap; ", "1-2 Bite", "Nothing in the codex"))


def test_help_tells_only_the_topics_of_its_campaign():
    def titles(campaign):
        return {section.title for section in guide(REGISTRY, f"netherworld:{campaign}")}

    assert titles("expedition") - titles("second_chance") == {"The way home"}
    assert titles("delve").isdisjoint({"Food", "Checks"}) and "Dungeons" in titles("delve")


def test_a_hint_is_shown_once_and_takes_no_key(midnight):
    assert "Domain 1: The Guard Room" in play("Enter")
    assert "Walk into a doorway" in play()
    assert "Walk into a doorway" not in midnight(*TEXT)[1]


def test_hints_can_be_turned_off(midnight):
    assert "Hint: Walk into a doorway" in midnight(*TEXT)[1]
    SettingsFile().change(hints=False)
    assert "Hint" not in play() + midnight(*TEXT)[1]


def test_a_pack_with_no_game_adds_its_lessons_to_every_game(write_pack):
    registry = load_registry([write_pack("eels", data=LESSONS)])
    for campaign in ("core:necropolis", "netherworld:delve"):
        for kind in (Topic, Hint):
            assert lessons_of(registry, registry.catalog, kind, campaign)[-1].name == "Eels"


def test_a_field_that_only_shapes_rules_text_is_not_shown():
    assert not any("Well known" in each.text for each in CODEX.articles.values())
