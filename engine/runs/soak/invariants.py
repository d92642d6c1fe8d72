"""What must hold in any game. Each function tells what does not."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing

from engine.plugins.registry import Registry
from engine.rules.questions import Question
from engine.rules.run import Run
from engine.rules.views import Row, Sheet
from engine.runs.loop import capture, new_run, restore


def question_faults(question: Question) -> Iterator[str]:
    ids = [option.id for option in question.options]
    if len(set(ids)) < len(ids):
        yield f"two options have the id {Counter(ids).most_common(1)[0][0]!r}"
    if not question.input and question.default not in ids:
        yield f"the default {question.default!r} is not an option"


def looking_faults(registry: Registry, run: Run, question: Question) -> Iterator[str]:
    """Work out all that a front end could show. That must roll nothing, and change nothing."""
    before = capture(registry, run)
    yield from _look(run, question)
    if (after := capture(registry, run)) != before:
        yield f"looking changed {', '.join(_differences(before, after))}"


def _look(run: Run, question: Question) -> Iterator[str]:
    for option in question.options:
        _ = option.note, option.detail, option.tone
        _explain(option.facts())
        if option.odds and not 0 <= (chance := option.odds().chance) <= 1:
            yield f"the option {option.id!r} has a chance of {chance}"
    view = question.view()
    _explain(view.caption)
    for card in view.cards:
        _explain((card.life, *card.lines, *card.details))
    for sheet in (view.status, question.glance().status, run.campaign.sheet(run), question.sheet or Sheet()):
        _explain(row for section in sheet.sections for row in section.rows)
    run.campaign.summary(run)


def _explain(rows: Iterable[Row]) -> None:
    for row in rows:
        row.why()


def _differences(before: str, after: str) -> Iterator[str]:
    old, new = json.loads(before), json.loads(after)
    yield from (f"the {part}" for part in ("dice", "last_id") if old[part] != new[part])
    for entity in old["entities"] | new["entities"]:
        had, has = old["entities"].get(entity, {}), new["entities"].get(entity, {})
        yield from (name for name in had | has if had.get(name) != has.get(name))


def saving_faults(registry: Registry, run: Run) -> Iterator[str]:
    """Every component must come back from a save as it went in."""
    twin = new_run(registry, run.campaigns[0], run.player, 0)
    with closing(twin.world):
        restore(registry, twin, capture(registry, run))
        for entity in run.world.entities():
            for component in run.world.components(entity):
                if (restored := twin.world.find(entity, type(component))) != component:
                    yield f"a save turns {component} into {restored}"
