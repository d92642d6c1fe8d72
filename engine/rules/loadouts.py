"""What someone carries. It is gathered again only when it may have changed."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from attrs import define, field

from engine.ecs.changes import on_change, only, reads_of, until_change_in
from engine.ecs.components import Affliction, Afflictions
from engine.ecs.world import Entity
from engine.rules.features import Condition, Grants, Modifier, Trigger
from engine.rules.run import Run

if TYPE_CHECKING:
    from engine.rules.modifiers import Modifiers

T = TypeVar("T")
_Held: TypeAlias = tuple[tuple[T, "Carried"], ...]

MOST_LOADOUTS = 64
"""Past this many, most are of the dead."""


@define
class Carried:
    """A feature as one bearer has it."""

    feature: Grants = field(eq=id)
    stacks: int = 1
    detail: str = ""
    source: Entity | None = None
    affliction: Affliction | None = field(default=None, eq=id)

    @property
    def granted(self) -> Sequence[Modifier]:
        return self.feature.granted


class Loadout:
    """All that someone carries at one time, with its modifiers and triggers sorted for looking up."""

    __slots__ = ("_derived", "base", "by_kind", "by_moment", "more", "own")

    def __init__(self, more: Sequence[Carried] = (), base: "Loadout | None" = None) -> None:
        self.more, self.base = more, base
        self.by_kind: dict[object, _Held[Any]] = base.by_kind.copy() if base else {}
        """Each modifier, under every key that it is `filed_under`."""
        self.by_moment: dict[str, _Held[Trigger]] = base.by_moment.copy() if base else {}
        """The triggers by priority, and then in the order carried."""
        self.own: Modifiers | None = None
        """What `modifiers_of` gives for it."""
        self._derived: dict[object, Any] = {}
        for carried in more:
            self._file(carried)

    def __iter__(self) -> Iterator[Carried]:
        return chain(self.base or (), self.more)

    def _file(self, carried: Carried) -> None:
        by_kind, by_moment = self.by_kind, self.by_moment
        for modifier in carried.feature.granted:
            held = ((modifier, carried),)
            for key in modifier.filed_under():
                by_kind[key] = by_kind[key] + held if key in by_kind else held
        for trigger in carried.feature.triggers:
            due = (*by_moment.get(trigger.at, ()), (trigger, carried))
            by_moment[trigger.at] = tuple(sorted(due, key=_priority)) if len(due) > 1 else due

    def derive(self, pick: Callable[["Loadout", Any], T], key: object = None) -> T:
        """`pick(self, key)`, worked out once. It must read nothing else."""
        name = pick if key is None else (pick, key)
        picked: T | None = self._derived.get(name)
        if picked is None:
            picked = self._derived[name] = pick(self, key)
        return picked


def _priority(held: tuple[Trigger, Carried]) -> int:
    return held[0].priority


@until_change_in(Afflictions, only(Affliction, "condition", "stacks", "detail", "source"))
def carried_conditions(run: Run, who: Entity) -> list[Carried]:
    """Someone's conditions, each with its stacks and its source."""
    afflictions = run.world.find(who, Afflictions)
    found = []
    for each in afflictions.active if afflictions else ():
        condition = run.catalog.get(Condition, each.condition)
        found.append(Carried(condition, each.stacks, each.detail, each.source, each))
    return found


_trusted: list[dict[Entity, Loadout]] = []
"""The `loadouts` of each run that has any."""


def _doubt_all() -> None:
    while _trusted:
        _trusted.pop().clear()


@cache
def _is_followed(carried: object) -> bool:
    """Only a ruleset whose `carried` is kept `until_change_in` something says what it reads."""
    if carried in reads_of:
        on_change([carried, carried_conditions], _doubt_all)
    return carried in reads_of


def carried_by(run: Run, who: Entity) -> Loadout:
    """All that gives someone modifiers and triggers: what the ruleset lists, then conditions."""
    return run.loadouts.get(who) or _gather(run, who)


def _gather(run: Run, who: Entity) -> Loadout:
    """Whatever part of the last loadout does not differ serves again, with all that was derived from it."""
    listed, conditions = tuple(run.rules.carried(run, who)), carried_conditions(run, who)
    last = run.last_loadouts.get(who)
    base = last and (last.base or last)
    if base is None or base.more != listed:
        base = Loadout(listed)
    if not conditions:
        loadout = base
    elif last is not None and last.base is base and last.more == conditions:
        loadout = last
    else:
        loadout = Loadout(conditions, base)
    if _is_followed(type(run.rules).carried):
        if not run.loadouts:
            _trusted.append(run.loadouts)
        run.loadouts[who] = loadout
    if len(run.last_loadouts) > MOST_LOADOUTS:
        run.last_loadouts.clear()
    run.last_loadouts[who] = loadout
    return loadout
