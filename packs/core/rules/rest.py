"""Catching Your Breath, and a night's sleep."""

from engine.api import (
    RUN,
    Entity,
    Run,
    Tone,
    confirm,
    d,
    fire,
    modifiers_of,
    pass_time,
    step_track,
)
from packs.core.components.combatants import Pools
from packs.core.components.places import Expedition, Step
from packs.core.modifiers.flags import BreathesCalmly
from packs.core.rules.belongings import count_of, use_up
from packs.core.rules.darkness import TENSION
from packs.core.rules.exhaustion import change_exhaustion
from packs.core.rules.light import burn_down, is_down_to
from packs.core.rules.people import chamber, survivors
from packs.core.rules.pools import missing, restore
from packs.core.rules.progression import improve_marked_skills
from packs.core.rules.travel import random_encounter
from packs.core.terms import Pool, Score, Until, When

RATION = "core:ration"
LIGHT_FOR_BREATH, BREATH_DIE = 5, d(10)
CAMP_CHECK_DIE, SAFE_CAMP = d(20), 10
REST_CAMP_CHECK, REST_EXHAUSTION, REST_HEALTH = 2, 5, 1
CAMP_EXHAUSTION, CAMP_HEALTH = 10, 1


def accepts_darkness(run: Run, who: Entity, rooms: int) -> bool:
    """Ask first, if no more than this many rooms of light are left."""
    if not is_down_to(run, rooms):
        return True
    detail = "In the dark every check is at -40, and each new room gnaws at Sanity. Torches are made at camp."
    prompt = "That will use up the last of your light."
    return confirm(run, who, "last_light", prompt, "Go on", "Stay", default=True, detail=detail)


def catch_breath(run: Run, leader: Entity) -> None:
    if not accepts_darkness(run, leader, LIGHT_FOR_BREATH):
        return
    run.say("You stop to catch your breath.")
    for who in survivors(run):
        restore(
            run, who, Pool.TOUGHNESS, run.roll(BREATH_DIE, "Breath", about="caught, in Toughness regained")
        )
        restore(run, who, Pool.HEALTH, 1)
        change_exhaustion(run, who, -2)
    burn_down(run, LIGHT_FOR_BREATH)
    if not breathes_calmly(run):
        step_track(run, TENSION)
    fire(run, When.BREATH_CAUGHT, leader)


def breathes_calmly(run: Run) -> bool:
    return any(modifiers_of(run, who).has(BreathesCalmly) for who in survivors(run))


def exhaustion_slept_off(rested: bool, halvings: int) -> int:
    return (CAMP_EXHAUSTION + REST_EXHAUSTION * rested) >> halvings


def camp_modifier(run: Run) -> int:
    """What gear and the Domain do to the Camp Check."""
    return max(modifiers_of(run, who).bonus(Score.CAMP_CHECK) for who in survivors(run))


def sleep(run: Run, modifier: int, resting: list[Entity]) -> None:
    """Eat, and make the Camp Check. The benefits wait until any intruder is dealt with."""
    journey = run.world.get(RUN, Expedition)
    journey.camp_halvings, journey.resting = {}, resting
    for who in survivors(run):
        fed = count_of(run, who, RATION) > 0
        use_up(run, who, RATION)
        journey.camp_halvings[who] = int(not fed)
        if not fed:
            run.say(f"{run.name(who)} lies down hungry.", Tone.WARNING)
    check = CAMP_CHECK_DIE + modifier + camp_modifier(run)
    if run.roll(check, "Camp Check", about=f"(safe on {SAFE_CAMP} or more)") >= SAFE_CAMP:
        run.say("Nothing finds the camp.", Tone.GOOD)
    else:
        run.say("Something finds the camp.", Tone.BAD)
        journey.camp_halvings = {who: halvings + 1 for who, halvings in journey.camp_halvings.items()}
        random_encounter(run)
    chamber(run).agenda.insert(0, Step.WAKING)


def wake(run: Run) -> None:
    journey = run.world.get(RUN, Expedition)
    pass_time(run, Until.CAMP)
    for who in survivors(run):
        halvings, rested = journey.camp_halvings.get(who, 0), who in journey.resting
        share = 2**halvings
        run.world.get(who, Pools).temporary.clear()
        # Exhaustion goes first, so that weariness that is slept off does not halve the rest.
        change_exhaustion(run, who, -exhaustion_slept_off(rested, halvings))
        restore(run, who, Pool.TOUGHNESS, missing(run, who, Pool.TOUGHNESS) // share)
        restore(run, who, Pool.HEALTH, (CAMP_HEALTH + REST_HEALTH * rested) // share)
        restore(run, who, Pool.SANITY, run.roll(d(4), "Sleep", about="at camp, in Sanity regained") // share)
        improve_marked_skills(run, who)
        fire(run, When.CAMPED, who)
        run.hooks.rested(run=run, who=who)
    run.say("You break camp.")
