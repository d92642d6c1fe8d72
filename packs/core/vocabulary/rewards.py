"""What Personal Objectives and Boons need that nothing else does."""

from engine.api import (
    Catalog,
    Context,
    Effect,
    Option,
    Predicate,
    Table,
    Tone,
    choose,
    content,
    current_fight,
    d,
    enemies,
    inflict,
    predicate,
    row_for,
    script,
)
from packs.core.entries.objectives import Boon, BoonId
from packs.core.rules.attack_terms import weapon_skill
from packs.core.rules.blows import Blow
from packs.core.rules.coop import is_overseer
from packs.core.rules.gifts import bestow
from packs.core.rules.pending import Pending, at_issue
from packs.core.terms import Skill, Until

STUNNED = "core:stunned"


@content
class GrantBoon(Effect):
    """Gives a Boon for good."""

    TAG = "grant_boon"

    boon: BoonId

    def apply(self, context: Context) -> None:
        run, boon = context.run, context.run.catalog.get(Boon, self.boon)
        bestow(run, context.target, boon)
        run.say(f"{run.name(context.target)} gains the Boon {boon.name}.", Tone.MAGIC)

    def describe(self, catalog: Catalog) -> str:
        boon = catalog.get(Boon, self.boon)
        return f"the Boon {boon.name}. {' '.join(boon.rules_text(catalog)).rstrip('.')}"


@content
class FightsWith(Predicate):
    """The weapon in hand uses this skill. Empty hands use Unarmed Combat."""

    TAG = "fights_with"

    skill: Skill

    def holds(self, context: Context) -> bool:
        return weapon_skill(context.run, context.actor) == self.skill

    def describe(self, catalog: Catalog) -> str:
        return f"fighting with {self.skill.label}"


@predicate("it is the fight's first")
def opening_round(context: Context) -> bool:
    fight = current_fight(context.run)
    return fight is not None and fight.round == 1


@script("any Overseer is Stunned for that round")
def stun_overseers(context: Context) -> None:
    for foe in enemies(context.run, context.actor):
        if is_overseer(context.run, foe):
            inflict(context.run, foe, STUNNED, clock=Until.ROUND, source=context.actor)


@predicate("the hit is critical")
def critical_damage(context: Context) -> bool:
    blow = at_issue(context.subject)
    return isinstance(blow, Blow) and blow.doublings > 1


@script("roll a D4, which may be added to the Search roll or taken from it")
def scavenge(context: Context) -> None:
    run, pending = context.run, context.subject
    if not (isinstance(pending, Pending) and isinstance(pending.about, Table)):
        return
    shift = run.roll(d(4), context.origin, about="(how far the Search roll may shift)")
    finds: dict[int, tuple[Option, int]] = {}
    for option_id, change in (("keep", 0), ("add", shift), ("subtract", -shift)):
        row = row_for(pending.about.rows, pending.value + change)
        option = Option(option_id, row.name, note=f"{change:+}" if change else "as rolled")
        finds.setdefault(row.roll.low, (option, change))
    highest_first = [finds[face] for face in sorted(finds, reverse=True)]
    pending.value += choose(run, context.actor, "scavenge", "What does the search turn up?", highest_first)
