"""The Masteries' own ways to attack and to take a blow."""

from attrs import evolve

from engine.api import (
    Catalog,
    Condition,
    Context,
    Effect,
    Entity,
    Odds,
    Run,
    Stat,
    Tone,
    afflictions,
    apply_effects,
    content,
    describe_effects,
    has_condition,
    inflict,
    modifiers_of,
    script,
)
from packs.core.entries.forecastable import Forecastable
from packs.core.rules import checks
from packs.core.rules.attack_odds import attack_odds
from packs.core.rules.attack_terms import Attack, penalty_after_defending, reaction_penalty, unarmed_die
from packs.core.rules.attacks import resolve_sweep
from packs.core.rules.blows import Blow
from packs.core.rules.damage import endurable
from packs.core.rules.powers import can_be_harmed
from packs.core.terms import DamageType, Skill, Until
from packs.core.vocabulary.fighting import MakeAttack

WILL_SPENT = "core:will_spent"


class Brawl(MakeAttack):
    """An Unarmed Combat attack: with the brawling weapon in hand, or else with a fist."""

    TAG = "brawl"

    def attack(self, context: Context) -> Attack:
        attack = super().attack(context)
        if attack.skill != Skill.UNARMED_COMBAT or not self.with_weapon:
            attack.skill, attack.type = Skill.UNARMED_COMBAT, self.type or DamageType.BLUNT
            attack.dice = self.damage or unarmed_die(modifiers_of(context.run, context.actor))
            attack.with_weapon, attack.barehanded = False, True
        return attack

    def describe(self, catalog: Catalog) -> str:
        return super().describe(catalog).replace("an attack", "an Unarmed Combat attack", 1)


class Sweep(MakeAttack):
    """One attack roll against every foe, each of whom defends alone."""

    TAG = "sweep"

    def apply(self, context: Context) -> None:
        foes = can_be_harmed(context.run, context.actor, by_area=True)
        for foe in resolve_sweep(context.run, [self.attack(context.at(foe)) for foe in foes]):
            apply_effects(self.hit, context.at(foe))

    def describe(self, catalog: Catalog) -> str:
        return super().describe(catalog).replace("an attack", "one attack roll against them all", 1)


class DoubleAttack(MakeAttack):
    """An attack whose `hit` holds a second, which its odds take in."""

    TAG = "double_attack"

    def forecast(self, context: Context) -> Odds:
        run, first = context.run, super().forecast(context)
        if _is_used_up(run, context.actor, Until.ATTACK) or _is_used_up(run, context.target, Until.DEFENCE):
            return evolve(first, damage=None)
        second = next(each for each in self.hit if isinstance(each, MakeAttack)).attack(context)
        second.defence_modifier = penalty_after_defending(run, context.target)
        damage = (first.damage or 0) + first.chance * (attack_odds(run, second).damage or 0)
        return evolve(first, damage=damage)

    def describe(self, catalog: Catalog) -> str:
        return super().describe(catalog).replace("on a hit: an attack", "on a hit: a second attack", 1)


def _is_used_up(run: Run, who: Entity, clock: str) -> bool:
    """Whether the first attack ends a condition, so that the second is made on other terms."""
    return any(
        clock in (each.clock, *run.catalog.get(Condition, each.condition).ends_with)
        for each in afflictions(run, who)
    )


@content
class ReactionCheck(Forecastable):
    """A check that suffers the penalty for the round's earlier Reactions."""

    TAG = "reaction_check"

    skill: Stat
    success: tuple[Effect, ...]

    @property
    def rewards(self) -> tuple[Effect, ...]:
        return self.success

    def _check(self, context: Context) -> checks.Check:
        run, who = context.run, context.actor
        check = checks.prepare(run, who, self.skill)
        check.total.add("earlier Reactions", reaction_penalty(run, who, modifiers_of(run, who)))
        return check

    def forecast(self, context: Context) -> Odds:
        return self._check(context).odds()

    def apply(self, context: Context) -> None:
        if checks.roll(context.run, self._check(context)).passed:
            apply_effects(self.success, context)
        else:
            context.run.say(f"{context.origin} fails.", Tone.DIM)

    def describe(self, catalog: Catalog) -> str:
        skill = catalog.label("stat", self.skill)
        return f"{skill} check, and on a success: {describe_effects(self.success, catalog)}"


@script("1 Health is left, once between camps")
def cling_to_life(context: Context) -> None:
    run, who, blow = context.run, context.actor, context.subject
    if isinstance(blow, Blow) and not has_condition(run, who, WILL_SPENT):
        blow.amount = endurable(run, blow) - 1
        inflict(run, who, WILL_SPENT, quietly=True)
        run.say(f"{run.name(who)} refuses to die.", Tone.GOOD)
