"""Retainers, and foes made to serve."""

from engine.api import (
    Appearance,
    Entity,
    Run,
    Side,
    Tone,
    current_fight,
    d,
    is_alive,
    join,
    modifiers_of,
    remove_from_play,
)
from packs.netherworld.components.heroes import Grudge, Thrall
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.abilities import RETAINER_MORALE
from packs.netherworld.entries.flags import NeverDeserts
from packs.netherworld.entries.foes import Foe
from packs.netherworld.rules.hordes import spawn_horde
from packs.netherworld.rules.party import followers, heroes
from packs.netherworld.terms import MORALE

FANATICAL = "netherworld:fanatical"
FANATICS_ASK, MOST_RETAINERS, STAYS_ON = 3, 2, 4


def retainers(run: Run) -> list[Entity]:
    """The hired ones."""
    return run.world.without(followers(run), Thrall)


def has_room_for_a_retainer(run: Run) -> bool:
    return len(retainers(run)) < MOST_RETAINERS


def keeps_nerve(run: Run, who: Entity) -> bool:
    """A retainer's morale roll."""
    presence = max((modifiers_of(run, each).bonus(RETAINER_MORALE) for each in heroes(run)), default=0)
    nerve = modifiers_of(run, who).bonus(MORALE) + presence
    return run.roll(d(6) + nerve, "Morale", about=f"of {run.name(who)}") >= STAYS_ON


def shake_retainers(run: Run) -> None:
    """A hero has died."""
    for who in retainers(run):
        if not (modifiers_of(run, who).has(NeverDeserts) or keeps_nerve(run, who)):
            run.say(f"{run.name(who)} has seen enough, and runs.", Tone.WARNING)
            remove_from_play(run, who)


def enthral(run: Run, class_id: str, bond: Thrall, level: int, life: int) -> Entity:
    foe = run.catalog.get(Foe, bond.foe)
    look = Appearance(f"bound {foe.name}", foe.glyph, foe.colour)
    who = run.world.spawn(look, Hero(class_id, level, role="retainer"), Life(life, bond.full_life), bond)
    join(run, who, Side.PARTY)
    run.say(f"The {foe.name} must now serve {run.name(bond.master)}.", Tone.MAGIC)
    return who


def thralls_of(run: Run, master: Entity) -> list[Entity]:
    return [who for who, bond in run.world.each(Thrall) if bond.master == master and is_alive(run, who)]


def disperse(run: Run, who: Entity) -> None:
    run.say(f"Nothing holds {run.name(who)} now, and it is gone.", Tone.DIM)
    remove_from_play(run, who)


def go_wild(run: Run, who: Entity) -> None:
    """It turns on its master, to the death, with the wounds that it has."""
    bond, level, life = run.world.get(who, Thrall), run.world.get(who, Hero).level, run.world.get(who, Life)
    run.say(f"The will that held {run.name(who)} breaks.", Tone.BAD)
    remove_from_play(run, who)
    if current_fight(run):
        foe = unleash(run, bond.foe, bond.master, life.maximum)
        run.world.get(foe, Horde).level, run.world.get(foe, Life).current = level, life.current


def unleash(run: Run, foe_id: str, summoner: Entity, life: int | None = None) -> Entity:
    foe = spawn_horde(run, foe_id, life)
    run.world.get(foe, Horde).tested_morale = True
    run.world.put(foe, Grudge(summoner))
    join(run, foe, Side.FOES)
    return foe


def count_service(run: Run) -> None:
    """A fight has ended."""
    for who, bond in run.world.each(Thrall):
        bond.fights -= 1
        if not is_alive(run, who):
            remove_from_play(run, who)
        elif bond.fights <= 0:
            disperse(run, who)
