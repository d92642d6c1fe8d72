"""A dressing that helps at first, and harms if it is left on."""

from attrs import evolve

from engine.api import (
    Amount,
    Catalog,
    Condition,
    ConditionId,
    Context,
    Effect,
    Tone,
    content,
    describe_effects,
    inflict,
)
from packs.core.terms import Until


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
