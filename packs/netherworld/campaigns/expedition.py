"""The book's whole game: a party crosses the Netherworld, hex by hex, and tries to get home."""

from attrs import evolve

from engine.api import (
    FIVE_SYSTEMS,
    RUN,
    Carried,
    Entity,
    Fight,
    FightResult,
    Run,
    Setup,
    Sheet,
    View,
    current_fight,
    until_change_in,
)
from packs.netherworld.campaigns.base import NetherworldCampaign
from packs.netherworld.components.aims import AtHome
from packs.netherworld.components.party import Hero
from packs.netherworld.games import EXPEDITION
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import AgendaSystem, later
from packs.netherworld.rules.dungeon_menu import DungeonSystem
from packs.netherworld.rules.hex_menu import HexSystem
from packs.netherworld.rules.home import HomeSystem, set_out
from packs.netherworld.rules.homecoming import come_home
from packs.netherworld.rules.muster import make_party
from packs.netherworld.rules.ruleset import Netherworld
from packs.netherworld.rules.travel import regroup
from packs.netherworld.rules.underground import underground
from packs.netherworld.views import battle, dungeons, party
from packs.netherworld.views.aims import aim_sections
from packs.netherworld.views.field import battlefield
from packs.netherworld.views.land import caption, description, hex_map, journey_section

HOME = "Home", "Bread, weather, and people who are alive."


@until_change_in(underground, land.terrain_here)
def exposure(run: Run) -> list[Carried]:
    """What each hero bears for being out of doors. Most terrain does nothing to them."""
    terrain = land.terrain_here(run) if land.on_the_map(run) and not underground(run) else None
    return [Carried(terrain)] if terrain and (terrain.modifiers or terrain.triggers) else []


class ExpeditionRules(Netherworld):
    @until_change_in(Netherworld.carried, exposure)
    def carried(self, run: Run, who: Entity) -> list[Carried]:
        own = Netherworld.carried(run, who)
        return own + exposure(run) if run.world.has(who, Hero) else own

    def end_fight(self, run: Run, fight: Fight) -> None:
        super().end_fight(run, fight)
        if fight.result is FightResult.FLED and not underground(run):
            later(run, regroup)


class Expedition(NetherworldCampaign, listing=EXPEDITION):
    rules = ExpeditionRules()
    systems = (*FIVE_SYSTEMS, AgendaSystem, DungeonSystem, HexSystem, HomeSystem)

    def start(self, run: Run, setup: Setup) -> None:
        make_party(run, setup)
        later(run, set_out, mustered=not setup.quick)

    def got_out(self, run: Run) -> None:
        come_home(run)

    def view(self, run: Run) -> View:
        if underground(run):
            return dungeons.view(run)
        if not land.on_the_map(run):
            title, text = HOME if run.world.has(RUN, AtHome) else ("", "")
            return View(
                title, text, party.status(run), cards=battle.cards(run), cards_title=battle.cards_title(run)
            )
        title, text, status = (
            land.terrain_here(run).name,
            description(run),
            party.status(run, journey_section(run)),
        )
        if not current_fight(run):
            return View(title, text, status, land=hex_map(run), caption=caption(run))
        cards = battle.cards_with_odds(run)
        return View(title, text, status, battlefield(run), cards=cards, cards_title=battle.cards_title(run))

    def sheet(self, run: Run) -> Sheet:
        sheet = super().sheet(run)
        return evolve(sheet, sections=[*aim_sections(run), *sheet.sections])

    def summary(self, run: Run) -> str:
        where = f", day {land.land(run).day}, {land.terrain_here(run).name}" if land.on_the_map(run) else ""
        return self.name + where

    def figures(self, run: Run) -> dict[str, int]:
        known = land.land(run)
        return {"days": known.day, "hexes": sum(place.visited for place in known.places.values())}
