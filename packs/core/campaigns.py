"""The ways to start Ker Nethalas."""

from pathlib import Path

from engine.api import (
    FIVE_SYSTEMS,
    Campaign,
    Catalog,
    Character,
    Entity,
    Position,
    Reckoning,
    Run,
    Section,
    Setup,
    Sheet,
    View,
    is_alive,
    read_file,
)
from packs.core.components.combatants import Survivor
from packs.core.components.drafts import Draft
from packs.core.games import FIRST_DOMAIN, NECROPOLIS
from packs.core.rules import arena
from packs.core.rules.creation import CreationSystem
from packs.core.rules.exploration import ExplorationSystem
from packs.core.rules.people import all_survivors, expedition
from packs.core.rules.ruleset import KerNethalas
from packs.core.rules.stairs import StairsSystem, jump_to
from packs.core.rules.waking import WakingAmongCorpses, WakingEquipped
from packs.core.views import place_names, places, reckoning, scene, sheets
from packs.core.views.glance import glance
from packs.core.views.keys import KEYS


def character_of(run: Run, who: Entity) -> Character:
    survivor = run.world.get(who, Survivor)
    masteries = sorted(survivor.masteries, key=lambda mastery: -survivor.masteries[mastery])
    return Character(run.name(who), survivor.level, tuple(masteries), is_alive(run, who))


class KerNethalasCampaign(Campaign):
    rules = KerNethalas()
    keys = KEYS
    foe_kind = "creature"
    stage_name = "Domain"
    arena_levels = range(1, arena.MAX_LEVEL + 1)

    def start(self, run: Run, setup: Setup) -> None:
        for name in (setup.name, *[""] * (setup.players - 1)):
            run.world.spawn(Draft(name=name, named=bool(name), quick=setup.quick, by_hand=setup.by_hand))

    def view(self, run: Run) -> View:
        return scene.view(run)

    def glance(self, run: Run) -> View:
        return glance(run)

    def summary(self, run: Run) -> str:
        return sheets.summary(run)

    def figures(self, run: Run) -> dict[str, int]:
        journey, levels = expedition(run), [survivor.level for _, survivor in run.world.each(Survivor)]
        return {"depth": journey.deepest, "level": max(levels)} if journey else {}

    def characters(self, run: Run) -> list[Character]:
        return [character_of(run, who) for who in all_survivors(run)]

    def reckon(self, run: Run, slain: int) -> Reckoning:
        return reckoning.reckon(run, slain)

    def sheet(self, run: Run) -> Sheet:
        return sheets.character_sheet(run)

    def about(self, run: Run, at: Position) -> Section:
        return places.room_at(run, at)

    def region_names(self, catalog: Catalog) -> list[str]:
        return place_names.of_domains(catalog)

    def room_names(self, catalog: Catalog) -> list[str]:
        return place_names.of_rooms(catalog)

    def read_hero(self, path: Path, catalog: Catalog) -> arena.HeroFile:
        return read_file(path, arena.HeroFile, catalog, "core")

    def enter_arena(self, run: Run, hero: object | None, level: int | None) -> None:
        arena.enter(run, hero if isinstance(hero, arena.HeroFile) else None, level)

    def jump(self, run: Run, stage: int) -> None:
        jump_to(run, stage)


class FirstDomain(KerNethalasCampaign, listing=FIRST_DOMAIN):
    systems = (StairsSystem, *FIVE_SYSTEMS, CreationSystem, WakingAmongCorpses, ExplorationSystem)


class Necropolis(KerNethalasCampaign, listing=NECROPOLIS):
    systems = (StairsSystem, *FIVE_SYSTEMS, CreationSystem, WakingEquipped, ExplorationSystem)
