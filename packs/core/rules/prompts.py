"""What is happening, in a sentence, for a player who may interrupt it."""

from engine.api import Entity, Run, TableRow, capitalised
from packs.core.rules.attack_terms import Attack
from packs.core.rules.blows import Blow
from packs.core.rules.checks import Check
from packs.core.rules.pending import Pending, at_issue
from packs.core.terms import When

_OF_AN_ATTACK: dict[str, str] = {
    When.HIT: "{attacker}'s {name} hits {target}.",
    When.CRITICAL_HIT: "{attacker}'s {name} hits {target} critically.",
    When.PARRIED: "{target} has parried {attacker}'s {name}.",
    When.DEFENDED: "{attacker} has attacked {target} with {name}.",
}
_OF_A_BLOW: dict[str, str] = {
    When.DEALING_DAMAGE: "{source} is about to hurt {target}.",
    When.DAMAGE_ROLLED: "{source} rolls {rolled} damage against {target}.",
    When.DYING: "{source} is about to kill {target}.",
    When.WOUNDED: "{source} has dealt {amount} damage to {target}.",
    When.DEALT_DAMAGE: "{source} has dealt {amount} damage to {target}.",
}
_OF_A_CHECK: dict[str, str] = {
    When.CHECK_FAILED: "fails",
    When.OUTROLLED: "passes but loses",
    When.FUMBLING: "fumbles",
    When.CHECK_PASSED: "passes",
}
_OTHERS: dict[str, str] = {
    "fight_start": "{who} may strike before the fight begins.",
    "turn_start": "{who}'s turn begins.",
    "kill": "{who} has killed {other}.",
    When.ROUND_START: "A new round begins.",
    When.SEARCHED: "{who} rolls {value} on the Search table.",
    When.USING_POWER: "{who} is about to use an Ability.",
    When.HEALTH_GONE: "{who} has no Health left.",
}


def situation(run: Run, moment: str, who: Entity, other: Entity, subject: object) -> str:
    about = at_issue(subject)
    match about:
        case Attack():
            sentence = _OF_AN_ATTACK.get(moment, "{attacker} attacks {target} with {name}.").format(
                attacker=run.name(about.attacker), target=run.name(about.target), name=about.name
            )
        case Blow():
            source = about.origin if about.source is None else f"{run.name(about.source)}'s {about.origin}"
            sentence = _OF_A_BLOW.get(
                moment, "{source} is about to deal {amount} damage to {target}."
            ).format(
                source=source,
                target=run.name(about.target),
                amount=about.amount,
                rolled=sum(about.by_type.values()),
            )
        case Check() if moment in _OF_A_CHECK:
            sentence = (
                f"{run.name(who)} {_OF_A_CHECK[moment]} the {about.label} check, at {about.total.value}."
            )
        case TableRow():
            sentence = f"This is about to happen: {about.text or about.name}"
        case _:
            sentence = _OTHERS.get(moment, "{who} has a choice {moment}.").format(
                who=run.name(who),
                other=run.name(other),
                moment=run.catalog.label("moment", moment),
                value=subject.value if isinstance(subject, Pending) else 0,
            )
    return capitalised(sentence)
