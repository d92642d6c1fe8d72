"""Fighting on: the party's ordinary round, again and again, until something changes."""

from engine.api import Condition, Entity, Run, Tone, afflictions, everyone
from packs.netherworld.components.heroes import Onslaught, Tactics
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.rules.party import fighters

MOST_ROUNDS = 10
ABOUT = (
    "All attack each round, until a hero or a whole group of foes falls or arrives, a wound leaves a hero "
    f"with half their life or less, or Madness or a condition strikes. {MOST_ROUNDS} rounds at most."
)


def _as_things_stand(run: Run, target: Entity, rounds_left: int) -> Onslaught:
    party = fighters(run)
    borne = (
        (who, run.catalog.get(Condition, each.condition)) for who in party for each in afflictions(run, who)
    )
    return Onslaught(
        target,
        rounds_left,
        list(everyone(run)),
        [run.world.get(who, Life).current for who in party],
        [f"{who} {each.id}" for who, each in borne if each.harmful and not each.hidden],
        sum(run.world.get(who, Hero).madness for who in party),
    )


def begin_onslaught(run: Run, target: Entity) -> None:
    """Just before its first round."""
    run.world.state(Tactics).onslaught = _as_things_stand(run, target, MOST_ROUNDS - 1)


def goes_on(run: Run, before: Onslaught) -> bool:
    """For another round. If not, the onslaught is over."""
    now = _as_things_stand(run, before.target, before.rounds_left - 1)
    if change := _change(run, before, now):
        run.say(f"The party takes stock: {change}.", Tone.DIM)
    run.world.state(Tactics).onslaught = None if change else now
    return not change


def _change(run: Run, before: Onslaught, now: Onslaught) -> str:
    if now.fighters != before.fighters:
        return "the numbers have changed"
    for who, earlier, life in zip(fighters(run), before.lives, now.lives, strict=True):
        if life < earlier and life * 2 <= run.world.get(who, Life).maximum:
            return f"{run.name(who)} is badly hurt"
    if now.madness > before.madness:
        return "Madness is rising"
    if not set(now.ailments) <= set(before.ailments):
        return "a new condition"
    return "" if before.rounds_left else "this is taking a long time"
