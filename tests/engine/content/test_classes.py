import pickle
from copy import deepcopy
from functools import cached_property
from typing import ClassVar

import attrs
import pytest
from attrs import Factory, evolve, field, frozen
from attrs.exceptions import FrozenInstanceError

from engine.api import Effect, content, define, until_change_in, watched


@content
class Lend(Effect):
    coins: int
    note: str = ""
    terms: tuple[int, ...] = Factory(tuple)


@content
class Haggle(Lend):
    price: int = field(default="1", converter=int)
    mood: str = field(default="", eq=False, repr=False)


@content
class HaggleHard(Haggle):
    insult: str = ""


@content
class Borrow(Lend):
    @cached_property
    def owed(self):
        return [self.coins]


@frozen(kw_only=True)
class Pawn(Lend):
    pledge: str


def test_content_is_compared_by_its_class_and_its_fields():
    assert {Lend(coins=1), Lend(coins=1, note="")} == {Lend(coins=1)}
    assert Lend(coins=1) not in (Lend(coins=2), Lend(coins=1, on="self"), Borrow(coins=1), 1)


def test_content_shows_its_fields():
    assert repr(Lend(coins=1)) == "Lend(when=(), unless=(), on='target', coins=1, note='', terms=())"


def test_content_is_frozen_but_may_keep_what_it_works_out():
    loan = Borrow(coins=1)
    assert loan.owed is loan.owed
    assert evolve(loan, coins=2).owed == [2]
    with pytest.raises(FrozenInstanceError):
        loan.coins = 2


def test_a_plain_attrs_class_may_extend_content():
    assert Pawn(coins=1, pledge="ring") == Pawn(coins=1, pledge="ring") != Pawn(coins=1, pledge="hat")


def test_content_has_the_fields_that_attrs_would_give_it():
    def described(decorator):
        class Repay(Lend):
            RATE: ClassVar[int] = 2
            late: bool
            coins: int = 3

        return [repr(each.evolve(inherited=False)) for each in attrs.fields(decorator(Repay))]

    assert described(content) == described(frozen(kw_only=True))


def test_content_refuses_a_missing_or_unknown_field():
    with pytest.raises(TypeError, match="Lend needs 'coins'"):
        Lend()
    with pytest.raises(TypeError, match="Lend has no field 'cions'"):
        Lend(cions=1)


def test_content_may_use_all_that_attrs_can_do_with_a_field():
    assert HaggleHard(coins=1, price="7", mood="sour") == HaggleHard(coins=1, price=7)
    assert "sour" not in repr(Haggle(coins=1, mood="sour"))


def test_content_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(Lend(coins=2, on="self"))) == Lend(coins=2, on="self")


@pytest.mark.parametrize("options", [{}, {"kw_only": True}, {"field_transformer": watched}, {"frozen": True}])
@pytest.mark.parametrize("gems_are", [lambda: Factory(list), lambda: field(factory=list, eq=False)])
def test_define_does_what_attrs_does(options, gems_are):
    def behaviour(decorator):
        @decorator(**options)
        class Purse:
            coins: int
            gems: list[str] = gems_are()

        purse, others = Purse(coins=1), [Purse(coins=1), Purse(coins=2), Purse(coins=1, gems=["jet"]), 1]
        assert purse.gems is not others[0].gems
        with pytest.raises(AttributeError):
            purse.cions = 2
        copies = repr(deepcopy(purse)), repr(evolve(purse, coins=3)), type(purse.gems)
        return copies, [purse == other for other in others], Purse.__hash__ is None, Purse.__match_args__

    assert behaviour(define) == behaviour(attrs.define)


def test_a_class_may_be_extended_or_watched_before_any_is_made():
    @define(field_transformer=watched)
    class Purse:
        coins: int

    @define
    class Wallet(Purse):
        notes: int = 0

    worth = until_change_in(Purse)(lambda: purse.coins)
    assert attrs.astuple(Wallet(1, 2)) == (1, 2)
    purse = Purse(1)
    assert worth() == 1
    purse.coins = 2
    assert worth() == 2
