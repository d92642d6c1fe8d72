"""The ways to start Ker Nethalas."""

from collections.abc import Sequence
from pathlib import Path

from engine.api import (
    FIVE_SYSTEMS,
    Campaign,
    Catalog,
    Run,
    Section,
    Setup,
    Sheet,
    System,
    View,
    read_file,
)
from packs.core.components.combatants import Survivor
from packs.core.components.drafts import Draft
from packs.core.rules import arena
from packs.core.rules.creation import CreationSystem
from packs.core.rules.domains import lay_out
from packs.core.rules.exploration import ExplorationSystem
from packs.core.rules.light import light_first_torch
from packs.core.rules.people import expedition, survivors
from packs.core.rules.ruleset import KerNethalas
from packs.core.rules.survivors import difficult_start
from packs.core.rules.travel import arrive
from packs.core.views import guide, scene, sheets

FIRST_DOMAIN = "core:first_domain"


class WakingSystem(System):
    """Once the survivors are made, they wake on the pile of corpses."""

    def due(self, run: Run) -> bool:
        return expedition(run) is None and bool(run.world.each(Survivor))

    def work(self, run: Run) -> None:
        first = survivors(run)[0]
        lay_out(run, FIRST_DOMAIN, first)
        light_first_torch(run, first)
        arrive(run)
        for who in survivors(run):
            difficult_start(run, who)


class FirstDomain(Campaign):
    id = FIRST_DOMAIN
    name = "Ker Nethalas: the First Domain"
    text = "Executed, and not quite dead, you wake in the necropolis with nothing. A solo D100 dungeon crawl."
    rules = KerNethalas()
    systems = (*FIVE_SYSTEMS, CreationSystem, WakingSystem, ExplorationSystem)
    foe_kind = "creature"

    def start(self, run: Run, setup: Setup) -> None:
        run.world.spawn(Draft(name=setup.name, named=bool(setup.name), quick=setup.quick))

    def view(self, run: Run) -> View:
        return scene.view(run)

    def summary(self, run: Run) -> str:
        return sheets.summary(run)

    def sheet(self, run: Run) -> Sheet:
        return sheets.character_sheet(run)

    def guide(self) -> Sequence[Section]:
        return guide.GUIDE

    def read_hero(self, path: Path, catalog: Catalog) -> arena.HeroFile:
        return read_file(path, arena.HeroFile, catalog, "core")

    def enter_arena(self, run: Run, hero: object | None) -> None:
        arena.enter(run, hero if isinstance(hero, arena.HeroFile) else None)
