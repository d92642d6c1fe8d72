"""Something about to happen, which a trigger or an interruption may still change."""

from engine.api import Entity, Run, define, fire


@define
class Pending:
    about: object = None
    """The check, blow, power or table row in question."""
    value: int = 0
    cancelled: bool = False
    again: bool = False


def propose(
    run: Run, moment: str, who: Entity, other: Entity | None = None, *, about: object = None, value: int = 0
) -> Pending:
    pending = Pending(about, value)
    fire(run, moment, who, other, subject=pending)
    return pending


def at_issue(subject: object) -> object:
    """What a trigger is about, whether or not it is still pending."""
    return subject.about if isinstance(subject, Pending) else subject
