"""The deeds that Personal Objectives count. Each is asked only at its own moment."""

from engine.api import Context, Side, content, is_alive, side_of
from packs.core.entries.objectives import CountedDeed
from packs.core.rules.attack_terms import Attack
from packs.core.rules.blows import Blow
from packs.core.rules.checks import Check
from packs.core.rules.coop import is_overseer
from packs.core.rules.damage_shares import share_of
from packs.core.rules.pending import Pending, at_issue
from packs.core.rules.people import types_of
from packs.core.terms import CreatureType, DamageType, Skill, When


def _blow_at_foe(context: Context) -> Blow | None:
    blow = context.subject
    return blow if isinstance(blow, Blow) and side_of(context.run, blow.target) is Side.FOES else None


@content
class DamageDealt(CountedDeed):
    """Points of one type of damage, dealt to foes."""

    TAG = "damage"
    AT = When.DEALT_DAMAGE
    HEADING = "Damage"

    type: DamageType

    def worth(self, context: Context) -> int:
        blow = _blow_at_foe(context)
        return share_of(context.run, blow, self.type) if blow else 0

    def describe(self, goal: int) -> str:
        return f"deal {goal:,} {self.type.label} damage"


@content
class WeaponKills(CountedDeed):
    """Foes slain with one weapon skill. Only the survivor's own killing blow counts."""

    TAG = "weapon_kills"
    AT = When.DEALT_DAMAGE
    HEADING = "Weapons"

    skill: Skill

    def worth(self, context: Context) -> int:
        blow = _blow_at_foe(context)
        if blow is None or is_alive(context.run, blow.target):
            return 0
        return int(isinstance(blow.attack, Attack) and blow.attack.skill == self.skill)

    def suits(self, weapon_skill: Skill) -> bool:
        return weapon_skill is self.skill

    def describe(self, goal: int) -> str:
        return f"defeat {goal:,} foes with {self.skill.label}"


@content
class FoesDefeated(CountedDeed):
    """Foes defeated, perhaps of one type, whoever or whatever strikes the last blow."""

    TAG = "foes"
    AT = When.FOE_DEFEATED
    HEADING = "Quarry"

    type: CreatureType | None = None

    def worth(self, context: Context) -> int:
        return int(self.type in (None, *types_of(context.run, context.target)))

    def describe(self, goal: int) -> str:
        return f"defeat {goal:,} {self.type.label + ' ' if self.type else ''}foes"


class OverseersDefeated(CountedDeed):
    """Overseers defeated."""

    TAG = "overseers"
    AT = When.FOE_DEFEATED

    def worth(self, context: Context) -> int:
        return int(is_overseer(context.run, context.target))

    def describe(self, goal: int) -> str:
        return "defeat an Overseer" if goal == 1 else f"defeat {goal:,} Overseers"


class CoinsGained(CountedDeed):
    """Coins come by, whether or not they are kept."""

    TAG = "coins"
    AT = When.COINS_GAINED

    def worth(self, context: Context) -> int:
        return context.subject.value if isinstance(context.subject, Pending) else 0

    def describe(self, goal: int) -> str:
        return f"come by {goal:,}¢ in all"


@content
class ChecksPassed(CountedDeed):
    """Checks of one skill that are passed."""

    TAG = "checks_passed"
    AT = When.CHECK_PASSED

    skill: Skill

    def worth(self, context: Context) -> int:
        check = at_issue(context.subject)
        return int(isinstance(check, Check) and check.skill == self.skill)

    def describe(self, goal: int) -> str:
        return f"pass {goal:,} {self.skill.label} checks"


class Ambushes(CountedDeed):
    """Fights in which the foes are taken by surprise."""

    TAG = "ambushes"
    AT = When.AMBUSHED_FOES

    def describe(self, goal: int) -> str:
        return f"take foes by surprise {goal:,} times"


class CriticalHits(CountedDeed):
    """Critical hits landed."""

    TAG = "critical_hits"
    AT = When.CRITICAL_HIT

    def describe(self, goal: int) -> str:
        return f"land {goal:,} critical hits"


class ContainersOpened(CountedDeed):
    """Containers opened."""

    TAG = "containers"
    AT = When.CONTAINER_OPENED

    def describe(self, goal: int) -> str:
        return f"open {goal:,} containers"


class Searches(CountedDeed):
    """Searches that succeed."""

    TAG = "searches"
    AT = When.SEARCHED

    def describe(self, goal: int) -> str:
        return f"make {goal:,} successful Searches"


class TrapsDisarmed(CountedDeed):
    """Traps disarmed."""

    TAG = "traps_disarmed"
    AT = When.TRAP_DISARMED

    def describe(self, goal: int) -> str:
        return f"disarm {goal:,} traps"
