"""Asking a question whose options stand for values or actions."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import itemgetter
from typing import TypeAlias, TypeVar

from attrs import evolve

from engine.ecs.world import Entity
from engine.maps.areas import Position
from engine.rules.questions import ACCEPT, BACK, DECLINE, Odds, Option, Question, place_id
from engine.rules.run import Run
from engine.rules.views import Sheet, Tone

T = TypeVar("T")

Offer: TypeAlias = tuple[Option, Callable[[], object]]
"""An option, and what choosing it does."""

_option_of = itemgetter(0)

GO_BACK = Option(BACK, "Back", navigation=True)
"""The option that leaves a menu."""


def choose(
    run: Run,
    actor: Entity,
    kind: str,
    prompt: str,
    choices: Iterable[tuple[Option, T]],
    *,
    default: str | Callable[[], str] | None = None,
    top_level: bool = False,
    sheet: Sheet | Callable[[], Sheet] | None = None,
    fateful: bool = False,
    standing_order: str = "",
    pointing: Callable[[Position], tuple[Option, T] | None] | None = None,
) -> T:
    """Ask, and give the value that goes with the chosen option. The default is the first, if unnamed."""
    pairs = list(choices)
    if len(pairs) == 1 and not top_level and not pairs[0][0].navigation:
        return pairs[0][1]
    question = Question(
        kind=kind,
        prompt=prompt,
        actor=actor,
        options=list(map(_option_of, pairs)),
        default=default or pairs[0][0].id,
        top_level=top_level,
        sheet=sheet,
        fateful=fateful,
        standing_order=standing_order,
        pointing=pointing and partial(_pointed_at, pointing, pairs),
    )
    answer = run.ask(question)
    for option, value in reversed(pairs):
        if option.id == answer:
            return value
    raise KeyError(answer)


def take_offer(
    run: Run,
    actor: Entity,
    kind: str,
    prompt: str,
    offers: Sequence[Offer],
    *,
    default: str | Callable[[], str] | None = None,
    pointing: Callable[[Position], Offer | None] | None = None,
) -> None:
    """Ask a top-level question, and do what is chosen. Backing out of a menu returns to the same offers."""
    before = run.progress()
    while True:
        act = choose(run, actor, kind, prompt, offers, default=default, top_level=True, pointing=pointing)
        questions = run.questions
        act()
        if run.questions == questions or run.progress() != before:
            return


def _pointed_at(
    pointing: Callable[[Position], tuple[Option, T] | None], pairs: list[tuple[Option, T]], at: Position
) -> Option | None:
    """It joins the pairs, so that its value can be found."""
    if pair := pointing(at):
        pairs.append((evolve(pair[0], id=place_id(at)), pair[1]))
        return pairs[-1][0]
    return None


def confirm(
    run: Run,
    actor: Entity,
    kind: str,
    prompt: str,
    accept: str,
    decline: str,
    *,
    default: bool = False,
    standing_order: str = "",
    detail: str | Callable[[], str] = "",
    odds: Callable[[], Odds] | None = None,
) -> bool:
    """A question of two options. Declining a plain confirmation counts as going back."""
    options = (
        Option(
            ACCEPT,
            accept,
            key="y",
            detail=detail,
            odds=odds,
            tone=Tone.PLAIN if standing_order else Tone.WARNING,
        ),
        Option(DECLINE, decline, key="n", detail=detail, navigation=not standing_order),
    )
    question = Question(
        kind=kind,
        prompt=prompt,
        actor=actor,
        options=options,
        default=ACCEPT if default else DECLINE,
        standing_order=standing_order,
    )
    return run.ask(question) == ACCEPT
