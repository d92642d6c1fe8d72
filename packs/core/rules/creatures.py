"""Creatures: bringing them in, scaled to the party, and finding them on the map."""

from engine.api import (
    Appearance,
    Dead,
    Entity,
    Party,
    Run,
    Side,
    Tone,
    fire,
    only,
    side_of,
    until_change_in,
)
from packs.core.components.combatants import Monster, Pools, Scores
from packs.core.components.places import Standing
from packs.core.entries.creatures import Creature
from packs.core.rules.coop import is_coop
from packs.core.rules.people import creature_of, here, party_level
from packs.core.rules.placement import give_place
from packs.core.rules.pools import fill
from packs.core.terms import Pool, Score, Skill, When


def spawn(
    run: Run, creature: Creature, level: int = 1, master: Entity | None = None, number: int = 0
) -> Entity:
    health = creature.health + creature.health_per_level * level
    for step in creature.scaling_at(level):
        health += run.roll(step.health, "Health", about=f"added to that of {creature.name}")
    scores: dict[str, int] = {
        Pool.HEALTH: health,
        Score.COMBAT_SKILL: creature.combat_skill,
        Score.MAGIC_RESISTANCE: creature.magic_resistance,
        Score.VIGILANCE: creature.vigilance,
        Skill.ENDURANCE: creature.endurance,
        Skill.ATHLETICS: creature.athletics,
    }
    look = Appearance(creature.name_of_one(number), creature.glyph, creature.colour, proper=bool(number))
    who = run.world.spawn(look, Monster(creature.id, level, master), Scores(scores), Pools())
    fill(run, who, Pool.HEALTH)
    give_place(run, who)
    return who


def spawn_encounter(run: Run, creature_id: str) -> list[Entity]:
    creature = run.catalog.get(Creature, creature_id)
    count, level = run.roll(creature.number, "Number", about=f"of {creature.name}"), party_level(run)
    if is_coop(run) and creature.role != "overseer":
        count *= 2
    foes = [spawn(run, creature, level, number=n + 1 if count > 1 else 0) for n in range(count)]
    who = f"{count} {creature.plural}" if count > 1 else creature.name_of_one()
    run.say(f"{who}! {creature.text}".strip(), Tone.BAD)
    for foe in foes:
        fire(run, When.SPAWNED, foe)
        fill(run, foe, Pool.HEALTH)
    return foes


@until_change_in(only(Monster), only(Standing, "area"), Party)
def _by_area(run: Run) -> dict[Entity, list[Entity]]:
    found: dict[Entity, list[Entity]] = {}
    for who, _ in run.world.each(Monster):
        if side_of(run, who) is Side.FOES:
            found.setdefault(run.world.get(who, Standing).area, []).append(who)
    return found


def lurkers(run: Run, area: Entity) -> list[Entity]:
    return run.world.without(_by_area(run).get(area, ()), Dead)


@until_change_in(_by_area, Dead)
def haunts(run: Run) -> list[Entity]:
    """The areas that have living foes in them."""
    return [area for area, foes in _by_area(run).items() if run.world.without(foes, Dead)]


def is_minion(run: Run, who: Entity) -> bool:
    creature = creature_of(run, who)
    return creature is not None and creature.role == "minion"


def corpses(run: Run) -> list[Entity]:
    bodies = _by_area(run).get(here(run), ())
    return [who for who in bodies if run.world.has(who, Dead) and not is_minion(run, who)]
