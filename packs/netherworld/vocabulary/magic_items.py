"""What the magic items do."""

from engine.api import (
    Catalog,
    Context,
    Effect,
    Entity,
    Odds,
    Option,
    Predicate,
    Run,
    Tone,
    choose,
    content,
    current_fight,
    has_condition,
    is_alive,
    modifiers_of,
    odds_of_verb,
    predicate,
    script,
)
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.entries.flags import ShunsSoulCubes
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.rules.agenda import later, task
from packs.netherworld.rules.attacks import Blow, attack, wound_foe
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.equipment import class_of, gear_of, make_ready, spares
from packs.netherworld.rules.exploding import Throw
from packs.netherworld.rules.fight_odds import attack_odds
from packs.netherworld.rules.harm import Harm, wound_hero
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.party import mortals
from packs.netherworld.rules.rolls import Roll, roll_of
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.terms import ATTACK

WORDS = {"roll_tag": {"athame": "a blow with the athame", "demonic": "demonic"}}

SHAPES = ("netherworld:sword", "netherworld:mace", "netherworld:greatsword", "netherworld:maul")
WEAPON_FED, FORLORN_AVATAR = "netherworld:weapon_fed", "netherworld:forlorn_avatar"


def _item(context: Context) -> Kit:
    assert context.carried
    kits = context.run.world.get(context.actor, Hero).kit
    return next(kit for kit in kits if kit.id == context.carried.source)


@predicate("the hero will not use soul cubes")
def scorns_cubes(context: Context) -> bool:
    return modifiers_of(context.run, context.actor).has(ShunsSoulCubes)


@predicate("there is a soul cube to spend")
def may_spend_a_cube(context: Context) -> bool:
    return stores(context.run).soul_cubes > 0 and not scorns_cubes().holds(context)


@script("spend a soul cube")
def spend_a_cube(context: Context) -> None:
    change_store(context.run, "soul_cubes", -1)


@content
class Drained(Predicate):
    """The item that this belongs to has fewer charges than `of`."""

    TAG = "drained"

    of: int

    def holds(self, context: Context) -> bool:
        return _item(context).charges < self.of

    def describe(self, catalog: Catalog) -> str:
        return f"it has fewer than {self.of} charges"


@script("it regains a charge")
def recharge(context: Context) -> None:
    _item(context).charges += 1


@content
class Wards(Predicate):
    """The item that this belongs to has exactly so many charges."""

    TAG = "wards"

    number: int

    def holds(self, context: Context) -> bool:
        return _item(context).charges == self.number

    def describe(self, catalog: Catalog) -> str:
        return f"it holds {self.number} wards"


@script("a further +2 to this save")
def wake_two_wards(context: Context) -> None:
    roll_of(context).extra.add(context.origin, 2)


def _weak_spot_blow(context: Context) -> Blow:
    return Blow(bonus=context.run.world.get(context.actor, Hero).level, tags=("athame", "magical"))


@script("an attack that adds the hero's level")
def strike_a_weak_spot(context: Context) -> None:
    attack(context.run, context.actor, context.target, _weak_spot_blow(context))


@odds_of_verb.register(strike_a_weak_spot)
def _weak_spot_odds(verb: Effect, context: Context) -> Odds:
    return attack_odds(context.run, context.actor, context.target, _weak_spot_blow(context))


@script("the defence succeeds")
def blink_aside(context: Context) -> None:
    assert isinstance(context.subject, Roll)
    context.subject.throw = Throw(0, context.subject.level + 1)


@script("2 wounds, without a roll")
def banish_in_part(context: Context) -> None:
    wound_foe(context.run, context.target, Harm(2, ("magical", "holy")), context.actor)


@predicate("no fight has gone past its first round")
def battle_is_not_joined(context: Context) -> bool:
    fight = current_fight(context.run)
    return fight is None or fight.round <= 1


@script("it becomes one-handed or two-handed, slashing or crushing")
def reshape_weapon(context: Context) -> None:
    run, who, kit = context.run, context.actor, _item(context)
    calling = class_of(run, who)
    shapes = [
        (Option(f"shape:{shape.id}", shape.name), shape.id)
        for shape in (run.catalog.get(Gear, each) for each in SHAPES)
        if shape.sort in calling.uses and ("slashing" in shape.tags or not calling.blades_only)
    ]
    had_no_hand = gear_of(run, kit).needs_both_hands
    kit.detail = choose(run, who, "weapon_shape", "What shape does it take?", shapes)
    make_ready(run, who, kit)
    for shield in spares(run, who, "shield")[:1] if had_no_hand else ():
        shield.ready = not gear_of(run, kit).needs_both_hands


@predicate("an attack shows 1 against a demon, or 1 or 2 while the weapon is unfed")
def weapon_thirsts(context: Context) -> bool:
    run, roll = context.run, context.subject
    if not isinstance(roll, Roll) or roll.stat != ATTACK:
        return False
    if not has_condition(run, context.actor, WEAPON_FED):
        return roll.throw.natural <= 2
    foe = foe_of(run, roll.foe)
    return roll.throw.natural == 1 and foe is not None and foe.type == "demon"


@script("two captives become a soul cube")
def burn_two_captives(context: Context) -> None:
    note(context.run, "burnt a captive", -change_store(context.run, "captives", -2))
    change_store(context.run, "soul_cubes", 1)


@script("it must be fed 1 life, or it becomes a Forlorn Avatar")
def furnace_hungers(context: Context) -> None:
    later(context.run, feed_the_furnace, bearer=context.actor, item=_item(context).id)


@task
def feed_the_furnace(run: Run, bearer: Entity, item: int) -> None:
    if not is_alive(run, bearer):
        return
    donor = max(mortals(run), key=lambda who: run.world.get(who, Life).current)
    feed = (Option("feed", f"Feed it 1 of {run.name(donor)}'s life"), True)
    starve = (Option("starve", "Let it go hungry", detail="It will become a Forlorn Avatar."), False)
    choices = [feed, starve] if run.world.get(donor, Life).current > 1 else [starve]
    if choose(run, bearer, "furnace", "The furnace is hungry.", choices):
        wound_hero(run, donor, 1, "the furnace")
        return
    hero = run.world.get(bearer, Hero)
    hero.kit = [kit for kit in hero.kit if kit.id != item]
    run.say("The furnace unfolds, and stands up.", Tone.BAD)
    meet(run, [FORLORN_AVATAR])
