"""Verbs and predicates for objectives."""

from engine.api import Catalog, Context, Effect, Predicate, content, is_alive, with_article
from packs.netherworld.components.aims import Pursuit
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.aims import Sight
from packs.netherworld.entries.heroes import Gear, GearId
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.objectives import aims, sight
from packs.netherworld.rules.party import fighters, heroes


def _pursuit_in(context: Context) -> Pursuit:
    assert isinstance(context.subject, Pursuit)
    return context.subject


@content
class Achieved(Predicate):
    """Since the aim was taken up, a deed has been done so often or, with `never`, not at all."""

    TAG = "achieved"

    deed: str
    told: str
    """Its rules text."""
    times: int = 1
    never: bool = False

    def holds(self, context: Context) -> bool:
        done = times_done(context.run, self.deed) - _pursuit_in(context).since.get(self.deed, 0)
        return (done >= self.times) != self.never

    def describe(self, catalog: Catalog) -> str:
        return self.told


@content
class Sighted(Effect):
    """The party has found a place that an Exploration may be seeking."""

    TAG = "sighted"

    place: Sight

    def apply(self, context: Context) -> None:
        sight(context.run, self.place)

    def describe(self, catalog: Catalog) -> str:
        return "counts for an Exploration"


@content
class Explored(Predicate):
    """The party has spent a day at so many places of the kind that its Exploration seeks."""

    TAG = "explored"

    places: int

    def holds(self, context: Context) -> bool:
        return len(aims(context.run).sights.get(_pursuit_in(context).sought, ())) >= self.places

    def describe(self, catalog: Catalog) -> str:
        places = "a place" if self.places == 1 else f"{self.places} places"
        return f"the party has spent a day at {places} of the kind sought"


@content
class Retrieved(Predicate):
    """The party holds so many different Netherworld magic items that it has found since, or this one."""

    TAG = "retrieved"

    kinds: int = 1
    gear: GearId | None = None

    def holds(self, context: Context) -> bool:
        run, first_id = context.run, _pursuit_in(context).first_id
        found = {
            kit.gear for who in fighters(run) for kit in run.world.get(who, Hero).kit if kit.id > first_id
        }
        if self.gear:
            return self.gear in found
        return sum(run.catalog.get(Gear, each).magic == "netherworld" for each in found) >= self.kinds

    def describe(self, catalog: Catalog) -> str:
        what = (
            f"{with_article(catalog.name('gear', self.gear))}"
            if self.gear
            else f"{self.kinds} different Netherworld magic items"
        )
        return f"the party has found {what}"


@content
class Returning(Predicate):
    """The test holds of some living hero or, with `all`, of each who set out, and they all live."""

    TAG = "returning"

    test: Predicate
    told: str
    """Its rules text."""
    all: bool = False

    def holds(self, context: Context) -> bool:
        run = context.run
        among = aims(run).founders if self.all else heroes(run)
        passes = (is_alive(run, who) and self.test.holds(Context(run, who, who)) for who in among)
        return all(passes) if self.all else any(passes)

    def describe(self, catalog: Catalog) -> str:
        return self.told
