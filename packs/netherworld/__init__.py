"""Four Against the Netherworld, a game for a party of four. Unofficial."""

from pathlib import Path

from engine.api import Registrar, hookimpl
from packs.netherworld import components, entries, terms, vocabulary
from packs.netherworld.campaigns import Skirmish


@hookimpl
def register_components(registrar: Registrar) -> None:
    registrar.components(*components.ALL)


@hookimpl
def register_vocabulary(registrar: Registrar) -> None:
    registrar.vocabulary(terms, entries, vocabulary)


@hookimpl
def register_content(registrar: Registrar) -> None:
    registrar.content(Path(__file__).parent / "data")


@hookimpl
def register_campaigns(registrar: Registrar) -> None:
    registrar.campaign(Skirmish())
