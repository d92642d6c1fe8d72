"""Conditions: apply, stack, tick and expire, on any clock."""

from functools import lru_cache

from attrs import define, field

from engine.content.catalog import Catalog
from engine.ecs.changes import only, until_change_in
from engine.ecs.components import Affliction, Afflictions
from engine.ecs.world import Entity
from engine.rules.campaign import System
from engine.rules.features import Condition
from engine.rules.loadouts import Carried
from engine.rules.modifiers import Ward, modifiers_of
from engine.rules.run import Run
from engine.rules.sides import current_fight, is_alive
from engine.rules.triggers import fire
from engine.rules.views import Tone

TURN, TURN_START, FIGHT = "turn", "turn_start", "fight"
"""The clock that ticks at the end of each turn, or of each fight."""
CLOCKS = {TURN: "round", TURN_START: "turn", FIGHT: "fight"}
INFLICTED, ENDED = "inflicted", "ended"


@define
class TimePassed:
    """Clocks that have ticked for everyone, and that the system has yet to count."""

    clocks: list[str] = field(factory=list)


class ConditionsSystem(System):
    def due(self, run: Run) -> bool:
        return bool(run.world.state(TimePassed).clocks)

    def work(self, run: Run) -> None:
        pass_time(run, run.world.state(TimePassed).clocks.pop(0))


def queue_time(run: Run, clock: str) -> None:
    """Have the conditions system tick a clock for everyone, once the present rule is done."""
    run.world.state(TimePassed).clocks.append(clock)


def pass_time(run: Run, clock: str) -> None:
    """Tick a clock for everyone."""
    for who, held in run.world.each(Afflictions):
        if held.active:
            tick_clock(run, who, clock)


def afflictions(run: Run, who: Entity) -> list[Affliction]:
    """The conditions that someone has, in the order that they came."""
    found = run.world.find(who, Afflictions)
    return list(found.active) if found else []


@until_change_in(Afflictions, only(Affliction, "condition"))
def _borne(run: Run, who: Entity) -> list[tuple[Affliction, Condition]]:
    return [(each, run.catalog.get(Condition, each.condition)) for each in afflictions(run, who)]


@until_change_in(_borne)
def _by_condition(run: Run, who: Entity) -> dict[str, list[Affliction]]:
    found: dict[str, list[Affliction]] = {}
    for affliction, condition in _borne(run, who):
        for condition_id in (condition.id, *condition.counts_as):
            found.setdefault(condition_id, []).append(affliction)
    return found


def has_condition(run: Run, who: Entity, condition_id: str) -> bool:
    """Whether someone has this condition, or one that counts as it."""
    return condition_id in _by_condition(run, who)


def inflict(
    run: Run,
    who: Entity,
    condition_id: str,
    *,
    stacks: int = 1,
    clock: str | None = None,
    duration: int = 1,
    source: Entity | None = None,
    detail: str = "",
    from_next: bool = False,
    quietly: bool = False,
) -> Affliction | None:
    """Give a condition for `duration` ticks of `clock`, or until it is cured. None if it did not take."""
    condition = run.catalog.get(Condition, condition_id)
    for ward, _ in modifiers_of(run, who).each(Ward):
        if ward.against in (condition_id, *condition.counts_as):
            if not quietly:
                run.say(f"{run.name(who)} is proof against {condition.name}.", Tone.DIM)
            return None
    if condition.needs and not has_condition(run, who, condition.needs):
        return None
    fight = current_fight(run)
    fresh = from_next or (clock == TURN and fight is not None and fight.actor == who)
    dose = Affliction(condition_id, stacks, clock, duration if clock else 0, source, detail, fresh)
    affliction = _merge(run.world.ensure(who, Afflictions).active, dose, condition)
    run.witness(affliction)
    if run.is_heard and not quietly:
        tone = Tone.WARNING if condition.harmful else Tone.MAGIC
        gist = "" if condition.well_known else _gist(run.catalog, condition_id, affliction.stacks)
        run.say(f"{run.name(who)}: {describe_affliction(run, affliction)}{gist}.", tone)
    if condition.triggers:
        fire(run, INFLICTED, who, among=[Carried(condition, affliction.stacks, detail, source, affliction)])
    return affliction


