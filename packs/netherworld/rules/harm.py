"""Wounds on their way, which a trigger may still change."""

from engine.api import define


@define
class Harm:
    amount: int
    tags: tuple[str, ...] = ()
    """Those of the attack or spell that deals it."""
