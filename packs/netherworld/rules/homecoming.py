"""What is settled when the party gets home: rewards, ransoms, redemption and tithes."""

from engine.api import RUN, Outcome, Run, Tone, fire, modifiers_of, pass_time, remove_from_play
from packs.netherworld.components.aims import Aims, AtHome, Career
from packs.netherworld.components.dealings import Pact
from packs.netherworld.components.heroes import Training
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.blasphemous import NeverLeaves
from packs.netherworld.rules.agenda import later, play_scene, task
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.days import leave_the_map
from packs.netherworld.rules.madness import change_madness
from packs.netherworld.rules.objectives import aims, is_met, secondary_is_met
from packs.netherworld.rules.party import fighters, has_knack, heroes, principals
from packs.netherworld.rules.redemption import check_redemption, exploding_d6
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.terms import ADVENTURE, CAME_HOME, DAY, PLACE

REWARD, TITHE_PER_LEVEL = 500, 10
PATRONS_GIFT, PRISONERS_THANKS = "netherworld:patrons_gift", "netherworld:prisoners_thanks"


def come_home(run: Run) -> None:
    leave_the_transformed(run)
    leave_the_map(run)
    run.world.put(RUN, AtHome())
    run.world.state(Career).expeditions += 1
    run.say("Home. It is raining, and nobody minds.", Tone.TITLE)
    _part_company(run)
    _default_on_the_pact(run)
    _report_to_the_patron(run)
    _free_the_captives(run)
    run.world.put(RUN, Aims(founders=aims(run).founders))
    _recover(run)
    for who in heroes(run):
        fire(run, CAME_HOME, who)
    later(run, pay_tithes)


def leave_the_transformed(run: Run) -> None:
    for who in heroes(run):
        if modifiers_of(run, who).has(NeverLeaves):
            run.say(f"{run.name(who)} cannot pass, and turns back into the dust.", Tone.WARNING)
            remove_from_play(run, who)
    if not principals(run, heroes(run)):
        run.end(Outcome.DEATH, "the Netherworld", "Nobody is left who can go home.")


def _part_company(run: Run) -> None:
    for who in fighters(run):
        if run.world.get(who, Hero).role == "ally":
            run.say(f"{run.name(who)} says goodbye.")
            remove_from_play(run, who)


def _default_on_the_pact(run: Run) -> None:
    if (pact := run.world.find(RUN, Pact)) and not (pact.kept or pact.broken):
        pact.killed, pact.broken = False, True
        run.say("The demons never had the body that they were promised. The pact is broken.", Tone.BAD)


def _report_to_the_patron(run: Run) -> None:
    objective = aims(run).objective
    if objective is None or not is_met(run, objective):
        run.say("The patron hears the party out, and pays nothing.", Tone.WARNING)
        return
    run.say(f"The objective is met: {run.catalog.name('mission', objective.entry)}.", Tone.GOOD)
    run.world.state(Career).objectives_met.append(objective.entry)
    change_store(run, "gold", REWARD)
    if secondary_is_met(run, objective):
        later(run, play_scene, scene=PATRONS_GIFT)


def _free_the_captives(run: Run) -> None:
    captives = stores(run).captives
    if not captives:
        return
    run.say("The captives go back to their families.", Tone.GOOD)
    check_redemption(run, captives, "homecoming")
    ransoms = (exploding_d6(run, "Reward") + exploding_d6(run, "Reward") - 7 for _ in range(captives))
    change_store(run, "gold", sum(max(0, each) for each in ransoms))
    found_since = times_done(run, "gained captives") - aims(run).captives_before_prisoner
    for _ in range(min(aims(run).prisoners, found_since, captives)):
        later(run, play_scene, scene=PRISONERS_THANKS)
    change_store(run, "captives", -captives)


def _recover(run: Run) -> None:
    for clock in (DAY, PLACE, ADVENTURE):
        pass_time(run, clock)
    for _, training in run.world.each(Training):
        training.used.clear()
    if times_done(run, "met a major foe"):
        for who in heroes(run):
            change_madness(run, who, -1)
    rest(run)
    for who in fighters(run):
        run.hooks.rested(run=run, who=who)


def rest(run: Run) -> None:
    """Full life and fresh spells."""
    for who in fighters(run):
        life = run.world.get(who, Life)
        life.current = life.maximum
        spells, spent = run.world.get(who, Hero).spells, run.world.ensure(who, Training).spent
        for spell, count in spent.items():
            spells[spell] = spells.get(spell, 0) + count
        spent.clear()


@task
def pay_tithes(run: Run) -> None:
    """Ten gold a level, or all that the adventure brought if that is less."""
    found = times_done(run, "gained gold")
    for who in heroes(run):
        if found and has_knack(run, who, "pays_tithes"):
            run.say(f"{run.name(who)} pays the order its tithe.")
            found += change_store(run, "gold", -min(found, TITHE_PER_LEVEL * run.world.get(who, Hero).level))
