import pytest

from packs.core.rules.people import chamber


@pytest.mark.parametrize(("rounds", "question"), [(99, "combat_action"), (100, "explore")])
def test_foes_lose_interest_after_a_hundred_rounds(game, rounds, question):
    game.hero()
    game.explore()
    game.fight(game.foe()).round = rounds
    assert (game.scene.play().kind, chamber(game.run).name) == (question, "Here")
