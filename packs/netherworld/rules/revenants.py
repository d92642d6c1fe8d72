"""Who wakes in the Trenches: the player's own dead, and then strangers."""

from collections.abc import Iterator

from engine.api import RUN, Catalog, Character, Run
from packs.netherworld.components.party import Hero, Stores
from packs.netherworld.components.revenants import Revenant, Revenants
from packs.netherworld.entries.heroes import HeroClass
from packs.netherworld.rules.muster import CLASSIC_PARTY
from packs.netherworld.rules.party import PARTY_SIZE, heroes, is_a
from packs.netherworld.rules.recruits import STARTING_LEVEL, enlist, free_name, refusal

NAMESAKES = ("", " II", " III", " IV")


def distinct_dead(run: Run) -> Iterator[Character]:
    """The latest first. Someone who has died twice wakes once."""
    seen = []
    for dead in run.earlier_dead():
        if (dead.name, dead.callings) not in seen:
            seen.append((dead.name, dead.callings))
            yield dead


def fallen_hero(catalog: Catalog, dead: Character) -> Revenant | None:
    """At the level that they died at. None for the dead of another game."""
    classes = [each for each in dead.callings if each in catalog.entries[HeroClass.KIND]]
    return Revenant(dead.name, classes[0], max(1, dead.level)) if classes else None


def raise_the_dead(run: Run, name: str = "") -> None:
    """A `name` keeps a place for a stranger. Strangers take whichever classic classes the party lacks."""
    revenants = run.world.state(Revenants)
    for each in revenants.waking:
        room = len(revenants.heroes) < PARTY_SIZE - bool(name)
        if room and not refusal(run, run.catalog.get(HeroClass, each.hero_class)):
            _raise(run, each)
    while len(revenants.heroes) < PARTY_SIZE:
        lacking = next(each for each in CLASSIC_PARTY if not any(is_a(run, who, each) for who in heroes(run)))
        _raise(run, Revenant(name or free_name(run), lacking, STARTING_LEVEL))
        name = ""
    run.world.put(RUN, Stores())


def _raise(run: Run, revenant: Revenant) -> None:
    taken = [run.name(who) for who in heroes(run)]
    name = next(revenant.name + each for each in NAMESAKES if revenant.name + each not in taken)
    who = enlist(run, name, run.catalog.get(HeroClass, revenant.hero_class), revenant.level)
    run.world.get(who, Hero).kit.clear()
    run.world.state(Revenants).heroes.append(who)
