"""Ker Nethalas: Into the Midnight Throne, a solo D100 dungeon crawl. Unofficial."""

from collections.abc import Generator

from engine.api import (
    Campaign,
    Condition,
    DiceSource,
    Entity,
    Entry,
    Examiner,
    Player,
    Registrar,
    Run,
    Table,
    hookimpl,
    modules_in,
    uses_verbs_of,
)
from packs.core import components, entries, modifiers, terms, vocabulary
from packs.core.campaigns import FirstDomain, Necropolis
from packs.core.examiner import KerNethalasExaminer
from packs.core.rules.people import is_survivor, leader
from packs.core.rules.ruleset import KerNethalas
from packs.core.rules.upkeep import take_stock
from packs.core.rules.wizardry import conjure


@hookimpl
def register_components(registrar: Registrar) -> None:
    for module in modules_in(components):
        registrar.components(*module.COMPONENTS)


@hookimpl
def register_vocabulary(registrar: Registrar) -> None:
    registrar.vocabulary(terms, *modules_in(entries), *modules_in(modifiers), *modules_in(vocabulary))


def _careful_bot(dice: DiceSource) -> Player:
    """Imported only now, since most games are played without it."""
    from packs.core.bots.careful import CarefulBot

    return CarefulBot(dice)


@hookimpl
def register_campaigns(registrar: Registrar) -> None:
    registrar.campaign(FirstDomain())
    registrar.campaign(Necropolis())
    registrar.bot("careful", _careful_bot)


@hookimpl
def wizard_spawn(run: Run, who: Entity, entry: Entry) -> bool | None:
    if isinstance(run.rules, KerNethalas):
        return conjure(entry, run, who if is_survivor(run, who) else leader(run))
    # The engine would roll on any table, and inflict any condition.
    ours = isinstance(entry, Table | Condition) and uses_verbs_of(run.catalog, entry, "core")
    return False if ours else None


@hookimpl(wrapper=True, specname="wizard_spawn")
def take_stock_after_spawning(run: Run) -> Generator[None, bool | None, bool | None]:
    spawned = yield
    if isinstance(run.rules, KerNethalas):
        take_stock(run)
    return spawned


@hookimpl
def examiner_for(campaign: Campaign) -> Examiner | None:
    return KerNethalasExaminer() if isinstance(campaign.rules, KerNethalas) else None
