"""Verbs for spells that linger: marks, curses and what ties them to their caster."""

from engine.api import (
    Affliction,
    Catalog,
    Condition,
    ConditionId,
    Context,
    Effect,
    Entity,
    Inflict,
    Option,
    Run,
    Sheet,
    Side,
    afflictions,
    choose,
    content,
    describe_affliction,
    end_affliction,
    everyone,
    has_condition,
    inflict,
    measure,
    modifiers_of,
    predicate,
    script,
    standing,
)
from packs.core.modifiers.flags import Disarmed
from packs.core.rules import checks
from packs.core.rules.armour import armour_by_part
from packs.core.rules.people import look
from packs.core.rules.powers import Use
from packs.core.terms import Score, Tag
from packs.core.vocabulary.places import slip_away

HOLDING, RENT_ARMOUR = "core:holding_a_spell", "core:rent_armour"
CURSED, CALMED, WRATH = "core:cursed", "core:calmed", "core:wrath"
HEXED = "core:hexed"
MOST_SAPPED = 4


@measure("the amount spent")
def spent(context: Context) -> int:
    return context.subject.spent if isinstance(context.subject, Use) else 1


class Mark(Inflict):
    """Gives a condition in the actor's name, so that two survivors' marks never merge."""

    TAG = "mark"

    def detail(self, context: Context) -> str:
        return look(context.run, context.actor).name

    def describe(self, catalog: Catalog) -> str:
        adds_up = catalog.get(Condition, self.condition).stacking == "add"
        return "the target gains a stack of " * adds_up + super().describe(catalog)


class InflictForARound(Inflict):
    """Gives a condition until the actor's next turn, however many turns the target takes."""

    TAG = "inflict_for_a_round"

    def apply(self, context: Context) -> None:
        super().apply(context)
        inflict(context.run, context.actor, HOLDING, clock="turn_start", detail=self.condition, quietly=True)

    def describe(self, catalog: Catalog) -> str:
        return f"{super().describe(catalog)} until the caster's next turn"


def lift_from_all(run: Run, source: Entity, condition: str | None = None) -> None:
    """End what `source` has laid on anyone: one condition, or every one."""
    for who in everyone(run):
        for affliction in afflictions(run, who):
            if affliction.source == source and condition in (None, affliction.condition):
                end_affliction(run, who, affliction)


@script("the spell lapses")
def let_lapse(context: Context) -> None:
    if context.carried:
        lift_from_all(context.run, context.actor, context.carried.detail)


@content
class Lift(Effect):
    """Ends a condition on everyone on whom the actor laid it."""

    TAG = "lift"

    condition: ConditionId

    def apply(self, context: Context) -> None:
        lift_from_all(context.run, context.actor, self.condition)

    def describe(self, catalog: Catalog) -> str:
        return f"its victim is no longer {catalog.name('condition', self.condition)}"


@script("it attacks no more until wounded; once every foe is calm, the fight ends and the party must move on")
def calm(context: Context) -> None:
    inflict(context.run, context.target, CALMED, source=context.actor)
    move_on_if_all_calm().apply(context)


@script("once every foe is calm, the fight ends")
def move_on_if_all_calm(context: Context) -> None:
    if all(has_condition(context.run, foe, CALMED) for foe in standing(context.run, Side.FOES)):
        slip_away().apply(context)


@script("the next attack to hit in this fight deals +1 damage for each point spent")
def feed_wrath(context: Context) -> None:
    inflict(context.run, context.actor, WRATH, stacks=spent.take(context))


@predicate("no foe bears the caster's hex")
def no_foe_hexed(context: Context) -> bool:
    borne = (each for foe in standing(context.run, Side.FOES) for each in afflictions(context.run, foe))
    return not any(each.condition == HEXED and each.source == context.actor for each in borne)


@script("the hex is lifted from every foe")
def lift_hex(context: Context) -> None:
    lift_from_all(context.run, context.actor, HEXED)


@script("another -5, to -20 at most")
def sap_further(context: Context) -> None:
    if curse := context.carried and context.carried.affliction:
        curse.stacks = min(curse.stacks + 1, MOST_SAPPED)


def _pick_armoured_part(run: Run, chooser: Entity, wearer: Entity, origin: str) -> str:
    """Empty if no armour is left."""
    choices = [
        (Option(part, part.replace("_", " ").capitalize(), note=f"armour {armour}"), part)
        for part, armour in armour_by_part(run, wearer).items()
        if armour
    ]
    prompt = f"{origin}: which body part?"
    return choose(run, chooser, "body_part", prompt, choices, sheet=Sheet()) if choices else ""


@content
class InflictAtArmour(Inflict):
    """Gives a condition that is tied to an armoured body part of the actor's choice."""

    TAG = "inflict_at_armour"

    def detail(self, context: Context) -> str:
        return _pick_armoured_part(context.run, context.actor, context.target, context.origin)


class StartPutrefaction(InflictAtArmour):
    """Lays a curse on an armoured body part, which takes its first bite at once."""

    TAG = "start_putrefaction"

    def apply(self, context: Context) -> None:
        super().apply(context)
        for curse in [
            each for each in afflictions(context.run, context.target) if each.condition == self.condition
        ][-1:]:
            _rot_armour(context, curse)


@script("a chosen body part loses 1 armour; at 0, Magic Resistance ends the curse, or it moves to another")
def putrefy(context: Context) -> None:
    if context.carried and context.carried.affliction:
        _rot_armour(context, context.carried.affliction)


def _rot_armour(context: Context, curse: Affliction) -> None:
    run, who = context.run, context.target
    if curse.source is None:
        return
    if armour_by_part(run, who)[curse.detail]:
        inflict(run, who, RENT_ARMOUR, detail=curse.detail)
    armour = armour_by_part(run, who)
    if armour[curse.detail]:
        return
    if any(armour.values()) and not checks.passes(run, who, Score.MAGIC_RESISTANCE):
        curse.detail = _pick_armoured_part(run, curse.source, who, context.origin)
        run.say(f"{context.origin} spreads to the {curse.detail.replace('_', ' ')} of {run.name(who)}.")
    else:
        end_affliction(run, who, curse)


def _removable(run: Run, who: Entity) -> list[Affliction]:
    """Not Madness, the Rot, darkness, Exhaustion or a lost weapon, which are no mere conditions."""
    disarming = [carried.affliction for _, carried in modifiers_of(run, who).each(Disarmed)]
    return [
        each
        for each in afflictions(run, who)
        if (condition := run.catalog.get(Condition, each.condition)).harmful
        and (each.clock or _can_pass(condition))
        and not condition.hidden
        and Tag.MADNESS not in condition.tags
        and each not in disarming
    ]


def _can_pass(condition: Condition) -> bool:
    curable = {Tag.TREATABLE, Tag.INCAPACITATING} & set(condition.tags) or CURSED in condition.counts_as
    return bool(curable or condition.ends_with or condition.ends_with_source)


@predicate("no condition can be removed")
def untroubled(context: Context) -> bool:
    return not _removable(context.run, context.actor)


@script("removes one condition, by choice")
def remove_a_condition(context: Context) -> None:
    run, who = context.run, context.target
    choices = [
        (Option(f"condition:{number}", describe_affliction(run, each)), each)
        for number, each in enumerate(_removable(run, who), 1)
    ]
    if choices:
        end_affliction(run, who, choose(run, context.actor, "condition", "Which condition ends?", choices))
