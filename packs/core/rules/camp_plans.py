"""The work that a survivor means to do at camp, and what it comes to."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeAlias, cast, runtime_checkable

from attrs import Factory

from engine.api import Context, Entity, Run, define
from packs.core.components.things import Thing
from packs.core.entries.places import CampActivity
from packs.core.rules.belongings import belongings, count_of, name_of
from packs.core.rules.rest import RATION, REST_CAMP_CHECK


class Subject(NamedTuple):
    """What one go at an activity is done to, such as a dented helmet."""

    id: str = ""
    name: str = ""
    times: int = 1000
    """How many goes it has use for."""


_NOTHING_IN_PARTICULAR = (Subject(),)


@runtime_checkable
class NeedsSubject(Protocol):
    """A verb that a camp activity applies to one of several things. It finds that in `context.subject`."""

    def subjects(self, context: Context) -> list[Subject]: ...


@runtime_checkable
class Yields(Protocol):
    """A verb that makes items, which the same camp can then use."""

    def yields(self) -> dict[str, int]: ...


Task: TypeAlias = tuple[CampActivity, Subject]


def subjects_of(activity: CampActivity, context: Context) -> Sequence[Subject]:
    # Python remembers whether a class fits a protocol, but not whether an object does.
    if activity.effects and issubclass(type(activity.effects[0]), NeedsSubject):
        return cast(NeedsSubject, activity.effects[0]).subjects(context)
    return _NOTHING_IN_PARTICULAR


def materials(run: Run) -> list[str]:
    """The items that the work of a camp may use up."""
    return list({item: None for activity in run.catalog.all(CampActivity) for item in activity.uses})


@define
class CampPlan:
    who: Entity
    tasks: list[Task] = Factory(list)
    resting: bool = False

    @property
    def activities(self) -> list[CampActivity]:
        return list({activity.id: activity for activity, _ in self.tasks}.values())

    @property
    def exhaustion(self) -> int:
        return sum(a.exhaustion for a in self.activities) + sum(a.exhaustion_each for a, _ in self.tasks)

    @property
    def camp_check(self) -> int:
        worked = sum(a.camp_check for a in self.activities) + sum(a.camp_check_each for a, _ in self.tasks)
        return worked + REST_CAMP_CHECK * self.resting

    def stocks(self, run: Run) -> dict[str, int]:
        """How many will be left, once the plan is carried out, of rations and of each material."""
        left = {item: count_of(run, self.who, item) for item in (*materials(run), RATION)}
        for activity, _ in self.tasks:
            for item, count in activity.uses.items():
                left[item] -= count
            for effect in activity.effects:
                if issubclass(type(effect), Yields):
                    for item, count in cast(Yields, effect).yields().items():
                        if item in left:
                            left[item] += count
        return left


def as_subject(run: Run, thing: Thing, times: int = 1) -> Subject:
    return Subject(str(thing.id), name_of(run, thing), times)


def things_meant(context: Context) -> list[Thing]:
    """The one that this go at an activity is done to, if the target still has it."""
    meant = context.subject.id if isinstance(context.subject, Subject) else ""
    return [thing for thing in belongings(context.run, context.target).things if str(thing.id) == meant]
