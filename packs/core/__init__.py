"""Ker Nethalas: Into the Midnight Throne, a solo D100 dungeon crawl. Unofficial.

Bots, examiners, wizardry and the ruleset are imported by the hooks that use them, so loading is quick.
"""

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
from packs.core import components, entries, games, modifiers, terms, vocabulary
from packs.core.rules.people import is_survivor, leader
from packs.core.rules.upkeep import take_stock


@hookimpl
def register_components(registrar: Registrar) -> None:
    for module in modules_in(components):
        registrar.components(*module.COMPONENTS)


@hookimpl
def register_vocabulary(registrar: Registrar) -> None:
    registrar.vocabulary(terms, *modules_in(entries), *modules_in(modifiers), *modules_in(vocabulary))


def _careful_bot(dice: DiceSource) -> Player:
    from packs.core.bots.careful import CarefulBot

    return CarefulBot(dice)


@hookimpl
def register_campaigns(registrar: Registrar) -> None:
    registrar.campaign(games.FIRST_DOMAIN)
    registrar.campaign(games.NECROPOLIS)
    registrar.bot("careful", _careful_bot)


def _plays_by_our_rules(campaign: Campaign) -> bool:
    from packs.core.rules.ruleset import KerNethalas

    return isinstance(campaign.rules, KerNethalas)


@hookimpl
def wizard_spawn(run: Run, who: Entity, entry: Entry) -> bool | None:
    from packs.core.rules.wizardry import conjure

    if _plays_by_our_rules(run.campaign):
        if not is_survivor(run, who):  # the engine would give a table's finds to a companion
            return bool(run.hooks.wizard_spawn(run=run, who=leader(run), entry=entry))
        return conjure(entry, run, who)
    # The engine would roll on any table, and inflict any condition.
    ours = isinstance(entry, Table | Condition) and uses_verbs_of(run.catalog, entry, "core")
    return False if ours else None


@hookimpl(wrapper=True, specname="wizard_spawn")
def take_stock_after_spawning(run: Run) -> Generator[None, bool | None, bool | None]:
    spawned = yield
    if _plays_by_our_rules(run.campaign):
        take_stock(run)
    return spawned


@hookimpl
def examiner_for(campaign: Campaign) -> Examiner | None:
    from packs.core.examiner import KerNethalasExaminer

    return KerNethalasExaminer() if _plays_by_our_rules(campaign) else None
