"""What traps and the land's dangers need to know about a hero, and do to one."""

from attrs import evolve

from engine.api import Context, Entity, Run, kill, leave
from packs.netherworld.components.party import Hero
from packs.netherworld.rules.party import heroes, leader


def maddest(run: Run) -> Entity:
    return max(heroes(run), key=lambda who: run.world.get(who, Hero).madness)


def for_party(context: Context) -> Context:
    """For effects that must happen even if the hero whom they began with has died."""
    who = leader(context.run)
    return evolve(context, actor=who, target=who)


def lose_for_ever(run: Run, who: Entity, cause: str, text: str) -> None:
    """A death that leaves no body to raise."""
    kill(run, who, cause, text=text)
    leave(run, who)