@lru_cache(maxsize=512)
def _gist(catalog: Catalog, condition_id: str, stacks: int) -> str:
    condition = catalog.get(Condition, condition_id)
    return (condition.stacked(stacks) if stacks > 1 else condition).gist(catalog)


def _merge(active: list[Affliction], dose: Affliction, condition: Condition) -> Affliction:
    alike = [each for each in active if each.condition == dose.condition and each.detail == dose.detail]
    if not alike or condition.stacking == "separate":
        active.append(dose)
        return dose
    old = alike[0]
    old.stacks = old.stacks + dose.stacks if condition.stacking == "add" else max(old.stacks, dose.stacks)
    old.source = dose.source
    # The longer of the two stands, and no clock at all is the longest.
    if old.clock is not None and (dose.clock is None or dose.remaining >= old.remaining):
        old.clock, old.remaining, old.fresh = dose.clock, dose.remaining, dose.fresh
    return old


def cure(run: Run, who: Entity, condition_id: str, *, quietly: bool = False) -> bool:
    """End a condition, and all that count as it. True if there was any."""
    found = _by_condition(run, who).get(condition_id, ())
    for affliction in found:
        end_affliction(run, who, affliction, quietly=quietly)
    return bool(found)


def end_affliction(run: Run, who: Entity, affliction: Affliction, *, quietly: bool = False) -> None:
    """End one dose of a condition, and any condition that needs it."""
    held = run.world.get(who, Afflictions)
    others = [each for each in held.active if each is not affliction]
    if len(others) == len(held.active):
        return
    held.active = others
    condition = run.catalog.get(Condition, affliction.condition)
    if not (quietly or condition.hidden) and is_alive(run, who):
        run.say(f"{condition.name} ends for {run.name(who)}.", Tone.DIM)
    if condition.triggers:
        ended = Carried(condition, affliction.stacks, affliction.detail, affliction.source)
        fire(run, ENDED, who, among=[ended])
    for other, dependant in _borne(run, who):
        if dependant.needs and not has_condition(run, who, dependant.needs):
            end_affliction(run, who, other, quietly=True)


def tick_clock(run: Run, who: Entity, clock: str) -> None:
    """Tick one bearer's clock. Whatever is counted in turns also ends with the fight."""
    in_turns = (TURN, TURN_START) if clock == FIGHT else ()
    for affliction, condition in _borne(run, who):
        if clock in condition.ends_with or affliction.clock in in_turns:
            end_affliction(run, who, affliction, quietly=True)
        elif affliction.clock != clock:
            continue
        elif affliction.fresh:
            affliction.fresh = False
        else:
            affliction.remaining -= 1
            if affliction.remaining <= 0:
                end_affliction(run, who, affliction, quietly=clock == FIGHT)


def forget_source(run: Run, source: Entity) -> None:
    """Someone has died or left. End what depended on them."""
    for who, held in run.world.each(Afflictions):
        for affliction in [each for each in held.active if each.source == source]:
            affliction.source = None
            if run.catalog.get(Condition, affliction.condition).ends_with_source:
                end_affliction(run, who, affliction)


def explain_affliction(run: Run, affliction: Affliction) -> str:
    """What it does, with as many stacks as it has."""
    entry = run.catalog.get(Condition, affliction.condition)
    told = [*entry.stacked(affliction.stacks).rules_text(run.catalog), entry.text]
    return " ".join(filter(None, told)) or "It does nothing by itself, but other rules look for it."


def describe_affliction(run: Run, affliction: Affliction) -> str:
    """For example, 'Bleeding 2' or 'Stunned, 1 round'."""
    text = run.catalog.name("condition", affliction.condition)
    if affliction.stacks > 1:
        text += f" {affliction.stacks}"
    if affliction.detail:
        text += f", {affliction.detail.replace('_', ' ')}"
    if affliction.clock and (affliction.clock == TURN or affliction.remaining > 1):
        plural = "s" if affliction.remaining > 1 else ""
        text += f", {affliction.remaining} {run.catalog.label('clock', affliction.clock)}{plural}"
    return text
