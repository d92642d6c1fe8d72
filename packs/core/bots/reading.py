"""Reading a question: its options, and the screen behind it."""

from engine.api import Option, Question
from packs.core.rules.listings import Listing
from packs.core.views.glance import Glance, Status


def offered(question: Question, *beginnings: str) -> str | None:
    """The first option whose id begins in one of these ways, trying them in order."""
    for beginning in beginnings:
        for option in question.options:
            if option.id.startswith(beginning):
                return option.id
    return None


def chance_of(option: Option | None) -> float:
    return option.odds().chance if option and option.odds else 0.0


def wares_in(question: Question) -> list[Listing]:
    """The things in the pack, on the floor or at a merchant's."""
    return [option for option in question.options if isinstance(option, Listing)]


def has_survivor(question: Question) -> bool:
    return isinstance(question.glance(), Glance)


def status_at(question: Question) -> Status:
    glance = question.glance()
    assert isinstance(glance, Glance)
    return glance.figures
