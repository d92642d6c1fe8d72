"""Who stands with whom."""

from engine.ecs.changes import until_change_in
from engine.ecs.components import Dead, Fight, Party, Side
from engine.ecs.world import RUN, Entity
from engine.rules.run import Run

_PARTY, _FOES = Side
"""Looking a member up on its class is slow, and every rule of a fight asks for these."""


def current_fight(run: Run) -> Fight | None:
    """The fight in progress, if there is one."""
    return run.world.find(RUN, Fight)


def is_alive(run: Run, who: Entity) -> bool:
    """Whether someone is in the world, and not dead."""
    return run.world.lacks(who, Dead)


def side_of(run: Run, who: Entity) -> Side:
    """Whoever is not in the party is of the foes."""
    party = run.world.find(RUN, Party)
    return _PARTY if party and who in party.members else _FOES


def standing(run: Run, side: Side) -> list[Entity]:
    """The living members of a side. Outside a fight there are no foes."""
    if side is _PARTY:
        return _living_members(run).copy()
    fight = run.world.find(RUN, Fight)
    return run.world.without(fight.foes, Dead) if fight else []


@until_change_in(Party, Dead)
def _living_members(run: Run) -> list[Entity]:
    party = run.world.find(RUN, Party)
    return run.world.without(party.members, Dead) if party else []


def everyone(run: Run) -> list[Entity]:
    """The living of both sides, the party first."""
    return standing(run, _PARTY) + standing(run, _FOES)


def allies(run: Run, who: Entity) -> list[Entity]:
    """The others on the same side."""
    return [other for other in standing(run, side_of(run, who)) if other != who]


def enemies(run: Run, who: Entity) -> list[Entity]:
    """The living of the other side."""
    return standing(run, _FOES if side_of(run, who) is _PARTY else _PARTY)
