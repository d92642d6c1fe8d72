"""Fighting on: the plain attack, turn after turn, until something changes."""

from engine.api import Condition, Entity, Run, Tone, afflictions, everyone
from packs.core.components.errands import Onslaught
from packs.core.rules.people import survivors
from packs.core.rules.pools import available, gauge
from packs.core.terms import Pool

MOST_ATTACKS = 10
ABOUT = (
    "Attack again each turn, until anyone falls or arrives, Health or Sanity is lost, "
    f"a wound leaves less than half your Toughness, or a condition strikes. {MOST_ATTACKS} attacks at most."
)


def _as_things_stand(run: Run, who: Entity, target: Entity, attacks_left: int) -> Onslaught:
    reserves = sum(
        available(run, each, pool) for each in survivors(run) for pool in (Pool.HEALTH, Pool.SANITY)
    )
    borne = (
        run.catalog.get(Condition, each.condition)
        for each in afflictions(run, who)
        for _ in range(each.stacks)
    )
    ailments = [each.id for each in borne if each.harmful and not each.hidden]
    return Onslaught(
        target, attacks_left, list(everyone(run)), reserves, available(run, who, Pool.TOUGHNESS), ailments
    )


def begin_onslaught(run: Run, who: Entity, target: Entity) -> None:
    """Just before its first attack."""
    run.world.put(who, _as_things_stand(run, who, target, MOST_ATTACKS - 1))


def next_target(run: Run, who: Entity, before: Onslaught, foes: list[Entity]) -> Entity | None:
    """The foe to attack again. With None the onslaught is over."""
    now = _as_things_stand(run, who, before.target, before.attacks_left - 1)
    if change := _change(run, who, before, now) or (
        "" if before.target in foes else "the foe is out of reach"
    ):
        run.world.remove(who, Onslaught)
        run.say(f"{run.name(who)} takes stock: {change}.", Tone.DIM)
        return None
    run.world.put(who, now)
    return now.target


def _change(run: Run, who: Entity, before: Onslaught, now: Onslaught) -> str:
    toughness, most = gauge(run, who, Pool.TOUGHNESS)
    changes = (
        (now.fighters != before.fighters, "someone has fallen or arrived"),
        (now.reserves < before.reserves, "Health or Sanity has been lost"),
        (toughness < before.toughness and toughness * 2 < most, "Toughness is low"),
        (
            any(now.ailments.count(each) > before.ailments.count(each) for each in now.ailments),
            "a new condition has struck",
        ),
        (not before.attacks_left, "this is taking a long time"),
    )
    return next((text for applies, text in changes if applies), "")
