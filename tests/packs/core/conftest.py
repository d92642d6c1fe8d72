import pytest

from tests.packs.core.harness import CAMPAIGN, Game


@pytest.fixture
def game(make_scene):
    return Game(make_scene(CAMPAIGN))
