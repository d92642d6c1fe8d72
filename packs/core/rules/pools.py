"""Health, Toughness, Aether and Sanity: their maxima, and points going in and out."""

from math import ceil

from engine.api import Entity, Modifiers, Run, Tone, fire, is_alive, kill, modifiers_of, tick_clock
from packs.core.components.combatants import Pools, Scores
from packs.core.modifiers.flags import HalvedToughness, SlowRecovery
from packs.core.rules.people import is_survivor
from packs.core.terms import Pool, Until, When

_NEVER_NOUGHT = (Pool.HEALTH, Pool.SANITY)
_HALVABLE = Pool.TOUGHNESS


def half(amount: int) -> int:
    """The book rounds up."""
    return ceil(amount / 2)


def maximum(run: Run, who: Entity, pool: Pool, own: Modifiers | None = None) -> int:
    base = run.world.get(who, Scores).base.get(pool)
    if base is None:
        return 0
    own = own or modifiers_of(run, who)
    total = base + own.bonus(pool)
    if pool is _HALVABLE and own.has(HalvedToughness):
        total = half(total)
    return total if total > 0 else int(pool in _NEVER_NOUGHT)


def current(run: Run, who: Entity, pool: Pool) -> int:
    """Without temporary points. A maximum that has fallen caps it."""
    stored = run.world.get(who, Pools).current.get(pool, 0)
    return stored and min(stored, maximum(run, who, pool))


def temporary(run: Run, who: Entity, pool: Pool) -> int:
    return run.world.get(who, Pools).temporary.get(pool, 0)


def available(run: Run, who: Entity, pool: Pool) -> int:
    pools = run.world.get(who, Pools)
    stored = pools.current.get(pool, 0)
    return (stored and min(stored, maximum(run, who, pool))) + pools.temporary.get(pool, 0)


def missing(run: Run, who: Entity, pool: Pool) -> int:
    return max(0, maximum(run, who, pool) - run.world.get(who, Pools).current.get(pool, 0))


def fill(run: Run, who: Entity, *pools: Pool) -> None:
    for pool in pools:
        run.world.get(who, Pools).current[pool] = maximum(run, who, pool)


def settle(run: Run, who: Entity) -> None:
    """Points lost to a lower maximum stay lost when it rises again."""
    points, own = run.world.get(who, Pools).current, modifiers_of(run, who)
    for pool, held in points.items():
        if held and held > (most := maximum(run, who, pool, own)):
            points[pool] = most


def gauge(run: Run, who: Entity, pool: Pool, own: Modifiers | None = None) -> tuple[int, int]:
    """What is available, and the maximum."""
    pools, most = run.world.get(who, Pools), maximum(run, who, pool, own)
    return min(pools.current.get(pool, 0), most) + pools.temporary.get(pool, 0), most


def spend(run: Run, who: Entity, pool: Pool, amount: int) -> int:
    """Take points, temporary ones first. Gives back what the pool could not cover."""
    pools = run.world.get(who, Pools)
    if spare := min(amount, pools.temporary.get(pool, 0)):
        pools.temporary[pool] -= spare
    has = current(run, who, pool)
    taken = min(amount - spare, has)
    if taken:
        pools.current[pool] = has - taken
    return amount - spare - taken


def die_if_spent(run: Run, who: Entity, cause: str, killer: Entity | None = None) -> None:
    """Whatever takes Health ends here, so that a last chance covers it all."""
    if available(run, who, Pool.HEALTH) > 0:
        return
    if is_survivor(run, who) and is_alive(run, who):
        fire(run, When.HEALTH_GONE, who)
    if available(run, who, Pool.HEALTH) <= 0:
        kill(run, who, cause, killer)


def recoverable(run: Run, who: Entity, pool: Pool, amount: int) -> int:
    """How many of these points would come back."""
    if pool is Pool.TOUGHNESS and modifiers_of(run, who).has(SlowRecovery):
        amount = half(amount)
    return max(0, min(amount, missing(run, who, pool)))


def restore(run: Run, who: Entity, pool: Pool, amount: int) -> int:
    """Give points back, and say how many fitted. A creature has Health in place of Toughness."""
    if pool is Pool.TOUGHNESS and not is_survivor(run, who):
        pool = Pool.HEALTH
    gained = recoverable(run, who, pool, amount)
    if gained:
        run.world.get(who, Pools).current[pool] = current(run, who, pool) + gained
        run.say(f"{run.name(who)} regains {gained} {pool.label}.", Tone.GOOD)
    return gained


def heal_by_magic(run: Run, who: Entity, amount: int) -> None:
    """Potions and spells fill Toughness first."""
    to_toughness = min(amount, missing(run, who, Pool.TOUGHNESS))
    if to_toughness:
        restore(run, who, Pool.TOUGHNESS, to_toughness)
    restore(run, who, Pool.HEALTH, amount - to_toughness)
    tick_clock(run, who, Until.MAGICAL_HEALING)
