"""Four Against the Netherworld, a hex crawl for a party of four. Unofficial."""

from engine.api import Entity, Registrar, Run, hookimpl, modules_in
from packs.netherworld import campaigns, components, entries, terms, vocabulary
from packs.netherworld.bots.careful import CarefulBot
from packs.netherworld.rules.graves import remember_the_slain


@hookimpl
def register_components(registrar: Registrar) -> None:
    for module in modules_in(components):
        registrar.components(*module.COMPONENTS)


@hookimpl
def register_vocabulary(registrar: Registrar) -> None:
    registrar.vocabulary(terms, *modules_in(entries), *modules_in(vocabulary))


@hookimpl
def register_campaigns(registrar: Registrar) -> None:
    for module in modules_in(campaigns):
        for campaign in getattr(module, "CAMPAIGNS", ()):
            registrar.campaign(campaign)
    registrar.bot("careful", CarefulBot)


@hookimpl
def died(run: Run, who: Entity) -> None:
    remember_the_slain(run, who)
