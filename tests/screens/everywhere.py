"""Draws what the rules' own tests are asked, and so reaches the questions that bots seldom meet.

`python -m pytest -p tests.screens.everywhere tests/packs tests/screens`, without `-n`. It fails on a fault
in a screen, and if the packs' source has a kind of question that was never drawn.
"""

from collections import Counter

import pytest

from engine.rules.run import Run
from tests.screens.audit import AuditingSurface
from tests.screens.kinds import kinds_in
from tests.screens.sweep import Onlooker

MOST_OF_A_KIND = 6
faults, drawn = {}, Counter()


@pytest.fixture(autouse=True)
def drawing_each_question(monkeypatch, midnight_home):
    ask, seen = Run.ask, set()

    def draw_and_ask(run, question):
        kind = run.campaign.id.partition(":")[0], question.kind
        if drawn[kind] < MOST_OF_A_KIND and kind not in seen and not question.dice:
            seen.add(kind)
            with AuditingSurface() as surface, run.world.only_looking():
                question.view = run.view
                Onlooker(surface, run).draw(question)
            faults.update(surface.faults)
            drawn[kind] += 1
        return ask(run, question)

    monkeypatch.setattr(Run, "ask", draw_and_ask)


def pytest_sessionfinish(session):
    asked = {kind for _, kind in +drawn}
    never = sorted({kind for pack in ("core", "netherworld") for kind in kinds_in(pack) if kind not in asked})
    for (kind, what), screen in faults.items():
        print(f"\n{kind}: {what}\n{screen}")
    print(
        f"\n{len(+drawn)} kinds of question, {len(faults)} faults. Never drawn: {', '.join(never) or 'none'}"
    )
    if faults or never:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
