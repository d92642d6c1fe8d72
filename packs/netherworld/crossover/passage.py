"""From a death in the necropolis to the Trenches of Harrowing, and back."""

from engine.api import (
    ACCEPT,
    DECLINE,
    RUN,
    Condition,
    Dead,
    Ending,
    Entity,
    Line,
    Option,
    Outcome,
    Run,
    Section,
    Sheet,
    Tone,
    afflictions,
    choose,
    define,
    end_affliction,
    is_on,
)
from packs.core.components.combatants import Phantom, Survivor
from packs.core.entries.powers import Trait
from packs.core.rules.gifts import bestow
from packs.core.rules.people import expedition, is_survivor
from packs.core.rules.pools import fill
from packs.core.terms import Pool
from packs.core.vocabulary.forgiveness import leave_for_dead
from packs.netherworld.components.revenants import Revenant, Revenants
from packs.netherworld.crossover.callings import companion_of, revenant_of
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.revenants import distinct_dead

CROSSOVER, MARK = "netherworld:crossover", "netherworld:mark_of_the_trenches"


@define
class Fall:
    """The survivor who died last."""

    who: Entity
    ending: Ending | None = None
    """What the run comes to if they never return. It is set once the offer is taken."""


@define
class Return:
    """How the journey went. A run that has one has had its second chance."""

    escaped: bool
    cause: str


def note_fall(run: Run, who: Entity) -> None:
    if is_on(run.catalog, CROSSOVER) and is_survivor(run, who) and not run.world.has(who, Phantom):
        run.world.put(RUN, Fall(who))
    elif len(run.campaigns) > 1 and who in run.world.state(Revenants).heroes[:1]:
        run.say(
            f"Without {run.name(who)}, the death in the necropolis stands, whoever gets home.", Tone.TITLE
        )


def offer_second_chance(run: Run, ending: Ending) -> None:
    # Loading the pack does not import its campaigns.
    from packs.core.campaigns import character_of
    from packs.netherworld.campaigns.second_chance import SecondChance

    fall = run.world.find(RUN, Fall)
    if ending.outcome is not Outcome.DEATH or not (fall and expedition(run)) or run.world.has(RUN, Return):
        return
    survivor = revenant_of(run.catalog, character_of(run, fall.who))
    if _accepts(run, fall.who, survivor, ending):
        fall.ending = ending
        companions = (companion_of(run.catalog, dead) for dead in distinct_dead(run))
        run.visit(SecondChance(), Revenants([survivor, *filter(None, companions)]))


def _accepts(run: Run, who: Entity, survivor: Revenant, ending: Ending) -> bool:
    becomes = f"a level {survivor.level} {run.catalog.name('class', survivor.hero_class)}"
    terms = [
        Line(ending.text),
        Line(""),
        Line(f"{survivor.name} may wake in the Netherworld as {becomes}, with three others of the dead."),
        Line("It is another game, for a party of four, who must find a gate before they starve."),
        Line(f"If {survivor.name} gets out, this run goes on from this room. The offer is made once."),
    ]
    choices = [
        (Option(ACCEPT, "Wake in the Netherworld", "y"), True),
        (Option(DECLINE, "Stay dead", "n"), False),
    ]
    sheet = Sheet(sections=[Section("", terms)])
    return choose(
        run, who, "second_chance", "A second chance", choices, default=DECLINE, sheet=sheet, fateful=True
    )


def leave_netherworld(run: Run, ending: Ending) -> None:
    if revenants := run.world.find(RUN, Revenants):
        run.say(ending.text, Tone.TITLE)
        escaped = ending.outcome is not Outcome.DEATH and revenants.heroes[0] in heroes(run)
        run.come_back(Return(escaped, ending.cause))


def settle_death(run: Run) -> None:
    fall, journey = run.world.find(RUN, Fall), run.world.find(RUN, Return)
    if not (fall and fall.ending and journey):
        return
    death, fall.ending = fall.ending, None
    if not journey.escaped:
        run.end(Outcome.DEATH, death.cause, f"{death.text} The Netherworld did not give them back.")
    _revive(run, fall.who)


def _revive(run: Run, who: Entity) -> None:
    """Whole, and rid of whatever might kill them again at once."""
    run.world.remove(who, Dead)
    for affliction in afflictions(run, who):
        if run.catalog.get(Condition, affliction.condition).harmful:
            end_affliction(run, who, affliction, quietly=True)
    run.world.get(who, Survivor).exhaustion = 0
    mark = run.catalog.get(Trait, MARK)
    bestow(run, who, mark)
    fill(run, who, *Pool)
    run.say(f"{run.name(who)} draws breath on a cold floor. {mark.text}", Tone.TITLE)
    leave_for_dead(run, who)
