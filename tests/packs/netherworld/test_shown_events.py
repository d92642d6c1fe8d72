"""What the rules tell a front end, so that it can show effects."""

import pytest

from engine.rules.events import Cast, Damaged
from packs.netherworld.rules.attacks import attack
from tests.packs.netherworld.heroics import do, face


@pytest.mark.parametrize(("faces", "critical"), [([7, 1], True), ([6], False)])
def test_a_blow_whose_die_exploded_is_shown_as_critical(game, faces, critical):
    warrior, foe = game.hero(), face(game)
    game.dice(d8=faces)
    attack(game.run, warrior, foe)
    assert [event.critical for event in game.scene.events(Damaged)] == [critical]


def test_a_spell_tells_its_target_and_its_colour(game):
    wizard, foe = game.hero("wizard"), face(game)
    do(game, wizard, "fireball", foe, d8=[5])
    assert [(e.caster, e.targets, e.colour) for e in game.scene.events(Cast)] == [(wizard, (foe,), "#f06818")]
