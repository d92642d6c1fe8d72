"""The Netherworld's foes in the arena."""

from engine.runs.arena import Match, fight_in_arena
from engine.testing import registry_of
from packs.netherworld.entries.foes import Foe


def test_every_foe_can_be_fought_in_the_arena():
    registry = registry_of("netherworld")
    for foe in registry.catalog.all(Foe):
        assert 0 <= fight_in_arena(registry, Match(foe.id, bot="random"), 1).win_rate <= 1
