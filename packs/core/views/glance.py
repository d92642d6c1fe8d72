"""The main screen at a glance: the foes, and the figures of the status panel without its rows and words."""

from attrs import frozen

from engine.api import (
    Affliction,
    Afflictions,
    Card,
    Condition,
    Entity,
    Run,
    Side,
    View,
    afflictions,
    define,
    only,
    standing,
    until_change_in,
)
from packs.core.components.combatants import Monster, Survivor
from packs.core.entries.creatures import Creature
from packs.core.rules.belongings import belongings, capacity, load
from packs.core.rules.equipment import weapon_of
from packs.core.rules.exhaustion import limit
from packs.core.rules.light import burning, is_lit, rooms_of_light
from packs.core.rules.people import creature_of, current_domain, leader, look, servants
from packs.core.rules.pools import gauge
from packs.core.terms import Pool
from packs.core.views.status import meter

STEADY_LIGHT = 1000
"""The rooms of light that a spell counts as."""


@define
class Gauge:
    value: int
    maximum: int

    @property
    def missing(self) -> int:
        return self.maximum - self.value


class Status:
    """How the leader stands. It must tell nothing that the main screen does not.

    The foes, the level and the points that can be lost are those of the glance. The rest is read when wanted.
    """

    def __init__(self, run: Run, foes: list[Card]) -> None:
        self._run, self._who = run, (who := leader(run))
        self.foes = foes
        self.level = run.world.get(who, Survivor).level
        self.health = Gauge(*gauge(run, who, Pool.HEALTH))
        self.toughness = Gauge(*gauge(run, who, Pool.TOUGHNESS))
        self.sanity = Gauge(*gauge(run, who, Pool.SANITY))
        self.life = self.health.value + self.toughness.value
        self.wounds = self.health.missing + self.toughness.missing

    @property
    def foes_life(self) -> int:
        return sum(foe.life.value for foe in self.foes)

    @property
    def aether(self) -> Gauge:
        return Gauge(*gauge(self._run, self._who, Pool.AETHER))

    @property
    def exhaustion(self) -> int:
        return self._run.world.get(self._who, Survivor).exhaustion

    @property
    def exhaustion_limit(self) -> int:
        return limit(self._run, self._who)

    @property
    def depth(self) -> int:
        domain = current_domain(self._run)
        return domain.depth if domain else 0

    @property
    def light(self) -> int:
        """In rooms, with all that the party carries."""
        return rooms_of_light(self._run) if burning(self._run) else STEADY_LIGHT * is_lit(self._run)

    @property
    def coins(self) -> int:
        return belongings(self._run, self._who).coins

    @property
    def free_slots(self) -> int:
        return capacity(self._run, self._who) - load(self._run, self._who)

    @property
    def is_unarmed(self) -> bool:
        return weapon_of(self._run, self._who) is None

    @property
    def companions(self) -> list[str]:
        """The id of each one's creature. A double has none."""
        creatures = (creature_of(self._run, each) for each in servants(self._run, self._who))
        return [creature.id if creature else "" for creature in creatures]

    def shows(self, *conditions: str) -> bool:
        """Whether the survivor has a condition with any of these ids."""
        return not _conditions_shown(self._run, self._who).isdisjoint(conditions)


@until_change_in(Afflictions, only(Affliction, "condition"))
def _conditions_shown(run: Run, who: Entity) -> set[str]:
    conditions = [run.catalog.get(Condition, each.condition) for each in afflictions(run, who)]
    return {condition.id for condition in conditions if not condition.hidden}


@frozen(kw_only=True)
class Glance(View):
    figures: Status


def glance(run: Run) -> View:
    if not run.world.each(Survivor):
        return View()
    cards = [_card(run, foe) for foe in standing(run, Side.FOES)]
    return Glance(cards=cards, figures=Status(run, cards))


def _card(run: Run, foe: Entity) -> Card:
    entry = Creature.KIND, run.world.get(foe, Monster).creature
    return Card(foe, meter(run, foe, Pool.HEALTH, look(run, foe).name), entry=entry)
