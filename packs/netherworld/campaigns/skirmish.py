"""A house rule: minions, then their boss, who comes early if the fight drags on."""

from attrs import evolve

from engine.api import (
    FIVE_SYSTEMS,
    Encounter,
    Fight,
    FightResult,
    Outcome,
    Run,
    Section,
    Setup,
    System,
    Tone,
    Tracks,
    View,
    queue_encounter,
    queue_track_check,
    start_track,
    track_rows,
)
from packs.netherworld.campaigns.base import NetherworldCampaign
from packs.netherworld.games import SKIRMISH
from packs.netherworld.rules.agenda import AgendaSystem
from packs.netherworld.rules.chronicle import note, times_done
from packs.netherworld.rules.muster import make_party
from packs.netherworld.rules.ruleset import Netherworld
from packs.netherworld.views import battle, party
from packs.netherworld.views.field import battlefield

MINIONS, BOSSES = "netherworld:skirmish_minions", "netherworld:skirmish_bosses"
APPROACH, APPROACH_DIE = "approach", 4
APPROACH_WHY = "Rolled in each round after the first. On a 1 or 2 the boss joins the fight."
OPENED, BOSS_SUMMONED = "skirmish opened", "skirmish boss summoned"


def summon_boss(run: Run) -> None:
    note(run, BOSS_SUMMONED)
    run.world.state(Tracks).by_id.pop(APPROACH, None)
    queue_encounter(run, Encounter(table=BOSSES, reinforces=True))


class SkirmishRules(Netherworld):
    def start_round(self, run: Run, fight: Fight) -> None:
        super().start_round(run, fight)
        if fight.round > 1:
            queue_track_check(run, APPROACH)

    def track_fired(self, run: Run, track: str) -> None:
        run.say("The din has drawn their master.", Tone.WARNING)
        summon_boss(run)

    def end_fight(self, run: Run, fight: Fight) -> None:
        if fight.result is FightResult.FLED:
            run.end(Outcome.RETREAT, "Fled the skirmish", "The party runs, and the hollow keeps its masters.")
        super().end_fight(run, fight)


class SkirmishSystem(System):
    def due(self, run: Run) -> bool:
        return True

    def work(self, run: Run) -> None:
        if not times_done(run, OPENED):
            note(run, OPENED)
            run.say("The gate shuts behind the party, and the ash begins to move.")
            start_track(run, APPROACH, "Approach", APPROACH_DIE, repeats=False)
            queue_encounter(run, Encounter(table=MINIONS))
        elif not times_done(run, BOSS_SUMMONED):
            summon_boss(run)
        else:
            run.end(Outcome.VICTORY, "Won the skirmish", "The hollow is still. The party holds it.")


class Skirmish(NetherworldCampaign, listing=SKIRMISH):
    rules = SkirmishRules()
    systems = (*FIVE_SYSTEMS, AgendaSystem, SkirmishSystem)

    def start(self, run: Run, setup: Setup) -> None:
        make_party(run, setup)

    def view(self, run: Run) -> View:
        approach = Section("", [evolve(row, why=lambda: APPROACH_WHY) for row in track_rows(run)])
        return View(
            title="A hollow in the ash",
            description="Grey dust, black glass, and a sky like a lid.",
            status=party.status(run, approach),
            map=battlefield(run),
            cards=battle.cards_with_odds(run),
            cards_title=battle.cards_title(run),
        )
