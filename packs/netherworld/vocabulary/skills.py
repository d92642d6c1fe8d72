"""Verbs, predicates and measures for the classes and their expert skills."""

from typing import get_args

from attrs import frozen

from engine.api import (
    RUN,
    Catalog,
    Context,
    Effect,
    Entity,
    Fight,
    FightResult,
    Modifiers,
    Option,
    Party,
    Predicate,
    Run,
    Side,
    Table,
    Tone,
    choose,
    d,
    is_alive,
    measure,
    predicate,
    remove_from_play,
    script,
    standing,
)
from packs.netherworld.components.heroes import Thrall, Training
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.entries.abilities import CannotAttack, Unhallowed
from packs.netherworld.entries.foes import Foe, FoeId
from packs.netherworld.entries.heroes import ClassId, Expertise, HeroClass, Sort, Spell, SpellId
from packs.netherworld.rules.abilities import spend_casting
from packs.netherworld.rules.advancement import pick_spell
from packs.netherworld.rules.combat import Blow, attack, entry_of, wound_foe
from packs.netherworld.rules.equipment import SCROLL, class_of, in_slot, stow
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import foe_of, level_of
from packs.netherworld.rules.lots import Lot
from packs.netherworld.rules.party import heroes, make_hero, mend, wound_hero
from packs.netherworld.rules.ranks import ABREAST, close_ranks, in_melee
from packs.netherworld.rules.retainers import disperse, enthral, go_wild, thralls_of
from packs.netherworld.rules.rolls import Roll, save
from packs.netherworld.terms import Rank, RollTag
from packs.netherworld.vocabulary.predicates import level

HELLSPAWN = ("demon", "chaos", "aberration")
WHIRLWIND_BONUSES = (0, -1, -2)
CONJURED_FROM = ("netherworld:weird_monsters", "netherworld:bosses")


@measure("level + 1")
def level_and_one(context: Context) -> int:
    return level.take(context) + 1


@measure("1 + half the level")
def one_and_half_level(context: Context) -> int:
    return 1 + level.take(context) // 2


@measure("the other half of the level")
def rest_of_level(context: Context) -> int:
    return level.take(context) - level.take(context) // 2


@predicate("the foe is hellspawn")
def facing_hellspawn(context: Context) -> bool:
    foe = foe_of(context.run, context.target)
    return foe is not None and foe.type in HELLSPAWN


@frozen(kw_only=True)
class Facing(Predicate):
    """The target is a foe of one of these ranks, and has this word in its name."""

    TAG = "facing"

    ranks: tuple[Rank, ...] = get_args(Rank)
    named: str = ""

    def holds(self, context: Context) -> bool:
        foe = foe_of(context.run, context.target)
        return foe is not None and self.named in foe.name and foe.rank in self.ranks

    def describe(self, catalog: Catalog) -> str:
        if not self.named and self.ranks == get_args(Rank):
            return "a foe is the cause"
        return f"the foe is a {self.named or ' or '.join(self.ranks).replace('weird', 'weird monster')}"


@predicate("it is the foe named when this was learnt")
def facing_named_foe(context: Context) -> bool:
    foe, skill = foe_of(context.run, context.target), context.carried and context.carried.feature
    named = context.run.world.ensure(context.actor, Training).named
    return foe is not None and isinstance(skill, Expertise) and named.get(skill.id) in (foe.id, foe.type)


@frozen(kw_only=True)
class Wielding(Predicate):
    """The actor has gear of one of these sorts ready."""

    TAG = "equipped"

    sorts: tuple[Sort, ...]

    def holds(self, context: Context) -> bool:
        ready = (in_slot(context.run, context.actor, slot) for slot in ("weapon", "shield", "armour"))
        return any(gear and gear.counts_as in self.sorts for gear in ready)

    def describe(self, catalog: Catalog) -> str:
        return f"using {' or '.join(catalog.label('roll_tag', sort) for sort in self.sorts)}"


@predicate("the hero's class may use a bow")
def can_draw_a_bow(context: Context) -> bool:
    return "bow" in class_of(context.run, context.actor).uses


@predicate("in the melee")
def able_to_strike(context: Context) -> bool:
    return in_melee(context.run, context.actor) and not Modifiers(context.run, context.actor).has(
        CannotAttack
    )


@predicate("in the front rank")
def in_front_rank(context: Context) -> bool:
    return context.actor in heroes(context.run)[:ABREAST]


@predicate("it fails")
def roll_fails(context: Context) -> bool:
    return isinstance(context.subject, Roll) and not (context.subject.passed or context.subject.again)


@predicate("it succeeds")
def roll_succeeds(context: Context) -> bool:
    return isinstance(context.subject, Roll) and context.subject.passed


@predicate("the die explodes")
def die_explodes(context: Context) -> bool:
    return isinstance(context.subject, Roll) and context.subject.throw.exploded


@predicate("the roll is twice its level")
def doubles_level(context: Context) -> bool:
    return isinstance(context.subject, Roll) and context.subject.throw.hits(context.subject.level) > 1


