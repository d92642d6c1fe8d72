"""The special events."""

from functools import partial

from engine.api import (
    Catalog,
    Context,
    Effect,
    Entity,
    Odds,
    Offer,
    Option,
    Run,
    Table,
    TableId,
    Tone,
    apply_row,
    choose,
    content,
    cure,
    d,
    has_condition,
    inflict,
    is_alive,
    row_for,
    script,
)
from packs.netherworld.classes import HALFLING
from packs.netherworld.components.encounters import Cough
from packs.netherworld.components.land import Landmark
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.entries.scenes import SceneId, describe_scene
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import as_task, later, play_scene, schedule, task
from packs.netherworld.rules.attacks import UNARMED
from packs.netherworld.rules.equipment import protection, wielding
from packs.netherworld.rules.graves import raise_within
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.hazards import lose_for_ever
from packs.netherworld.rules.land_hooks import on_dusk
from packs.netherworld.rules.odds import roll_odds
from packs.netherworld.rules.party import heroes, is_a, leader
from packs.netherworld.rules.rolls import Roll, make_roll, save_roll, withstands
from packs.netherworld.rules.spells import castable, casting_tags, use_up
from packs.netherworld.rules.stores import change_store
from packs.netherworld.rules.underground import chamber, underground
from packs.netherworld.terms import ATTACK
from packs.netherworld.vocabulary.spells import casting_roll, roll_to_cast

BONE_COUGH = "netherworld:bone_cough"
COUGH_LEVEL, CLEAR_DAYS, HARROWING_BELOW = 4, 3, 4


@content
class LowestTwoOfThree(Effect):
    """Rolls three times on a table. The two lowest rows happen, the lower first."""

    TAG = "lowest_two_of_three"

    table: TableId

    def apply(self, context: Context) -> None:
        run, table = context.run, context.run.catalog.get(Table, self.table)
        for face in sorted(
            run.roll(table.die, table.name, about="(the lowest two of three rolls happen)") for _ in range(3)
        )[:2]:
            later(run, play_row, table=self.table, face=face)

    def describe(self, catalog: Catalog) -> str:
        return f"the lowest two of three rolls on {catalog.name('table', self.table)}"


@task
def play_row(run: Run, table: str, face: int) -> None:
    apply_row(row_for(run.catalog.get(Table, table).rows, face), Context(run, leader(run), leader(run)))


@script("each group of demons or undead slain within D6 hexes or rooms rises there, on an even chance")
def raise_the_slain(context: Context) -> None:
    raise_within(context.run, context.run.roll(d(6), context.origin, about="(how far off the slain rise)"))


@content
class Linger(Effect):
    """Plays a scene now, and whenever the party comes back to this hex or room."""

    TAG = "linger"

    scene: SceneId
    mark: str
    """Its sign on the map."""

    def apply(self, context: Context) -> None:
        run, visit = context.run, as_task(play_scene, scene=self.scene)
        if underground(run):
            chamber(run).lingering.append(self.scene)
        elif land.on_the_map(run):
            name = run.catalog.name("scene", self.scene)
            land.place_site(run, Landmark(name, self.mark, visit, unavoidable=True))
        schedule(run, visit)

    def describe(self, catalog: Catalog) -> str:
        return f"now and on each later visit, {describe_scene(catalog, self.scene)}"


@script(
    "each hero: a level D3+4 save, less armour (a halfling adds half the level); whoever fails has one "
    "unarmed attack or spell against that level, or is devoured"
)
def erupting_tendrils(context: Context) -> None:
    run = context.run
    level = run.roll(d(3) + 4, "Level", about="of the tendrils")
    for who in heroes(run):
        nimbleness = run.world.get(who, Hero).level // 2 if is_a(run, who, HALFLING) else 0
        if withstands(run, save_roll(who, level, bonus=nimbleness - protection(run, who, "armour"))):
            continue
        if _kills_the_tendril(run, who, level):
            run.say(f"{run.name(who)} kills the tendril, and crawls out of its coils.", Tone.GOOD)
        else:
            lose_for_ever(run, who, "erupting tendrils", f"{run.name(who)} is pulled under, and eaten.")


def _kills_the_tendril(run: Run, who: Entity, level: int) -> bool:
    choices: list[Offer] = [
        (
            Option(
                f"cast:{spell.id}",
                f"Cast {spell.name}",
                note="scroll" * bool(scroll),
                odds=partial(_blasting_odds, run, who, level, spell, scroll),
            ),
            partial(_blast, run, who, level, spell, scroll),
        )
        for spell, scroll in castable(
            run, who, lambda each: each.targets == "foe" and each.school == "wizard"
        )
    ]
    choices.append(
        (
            Option("unarmed", "Tear at it bare-handed", odds=partial(_tearing_odds, run, who, level)),
            partial(_tear, run, who, level),
        )
    )
    return bool(
        choose(run, who, "tendril", f"A tendril has {run.name(who)}. There is one chance.", choices)()
    )


def _tearing(who: Entity, level: int) -> Roll:
    roll = Roll(who=who, stat=ATTACK, level=level, tags=("melee", "unarmed"))
    roll.extra.add("unarmed", UNARMED)
    return roll


def _tear(run: Run, who: Entity, level: int) -> bool:
    with wielding(run, who, None):
        return make_roll(run, _tearing(who, level)).passed


def _tearing_odds(run: Run, who: Entity, level: int) -> Odds:
    with wielding(run, who, None):
        return roll_odds(run, _tearing(who, level))


def _blasting(run: Run, who: Entity, spell: Spell, scroll: Kit | None) -> Context:
    return Context(run, who, who, spell.name, tags=casting_tags(spell, scroll))


def _blasting_odds(run: Run, who: Entity, level: int, spell: Spell, scroll: Kit | None) -> Odds:
    return roll_odds(run, roll_to_cast(_blasting(run, who, spell, scroll), level))


def _blast(run: Run, who: Entity, level: int, spell: Spell, scroll: Kit | None) -> bool:
    use_up(run, who, spell, scroll)
    return casting_roll(_blasting(run, who, spell, scroll), level).passed


@script(
    "a level 4 poison save or lose 1 life, and then the same at the end of each day until three in a row "
    "succeed; one who recovers after it has brought them under 4 life gains an XP roll"
)
def breathe_bone_dust(context: Context) -> None:
    run, who = context.run, context.target
    if not withstands(run, save_roll(who, COUGH_LEVEL, "poison")):
        if inflict(run, who, BONE_COUGH):
            run.world.ensure(who, Cough)
        _cough(run, who)


def _cough(run: Run, who: Entity) -> None:
    wound_hero(run, who, 1, "bone cough")
    if cough := run.world.find(who, Cough):
        cough.clear_days = 0
        cough.harrowing |= run.world.get(who, Life).current < HARROWING_BELOW


@on_dusk
def cough_at_dusk(run: Run) -> None:
    for who, cough in list(run.world.each(Cough)):
        if not (is_alive(run, who) and has_condition(run, who, BONE_COUGH)):
            run.world.remove(who, Cough)
        elif not withstands(run, save_roll(who, COUGH_LEVEL, "poison")):
            _cough(run, who)
        else:
            cough.clear_days += 1
            if cough.clear_days == CLEAR_DAYS:
                cure(run, who, BONE_COUGH)
                run.world.remove(who, Cough)
                change_store(run, "xp_rolls", int(cough.harrowing))
