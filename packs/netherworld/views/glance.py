"""The main screen at a glance: the foes, and the figures of the status panel without its rows and words."""

from functools import cached_property
from typing import NamedTuple

from attrs import frozen

from engine.api import (
    Appearance,
    Entity,
    Position,
    Run,
    Side,
    View,
    afflictions,
    carried_by,
    current_fight,
    define,
    describe_affliction,
    standing,
)
from packs.netherworld.components.aims import Career
from packs.netherworld.components.blasphemous import Incarnate
from packs.netherworld.components.land import Place
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.foes import Foe, Power
from packs.netherworld.rules import land
from packs.netherworld.rules.blasphemous import full_name, pantheon
from packs.netherworld.rules.food import days_of_food
from packs.netherworld.rules.gates import gates
from packs.netherworld.rules.hordes import entry_of
from packs.netherworld.rules.objectives import aims, is_met
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.stores import stores
from packs.netherworld.rules.underground import ruin, underground
from packs.netherworld.views import battle


@define
class Member:
    """One of the party."""

    entity: Entity
    name: str
    hero_class: str
    level: int
    madness: int
    life: int
    full_life: int


class Enemy:
    """What a foe's card tells."""

    def __init__(self, run: Run, who: Entity) -> None:
        self._run, self.entity = run, who
        self.kind = entry_of(run, who).id
        life = run.world.get(who, Life)
        self.life = life.current
        """Or their number, for minions and vermin."""
        self.share_left = life.current / max(1, life.maximum)
        self.minor = entry_of(run, who).rank in ("minion", "vermin")
        self.blasphemous = run.world.has(who, Incarnate)

    def shrugs_off(self, harm: str) -> bool:
        features = (each.feature for each in carried_by(self._run, self.entity))
        return any(harm in feature.immune for feature in features if isinstance(feature, Foe | Power))


class Sign(NamedTuple):
    """What the map tells of one hex."""

    terrain: str = ""
    """None is told of a numbered hex, until the party has been there."""
    numeral: str = ""
    landmarks: tuple[str, ...] = ()
    visited: bool = False
    impassable: bool = False


def _sign(run: Run, place: Place) -> Sign:
    terrain = land.terrain_of(run, place)
    return Sign(
        "" if terrain.numeral and not place.visited else terrain.id,
        terrain.numeral,
        tuple([each.name for each in place.landmarks]),
        place.visited,
        not land.can_enter(run, place),
    )


class Status:
    """How the party stands. It must tell nothing that the screen does not.

    Each figure is read when it is wanted. The objective and the food are shown only out of doors.
    """

    def __init__(self, run: Run) -> None:
        self._run = run
        self.stores = stores(run)
        self.outdoors = land.on_the_map(run) and not underground(run)

    @cached_property
    def party(self) -> list[Member]:
        return [self._member(who) for who in fighters(self._run)]

    def _member(self, who: Entity) -> Member:
        world = self._run.world
        hero, life, name = world.get(who, Hero), world.get(who, Life), world.get(who, Appearance).name
        return Member(who, name, hero.hero_class, hero.level, hero.madness, life.current, life.maximum)

    @cached_property
    def vigour(self) -> float:
        """The share of its life that the party has left."""
        party = self.party
        return sum([each.life for each in party]) / max(1, sum([each.full_life for each in party]))

    @property
    def conditions(self) -> list[str]:
        run = self._run
        return [describe_affliction(run, each) for who in fighters(run) for each in afflictions(run, who)]

    @cached_property
    def foes(self) -> list[Enemy]:
        return [Enemy(self._run, who) for who in standing(self._run, Side.FOES)]

    @property
    def round(self) -> int:
        fight = current_fight(self._run)
        return fight.round if fight else 0

    @property
    def all_rooms_explored(self) -> bool:
        return underground(self._run) and ruin(self._run).cleared

    @property
    def objectives_met(self) -> int:
        return len(self._run.world.state(Career).objectives_met)

    @property
    def day(self) -> int:
        return land.land(self._run).day

    @cached_property
    def days_of_food(self) -> int | None:
        return days_of_food(self._run) if self.outdoors else None

    @property
    def at(self) -> Position:
        return land.journey(self._run).at

    @property
    def here(self) -> Sign:
        return _sign(self._run, land.here(self._run))

    @property
    def hexes(self) -> dict[Position, Sign]:
        return {at: _sign(self._run, place) for at, place in land.known_places(self._run).items()}

    @property
    def gear(self) -> dict[int, str]:
        """What each piece of the party's kit is, by its id."""
        return {kit.id: kit.gear for who in fighters(self._run) for kit in self._run.world.get(who, Hero).kit}

    @property
    def knows_a_gate_elsewhere(self) -> bool:
        return any(gate.at != self.at for gate in gates(self._run).open)

    def landmark_of(self, scene: str) -> str:
        """What the map calls the place where this scene is played, if one is marked."""
        marks = (each for place in land.land(self._run).places.values() for each in place.landmarks)
        return next(
            (each.name for each in marks if each.visit and each.visit.words.get("scene") == scene), ""
        )

    @property
    def unmet_objective(self) -> str | None:
        pursuit = aims(self._run).objective
        if not (self.outdoors and pursuit) or is_met(self._run, pursuit):
            return None
        return pursuit.entry

    @property
    def sought(self) -> str:
        """What the objective has the party look for."""
        pursuit = aims(self._run).objective
        return (pursuit and pursuit.sought) or ""

    @property
    def hearts(self) -> int:
        return len(pantheon(self._run).hearts)

    @property
    def heart_owed_to(self) -> str:
        owed = [it for it in pantheon(self._run).known if it.wants_a_heart and it.at is not None]
        return full_name(self._run, owed[-1].names) if owed else ""


@frozen(kw_only=True)
class Glance(View):
    figures: Status


def glance(run: Run) -> View:
    return Glance(cards=battle.cards(run), figures=Status(run))
