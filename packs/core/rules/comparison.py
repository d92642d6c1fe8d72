"""A thing beside what is worn: each of a survivor's figures that it would change."""

from engine.api import Entity, Line, Run, Tone, modifiers_of
from packs.core.components.things import Thing
from packs.core.entries.anatomies import Anatomy
from packs.core.rules.armour import armour_at
from packs.core.rules.attack_terms import PARRYING, attack_check, standard_attack
from packs.core.rules.belongings import belongings, capacity, name_of
from packs.core.rules.checks import prepare
from packs.core.rules.exhaustion import resistance
from packs.core.rules.light import has_lasting_light
from packs.core.rules.merit import Appraisal, mean_blow, supposing
from packs.core.rules.people import HUMAN_ANATOMY
from packs.core.rules.pools import maximum
from packs.core.terms import STAT_LABELS, WEAPON_SKILLS, Pool, Score, Skill, Slot
from packs.core.wording import listed


def compare(appraisal: Appraisal, thing: Thing, slot: Slot | None = None) -> list[Line]:
    """With the thing put on or, if it is in use, taken off."""
    run, who, gear = appraisal.run, appraisal.who, appraisal.after_change(thing, slot)
    if gear is None:
        return []
    before, was_lit = _standing(run, who)
    after, is_lit = supposing(run, who, gear, _standing)
    lines = [
        Line(name, f"{old:g} → {after[name]:g}", Tone.GOOD if after[name] > old else Tone.BAD)
        for name, old in before.items()
        if after[name] != old
    ]
    if is_lit != was_lit:
        lines.append(Line("Light", "gained", Tone.GOOD) if is_lit else Line("Light", "lost", Tone.BAD))
    return [Line(_heading(run, who, thing, gear), tone=Tone.DIM), *lines] if lines else []


def _heading(run: Run, who: Entity, thing: Thing, gear: list[Thing]) -> str:
    still_on = [each.id for each in gear if each.slot]
    if thing.id not in still_on:
        return "Without it:"
    off = [
        name_of(run, each) for each in belongings(run, who).things if each.slot and each.id not in still_on
    ]
    return f"In place of the {listed(off)}:" if off else "With it:"


def _standing(run: Run, who: Entity) -> tuple[dict[str, float], bool]:
    return _figures(run, who), has_lasting_light(run)


def _figures(run: Run, who: Entity) -> dict[str, float]:
    """Against no foe in particular."""
    own, attack = modifiers_of(run, who), standard_attack(run, who, who)
    parry = prepare(run, who, attack.skill, *PARRYING, modifiers=own)
    figures: dict[str, float] = {
        "Attack": attack_check(run, attack).total.value,
        "Mean damage of a hit": round(mean_blow(run, attack, own), 1),
        "Parry": parry.total.value,
    }
    for part in reversed(run.catalog.get(Anatomy, HUMAN_ANATOMY).parts):
        name, armour = f"Armour: {part.group}", armour_at(own, part)
        figures[name] = max(armour, figures.get(name, 0))
    for stat in (*(skill for skill in Skill if skill not in WEAPON_SKILLS), Score.MAGIC_RESISTANCE):
        figures[STAT_LABELS[stat]] = prepare(run, who, stat, modifiers=own).total.value
    figures["Initiative"] = prepare(run, who, Skill.PERCEPTION, Score.INITIATIVE, modifiers=own).total.value
    figures |= {f"Maximum {pool.label}": maximum(run, who, pool, own) for pool in Pool}
    return figures | {"Exhaustion Resistance": resistance(run, who), "Pack slots": capacity(run, who)}
