from functools import cached_property

import pytest
from attrs import evolve, field, frozen
from attrs.exceptions import FrozenInstanceError

from engine.api import Effect, content


@content
class Lend(Effect):
    coins: int
    note: str = field(default="", eq=False, repr=False)


@content
class Borrow(Lend):
    @cached_property
    def owed(self):
        return [self.coins]


@frozen(kw_only=True)
class Pawn(Lend):
    pledge: str


def test_content_is_compared_by_its_class_and_its_fields():
    assert {Lend(coins=1), Lend(coins=1, note="again")} == {Lend(coins=1)}
    assert Lend(coins=1) not in (Lend(coins=2), Lend(coins=1, on="self"), Borrow(coins=1), 1)


def test_content_shows_its_fields():
    assert repr(Lend(coins=1)) == "Lend(when=(), unless=(), on='target', coins=1)"


def test_content_is_frozen_but_may_keep_what_it_works_out():
    loan = Borrow(coins=1)
    assert loan.owed is loan.owed
    assert evolve(loan, coins=2).owed == [2]
    with pytest.raises(FrozenInstanceError):
        loan.coins = 2


def test_a_plain_attrs_class_may_extend_content():
    assert Pawn(coins=1, pledge="ring") == Pawn(coins=1, pledge="ring") != Pawn(coins=1, pledge="hat")
