"""What joins the Netherworld to Ker Nethalas. It is loaded only beside that game, and is all house rules."""

from engine.api import Ending, Entity, Examiner, Registrar, Run, hookimpl
from packs.netherworld.crossover import callings, passage


@hookimpl
def register_components(registrar: Registrar) -> None:
    registrar.components(passage.Fall, passage.Return)


@hookimpl
def register_vocabulary(registrar: Registrar) -> None:
    registrar.vocabulary(callings)


@hookimpl
def run_ending(run: Run, ending: Ending) -> None:
    if len(run.campaigns) > 1:
        passage.leave_netherworld(run, ending)
    else:
        passage.offer_second_chance(run, ending)


@hookimpl
def died(run: Run, who: Entity) -> None:
    passage.note_fall(run, who)


@hookimpl
def came_back(run: Run) -> None:
    passage.settle_death(run)


@hookimpl
def examiner_for() -> Examiner:
    return callings.CallingExaminer()
