"""Who is in the party, and of what class."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from engine.api import (
    Catalog,
    Dead,
    Entity,
    Odds,
    Option,
    Party,
    Run,
    Side,
    choose,
    modifiers_of,
    only,
    standing,
    until_change_in,
)
from packs.netherworld.components.heroes import Thrall
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.heroes import HeroClass, Knack
from packs.netherworld.entries.natures import BeyondResurrection

PARTY_SIZE = 4


def fighters(run: Run) -> list[Entity]:
    """All the living who roll dice for the party, in marching order."""
    return _fighters(run).copy()


@until_change_in(Party, Dead, only(Hero))
def _fighters(run: Run) -> list[Entity]:
    return [who for who in standing(run, Side.PARTY) if run.world.has(who, Hero)]


def heroes(run: Run) -> list[Entity]:
    """The book's 'characters': not retainers."""
    return _heroes(run).copy()


@until_change_in(_fighters, only(Hero, "role"))
def _heroes(run: Run) -> list[Entity]:
    return [who for who in _fighters(run) if run.world.get(who, Hero).role != "retainer"]


@until_change_in(_heroes)
def followers(run: Run) -> Sequence[Entity]:
    """Retainers, whether hired or bound."""
    return [who for who in _fighters(run) if run.world.get(who, Hero).role == "retainer"]


def principals(run: Run, among: Iterable[Entity]) -> list[Entity]:
    """The party's own heroes, without allies or retainers. Only they keep the run going."""
    return [who for who in among if run.world.get(who, Hero).role == "hero"]


def mortals(run: Run) -> list[Entity]:
    """Those whose blood is money: not conjured, enslaved or hired monsters."""
    return [who for who in fighters(run) if not run.world.has(who, Thrall)]


def pick_hero(
    run: Run,
    prompt: str,
    among: list[Entity] | None = None,
    odds: Callable[[Entity], Callable[[], Odds] | None] = lambda _: None,
) -> Entity:
    choices = [(Option(f"hero:{who}", run.name(who), odds=odds(who)), who) for who in among or heroes(run)]
    return choose(run, leader(run), "hero", prompt, choices)


def bodies(run: Run) -> list[Entity]:
    """The dead heroes whom the party carries. The mad walk off, and those lost for ever are not in it."""
    dead = (who for who in run.world.state(Party).members if run.world.has(who, Dead))
    sheets = {who: run.world.get(who, Hero) for who in dead}
    return [who for who, hero in sheets.items() if hero.role != "retainer" and hero.madness <= hero.level]


def raisable(run: Run) -> list[Entity]:
    """The bodies that still have a level, and a soul to call back."""
    return [
        who
        for who in bodies(run)
        if run.world.get(who, Hero).level and not modifiers_of(run, who).has(BeyondResurrection)
    ]


@until_change_in(_heroes)
def leader(run: Run) -> Entity:
    party = _heroes(run)
    return party[0] if party else run.world.each(Hero)[0][0]


def is_a(run: Run, who: Entity, *classes: str) -> bool:
    hero = run.world.find(who, Hero)
    if hero is None or not classes:
        return False
    return hero.hero_class in classes or run.catalog.get(HeroClass, hero.hero_class).kind_of in classes


@lru_cache(maxsize=32)
def classes_with(catalog: Catalog, knack: Knack) -> tuple[str, ...]:
    """For `is_a`, so that a `kind_of` one has the knack too."""
    return tuple(each.id for each in catalog.all(HeroClass) if knack in each.knacks)


def has_knack(run: Run, who: Entity, knack: Knack) -> bool:
    return is_a(run, who, *classes_with(run.catalog, knack))


@until_change_in(_heroes, only(Hero, "hero_class"))
def classes_present(run: Run) -> list[str]:
    """Each hero's class, and any that it is a kind of."""
    found = []
    for who in _heroes(run):
        hero_class = run.catalog.get(HeroClass, run.world.get(who, Hero).hero_class)
        found += [hero_class.id, hero_class.kind_of] if hero_class.kind_of else [hero_class.id]
    return found
