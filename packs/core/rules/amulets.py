"""The third Mastery, which a survivor has while they wear its amulet."""

from engine.api import Entity, Run, Tone
from packs.core.components.combatants import Survivor
from packs.core.components.things import Belongings, Thing
from packs.core.entries.powers import Mastery
from packs.core.rules.learning import lose_mastery
from packs.core.rules.weapon_choice import choose_weapon_for
from packs.core.terms import Slot


def own_masteries(survivor: Survivor) -> list[str]:
    return [mastery for mastery in survivor.masteries if mastery != survivor.amulet_mastery]


def needs_a_camp(run: Run, who: Entity, amulet: Thing) -> bool:
    """A first amulet goes on anywhere, and so does the same one again. Any other is a swap."""
    return bool(amulet.mastery) and run.world.get(who, Survivor).amulet_mastery not in ("", amulet.mastery)


def update_amulet(run: Run, who: Entity) -> None:
    """Bring the Masteries into line with what hangs at the neck. The tiers learnt carry over."""
    survivor = run.world.get(who, Survivor)
    things = run.world.get(who, Belongings).things
    worn = next((thing.mastery for thing in things if thing.slot is Slot.NECK), "")
    old = survivor.amulet_mastery
    if old != worn and old in survivor.masteries:
        survivor.amulet_tier = lose_mastery(run, survivor, old)
    if worn and worn not in survivor.masteries:
        survivor.amulet_mastery, survivor.masteries[worn] = worn, survivor.amulet_tier
        run.say(f"{run.name(who)} has the {run.catalog.name('mastery', worn)} Mastery.", Tone.MAGIC)
        choose_weapon_for(run, who, run.catalog.get(Mastery, worn))
