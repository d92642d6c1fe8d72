"""Four of the dead wake in the Trenches of Harrowing with nothing, and look for a way out."""

from engine.api import RUN, Fight, FightResult, Outcome, Run, Setup, Tone
from packs.netherworld.campaigns.expedition import Expedition, ExpeditionRules
from packs.netherworld.components.party import Kit
from packs.netherworld.components.revenants import Revenants
from packs.netherworld.games import SECOND_CHANCE
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import later, task
from packs.netherworld.rules.days import put_party
from packs.netherworld.rules.equipment import class_of, stow
from packs.netherworld.rules.gates import gates
from packs.netherworld.rules.homecoming import leave_the_transformed
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.revenants import distinct_dead, fallen_hero, raise_the_dead


@task
def wake(run: Run, name: str) -> None:
    """The records are read in play, and not at the start, so that the journal has them."""
    if not run.world.has(RUN, Revenants):
        fallen = (fallen_hero(run.catalog, dead) for dead in distinct_dead(run))
        run.world.put(RUN, Revenants([each for each in fallen if each]))
    raise_the_dead(run, name)
    put_party(run, land.trenches(run).at)
    gates(run).sought = True
    *others, last = map(run.name, heroes(run))
    run.say(f"{', '.join(others)} and {last} wake among white fires, dead, naked and hungry.", Tone.TITLE)
    run.say("Any hex that they have not seen may hide a gate. Their first foes will have to arm them.")


def strip_the_fallen(run: Run) -> None:
    run.world.state(Revenants).armed = True
    run.say("The party takes what weapons and armour it can use from its foes.", Tone.LOOT)
    for who in heroes(run):
        for gear in class_of(run, who).gear:
            stow(run, who, Kit(run.world.new_id(), gear))


class SecondChanceRules(ExpeditionRules):
    def end_fight(self, run: Run, fight: Fight) -> None:
        if fight.result is FightResult.WON and not run.world.state(Revenants).armed:
            strip_the_fallen(run)
        super().end_fight(run, fight)


class SecondChance(Expedition, listing=SECOND_CHANCE):
    rules = SecondChanceRules()

    def start(self, run: Run, setup: Setup) -> None:
        later(run, wake, name=setup.name)

    def got_out(self, run: Run) -> None:
        leave_the_transformed(run)
        run.end(Outcome.VICTORY, "Escaped the Netherworld", "The party steps into daylight, alive.")
