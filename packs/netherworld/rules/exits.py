"""Getting out of the Netherworld, by whatever door."""

from engine.api import Campaign, Outcome, Run
from packs.netherworld.components.meetings import Agenda
from packs.netherworld.rules.agenda import task


class Escapable(Campaign):
    def got_out(self, run: Run) -> None:
        """The party stands in the living world, with nothing left on its agenda."""
        run.end(Outcome.RETREAT, "Left the Netherworld", "The party is back under an ordinary sky.")


@task
def get_out(run: Run) -> None:
    """By a gate or a Nether Portal. What follows is the campaign's to say."""
    assert isinstance(run.campaign, Escapable)
    agenda = run.world.state(Agenda)
    agenda.tasks, agenda.fresh = [], 0
    run.campaign.got_out(run)
