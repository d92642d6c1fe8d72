"""The engine's own components and vocabulary, registered through the same hooks as a pack's."""

from engine.content import switches, teaching
from engine.content.schema import Entry
from engine.ecs.components import Afflictions, Appearance, Dead, Ending, Fight, ForcedFaces, Party
from engine.ecs.regions import Whereabouts
from engine.ecs.visits import Visits
from engine.ecs.world import Entity
from engine.maps.areas import Area, Doorway
from engine.plugins.hookspecs import hookimpl
from engine.plugins.registry import Registrar
from engine.rules import amounts, features, modifiers, scenery, tables
from engine.rules.effects import Context
from engine.rules.run import Run
from engine.systems import branching, verbs
from engine.systems.combat import DEATH, KILL, TURN_END, CombatSystem
from engine.systems.conditions import (
    CLOCKS,
    ENDED,
    INFLICTED,
    TURN_START,
    ConditionsSystem,
    TimePassed,
    inflict,
)
from engine.systems.encounters import Encounter, EncountersDue, EncountersSystem, queue_encounter
from engine.systems.initiative import FIGHT_START, InitiativeSystem
from engine.systems.tension import TensionSystem, Tracks

FIVE_SYSTEMS = (ConditionsSystem, TensionSystem, EncountersSystem, InitiativeSystem, CombatSystem)
"""In order of priority. A campaign lists these, then its own."""

MOMENTS = {
    FIGHT_START: "when a fight begins",
    TURN_START: "each turn",
    TURN_END: "after each turn",
    DEATH: "on dying",
    KILL: "after a kill",
    INFLICTED: "at once",
    ENDED: "when it ends",
}


@hookimpl
def register_components(registrar: Registrar) -> None:
    registrar.components(Afflictions, Appearance, Area, Dead, Doorway, Ending, Fight, Party, Whereabouts)
    registrar.components(EncountersDue, ForcedFaces, TimePassed, Tracks, Visits)


@hookimpl
def register_vocabulary(registrar: Registrar) -> None:
    registrar.vocabulary(amounts, features, modifiers, scenery, switches, tables, teaching, verbs, branching)
    registrar.words("clock", CLOCKS)
    registrar.words("moment", MOMENTS)


@hookimpl
def wizard_spawn(run: Run, who: Entity, entry: Entry) -> bool | None:
    """Asked last, so a pack may do any of these in its own way."""
    if run.campaign.foe_kind == entry.KIND:
        queue_encounter(run, Encounter(foe=entry.id))
    elif isinstance(entry, features.Condition):
        inflict(run, who, entry.id)
    elif type(entry) is tables.Table:
        row = tables.roll_on(entry.id, Context(run, who, who, entry.name))
        if given := run.catalog.entries.get(entry.gives, {}).get(row.result):
            run.say(f"{entry.name}: {given.name}.")
            run.hooks.wizard_spawn(run=run, who=who, entry=given)
    else:
        return None
    return True
