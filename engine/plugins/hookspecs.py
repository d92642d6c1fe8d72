"""The hooks that a pack may implement. An implementation takes only the arguments that it needs."""

from collections.abc import Sequence

import pluggy

from engine.content.schema import Entry
from engine.ecs.components import Ending, Fight
from engine.ecs.world import Entity
from engine.plugins.registry import Registrar
from engine.rules.campaign import Campaign, System
from engine.rules.examiner import Examiner
from engine.rules.run import Run

PROJECT = "midnight"
hookspec = pluggy.HookspecMarker(PROJECT)
"""Marks a function as a new hook."""
hookimpl = pluggy.HookimplMarker(PROJECT)
"""Marks a function as a pack's implementation of the hook of that name."""


@hookspec
def register_hooks(registrar: Registrar) -> None:
    """At load: add hooks of the pack's own, for other packs to implement."""


@hookspec
def register_components(registrar: Registrar) -> None:
    """At load: name the components that the pack's state is saved in."""


@hookspec
def register_vocabulary(registrar: Registrar) -> None:
    """At load: add kinds of entry, verbs, modifiers, predicates, measures and words."""


@hookspec
def register_campaigns(registrar: Registrar) -> None:
    """At load: add campaigns, with their processors, and bots."""


@hookspec
def add_systems(campaign: Campaign) -> Sequence[type[System]] | None:
    """A campaign begins or resumes. Give any systems to run in it, ahead of its own."""


@hookspec
def area_entered(run: Run, area: Entity, first_visit: bool) -> None:
    """The party has come into a room, a corridor or a hex. A hex has no `Area` component."""


@hookspec
def tension_fired(run: Run, track: str) -> None:
    """A track has run out."""


@hookspec
def encounter_rolled(run: Run, foe: str, foes: list[Entity]) -> None:
    """Foes have been spawned from the entry `foe`, and are about to fight."""


@hookspec
def fight_begun(run: Run, fight: Fight) -> None:
    """A fight has begun. Initiative is still to come."""


@hookspec
def fight_ended(run: Run, fight: Fight) -> None:
    """A fight has ended as `fight.result` says. Rewards are still to come."""


@hookspec
def damage_dealt(run: Run, source: Entity | None, target: Entity, amount: int) -> None:
    """Someone has taken damage."""


@hookspec
def died(run: Run, who: Entity, killer: Entity | None) -> None:
    """Someone has died."""


@hookspec
def run_ending(run: Run, ending: Ending) -> None:
    """The run is about to end so. `run.visit` or `run.come_back` here keeps it going."""


@hookspec
def came_back(run: Run) -> None:
    """A visit to another campaign is over, and the world that was left is in place again."""


@hookspec
def rested(run: Run, who: Entity) -> None:
    """Someone has finished a full rest."""


@hookspec(firstresult=True)
def wizard_spawn(run: Run, who: Entity, entry: Entry) -> bool | None:
    """Wizard mode wants this entry brought into play. Give True if it was, and None to leave it to others."""


@hookspec
def examiner_for(campaign: Campaign) -> Examiner | None:
    """A soak test plays this campaign. Give an examiner if the pack knows what must hold in it."""
