"""A hero's wounds, and their healing."""

from engine.api import (
    Appearance,
    Context,
    Entity,
    Run,
    Tone,
    define,
    fire,
    is_alive,
    kill,
    modifiers_of,
    report_damage,
)
from packs.netherworld.components.party import Life
from packs.netherworld.entries.flags import CannotHeal
from packs.netherworld.terms import ABOUT_TO_BE_WOUNDED, HURT


@define
class Harm:
    """Wounds or Madness on their way, which a trigger may still change."""

    amount: int
    tags: tuple[str, ...] = ()
    """Those of the attack or spell that deals it."""


def harm_of(context: Context) -> Harm:
    assert isinstance(context.subject, Harm)
    return context.subject


def wound_hero(run: Run, who: Entity, amount: int, cause: str, source: Entity | None = None) -> int:
    harm = Harm(amount)
    fire(run, ABOUT_TO_BE_WOUNDED, who, source, subject=harm)
    life = run.world.get(who, Life)
    if harm.amount <= 0 or not is_alive(run, who):
        return 0
    life.current = max(0, life.current - harm.amount)
    look = run.world.find(source, Appearance) if source and run.world.exists(source) else None
    culprit = run.name(source) if source and look and look.name == cause else cause
    report_damage(run, who, harm.amount, f"{run.name(who)} loses {harm.amount} life to {culprit}.", source)
    if life.current == 0:
        kill(run, who, cause, source)
    else:
        fire(run, HURT, who, source, subject=harm)
    return harm.amount


def mend(run: Run, who: Entity, amount: int) -> int:
    life = run.world.get(who, Life)
    gained = 0 if modifiers_of(run, who).has(CannotHeal) else max(0, min(amount, life.maximum - life.current))
    if gained:
        life.current += gained
        run.say(f"{run.name(who)} regains {gained} life.", Tone.MAGIC)
    return gained