@predicate("some is still to come")
def harm_remains(context: Context) -> bool:
    return isinstance(context.subject, Harm) and context.subject.amount > 0


@predicate("the hero has 3 or more Madness")
def half_mad(context: Context) -> bool:
    return context.run.world.get(context.actor, Hero).madness >= 3


@predicate("the hero has more than 1 life")
def can_bleed(context: Context) -> bool:
    return context.run.world.get(context.actor, Life).current > 1


@predicate("the hero is a cambion")
def unhallowed(context: Context) -> bool:
    return Modifiers(context.run, context.actor).has(Unhallowed)


@predicate("it is a room")
def lot_is_a_room(context: Context) -> bool:
    return isinstance(context.subject, Lot) and context.subject.indoors and not context.subject.again


@script("it is rolled again")
def roll_again(context: Context) -> None:
    assert isinstance(context.subject, Roll | Lot)
    context.subject.again = True


@script("1 of it is ignored")
def shrug_off(context: Context) -> None:
    assert isinstance(context.subject, Harm)
    context.subject.amount -= 1


@script("heals that much life instead")
def thrive_on_horror(context: Context) -> None:
    assert isinstance(context.subject, Harm)
    mend(context.run, context.actor, context.subject.amount)
    context.subject.amount = 0


@script("regains all life")
def mend_fully(context: Context) -> None:
    mend(context.run, context.target, context.run.world.get(context.target, Life).maximum)


@script("it counts as magical")
def make_magical(context: Context) -> None:
    assert isinstance(context.subject, Roll)
    context.subject.tags += ("magical",)


@frozen(kw_only=True)
class Onslaught(Effect):
    """Attacks with the weapon in hand, in a way of their own."""

    TAG = "onslaught"

    attacks: int = 1
    bonus: int = 0
    best_of: int = 1
    times: int = 1
    wounds: int = 0
    """A hit deals exactly so many, by magic, and the die does not explode."""

    def apply(self, context: Context) -> None:
        blow = Blow(self.bonus, self.best_of, self.times, self.wounds, explodes=not self.wounds)
        for number in range(self.attacks):
            # The first may be a dying hero's.
            if is_alive(context.run, context.target) and (not number or is_alive(context.run, context.actor)):
                attack(context.run, context.actor, context.target, blow)

    def describe(self, catalog: Catalog) -> str:
        parts = (
            "an attack" if self.attacks == 1 else f"{self.attacks} attacks",
            f" at {self.bonus:+}" if self.bonus else "",
            f" on the best of {self.best_of} dice" if self.best_of > 1 else "",
            f" for {self.times} times the wounds" if self.times > 1 else "",
            f" that deals {self.wounds} magical wounds or slays as many minions" if self.wounds else "",
        )
        return "".join(parts)


@script("attacks at +0, -1 and -2, each slaying one, until one misses; the dice do not explode")
def whirl_through(context: Context) -> None:
    run, who, foe = context.run, context.actor, context.target
    for bonus in WHIRLWIND_BONUSES:
        blow = Blow(bonus, at_most=1, explodes=False)
        if not (is_alive(run, who) and is_alive(run, foe) and attack(run, who, foe, blow)):
            return


@frozen(kw_only=True)
class Scald(Effect):
    """One wound on a foe, with no roll."""

    TAG = "scald"

    tags: tuple[RollTag, ...]

    def apply(self, context: Context) -> None:
        wound_foe(context.run, context.target, Harm(1, self.tags), context.actor)

    def describe(self, catalog: Catalog) -> str:
        return "1 wound, with no roll"


