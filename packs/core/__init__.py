"""Ker Nethalas: Into the Midnight Throne, a solo D100 dungeon crawl. Unofficial."""

from engine.api import Registrar, hookimpl, modules_in
from packs.core import components, entries, modifiers, terms, vocabulary
from packs.core.bots.careful import CarefulBot
from packs.core.campaigns import FirstDomain, Necropolis


@hookimpl
def register_components(registrar: Registrar) -> None:
    for module in modules_in(components):
        registrar.components(*module.COMPONENTS)


@hookimpl
def register_vocabulary(registrar: Registrar) -> None:
    registrar.vocabulary(terms, *modules_in(entries), *modules_in(modifiers), *modules_in(vocabulary))


@hookimpl
def register_campaigns(registrar: Registrar) -> None:
    registrar.campaign(FirstDomain())
    registrar.campaign(Necropolis())
    registrar.bot("careful", CarefulBot)
