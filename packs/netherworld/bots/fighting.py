"""Meeting foes, and a hero's turn against them."""

from engine.api import ACCEPT, DECLINE, Option, Question
from packs.netherworld.bots.aims import Plan
from packs.netherworld.bots.reading import NEAR_DEATH, first, first_of, is_hurt
from packs.netherworld.bots.upkeep import cure
from packs.netherworld.views.glance import Enemy, Status

WORTH_A_SPELL, HOPELESS, TOO_LONG = 5, 0.45, 15
FLIGHTS = ("withdraw", "flee")
_FEATS = (
    "use:whirlwind_of_steel",
    "use:turn_undead",
    "use:double_attack",
    "use:deadly_strike",
    "use:rage",
    "use:holy_water",
)


def _is_courted(status: Status, plan: Plan) -> bool:
    return any(foe.kind == plan.courts or (plan.worships and foe.blasphemous) for foe in status.foes)


def hide_or_face(question: Question, status: Status, plan: Plan) -> Option | None:
    quarry = plan.hunts and any(foe.blasphemous for foe in status.foes)
    return first(question, DECLINE if quarry or _is_courted(status, plan) else ACCEPT)


def strike_or_wait(question: Question, status: Status, plan: Plan, *, in_town: bool) -> Option | None:
    """Foes in a town are mostly civil, and killing them gains little."""
    return first(question, ACCEPT if in_town or _is_courted(status, plan) else DECLINE)


def _at(question: Question, foe: Enemy, *beginnings: str) -> Option | None:
    return first_of([option for option in question.options if option.target == foe.entity], *beginnings)


def _spell(question: Question, status: Status, foe: Enemy) -> Option | None:
    if foe.life < WORTH_A_SPELL - 2 * (is_hurt(status) or not foe.minor):
        return None
    spells = (
        {"fire": "fireball", "sleep": "sleep"} if foe.minor else {"sleep": "sleep", "lightning": "lightning"}
    )
    wanted = (f"cast:netherworld:{spell}" for harm, spell in spells.items() if not foe.shrugs_off(harm))
    return _at(question, foe, *wanted)


def _flight(question: Question, status: Status) -> Option | None:
    """From a fight that is wearing the party down faster than its foes."""
    vigour = status.vigour
    losing = vigour < HOPELESS and any(foe.life > 2 and foe.share_left > vigour for foe in status.foes)
    return first(question, *FLIGHTS) if losing or status.round > TOO_LONG else None


def take_turn(question: Question, status: Status) -> Option | None:
    if not status.foes:
        return None
    foe = max(status.foes, key=lambda each: each.life)
    return (
        cure(question, status, NEAR_DEATH)
        or _spell(question, status, foe)
        or _flight(question, status)
        or _at(question, foe, *_FEATS)
        or question.option(question.default.removeprefix("all_"))
    )
