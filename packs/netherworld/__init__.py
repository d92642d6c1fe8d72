"""Four Against the Netherworld, a hex crawl for a party of four. Unofficial.

Bots, examiners, wizardry and the ruleset are imported by the hooks that use them, so loading is quick.
"""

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
from packs.netherworld import components, entries, games, terms, vocabulary
from packs.netherworld.rules.graves import remember_the_slain
from packs.netherworld.rules.party import heroes


@hookimpl
def register_components(registrar: Registrar) -> None:
    for module in modules_in(components):
        registrar.components(*module.COMPONENTS)


@hookimpl
def register_vocabulary(registrar: Registrar) -> None:
    registrar.vocabulary(terms, *modules_in(entries), *modules_in(vocabulary))


def _careful_bot(dice: DiceSource) -> Player:
    from packs.netherworld.bots.careful import CarefulBot

    return CarefulBot(dice)


@hookimpl
def register_campaigns(registrar: Registrar) -> None:
    for campaign in (games.EXPEDITION, games.DELVE, games.SECOND_CHANCE, games.SKIRMISH):
        registrar.campaign(campaign)
    registrar.bot("careful", _careful_bot)


@hookimpl
def died(run: Run, who: Entity) -> None:
    remember_the_slain(run, who)


def _plays_by_our_rules(campaign: Campaign) -> bool:
    from packs.netherworld.rules.ruleset import Netherworld

    return isinstance(campaign.rules, Netherworld)


@hookimpl
def wizard_spawn(run: Run, who: Entity, entry: Entry) -> bool | None:
    from packs.netherworld.rules.wizardry import conjure

    if _plays_by_our_rules(run.campaign):
        return conjure(entry, run, who if who in heroes(run) else heroes(run)[0])
    # The engine would roll on any table, and inflict any condition.
    ours = isinstance(entry, Table | Condition) and uses_verbs_of(run.catalog, entry, "netherworld")
    return False if ours else None


@hookimpl
def examiner_for(campaign: Campaign) -> Examiner | None:
    from packs.netherworld.examiner import NetherworldExaminer

    return NetherworldExaminer() if _plays_by_our_rules(campaign) else None
