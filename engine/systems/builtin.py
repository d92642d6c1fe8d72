"""The engine's own components and vocabulary, registered through the same hooks as a pack's."""

from engine.ecs.components import Afflictions, Appearance, Dead, Ending, Fight, Party
from engine.ecs.regions import Whereabouts
from engine.ecs.visits import Visits
from engine.maps.areas import Area, Doorway
from engine.plugins.hookspecs import hookimpl
from engine.plugins.registry import Registrar
from engine.rules import amounts, features, modifiers, patches, tables
from engine.systems import branching, verbs
from engine.systems.combat import DEATH, KILL, TURN_END, CombatSystem
from engine.systems.conditions import CLOCKS, ENDED, INFLICTED, TURN_START, ConditionsSystem, TimePassed
from engine.systems.encounters import EncountersDue, EncountersSystem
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
    registrar.components(EncountersDue, TimePassed, Tracks, Visits)


@hookimpl
def register_vocabulary(registrar: Registrar) -> None:
    registrar.vocabulary(amounts, features, modifiers, patches, tables, verbs, branching)
    registrar.words("clock", CLOCKS)
    registrar.words("moment", MOMENTS)
