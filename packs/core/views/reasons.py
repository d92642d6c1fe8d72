"""What each number on the screen means, and where it comes from."""

from engine.api import Condition, Entity, Run, Total, Track, modifiers_of, smaller
from packs.core.components.combatants import Scores, Survivor
from packs.core.components.places import Domain
from packs.core.entries.anatomies import BodyPart
from packs.core.entries.creatures import Influence
from packs.core.modifiers.flags import HalvedToughness
from packs.core.rules import checks
from packs.core.rules.armour import armour_total
from packs.core.rules.attack_terms import attack_check, best_defence, standard_attack
from packs.core.rules.belongings import BASE_SLOTS, COINS_PER_SLOT, LIGHT_ITEMS_PER_SLOT
from packs.core.rules.darkness import TENSION, chance_to_wear
from packs.core.rules.domains import EXIT, LAIR
from packs.core.rules.exhaustion import BANDS, DEADLY, resistance
from packs.core.rules.pools import temporary
from packs.core.rules.progression import (
    XP_FOR_DOMAIN,
    XP_FOR_LOCK,
    XP_FOR_OVERSEER,
    XP_FOR_VICTORY,
    XP_PER_LEVEL,
)
from packs.core.rules.rest import LIGHT_FOR_BREATH
from packs.core.terms import POOL_USES, SKILL_USES, Pool, Score, Skill

_TRACKS = {
    TENSION: ("at each move and loud noise", "the darkness rises"),
    LAIR: ("for each new room", "that room is the Overseer's lair"),
    EXIT: ("for each new room or corridor", "the way down is there"),
}
_USES: dict[str, str] = {
    **{skill: SKILL_USES[skill] for skill in Skill},
    Score.MAGIC_RESISTANCE: "Shrugs off hostile magic.",
    Score.COMBAT_SKILL: "It attacks and parries with this.",
    Score.VIGILANCE: "It stands against Stealth, and for Initiative.",
}


def _total(run: Run, who: Entity, stat: str, base: int | None = None) -> Total:
    own = run.world.get(who, Scores).base.get(stat, 0) if base is None else base
    return Total([("base", own), *modifiers_of(run, who).parts(stat)])


def pool(run: Run, who: Entity, which: Pool) -> str:
    total = _total(run, who, which)
    if which is Pool.TOUGHNESS and (source := modifiers_of(run, who).source_of(HalvedToughness)):
        total.add(source, -(total.value // 2))
    spare = f" {points} more are temporary." if (points := temporary(run, who, which)) else ""
    return f"Maximum {total}.{spare} {POOL_USES[which]}"


def exhaustion(run: Run, who: Entity) -> str:
    limit = _total(run, who, Score.EXHAUSTION_RESISTANCE)
    limit.parts[:1] = [("limit", DEADLY)] + [("Resistance", own) for _, own in limit.parts[:1] if own]
    bands = ((run.catalog.get(Condition, band), at + resistance(run, who)) for at, band in BANDS.items())
    told = (f"From {at}: {band.name}{band.gist(run.catalog)}." for band, at in bands)
    return " ".join([f"Death at {limit}.", *told])


def exhaustion_resistance(run: Run, who: Entity) -> str:
    return f"{_total(run, who, Score.EXHAUSTION_RESISTANCE)}. Exhaustion counts as this much less."


def xp(run: Run, who: Entity) -> str:
    return (
        f"{max(0, XP_PER_LEVEL - run.world.get(who, Survivor).xp)} more to the next level. "
        f"A victory gives {XP_FOR_VICTORY}, an Overseer {XP_FOR_OVERSEER} more, "
        f"a new Domain {XP_FOR_DOMAIN}, and a lock or a trap {XP_FOR_LOCK}."
    )


def score(run: Run, who: Entity, stat: str) -> str:
    check = checks.prepare(run, who, stat)
    return f"{check}. A check passes {check.chance:.0%} of the time. {_USES[stat]}"


def weapon(run: Run, who: Entity) -> str:
    """Against no foe in particular."""
    attack = standard_attack(run, who, who)
    guard = best_defence(run, attack)
    defence = f"{guard.label} {guard}." if guard else "No defence."
    kind = f" {attack.type.label}" if attack.type else ""
    return f"{attack.dice}{kind}. Attack {attack_check(run, attack)}. {defence}"


def pack(run: Run, who: Entity) -> str:
    return (
        f"Slots {_total(run, who, Score.SLOTS, BASE_SLOTS)}. What is equipped takes none. "
        f"{LIGHT_ITEMS_PER_SLOT} light things share one, and so do {COINS_PER_SLOT}¢."
    )


def armour(run: Run, who: Entity, part: BodyPart | None) -> str:
    where = f" Hit on {part.roll} of a D20." if part else ""
    return f"Armour {armour_total(modifiers_of(run, who), part)}, taken off each blow.{where}"


def light() -> str:
    return (
        f"Each area entered burns 1 room of light, and catching your breath {LIGHT_FOR_BREATH}. "
        "Without any, you are Blinded."
    )


def track(track_id: str, die: Track) -> str:
    when, result = _TRACKS.get(track_id, ("from time to time", "it runs out"))
    now = f"it shrinks to a D{after}" if (after := smaller(die.sides)) else result
    later = f" When the D4 fails, {result}." if after else ""
    return f"Rolled {when}. On a 1 or 2 ({chance_to_wear(die.sides):.0%}) {now}.{later}"


def influence(run: Run, domain: Domain) -> str:
    rules = " ".join(run.catalog.get(Influence, domain.influence).rules_text(run.catalog))
    chosen = f" ({domain.influence_detail.title()})" if domain.influence_detail else ""
    overseer = run.catalog.name("creature", domain.overseer)
    return f"Until the {overseer} dies, for the other foes here: {rules}{chosen}"
