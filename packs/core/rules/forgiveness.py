"""Forgiving Death, an optional rule: who has it, and what follows a death that it has forgiven."""

from engine.api import RUN, Entity, Run, is_alive, remove_from_play
from packs.core.components.histories import LeftForDead
from packs.core.components.places import Expedition, Step
from packs.core.entries.powers import Trait
from packs.core.rules.gifts import bestow, gifts_of, withdraw
from packs.core.rules.learning import forget_ability, losable_abilities
from packs.core.rules.people import chamber, survivors

FORGIVING_DEATH = "core:forgiving_death"


def is_death_forgiving(run: Run) -> bool:
    rule = run.catalog.get(Trait, FORGIVING_DEATH)
    return any(rule in gifts_of(run, who) for who in survivors(run))


def set_forgiving_death(run: Run, forgiving: bool) -> None:
    """For the whole party."""
    for who in survivors(run):
        (bestow if forgiving else withdraw)(run, who, run.catalog.get(Trait, FORGIVING_DEATH))


def come_round(run: Run, who: Entity) -> None:
    """One step of waking: the foes are found to have gone, or an Ability is."""
    debt = run.world.get(who, LeftForDead)
    if foes := [foe for foe in debt.foes_leaving if is_alive(run, foe)]:
        _move_on(run, foes)
    elif debt.abilities_owed and losable_abilities(run, who):
        forget_ability(run, who, debt.abilities_owed)
        debt.abilities_owed -= 1
    else:
        run.world.remove(who, LeftForDead)


def _move_on(run: Run, foes: list[Entity]) -> None:
    """As after a retreat, a camp that was broken up gives nothing."""
    for foe in foes:
        remove_from_play(run, foe)
    chamber(run).agenda = [step for step in chamber(run).agenda if step is not Step.WAKING]
    run.world.get(RUN, Expedition).truce = False
    run.say("The foes have moved on. Nothing here waits on a corpse.")
