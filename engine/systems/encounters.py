"""Encounters: the check, the table, and bringing the foes in."""

from attrs import define, field

from engine.dice.expression import d
from engine.ecs.components import Side
from engine.ecs.world import Entity
from engine.rules.campaign import System
from engine.rules.run import Run
from engine.rules.sides import current_fight
from engine.rules.tables import roll_row
from engine.systems.combat import begin_fight
from engine.systems.initiative import join


@define(kw_only=True)
class Encounter:
    """A named foe, or a table to roll one on. With a `die`, it happens only on `at_least` or more."""

    table: str = ""
    foe: str = ""
    die: int = 0
    at_least: int = 0
    surprised: Side | None = None
    reinforces: bool = False
    """It joins a fight in progress. Otherwise it waits for that fight to end."""


@define
class EncountersDue:
    """The encounters that are waiting to be resolved."""

    queue: list[Encounter] = field(factory=list)


class EncountersSystem(System):
    def due(self, run: Run) -> bool:
        queue = run.world.state(EncountersDue).queue
        return bool(queue) and (queue[0].reinforces or current_fight(run) is None)

    def work(self, run: Run) -> None:
        resolve_encounter(run, run.world.state(EncountersDue).queue.pop(0))


def queue_encounter(run: Run, encounter: Encounter) -> None:
    """Have the encounters system resolve this, once the present rule is done."""
    queue = run.world.state(EncountersDue).queue
    queue.insert(0 if encounter.reinforces else len(queue), encounter)


def resolve_encounter(run: Run, encounter: Encounter) -> list[Entity]:
    """The foes who came, if any did."""
    if (
        encounter.die
        and run.roll(d(encounter.die), "Encounter", about=f"here, if {encounter.at_least} or more")
        < encounter.at_least
    ):
        return []
    foe = encounter.foe or roll_row(run, encounter.table).result
    foes = run.rules.spawn_foes(run, foe)
    run.hooks.encounter_rolled(run=run, foe=foe, foes=foes)
    if current_fight(run):
        for newcomer in foes:
            join(run, newcomer, Side.FOES)
    else:
        begin_fight(run, foes, encounter.surprised)
    return foes
