"""Reaching each row of the six tables of magic properties, by attuning with that face of the D20."""

from functools import partial, wraps

import pytest

from packs.core.rules import checks
from tests.packs.core.items.kit import attune, magic, wear
from tests.packs.core.proofs import proves

BASES = {
    "armour": "light_helmet",
    "belt": "belt",
    "boots": "boots",
    "gloves": "gloves",
    "ring": "ring",
    "weapon": "flail",
}

# Rows that fill out a Rare or an Epic item without touching what is being tested.
FILLERS = {
    "armour": (13, 17),
    "belt": (4, 10),
    "boots": (4, 5),
    "gloves": (8, 9),
    "ring": (8, 9),
    "weapon": (2, 5),
}

COLD, ACID = 8, 1

CHECKED = set()


def attuned(table, face, game, *gear, rarity=1, then=(), dice=None, hero=None, **scores):
    """A hero wearing an item with the property. `then` holds further faces of the D20."""
    hero = hero or game.hero(*gear, **scores)
    thing = wear(game, hero, magic(game, hero, BASES[table], rarity))
    game.dice(d20=[face, *then, *FILLERS[table][: rarity - 1]], **dice or {})
    attune(game, hero, thing)
    return hero


def rows(entry, **faces):
    """Runs a test for each row that has the property. The test takes `game` and a maker of its wearer."""
    places = [(table, face) for table, at in faces.items() for face in ([at] if isinstance(at, int) else at)]
    CHECKED.update(places)

    def record(test):
        proves("magic_property", entry)(wraps(test)(lambda game: test(game, partial(attuned, *places[0]))))
        makers = [pytest.param(partial(attuned, *place), id=f"{place[0]}-{place[1]}") for place in places]
        return pytest.mark.parametrize("wearer", makers)(test)

    return record


def facing(game, hero, count=1):
    foes = [game.foe() for _ in range(count)]
    game.fight(*foes)
    return foes[0] if count == 1 else foes


def used_up_until(game, hero, power, clock):
    ready_before = game.can_use(hero, power)
    game.tick(hero, clock)
    return not ready_before and game.can_use(hero, power)


def passes(game, hero, *rolls, stats=("reason",)):
    game.dice(d100=rolls)
    return checks.passes(game.run, hero, *stats)
