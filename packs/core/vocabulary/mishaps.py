"""What the Defensive Maneuver and Critical Failure tables need that nothing else does."""

from engine.api import (
    Affliction,
    Catalog,
    Condition,
    Context,
    Effect,
    Entity,
    Run,
    afflictions,
    allies,
    content,
    end_affliction,
    predicate,
    script,
)
from packs.core.rules.attack_terms import Attack, standard_attack
from packs.core.rules.attacks import turn_on
from packs.core.rules.equipment import held_weapon
from packs.core.rules.people import creature_of
from packs.core.rules.wear import break_thing, breakable
from packs.core.terms import Tag
from packs.core.vocabulary.fighting import MakeAttack


def _incapacities(run: Run, who: Entity) -> list[Affliction]:
    return [
        each
        for each in afflictions(run, who)
        if Tag.INCAPACITATING in run.catalog.get(Condition, each.condition).tags
    ]


@predicate("Downed, Stunned or the like")
def incapacitated(context: Context) -> bool:
    return bool(_incapacities(context.run, context.actor))


@script("it recovers")
def recover(context: Context) -> None:
    for affliction in _incapacities(context.run, context.target):
        end_affliction(context.run, context.target, affliction)


@script("the weapon breaks")
def break_weapon(context: Context) -> None:
    run, who = context.run, context.target
    weapon = held_weapon(run, who)
    if weapon and weapon in breakable(run, who):
        break_thing(run, who, weapon)
    else:
        run.say("The weapon rings, and holds.")


@content
class StrayBlow(Effect):
    """The fumbler's own attack lands on them or, with `ally`, on an ally if there is one."""

    TAG = "stray_blow"

    ally: bool = False
    critical: bool = False

    def apply(self, context: Context) -> None:
        run, who = context.run, context.actor
        victims = allies(run, who) if self.ally else []
        turn_on(run, _own_attack(context), run.dice.pick(victims or [who]), self.critical)

    def describe(self, catalog: Catalog) -> str:
        victim = "a random ally, or with none, the fumbler" if self.ally else "the fumbler"
        return f"a {'critical ' * self.critical}hit on {victim}"


def _own_attack(context: Context) -> Attack:
    """The attack that was fumbled. One who fumbled a defence strikes with their usual attack."""
    run, who = context.run, context.actor
    if isinstance(context.subject, Attack) and context.subject.attacker == who:
        return context.subject
    creature = creature_of(run, who)
    for action in creature.actions if creature else ():
        if action.effects and isinstance(action.effects[0], MakeAttack):
            return action.effects[0].attack(Context(run, who, who, action.name))
    return standard_attack(run, who, who)
