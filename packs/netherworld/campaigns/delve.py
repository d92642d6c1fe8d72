"""The book's shorter game: one random dungeon, on the Netherworld's tables."""

from engine.api import FIVE_SYSTEMS, Outcome, Run, Setup, View
from packs.netherworld.campaigns.base import NetherworldCampaign
from packs.netherworld.games import DELVE
from packs.netherworld.rules.agenda import AgendaSystem, later, task
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.delves import CLEARED, go_in
from packs.netherworld.rules.dungeon_menu import DungeonSystem
from packs.netherworld.rules.muster import make_party
from packs.netherworld.rules.underground import underground
from packs.netherworld.views import battle, dungeons, party
from packs.netherworld.views.field import battlefield

VAULTS = "netherworld:nether_vaults"


@task
def end_the_delve(run: Run) -> None:
    if times_done(run, CLEARED):
        run.end(Outcome.VICTORY, "Cleared the dungeon", "Its master is dead, and the party is out.")
    else:
        run.end(Outcome.RETREAT, "Left the dungeon", "The party is out. The place keeps its master.")


class LoneDelve(NetherworldCampaign, listing=DELVE):
    systems = (*FIVE_SYSTEMS, AgendaSystem, DungeonSystem)

    def start(self, run: Run, setup: Setup) -> None:
        make_party(run, setup)
        later(run, go_in, dungeon=VAULTS)
        later(run, end_the_delve)

    def got_out(self, run: Run) -> None:
        end_the_delve(run)

    def view(self, run: Run) -> View:
        if underground(run):
            return dungeons.view(run)
        # Only the arena's fights are outside the dungeon.
        return View(
            title="The arena",
            status=party.status(run),
            map=battlefield(run),
            cards=battle.cards_with_odds(run),
            cards_title=battle.cards_title(run),
        )

    def figures(self, run: Run) -> dict[str, int]:
        return {"rooms": times_done(run, "entered a room")}
