"""The status panel."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    CHAIN,
    Condition,
    Entity,
    Line,
    Meter,
    Modifiers,
    Row,
    Run,
    Section,
    Sheet,
    Steps,
    Tone,
    Tracks,
    afflictions,
    counted,
    describe_affliction,
    explain_affliction,
    modifiers_of,
)
from packs.core.components.combatants import Survivor
from packs.core.rules.belongings import belongings, capacity, item_of, load
from packs.core.rules.equipment import weapon_of
from packs.core.rules.exhaustion import limit
from packs.core.rules.foresight import foreseen_names
from packs.core.rules.light import LOW_LIGHT, burning, is_lit, rooms_of_light
from packs.core.rules.people import current_domain, expedition, leader, look, servants, survivors
from packs.core.rules.pools import gauge
from packs.core.rules.progression import XP_PER_LEVEL
from packs.core.terms import Pool
from packs.core.views import reasons

POOL_TONES = {
    Pool.HEALTH: Tone.BAD,
    Pool.TOUGHNESS: Tone.GOOD,
    Pool.AETHER: Tone.MAGIC,
    Pool.SANITY: Tone.MIND,
}


def meter(run: Run, who: Entity, pool: Pool, label: str = "", own: Modifiers | None = None) -> Meter:
    why = partial(reasons.pool, run, who, pool)
    return Meter(label or pool.label, *gauge(run, who, pool, own), POOL_TONES[pool], why=why)


def vitals(run: Run, who: Entity) -> list[Row]:
    survivor, own = run.world.get(who, Survivor), modifiers_of(run, who)
    return [
        *(meter(run, who, pool, own=own) for pool in Pool),
        Meter(
            "Exhaustion",
            survivor.exhaustion,
            limit(run, who),
            Tone.WARNING,
            why=partial(reasons.exhaustion, run, who),
        ),
        Meter("XP", survivor.xp, XP_PER_LEVEL, Tone.LOOT, why=partial(reasons.xp, run, who)),
    ]


def condition_lines(run: Run, who: Entity) -> Iterator[Line]:
    for affliction in afflictions(run, who):
        condition = run.catalog.get(Condition, affliction.condition)
        if not condition.hidden:
            yield Line(
                describe_affliction(run, affliction),
                tone=Tone.WARNING if condition.harmful else Tone.MAGIC,
                why=partial(explain_affliction, run, affliction),
            )


def status(run: Run) -> Sheet:
    who = leader(run)
    weapon = weapon_of(run, who)
    gear = [
        Line(
            weapon.name if weapon else "Unarmed",
            tone=Tone.PLAIN if weapon else Tone.WARNING,
            why=partial(reasons.weapon, run, who),
        ),
        Line(
            f"Pack {load(run, who)}/{capacity(run, who)}",
            f"{belongings(run, who).coins}¢",
            why=partial(reasons.pack, run, who),
        ),
    ]
    sections = (
        Section("", vitals(run, who)),
        Section("", [*_light(run), *_dice(run)]),
        Section("", [*gear, *condition_lines(run, who)]),
        Section(
            "Companions", [meter(run, each, Pool.HEALTH, look(run, each).name) for each in servants(run, who)]
        ),
        *(_fellow(run, each) for each in survivors(run) if each != who),
        Section(domain.name if (domain := current_domain(run)) else "", list(_domain(run))),
    )
    title = f"{look(run, who).name}, level {run.world.get(who, Survivor).level}"
    return Sheet(title, [section for section in sections if section.rows])


def _fellow(run: Run, who: Entity) -> Section:
    pools = (Pool.HEALTH, Pool.TOUGHNESS, Pool.SANITY)
    return Section(look(run, who).name, [meter(run, who, pool) for pool in pools])


def _light(run: Run) -> Iterator[Row]:
    if expedition(run) is None or not survivors(run):
        return
    if flame := burning(run):
        _, light = flame
        left, spare = light.fuel, rooms_of_light(run) - light.fuel
        value = counted(left, "room") if left else "last room"
        yield Line(
            item_of(run, light).name,
            value,
            Tone.WARNING if left + spare <= LOW_LIGHT else Tone.PLAIN,
            why=reasons.light,
        )
        if spare:
            yield Line("Spare light", counted(spare, "room"), why=reasons.light)
    else:
        value, tone = ("steady", Tone.PLAIN) if is_lit(run) else ("none", Tone.BAD)
        yield Line("Light", value, tone, why=reasons.light)


def _dice(run: Run) -> Iterator[Row]:
    for track_id, track in run.world.state(Tracks).by_id.items():
        chain = [f"D{sides}" for sides in CHAIN if sides <= track.start]
        yield Steps(track.name, chain, f"D{track.sides}", why=partial(reasons.track, track_id, track))


def _domain(run: Run) -> Iterator[Row]:
    journey, domain = expedition(run), current_domain(run)
    if journey is None or domain is None:
        return
    if not domain.overseer_slain:
        yield Line(
            "Influence",
            run.catalog.name("influence", domain.influence),
            why=partial(reasons.influence, run, domain),
        )
    yield from condition_lines(run, journey.domain)
    yield from condition_lines(run, journey.area)
    yield from (Line(f"Ahead: {name}", tone=Tone.MAGIC) for name in foreseen_names(run))
