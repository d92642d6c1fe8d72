"""Telling apart the types of damage in one blow."""

from engine.api import Modifiers, Run
from packs.core.rules.blows import Blow
from packs.core.rules.damage import mitigation
from packs.core.terms import DamageType


def share_of(run: Run, blow: Blow, kind: DamageType) -> int:
    """How much of what a blow took off was of one type."""
    if kind not in blow.by_type or len(blow.by_type) == 1:
        return blow.amount * (kind in blow.by_type)
    loss = mitigation(blow, Modifiers(run, blow.target, blow.source, blow)).loss
    parts = list(blow.by_type.items())
    place = list(blow.by_type).index(kind)
    before, after = (loss(dict(parts[:count])) for count in (place, place + 1))
    return max(0, min(blow.amount, after - before))
