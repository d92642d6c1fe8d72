from itertools import product

import pytest

from packs.core.rules.percentile import Clash, chance_to_win, chances_to_hit, clash, read, wins_opposed


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((45, 0, 0), (45, 0, 0)),
        ((60, 1, 0), (45, -1, 7)),
        ((110, 0, 1), (5, 1, 0)),
        ((-10, 1, 50), (0, 0, 0)),
        ((30, -1, 0), (110, 0, 0)),
    ],
)
def test_the_odds_of_a_contest_count_every_pair_of_faces(first, second):
    pairs = list(product(*([read(face, *terms) for face in range(1, 101)] for terms in (first, second))))
    hits = [attack.critical for attack, defence in pairs if clash(attack, defence) is Clash.HIT]
    assert chance_to_win(first, second) == sum(wins_opposed(*pair) for pair in pairs) / len(pairs)
    assert chances_to_hit(first, second) == (hits.count(False) / len(pairs), hits.count(True) / len(pairs))
