"""The exact chance and mean damage of an attack, from the functions that resolve it."""

from collections.abc import Callable
from typing import NamedTuple

from engine.api import Entity, Modifiers, Odds, Run
from packs.core.entries.anatomies import LOCATION_DIE, BodyPart
from packs.core.modifiers.flags import Helpless, Hidden
from packs.core.rules.armour import armour_at
from packs.core.rules.attack_terms import Attack, attack_check, best_defence, blow_for
from packs.core.rules.attacks import is_critical
from packs.core.rules.blows import Blow
from packs.core.rules.checks import prepare
from packs.core.rules.damage import mean_damage
from packs.core.rules.people import anatomy_of, weak_point
from packs.core.rules.percentile import chances_to_hit
from packs.core.terms import Skill


class Landing(NamedTuple):
    """All that damage depends on, of the part where a blow lands."""

    armour: int
    weak: bool


def hit_chances(run: Run, attack: Attack) -> tuple[float, float, Callable[[], str]]:
    """Of a plain hit and of a critical one, and why."""
    defender = Modifiers(run, attack.target, attack.attacker, attack)
    seen = prepare(run, attack.attacker, Skill.PERCEPTION).chance if defender.has(Hidden) else 1.0
    if source := defender.source_of(Helpless):
        return seen, 0.0, lambda: f"{source}: no roll is needed."
    thrust, guard = attack_check(run, attack), best_defence(run, attack)
    plain, critical = chances_to_hit(thrust.terms, guard.terms if guard else None)

    def why() -> str:
        return f"Attack {thrust}. " + (f"{guard.label} {guard}." if guard else "No defence.")

    return plain * seen, critical * seen, why


def attack_odds(run: Run, attack: Attack) -> Odds:
    plain, critical, why = hit_chances(run, attack)
    if attack.harmless or attack.disabling:
        return Odds(plain + critical, why=why)
    defender = Modifiers(run, attack.target, attack.attacker, attack)
    damage = 0.0
    for landing, (part, share) in landings(run, attack.target, defender, attack.aim).items():
        chances = {False: 0.0, True: 0.0}
        chances[is_critical(defender, landing.weak, rolled=False)] += plain
        chances[is_critical(defender, landing.weak, rolled=True)] += critical
        for doubled, chance in chances.items():
            if chance:
                damage += share * chance * mean_damage(run, blow_for(run, attack, defender, part, doubled))

    def why_in_full() -> str:
        ordinary = blow_for(run, attack, defender, attack.aim, critical=False)
        return f"{why()} Damage {dice_text(ordinary)}. Critical roll {critical:.0%}."

    return Odds(plain + critical, damage, why_in_full)


def dice_text(blow: Blow) -> str:
    """For example, 'D6+D4 Slashing, Fire = sabre D6 + Flaming D4'."""
    told = f"{blow.total} {', '.join(kind.label for kind in blow.types if kind)}".strip()
    return f"{told} = {blow.breakdown}" if sum(bool(dice) for _, dice in blow.parts) > 1 else told


def landings(
    run: Run, target: Entity, defender: Modifiers, aim: BodyPart | None = None
) -> dict[Landing, tuple[BodyPart | None, float]]:
    """The ways that a blow may land, each with one part that takes it so, and the chance."""
    anatomy, weak = anatomy_of(run, target), weak_point(run, target)
    if aim or anatomy is None:
        return {Landing(armour_at(defender, aim), aim is not None and aim == weak): (aim, 1.0)}
    found: dict[Landing, tuple[BodyPart | None, float]] = {}
    for part in anatomy.parts:
        landing = Landing(armour_at(defender, part), part is weak)
        like, share = found.get(landing, (part, 0.0))
        found[landing] = like, share + len(part.roll) / LOCATION_DIE.highest
    return found