@script("if D6 + half the level reaches their level, D6 of them are destroyed")
def turn_the_dead(context: Context) -> None:
    run, foe = context.run, context.target
    if run.roll(d(6) + level.take(context) // 2, context.origin) >= level_of(run, foe):
        wound_foe(
            run, foe, Harm(run.roll(d(6), context.origin), ("holy", "magical", "turning")), context.actor
        )
    else:
        run.say("The dead take no notice.")


@frozen(kw_only=True)
class Memorised(Predicate):
    """The actor has a casting of this spell left."""

    TAG = "memorised"

    spell: SpellId

    def holds(self, context: Context) -> bool:
        return context.run.world.get(context.actor, Hero).spells.get(self.spell, 0) > 0

    def describe(self, catalog: Catalog) -> str:
        return f"a {catalog.name('spell', self.spell)} is left"


@frozen(kw_only=True)
class Forgo(Effect):
    """The actor gives up a casting."""

    TAG = "forgo"

    spell: SpellId

    def apply(self, context: Context) -> None:
        spend_casting(context.run, context.actor, self.spell)

    def describe(self, catalog: Catalog) -> str:
        return f"spends a {catalog.name('spell', self.spell)}"


@predicate("every foe is undead, and none a Final Boss")
def only_lesser_undead(context: Context) -> bool:
    run = context.run
    return all(
        entry_of(run, foe).type == "undead" and not run.world.get(foe, Horde).final_boss
        for foe in standing(run, Side.FOES)
    )


@script(
    "for 1 life the foes turn peaceful; a boss or weird monster takes a save at its level, adding the level"
)
def offer_blood(context: Context) -> None:
    run, who = context.run, context.actor
    majors = [foe for foe in standing(run, Side.FOES) if not entry_of(run, foe).minor]
    if all(save(run, who, level_of(run, foe), bonus=level.take(context)).passed for foe in majors):
        run.say("The dead know their god's seal, and stand aside.", Tone.GOOD)
        run.world.get(RUN, Fight).result = FightResult.AVOIDED
    wound_hero(run, who, 1, "the blood offering")


@script("writes a scroll of a spell that the hero knows")
def write_scroll(context: Context) -> None:
    run, who = context.run, context.actor
    known = [run.catalog.get(Spell, spell) for spell in run.world.get(who, Hero).spells]
    stow(run, who, Kit(run.world.new_id(), SCROLL, detail=pick_spell(run, who, known).id))


@predicate("the hero knows a spell")
def knows_a_spell(context: Context) -> bool:
    return bool(context.run.world.get(context.actor, Hero).spells)


def _corpses(run: Run, necromancer: Entity) -> list[Entity]:
    """Each necromancer has one try at each."""
    tried = run.world.ensure(necromancer, Training).used
    dead = (who for who in run.world.state(Party).members if run.world.exists(who) and not is_alive(run, who))
    return [
        who for who in dead if run.world.get(who, Hero).role != "retainer" and f"raise {who}" not in tried
    ]


@predicate("a hero lies dead")
def corpse_at_hand(context: Context) -> bool:
    return bool(_corpses(context.run, context.actor))


@frozen(kw_only=True)
class RaiseCorpse(Effect):
    """A dead hero walks again, as one of another class, with the same gear."""

    TAG = "raise_corpse"

    rises_as: ClassId

    def apply(self, context: Context) -> None:
        run, who = context.run, context.actor
        options = ((Option(f"hero:{each}", run.name(each)), each) for each in _corpses(run, who))
        corpse = choose(run, who, "corpse", "Raise whom?", options)
        was = run.world.get(corpse, Hero)
        run.world.ensure(who, Training).used[f"raise {corpse}"] = 1
        if not save(run, who, was.level, bonus=level.take(context)).passed:
            run.say(f"{run.name(corpse)} stays dead.")
            return
        risen = make_hero(run, run.name(corpse), run.catalog.get(HeroClass, self.rises_as), was.level)
        life = run.world.get(corpse, Life).maximum // 2
        run.world.put(risen, Life(life, life), Hero(self.rises_as, was.level, was.kit, role="ally"))
        run.say(f"{run.name(corpse)} gets up, in a manner of speaking.", Tone.MAGIC)
        remove_from_play(run, corpse)
        close_ranks(run)

    def describe(self, catalog: Catalog) -> str:
        return (
            "a save at a dead hero's level, adding the level, raises them with half their life and no class"
        )


@frozen(kw_only=True)
class Conjure(Effect):
    """Summons a boss or weird monster of the player's choice."""

    TAG = "conjure"

    serves_as: ClassId
    never: FoeId

    def apply(self, context: Context) -> None:
        run, who = context.run, context.actor
        listed = {row.result for table in CONJURED_FROM for row in run.catalog.get(Table, table).rows}
        listed.discard(self.never)
        known = [foe for foe in run.catalog.all(Foe) if foe.id in listed and foe.type in HELLSPAWN]
        options = (
            (Option(f"foe:{foe.id}", foe.name, note=f"level {foe.level}, life {foe.life}"), foe)
            for foe in known
        )
        foe = choose(run, who, "conjure", "Summon what?", options)
        strength = run.roll(foe.level, "Level")
        if save(run, who, strength, bonus=level.take(context)).passed:
            life = max(1, run.roll(foe.life, "Life"))
            enthral(run, self.serves_as, Thrall(foe.id, who, 1, life), strength, life)
        else:
            run.say("Nothing answers.")

    def describe(self, catalog: Catalog) -> str:
        return (
            "a save at a chosen hellspawn's level, adding the level, summons it for this fight; "
            "the save is made again each round, and a failure turns it on its summoner"
        )


@script("its summoner saves at its level, adding the level, or it goes wild")
def strain_at_the_bond(context: Context) -> None:
    run, thrall = context.run, context.actor
    master = run.world.get(thrall, Thrall).master
    if not (
        is_alive(run, master)
        and save(run, master, level.take(context), bonus=run.world.get(master, Hero).level).passed
    ):
        go_wild(run, thrall)


@predicate("a hellspawn serves the hero")
def holds_a_thrall(context: Context) -> bool:
    return bool(thralls_of(context.run, context.actor))


@script("it disperses without attacking")
def dismiss_thralls(context: Context) -> None:
    for who in thralls_of(context.run, context.actor):
        disperse(context.run, who)
