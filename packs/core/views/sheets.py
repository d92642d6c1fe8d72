"""The character sheet."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    Condition,
    Entity,
    Line,
    Row,
    Run,
    Section,
    Sheet,
    Tone,
    afflictions,
    describe_affliction,
    modifiers_of,
)
from packs.core.components.combatants import Scores, Survivor
from packs.core.components.histories import Ambitions, Past
from packs.core.entries.creatures import Influence
from packs.core.entries.objectives import Objective
from packs.core.entries.powers import Mastery, abilities_of
from packs.core.rules import checks
from packs.core.rules.armour import armour_at
from packs.core.rules.belongings import belongings, name_of
from packs.core.rules.descriptions import describe, state_of
from packs.core.rules.exhaustion import resistance
from packs.core.rules.gifts import gifts_of
from packs.core.rules.pasts import crime_row, training_rows
from packs.core.rules.people import anatomy_of, chamber, current_domain, expedition, leader, look
from packs.core.terms import Score, Skill
from packs.core.views import reasons
from packs.core.views.status import vitals


def summary(run: Run) -> str:
    if expedition(run) is None:
        return "A survivor in the making"
    who = leader(run)
    return f"{look(run, who).name}, level {run.world.get(who, Survivor).level}, in {chamber(run).name}"


def character_sheet(run: Run) -> Sheet:
    return sheet_of(run, leader(run)) if run.world.each(Survivor) else Sheet()


def sheet_of(run: Run, who: Entity) -> Sheet:
    survivor = run.world.get(who, Survivor)
    resistances = [
        Line(
            "Magic Resistance",
            str(checks.prepare(run, who, Score.MAGIC_RESISTANCE).total.value),
            why=partial(reasons.score, run, who, Score.MAGIC_RESISTANCE),
        ),
        Line(
            "Exhaustion Resistance",
            str(resistance(run, who)),
            why=partial(reasons.exhaustion_resistance, run, who),
        ),
        Line("Victories", str(survivor.victories), why=lambda: "Fights won."),
    ]
    spare = Line(
        "Spare Ability Points",
        str(survivor.ability_points),
        why=lambda: "One a level, kept until there is an Ability to learn.",
    )
    resistances += [spare] * bool(survivor.ability_points)
    worn = [
        Line(name_of(run, thing), state_of(run, thing), why=partial(describe, run, thing))
        for thing in belongings(run, who).things
        if thing.slot
    ]
    sections = (
        Section("Attributes", [*vitals(run, who), *resistances]),
        Section("Skills (* improves at camp)", list(_skills(run, who, survivor))),
        Section("Equipped", worn),
        Section("Armour", list(_armour(run, who))),
        *(_mastery(run, survivor, mastery, tier) for mastery, tier in survivor.masteries.items()),
        Section("Personal Objectives", list(_objectives(run, who))),
        Section("Boons and other gifts", list(_gifts(run, who))),
        Section("Conditions", list(_conditions(run, who))),
        Section("This Domain", list(_domain(run))),
        Section("Before the fall", list(_past(run, who))),
    )
    return Sheet(f"{look(run, who).name}, level {survivor.level}", [each for each in sections if each.rows])


def _skills(run: Run, who: Entity, survivor: Survivor) -> Iterator[Row]:
    for skill in Skill:
        base, total = run.world.get(who, Scores).base[skill], checks.prepare(run, who, skill).total.value
        tone = (
            Tone.GOOD if total > base else Tone.WARNING if total < base else Tone.PLAIN if base else Tone.DIM
        )
        value = str(total) if total == base else f"{base} → {total}"
        yield Line(
            skill.label + " *" * (skill in survivor.marked_skills),
            value,
            tone,
            why=partial(reasons.score, run, who, skill),
        )


def _armour(run: Run, who: Entity) -> Iterator[Row]:
    anatomy, wearer = anatomy_of(run, who), modifiers_of(run, who)
    for part in reversed(anatomy.parts if anatomy else ()):
        if armour := armour_at(wearer, part):
            yield Line(part.name.capitalize(), str(armour), why=partial(reasons.armour, run, who, part))


def _mastery(run: Run, survivor: Survivor, mastery_id: str, tier: int) -> Section:
    mastery = run.catalog.get(Mastery, mastery_id)
    rows = [Line(" ".join(mastery.rules_text(run.catalog)), tone=Tone.DIM)]
    rows += (
        [Line("Chosen weapon", run.catalog.name("item", survivor.chosen_weapon))]
        if mastery.chooses_weapon and survivor.chosen_weapon
        else []
    )
    for ability in abilities_of(run.catalog, mastery_id, up_to=tier):
        rows += [
            Line(ability.name, f"tier {ability.tier}", Tone.MAGIC),
            Line(" ".join(ability.rules_text(run.catalog)), tone=Tone.DIM),
        ]
    return Section(mastery.name, rows)


def _objectives(run: Run, who: Entity) -> Iterator[Row]:
    ambitions = run.world.find(who, Ambitions) or Ambitions()
    for objective_id, count in ambitions.pursuing.items():
        objective = run.catalog.get(Objective, objective_id)
        yield Line(objective.name, f"{count:,}/{objective.goal:,}", Tone.LOOT)
        yield Line(" ".join(objective.rules_text(run.catalog)), tone=Tone.DIM)
    for objective_id in ambitions.completed:
        yield Line(run.catalog.name("objective", objective_id), "done", Tone.GOOD)


def _gifts(run: Run, who: Entity) -> Iterator[Row]:
    for gift in gifts_of(run, who):
        lines = (
            gift.lasting_text(run.catalog) if isinstance(gift, Objective) else gift.rules_text(run.catalog)
        )
        yield Line(gift.name, tone=Tone.MAGIC)
        yield Line(" ".join(lines), tone=Tone.DIM)


def _past(run: Run, who: Entity) -> Iterator[Row]:
    if past := run.world.find(who, Past):
        for label, row in {
            "Crime": crime_row(run.catalog, past.crime),
            **training_rows(run.catalog, past),
        }.items():
            yield Line(f"{label}: {row.name}")
            yield Line(row.text, tone=Tone.DIM)


def _conditions(run: Run, bearer: Entity) -> Iterator[Row]:
    for affliction in afflictions(run, bearer):
        condition = run.catalog.get(Condition, affliction.condition)
        if not condition.hidden:
            yield Line(
                describe_affliction(run, affliction), tone=Tone.WARNING if condition.harmful else Tone.MAGIC
            )
            yield Line(" ".join(condition.stacked(affliction.stacks).rules_text(run.catalog)), tone=Tone.DIM)


def _domain(run: Run) -> Iterator[Row]:
    journey, domain = expedition(run), current_domain(run)
    if journey is None or domain is None:
        return
    yield Line(
        run.catalog.name("creature", domain.overseer), "slain" if domain.overseer_slain else "Overseer"
    )
    if not domain.overseer_slain:
        influence = run.catalog.get(Influence, domain.influence)
        yield Line(f"Influence: {influence.name}", domain.influence_detail.title(), Tone.WARNING)
        yield Line(" ".join(influence.rules_text(run.catalog)), tone=Tone.DIM)
    yield from _conditions(run, journey.domain)
