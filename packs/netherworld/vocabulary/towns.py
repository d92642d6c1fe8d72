"""Verbs of particular towns."""

from engine.api import (
    Catalog,
    Context,
    Run,
    content,
    script,
    with_article,
)
from packs.netherworld.entries.land import TerrainId
from packs.netherworld.rules import land, town_days
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.objectives import sight_a_stronghold
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.towns import terms_in, this_town
from packs.netherworld.tables import MINIONS
from packs.netherworld.vocabulary.land import OnTheMap


@script("meet the militia of one of the rulers")
def meet_a_militia(context: Context) -> None:
    run, town = context.run, this_town(context.run)
    if town.lords:
        run.say(
            f"A militia comes by. It serves the {run.catalog.name('foe', run.dice.pick(town.lords).foe)}."
        )
        meet(run, [roll_with(run, MINIONS).result], terms_in(run, town))


@content
class UncoverTown(OnTheMap):
    """The party's hex turns out to hold a town, and is of its `terrain` from now on."""

    TAG = "uncover_town"

    terrain: TerrainId

    def apply_on_map(self, context: Context, run: Run) -> None:
        land.here(run).terrain = self.terrain
        sight_a_stronghold(run)
        town_days.pay_for_the_day(run)

    def describe(self, catalog: Catalog) -> str:
        return f"this hex is {with_article(catalog.name('terrain', self.terrain))} from now on"
