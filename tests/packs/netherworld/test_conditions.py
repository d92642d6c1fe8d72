"""What a condition does to its bearer, where the test of its cause stops at inflicting it."""

from engine.api import Modifiers, inflict
from packs.netherworld.entries.flags import CannotAct, CannotAttack, CannotCast, CannotFlee, OutOfReach
from packs.netherworld.entries.natures import BeyondResurrection, LosesTurn
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, face, to_hit
from tests.packs.netherworld.proofs import proves_each


@proves_each(
    "condition",
    {
        # The foe, then the change to attack, defence and saves.
        "dripping_acid": ("beast", 0, 1, 0),
        "waxing": ("beast", 1, 1, 0),
        "hoard_curse": ("beast", -1, -1, 0),
        "temple_blessing": ("demon", 1, 0, 0),
        "unlit": ("beast", -2, -2, -2),
        "envenomed_blade": ("beast", 1, 0, 0),
    },
)
def test_a_condition_that_changes_rolls(game, key, case):
    warrior, foe = game.hero(), face(game, type=case[0])
    inflict(game.run, warrior, full(key))
    rolls = (
        to_hit(game, warrior, foe),
        bonus(game, warrior, "defence", foe),
        bonus(game, warrior, "save", foe),
    )
    assert rolls == (6 + case[1], 3 + case[2], case[3])


@proves_each(
    "condition",
    {
        "soul_consumed": [BeyondResurrection],
        "borne_aloft": [CannotAct, OutOfReach],
        "forsaken_by_zur": [CannotCast],
        "embraced": [CannotAttack, CannotFlee],
        "asleep": [CannotAct],
        "standing_back": [LosesTurn],
    },
)
def test_a_condition_that_forbids(game, key, case):
    cleric = game.hero("cleric")
    inflict(game.run, cleric, full(key))
    assert all(map(Modifiers(game.run, cleric).has, case))
