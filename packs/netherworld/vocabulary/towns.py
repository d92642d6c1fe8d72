"""Verbs of particular towns."""

from engine.api import (
    Context,
    script,
)
from packs.netherworld.rules import land, town_days
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.objectives import sight
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.towns import terms_in, this_town
from packs.netherworld.tables import MINIONS


@script("meet the militia of one of the rulers")
def meet_a_militia(context: Context) -> None:
    run, town = context.run, this_town(context.run)
    if town.lords:
        run.say(
            f"A militia comes by. It serves the {run.catalog.name('foe', run.dice.pick(town.lords).foe)}."
        )
        meet(run, [roll_with(run, MINIONS).result], terms_in(run, town))


@script("this hex is a stronghold from now on")
def enter_the_citadel(context: Context) -> None:
    if land.on_the_map(run := context.run):
        land.here(run).terrain = "netherworld:stronghold"
        sight(run, "stronghold")
        town_days.pay_for_the_day(run)
