"""The codex says each thing once, and help speaks only of the controls at hand."""

from engine.ui.lessons import guide
from tests.engine.ui.test_codex import CODEX, REGISTRY


def test_no_article_says_twice_when_a_condition_ends():
    assert max(article.text.count("Ends with") for article in CODEX.articles.values()) == 1


def test_only_the_window_is_told_to_click():
    def told(**where):
        sections = (each for campaign in REGISTRY.campaigns for each in guide(REGISTRY, campaign, **where))
        return " ".join(row.text for section in sections for row in section.rows).lower()

    assert "click" not in told() and "click a hex" in told(controls=True)
