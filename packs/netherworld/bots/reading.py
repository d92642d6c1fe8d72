"""Reading a question: its options, and the screen behind it."""

from collections.abc import Sequence

from engine.api import Option, Question
from packs.netherworld.rules.necros import Priced
from packs.netherworld.views.glance import Glance, Status

BADLY_HURT, SPENT, UNHINGED, NEAR_DEATH = 0.55, 0.4, 4, 3


def first(question: Question, *beginnings: str) -> Option | None:
    """The option whose id has the earliest of these beginnings."""
    return first_of(question.options, *beginnings)


def first_of(options: Sequence[Option], *beginnings: str) -> Option | None:
    fitting = [option for option in options if option.id.startswith(beginnings)]
    for beginning in beginnings if fitting else ():
        for option in fitting:
            if option.id.startswith(beginning):
                return option
    return None


def price_of(option: Option) -> int:
    assert isinstance(option, Priced)
    return option.price


def status_at(question: Question) -> Status:
    glance = question.glance()
    assert isinstance(glance, Glance)
    return glance.figures


def is_hurt(status: Status) -> bool:
    return status.vigour < BADLY_HURT or any(each.life <= NEAR_DEATH for each in status.party)


def is_hungry(status: Status) -> bool:
    return status.days_of_food is not None and status.days_of_food < 2


def is_spent(status: Status) -> bool:
    starving = status.vigour < BADLY_HURT and is_hungry(status)
    unhinged = any(each.madness > UNHINGED for each in status.party)
    return starving or unhinged or status.vigour < SPENT or len(status.party) < 3
