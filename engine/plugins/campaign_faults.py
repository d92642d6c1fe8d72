"""What a campaign, its ruleset or its systems lack, found before anyone plays it."""

from collections.abc import Iterator
from difflib import get_close_matches
from inspect import isfunction
from sys import modules

from engine.content.catalog import Catalog
from engine.errors import suggestion
from engine.rules.campaign import Campaign, Ruleset, System

NEAR_MISS = 0.85
"""Helpers may have any name, so only one this like a missing method's counts as a slip."""


def campaign_faults(campaign: Campaign, catalog: Catalog) -> Iterator[str]:
    rules, foe_kind = campaign.rules, campaign.foe_kind
    if not campaign.systems:
        yield _fault(
            campaign, "lists no `systems`, so nothing would happen. Give FIVE_SYSTEMS, then its own."
        )
    for system in campaign.systems:
        yield from _lacking(system(), System, ("due", "work"), "every system")
    if campaign.stage_name:
        yield from _lacking(campaign, Campaign, ("jump",), "a campaign with a `stage_name`")
    if foe_kind:
        yield from _lacking(campaign, Campaign, ("enter_arena",), "a campaign with a `foe_kind`")
        yield from _lacking(rules, Ruleset, ("spawn_foes", "act"), "a game with fights")
        if foe_kind not in catalog.kinds:
            hint = suggestion(foe_kind, catalog.kinds)
            yield _fault(campaign, f"has the `foe_kind` {foe_kind!r}, which is no kind of entry.{hint}")
    yield from _misspelt(campaign, Campaign)
    yield from _misspelt(rules, Ruleset)


def _fault(owner: object, text: str) -> str:
    kind = type(owner)
    return f"{getattr(modules.get(kind.__module__), '__file__', kind.__module__)}: {kind.__name__} {text}"


def _inherited(owner: object, base: type, name: str) -> bool:
    return getattr(type(owner), name) is getattr(base, name)


def _lacking(owner: object, base: type, names: tuple[str, ...], needer: str) -> Iterator[str]:
    for name in names:
        if _inherited(owner, base, name):
            yield _fault(owner, f"has no `{name}`, which {needer} needs. {getattr(base, name).__doc__}")


def _misspelt(owner: object, base: type) -> Iterator[str]:
    unused = [name for name, each in vars(base).items() if isfunction(each) and _inherited(owner, base, name)]
    for name in dir(owner):
        if not (name.startswith("_") or hasattr(base, name)):
            for meant in get_close_matches(name, unused, 1, NEAR_MISS):
                yield _fault(owner, f"has `{name}`, which the engine never calls. Did you mean {meant!r}?")
