"""What Fragments need that nothing else does."""

from attrs import evolve

from engine.api import (
    Amount,
    Catalog,
    Condition,
    ConditionId,
    Context,
    Effect,
    Odds,
    Tone,
    apply_effects,
    content,
    describe_effects,
    inflict,
    is_alive,
    predicate,
    remove_from_play,
    script,
    with_article,
)
from packs.core.entries.creatures import CreatureId
from packs.core.entries.forecastable import Forecastable
from packs.core.entries.items import ItemId
from packs.core.rules import checks
from packs.core.rules.belongings import use_up
from packs.core.rules.blows import Blow
from packs.core.rules.companions import summon
from packs.core.rules.creatures import corpses
from packs.core.rules.damage import deal_direct
from packs.core.rules.forecasts import forecast, only_if
from packs.core.terms import Skill, Until
from packs.core.vocabulary.fighting import MakeAttack


@predicate("nothing else has stopped it")
def harm_remains(context: Context) -> bool:
    return isinstance(context.subject, Blow) and context.subject.amount > 0


@content
class OwnCheck(Forecastable):
    """The actor makes a check, and a success reaches the target."""

    TAG = "own_check"

    skill: Skill
    success: tuple[Effect, ...]

    @property
    def rewards(self) -> tuple[Effect, ...]:
        return self.success

    def forecast(self, context: Context) -> Odds:
        check = checks.prepare(context.run, context.actor, self.skill)
        return only_if(check.odds(), forecast(self.success, context) or Odds(1.0))

    def apply(self, context: Context) -> None:
        if checks.passes(context.run, context.actor, self.skill):
            apply_effects(self.success, context)
        else:
            context.run.say("Nothing comes of it.", Tone.DIM)

    def describe(self, catalog: Catalog) -> str:
        check = with_article(f"{self.skill.label} check")
        return f"if the user passes {check}: {describe_effects(self.success, catalog)}"


@script("the bearer takes the damage instead")
def shoulder_blow(context: Context) -> None:
    if isinstance(blow := context.subject, Blow):
        amount, blow.amount = blow.amount, 0
        borne = Blow(target=context.actor, source=blow.source, origin=blow.origin, type=blow.type)
        deal_direct(context.run, borne, amount, unavoidable=True)


@content
class ReapingAttack(MakeAttack):
    """An attack with an item. If it kills, the item is spent and the foe rises as a companion."""

    TAG = "reaping_attack"

    raises: CreatureId
    spends: ItemId

    def apply(self, context: Context) -> None:
        run, who = context.run, context.actor
        super().apply(context)
        if context.target in corpses(run) and is_alive(run, who):
            use_up(run, who, self.spends)
            remove_from_play(run, context.target)
            summon(run, who, self.raises)

    def describe(self, catalog: Catalog) -> str:
        servant = with_article(catalog.name("creature", self.raises))
        return f"{super().describe(catalog)}; if it kills, it is spent and the foe serves as {servant}"


@content
class Wrap(Effect):
    """Gives a `condition` that acts in each room, and for some `rooms` a `fresh` one that stays its harm."""

    TAG = "wrap"

    condition: ConditionId
    fresh: ConditionId
    rooms: Amount

    def apply(self, context: Context) -> None:
        run, who, rooms = context.run, context.target, self.rooms.roll(context)
        inflict(run, who, self.condition, quietly=True)
        inflict(run, who, self.fresh, clock=Until.ROOM, duration=rooms, from_next=True, quietly=True)
        run.say(f"{run.name(who)} is bound up: {self._told(run.catalog, str(rooms))}.", Tone.MAGIC)

    def describe(self, catalog: Catalog) -> str:
        return self._told(catalog, self.rooms.text)

    def _told(self, catalog: Catalog, rooms: str) -> str:
        effects = [
            each for trigger in catalog.get(Condition, self.condition).triggers for each in trigger.effects
        ]
        help_given = describe_effects((each for each in effects if not each.unless), catalog)
        harm = describe_effects((evolve(each, unless=()) for each in effects if each.unless), catalog)
        return (
            f"the wearer {help_given} in each room. After {rooms} room{'s' * (rooms != '1')} "
            f"they also {harm} in each, until they unwrap out of combat"
        )
