"""Four of the dead wake in the Trenches of Harrowing with nothing, and look for a way out."""

from engine.api import RUN, Fight, FightResult, Outcome, Run, Setup, Tone
from packs.netherworld.campaigns.expedition import Expedition, ExpeditionRules
from packs.netherworld.components.party import Hero, Stores
from packs.netherworld.components.revenants import Revenant, Revenants
from packs.netherworld.entries.heroes import HeroClass
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import later, task
from packs.netherworld.rules.days import put_party
from packs.netherworld.rules.equipment import class_of
from packs.netherworld.rules.gates import gates
from packs.netherworld.rules.muster import CLASSIC_PARTY, STARTING_LEVEL, enlist, free_name
from packs.netherworld.rules.party import give_gear, heroes, is_a

PARTY_SIZE = 4
TRENCHES = "netherworld:trenches"


def raise_the_dead(run: Run, name: str = "") -> None:
    """Strangers take whichever of the classic classes the party lacks."""
    revenants = run.world.state(Revenants)
    for each in revenants.waking:
        _raise(run, each)
    while len(revenants.heroes) < PARTY_SIZE:
        lacking = next(each for each in CLASSIC_PARTY if not any(is_a(run, who, each) for who in heroes(run)))
        _raise(run, Revenant(name or free_name(run), lacking, STARTING_LEVEL))
        name = ""
    run.world.put(RUN, Stores())


def _raise(run: Run, revenant: Revenant) -> None:
    who = enlist(run, revenant.name, run.catalog.get(HeroClass, revenant.hero_class), revenant.level)
    run.world.get(who, Hero).kit.clear()
    run.world.state(Revenants).heroes.append(who)


@task
def wake(run: Run) -> None:
    put_party(run, land.places_of(run, TRENCHES)[0].at)
    gates(run).sought = True
    *others, last = map(run.name, heroes(run))
    run.say(f"{', '.join(others)} and {last} wake among white fires, dead, naked and hungry.", Tone.TITLE)
    run.say("Any hex that they have not seen may hide a gate. Their first foes will have to arm them.")


def strip_the_fallen(run: Run) -> None:
    run.world.state(Revenants).armed = True
    run.say("The party takes what weapons and armour it can use from its foes.", Tone.LOOT)
    for who in heroes(run):
        for gear in class_of(run, who).gear:
            give_gear(run, who, gear)


class SecondChanceRules(ExpeditionRules):
    def end_fight(self, run: Run, fight: Fight) -> None:
        if fight.result is FightResult.WON and not run.world.state(Revenants).armed:
            strip_the_fallen(run)
        super().end_fight(run, fight)


class SecondChance(Expedition):
    id = "netherworld:second_chance"
    name = "Netherworld: a second chance"
    text = "Four of the dead wake in the Trenches of Harrowing, with nothing, and seek a way out."
    rules = SecondChanceRules()

    def start(self, run: Run, setup: Setup) -> None:
        raise_the_dead(run, setup.name)
        later(run, wake)

    def got_out(self, run: Run) -> None:
        run.end(Outcome.VICTORY, "Escaped the Netherworld", "The party steps into daylight, alive.")


CAMPAIGNS = (SecondChance(),)
