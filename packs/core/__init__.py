"""Ker Nethalas: Into the Midnight Throne, a solo D100 dungeon crawl. Unofficial."""

from pathlib import Path

from engine.api import Registrar, hookimpl
from packs.core import components, entries, modifiers, terms, vocabulary
from packs.core.campaigns import FirstDomain


@hookimpl
def register_components(registrar: Registrar) -> None:
    registrar.components(*components.ALL)


@hookimpl
def register_vocabulary(registrar: Registrar) -> None:
    registrar.vocabulary(*entries.MODULES, modifiers, *vocabulary.MODULES)
    for group, labels in terms.WORDS.items():
        registrar.words(group, labels)


@hookimpl
def register_content(registrar: Registrar) -> None:
    registrar.content(Path(__file__).parent / "data")


@hookimpl
def register_campaigns(registrar: Registrar) -> None:
    registrar.campaign(FirstDomain())
