"""Getting out of a condition by one's own effort."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.api import (
    Affliction,
    Condition,
    Context,
    Entity,
    Odds,
    Offer,
    Option,
    Run,
    Tone,
    apply_effects,
    current_fight,
    define,
    end_affliction,
    is_alive,
    modifiers_of,
    spend_action,
)
from packs.core.modifiers.combat import Escape
from packs.core.modifiers.submission import Submission
from packs.core.rules import checks
from packs.core.rules.exhaustion import change_exhaustion, dares
from packs.core.rules.free_actions import has_free_action, spend_free_action


@define
class WayOut:
    who: Entity
    escape: Escape
    affliction: Affliction

    @property
    def id(self) -> str:
        return f"escape:{self.affliction.condition}:{self.escape.action}"

    def check(self, run: Run) -> checks.Check | None:
        skill = self.escape.skill
        return checks.prepare(run, self.who, skill, modifier=self.escape.modifier) if skill else None

    def odds(self, run: Run) -> Odds:
        return check.odds() if (check := self.check(run)) else Odds(1.0)


def ways_out(run: Run, who: Entity) -> list[WayOut]:
    escapes = list(modifiers_of(run, who).each(Escape))
    if not escapes:
        return []
    found = {}
    in_a_fight = ("standard", "free") if has_free_action(run, who) else ("standard",)
    allowed = in_a_fight if current_fight(run) else ("exploring",)
    for escape, carried in escapes:
        if carried.affliction and escape.action in allowed:
            found[carried.affliction.condition, escape.action] = WayOut(who, escape, carried.affliction)
    return list(found.values())


def attempt(run: Run, way: WayOut) -> None:
    who, escape = way.who, way.escape
    if not dares(run, who, escape.exhaustion):
        return
    if escape.action == "free":
        spend_free_action(run, who)
    else:
        spend_action(run)
    change_exhaustion(run, who, escape.exhaustion)
    if not is_alive(run, who):
        return
    check, name = way.check(run), run.catalog.name("condition", way.affliction.condition)
    if check is None or checks.roll(run, check).passed:
        end_affliction(run, who, way.affliction)
        if isinstance(escape, Submission):
            apply_effects(escape.then, Context(run, who, who, name))
        return
    run.say(f"{run.name(who)} cannot throw off {name}.", Tone.DIM)
    apply_effects(escape.fail, Context(run, who, who, name))


def after_spare_free_action(run: Run, who: Entity, act: Callable[[], object]) -> None:
    """A Free Action that would otherwise go to waste is spent on getting free, before the Standard one."""
    for way in ways_out(run, who):
        if way.escape.action == "free":
            attempt(run, way)
            break
    if is_alive(run, who):
        act()


def _about(run: Run, way: WayOut) -> str:
    condition = run.catalog.get(Condition, way.affliction.condition)
    bare = evolve(condition, modifiers=tuple(m for m in condition.modifiers if not isinstance(m, Escape)))
    return f"{way.escape.describe(run.catalog)}. It ends {condition.name}{bare.gist(run.catalog)}."


def escape_offer(run: Run, way: WayOut) -> Offer:
    option = Option(
        way.id,
        way.escape.label,
        key="" if way.escape.action == "free" else "e",
        note="free" if way.escape.action == "free" else "",
        detail=partial(_about, run, way),
        odds=partial(way.odds, run) if way.escape.skill else None,
        tone=Tone.WARNING,
    )
    return option, partial(attempt, run, way)
