"""What magic properties need that nothing else does."""

from engine.api import (
    Amount,
    Catalog,
    Context,
    Dice,
    Effect,
    Entity,
    Option,
    Run,
    Side,
    Span,
    apply_effects,
    choose,
    content,
    cure,
    current_fight,
    describe_effects,
    inflict,
    predicate,
    script,
    side_of,
    standing,
)
from packs.core.rules.attack_terms import Attack
from packs.core.rules.blows import Blow
from packs.core.rules.damage import deal_direct
from packs.core.rules.damage_table import damage_dealt
from packs.core.rules.equipment import held_weapon
from packs.core.rules.gear import STILLED, madnesses
from packs.core.rules.pending import Pending
from packs.core.rules.people import expedition, look
from packs.core.rules.pools import heal_by_magic, missing, restore
from packs.core.terms import Pool


@predicate("it is with the weapon", clause="with the weapon")
def by_weapon(context: Context) -> bool:
    attack = context.subject.attack if isinstance(context.subject, Blow) else context.subject
    with_weapon = isinstance(attack, Attack) and attack.with_weapon and attack.attacker == context.actor
    return with_weapon and held_weapon(context.run, context.actor) is not None


@predicate("a foe did it", clause="by a foe")
def by_a_foes_hand(context: Context) -> bool:
    """Not its thorns or its aura, or two of a kind would wound each other for ever."""
    blow = context.subject
    return isinstance(blow, Blow) and blow.deed and side_of(context.run, context.target) is Side.FOES


@predicate("it costs Aether in a fight")
def aether_is_due(context: Context) -> bool:
    costly = isinstance(context.subject, Pending) and context.subject.value > 0
    return costly and current_fight(context.run) is not None


@script("it costs no Aether")
def aether_is_waived(context: Context) -> None:
    if isinstance(context.subject, Pending):
        context.subject.value = 0


@content
class OnFaces(Effect):
    """Rolls a die, and goes on only for some of its faces."""

    TAG = "on_faces"

    die: Dice
    faces: Span
    effects: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        if context.run.roll(self.die, context.origin, about=f"(it works on {self.faces})") in self.faces:
            apply_effects(self.effects, context)

    def describe(self, catalog: Catalog) -> str:
        return f"on a {self.die} roll of {self.faces}, {describe_effects(self.effects, catalog)}"


def _wounds(run: Run) -> dict[Entity, int]:
    party = standing(run, Side.PARTY)
    wounds = {who: missing(run, who, Pool.TOUGHNESS) + missing(run, who, Pool.HEALTH) for who in party}
    return {who: lost for who, lost in wounds.items() if lost}


@predicate("someone is hurt")
def someone_is_hurt(context: Context) -> bool:
    return bool(_wounds(context.run))


@content
class HealAnyone(Effect):
    """Heals whichever of the party the actor chooses."""

    TAG = "heal_anyone"

    amount: Amount

    def apply(self, context: Context) -> None:
        run = context.run
        choices = [
            (Option(f"heal:{who}", look(run, who).name, note=f"{lost} lost"), who)
            for who, lost in _wounds(run).items()
        ]
        if choices:
            patient = choose(run, context.actor, "patient", "Who is healed?", choices)
            heal_by_magic(run, patient, self.amount.roll(context))

    def describe(self, catalog: Catalog) -> str:
        return f"heals any one of the party by {self.amount.text}"


@content
class SleepBetter(Effect):
    """Adds to a benefit of camping, so hunger or an intruder halves it too."""

    TAG = "sleep_better"

    pool: Pool
    amount: Amount

    def apply(self, context: Context) -> None:
        run, who, journey = context.run, context.target, expedition(context.run)
        halvings = journey.camp_halvings.get(who, 0) if journey else 0
        restore(run, who, self.pool, self.amount.roll(context) // 2**halvings)

    def describe(self, catalog: Catalog) -> str:
        return f"regains {self.amount.text} more {self.pool.label}"


@predicate("there is a choice of Madnesses")
def twice_mad(context: Context) -> bool:
    return len(madnesses(context.run, context.actor)) > 1


@script("choose which Madness is stilled")
def choose_madness(context: Context) -> None:
    run, who = context.run, context.actor
    choices = [
        (Option(each.condition, run.catalog.name("condition", each.condition)), each)
        for each in madnesses(run, who)
    ]
    chosen = choose(run, who, "madness", "Which Madness is stilled?", choices)
    cure(run, who, STILLED, quietly=True)
    inflict(run, who, STILLED, detail=chosen.condition, quietly=True)


@content
class ShareWound(Effect):
    """One more roll of damage, which the target and the actor both take."""

    TAG = "share_wound"

    dice: Dice

    def apply(self, context: Context) -> None:
        run, who = context.run, context.actor
        amount = damage_dealt(run.roll(self.dice, context.origin, about="(damage to both)"))
        kind = context.subject.type if isinstance(context.subject, Blow) else None
        blow = Blow(target=context.target, source=who, origin=context.origin, type=kind, magical=True)
        deal_direct(run, blow, amount)
        deal_direct(run, Blow(target=who, origin=context.origin), amount)

    def describe(self, catalog: Catalog) -> str:
        return f"{self.dice} more damage, and the wielder takes as much"
