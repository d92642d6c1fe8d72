"""Four Against the Netherworld, a hex crawl for a party of four. Unofficial."""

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
from packs.netherworld import components, entries, terms, vocabulary
from packs.netherworld.campaigns.delve import LoneDelve
from packs.netherworld.campaigns.expedition import Expedition
from packs.netherworld.campaigns.second_chance import SecondChance
from packs.netherworld.campaigns.skirmish import Skirmish
from packs.netherworld.examiner import NetherworldExaminer
from packs.netherworld.rules.graves import remember_the_slain
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.ruleset import Netherworld
from packs.netherworld.rules.wizardry import conjure


@hookimpl
def register_components(registrar: Registrar) -> None:
    for module in modules_in(components):
        registrar.components(*module.COMPONENTS)


@hookimpl
def register_vocabulary(registrar: Registrar) -> None:
    registrar.vocabulary(terms, *modules_in(entries), *modules_in(vocabulary))


def _careful_bot(dice: DiceSource) -> Player:
    """Imported only now, since most games are played without it."""
    from packs.netherworld.bots.careful import CarefulBot

    return CarefulBot(dice)


@hookimpl
def register_campaigns(registrar: Registrar) -> None:
    for campaign in (Expedition(), LoneDelve(), SecondChance(), Skirmish()):
        registrar.campaign(campaign)
    registrar.bot("careful", _careful_bot)


@hookimpl
def died(run: Run, who: Entity) -> None:
    remember_the_slain(run, who)


@hookimpl
def wizard_spawn(run: Run, who: Entity, entry: Entry) -> bool | None:
    if isinstance(run.rules, Netherworld):
        return conjure(entry, run, who if who in heroes(run) else heroes(run)[0])
    # The engine would roll on any table, and inflict any condition.
    ours = isinstance(entry, Table | Condition) and uses_verbs_of(run.catalog, entry, "netherworld")
    return False if ours else None


@hookimpl
def examiner_for(campaign: Campaign) -> Examiner | None:
    return NetherworldExaminer() if isinstance(campaign.rules, Netherworld) else None
