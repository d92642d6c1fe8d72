"""Who takes what the party finds."""

from engine.api import (
    Entity,
    Run,
    Tone,
)
from packs.netherworld.components.party import Kit
from packs.netherworld.entries.heroes import PLAIN_SCROLL, Gear
from packs.netherworld.rules.equipment import can_use, class_of, kit_name, spell_on, stow
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.spells import can_read


def award(run: Run, kit: Kit, finder: Entity | None = None) -> Entity:
    """To the finder or the first hero who can use it. A scroll goes to a caster, if there is one."""
    party = sorted(heroes(run), key=lambda who: who != finder)
    able = [who for who in party if can_use(run, who, run.catalog.get(Gear, kit.gear))]
    if spell := spell_on(run, kit):
        readers = [who for who in able if can_read(run, who, spell)]
        able = sorted(
            readers, key=lambda who: (not class_of(run, who).repertoire, not class_of(run, who).spells)
        )
    who = (able or party)[0]
    stow(run, who, kit)
    run.say(f"{run.name(who)} takes: {kit_name(run, kit)}.", Tone.LOOT)
    return who


def award_scroll(run: Run, spell: str) -> Entity:
    return award(run, Kit(run.world.new_id(), PLAIN_SCROLL, detail=spell))
