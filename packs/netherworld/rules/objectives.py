"""The purpose of an expedition, and how near the party is to it."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    GO_BACK,
    Context,
    Entity,
    Line,
    Option,
    Predicate,
    Row,
    Run,
    Table,
    Tone,
    choose,
    d,
    row_for,
)
from packs.netherworld.components.aims import Aims, Pursuit
from packs.netherworld.components.party import Chronicle
from packs.netherworld.entries.aims import Objective, Sight
from packs.netherworld.entries.heroes import HeroClass
from packs.netherworld.rules import land
from packs.netherworld.rules.flight import is_desperate
from packs.netherworld.rules.land_hooks import on_entering, status_rows
from packs.netherworld.rules.party import classes_present, has_knack, heroes, is_a, leader

OBJECTIVES = "netherworld:objectives"


def aims(run: Run) -> Aims:
    return run.world.state(Aims)


def take_up(run: Run, entry: str) -> Pursuit:
    return Pursuit(entry, dict(run.world.state(Chronicle).deeds), run.world.new_id())


def all_hold(run: Run, tests: tuple[Predicate, ...], pursuit: Pursuit) -> bool:
    context = Context(run, leader(run), leader(run), subject=pursuit)
    return all(test.holds(context) for test in tests)


def objective_at(run: Run, face: int) -> Objective:
    table = run.catalog.get(Table, OBJECTIVES)
    run.witness(table)
    return run.catalog.get(Objective, row_for(table.rows, face).result)


def leaning(run: Run) -> int:
    """What the party's make-up adds to the roll for an objective."""
    leanings = [0, *(run.catalog.get(HeroClass, each).leaning for each in classes_present(run))]
    return max(leanings) + min(leanings)


def choose_objective(run: Run, *, may_go_back: bool = False) -> bool:
    """Picking one is a house rule. False if the player went back."""
    dice = run.catalog.get(Table, OBJECTIVES).die + leaning(run)
    roll = Option("roll", "Roll for it", "r", detail=f"As the book has it. This party rolls {dice}.")
    choices: list[tuple[Option, Objective | str | None]] = [(roll, None)]
    for entry in run.catalog.all(Objective):
        refused = any(is_a(run, who, *entry.refused_by) for who in heroes(run))
        if not (refused or is_met(run, take_up(run, entry.id))):
            choices.append((Option(entry.id, entry.name, detail=partial(_briefing, run, entry)), entry))
    choices += [(GO_BACK, GO_BACK.id)] * may_go_back
    chosen = choose(run, leader(run), "objective", "What is the party sent for?", choices)
    if isinstance(chosen, str):
        return False
    chosen = chosen or objective_at(run, run.roll(dice, "Objective", about="of the expedition"))
    aims(run).objective = pursue(run, chosen)
    return True


def _briefing(run: Run, objective: Objective) -> str:
    return "\n\n".join([objective.text, *objective.rules_text(run.catalog)])


def pursue(run: Run, objective: Objective) -> Pursuit:
    pursuit = take_up(run, objective.id)
    run.say(f"{objective.name}. {objective.text}", Tone.WARNING)
    if objective.seeks:
        pursuit.sought = objective.seeks[
            run.roll(d(len(objective.seeks)), "Target", about="that the party must seek") - 1
        ]
        run.say(f"Any {pursuit.sought} will do.", Tone.WARNING)
    return pursuit


def is_met(run: Run, pursuit: Pursuit | None) -> bool:
    return pursuit is not None and all_hold(run, run.catalog.get(Objective, pursuit.entry).goal, pursuit)


def secondary_is_met(run: Run, pursuit: Pursuit) -> bool:
    return is_met(run, pursuit) and all_hold(
        run, run.catalog.get(Objective, pursuit.entry).secondary, pursuit
    )


def sight(run: Run, kind: Sight) -> None:
    """The party spends the day at such a place."""
    if land.on_the_map(run) and land.journey(run).at not in (seen := aims(run).sights.setdefault(kind, [])):
        seen.append(land.journey(run).at)


@on_entering
def sight_a_stronghold(run: Run) -> None:
    if land.in_terrain(run, *land.stronghold_terrains(run.catalog)):
        sight(run, "stronghold")


def holding_out(run: Run) -> Entity | None:
    """A paladin stays until the mission is done, or everyone is below half life with no healing left."""
    if aims(run).objective is None or is_met(run, aims(run).objective):
        return None
    paladin = next((who for who in heroes(run) if has_knack(run, who, "holds_out")), None)
    return None if paladin is None or is_desperate(run) else paladin


def _pursuit_rows(run: Run, pursuit: Pursuit) -> list[Line]:
    name = run.catalog.name("mission", pursuit.entry)

    def why() -> str:
        return " ".join(run.catalog.get(Objective, pursuit.entry).rules_text(run.catalog))

    if not is_met(run, pursuit):
        sought = [Line(f"Find any {pursuit.sought}", tone=Tone.DIM)] if pursuit.sought else []
        return [Line(name, "not yet", Tone.WARNING, why=why), *sought]
    return [Line(name, "both met" if secondary_is_met(run, pursuit) else "met", Tone.GOOD, why=why)]


@status_rows
def objective_rows(run: Run) -> Iterator[Row]:
    for pursuit in filter(None, (aims(run).objective, aims(run).errand)):
        yield from _pursuit_rows(run, pursuit)
