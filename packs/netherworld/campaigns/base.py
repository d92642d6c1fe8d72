"""What all the Netherworld's campaigns share."""

from pathlib import Path

from engine.api import (
    Catalog,
    Character,
    ContentError,
    Position,
    Reckoning,
    Run,
    Section,
    Sheet,
    View,
    is_alive,
)
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.dungeons import Dungeon
from packs.netherworld.entries.land import Terrain
from packs.netherworld.rules.advancement import TOP_LEVEL
from packs.netherworld.rules.exits import Escapable
from packs.netherworld.rules.floor_plans import CORRIDOR, ENTRANCE, STAIR_FOOT
from packs.netherworld.rules.muster import make_party
from packs.netherworld.rules.recruits import STARTING_LEVEL
from packs.netherworld.rules.ruleset import Netherworld
from packs.netherworld.views.glance import glance
from packs.netherworld.views.keys import KEYS
from packs.netherworld.views.party import party_sheet
from packs.netherworld.views.places import place_known_at
from packs.netherworld.views.reckoning import reckon


class NetherworldCampaign(Escapable):
    rules = Netherworld()
    keys = KEYS
    foe_kind = "foe"
    arena_levels = range(STARTING_LEVEL, TOP_LEVEL + 1)

    def glance(self, run: Run) -> View:
        return glance(run)

    def sheet(self, run: Run) -> Sheet:
        return party_sheet(run)

    def characters(self, run: Run) -> list[Character]:
        return [
            Character(run.name(who), hero.level, (hero.hero_class,), is_alive(run, who))
            for who, hero in run.world.each(Hero)
            if hero.role == "hero"
        ]

    def about(self, run: Run, at: Position) -> Section:
        return place_known_at(run, at)

    def reckon(self, run: Run, slain: int) -> Reckoning:
        return reckon(run, slain, self.figures(run))

    def region_names(self, catalog: Catalog) -> list[str]:
        return [each.name for each in (*catalog.all(Dungeon), *catalog.all(Terrain))]

    def room_names(self, catalog: Catalog) -> list[str]:
        own = (name for dungeon in catalog.all(Dungeon) for name in dungeon.room_names)
        return [*own, ENTRANCE, STAIR_FOOT, CORRIDOR]

    def read_hero(self, path: Path, catalog: Catalog) -> object:
        raise ContentError(
            f"{path}: a hero file describes one character. This foe is fought by a party of four."
        )

    def enter_arena(self, run: Run, hero: object | None, level: int | None) -> None:
        make_party(run, level=level or STARTING_LEVEL)
