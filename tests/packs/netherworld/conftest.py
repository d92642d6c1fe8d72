import pytest

from tests.packs.netherworld.harness import CAMPAIGN, Game


@pytest.fixture
def game(make_scene):
    return Game(make_scene(CAMPAIGN))
