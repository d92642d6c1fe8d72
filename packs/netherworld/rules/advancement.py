"""XP rolls, levels and expert skills."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from engine.api import GO_BACK, Entity, Line, Odds, Offer, Option, Run, Tone, choose, d, kill
from packs.netherworld.components.heroes import Training
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.foes import Foe
from packs.netherworld.entries.heroes import Expertise, Spell
from packs.netherworld.rules.chronicle import note, times_done
from packs.netherworld.rules.equipment import class_of
from packs.netherworld.rules.exploding import EXPLODES_ON
from packs.netherworld.rules.madness import change_madness
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.stores import change_store
from packs.netherworld.terms import FoeType
from packs.netherworld.views.changes import change

TOP_LEVEL = 9
XP_BONUS = 2
MINION_FIGHTS_FOR_A_ROLL = 10
MINION_FIGHTS = "won a fight with minions"


def count_minion_fight(run: Run) -> None:
    note(run, MINION_FIGHTS)
    if times_done(run, MINION_FIGHTS) % MINION_FIGHTS_FOR_A_ROLL == 0:
        change_store(run, "xp_rolls", 1)


def may_roll(run: Run) -> list[Entity]:
    """Not the same hero twice running, unless no other has anything to gain."""
    able = [who for who in heroes(run) if any(_gains(run, who))]
    return [who for who in able if not run.world.ensure(who, Training).rolled_last] or able


def _advances(run: Run, who: Entity, face: int) -> bool:
    return face >= EXPLODES_ON or face + XP_BONUS > run.world.get(who, Hero).level


def xp_odds(run: Run, who: Entity) -> Odds:
    return Odds(sum(_advances(run, who, face) for face in range(1, 9)) / 8)


def roll_xp(run: Run, who: Entity) -> None:
    change_store(run, "xp_rolls", -1)
    for each in heroes(run):
        run.world.ensure(each, Training).rolled_last = each == who
    if _advances(run, who, run.roll(d(8), "XP", about=f"for {run.name(who)}")):
        settle(run, who, "advance", f"{run.name(who)} has learnt something", list(_gains(run, who)))
    else:
        run.say(f"{run.name(who)} is none the wiser.", Tone.DIM)


def settle(run: Run, who: Entity, kind: str, prompt: str, gains: list[Offer]) -> None:
    """A gain that needs a further choice gives False if the player goes back from it."""
    while not choose(run, who, kind, prompt, gains)():
        pass


def _rising(run: Run, who: Entity) -> list[Line]:
    hero, life = run.world.get(who, Hero), run.world.get(who, Life)
    lines = [
        change("Level", hero.level, 1),
        change("Life", life.maximum, 1),
        change("Most Madness", hero.level, 1),
    ]
    return lines + [change("Spells", sum(hero.spells.values()), 1)] * bool(class_of(run, who).repertoire)


def _gains(run: Run, who: Entity) -> Iterator[Offer]:
    level = run.world.get(who, Hero).level
    if class_of(run, who).skills and level + run.world.ensure(who, Training).lost_levels < TOP_LEVEL:
        option = Option("level", f"Rise to level {level + 1}", facts=partial(_rising, run, who))
        yield option, partial(gain_level, run, who)
    yield from skill_offers(run, who, study)


def skill_offers(run: Run, who: Entity, take: Callable[[Run, Entity, Expertise], bool]) -> Iterator[Offer]:
    for skill in (run.catalog.get(Expertise, each) for each in class_of(run, who).skills):
        if skill.names_a == "spell" or (skill.KIND, skill.id) not in run.world.get(who, Hero).features:
            option = Option(f"skill:{skill.id}", skill.name, detail=partial(_told, run, skill))
            yield option, partial(take, run, who, skill)


def _told(run: Run, entry: Expertise | Spell) -> str:
    return " ".join(entry.rules_text(run.catalog))


def shift_level(run: Run, who: Entity, amount: int) -> None:
    life = run.world.get(who, Life)
    run.world.get(who, Hero).level += amount
    life.maximum += amount
    life.current = min(life.maximum, life.current + max(0, amount))


def gain_level(run: Run, who: Entity) -> bool:
    if repertoire := class_of(run, who).repertoire:
        if not (spell := _weigh_spells(run, who, [run.catalog.get(Spell, each) for each in repertoire])):
            return False
        add_casting(run, who, spell.id)
    shift_level(run, who, 1)
    run.say(f"{run.name(who)} is now level {run.world.get(who, Hero).level}.", Tone.GOOD)
    return True


def lose_level(run: Run, who: Entity) -> None:
    """A Blessing brings it back. Whoever is left with none dies, as does a retainer who never had one."""
    hero = run.world.get(who, Hero)
    if hero.level:
        run.world.ensure(who, Training).lost_levels += 1
        shift_level(run, who, -1)
        run.say(f"{run.name(who)} sinks to level {hero.level}.", Tone.BAD)
    if not hero.level:
        kill(run, who, "a draining touch")
    else:
        # Madness may now exceed the level.
        change_madness(run, who, 0)


def restore_levels(run: Run, who: Entity) -> None:
    training = run.world.ensure(who, Training)
    if training.lost_levels:
        shift_level(run, who, training.lost_levels)
        training.lost_levels = 0
        run.say(f"{run.name(who)} is level {run.world.get(who, Hero).level} again.", Tone.GOOD)


def _spell_option(run: Run, spell: Spell) -> Option:
    return Option(f"spell:{spell.id}", spell.name, detail=partial(_told, run, spell))


def pick_spell(run: Run, who: Entity, spells: list[Spell]) -> Spell:
    options = ((_spell_option(run, spell), spell) for spell in spells)
    return choose(run, who, "spell", f"{run.name(who)}: Which spell?", options)


def _weigh_spells(run: Run, who: Entity, spells: list[Spell], prompt: str = "Which spell?") -> Spell | None:
    """None for going back."""
    options = [*((_spell_option(run, spell), spell) for spell in spells), (GO_BACK, None)]
    return choose(run, who, "spell", f"{run.name(who)}: {prompt}", options)


def add_casting(run: Run, who: Entity, spell: str) -> None:
    spells = run.world.get(who, Hero).spells
    spells[spell] = spells.get(spell, 0) + 1


def prepare_spells(run: Run, who: Entity) -> None:
    """Spells from outside the class's repertoire stay as they are. So do all, until the last is picked."""
    spells, repertoire = run.world.get(who, Hero).spells, class_of(run, who).repertoire
    slots = sum(spells.get(each, 0) for each in repertoire)
    known = [run.catalog.get(Spell, each) for each in repertoire]
    picked: list[Spell] = []
    while len(picked) < slots:
        if spell := _weigh_spells(run, who, known, f"spell {len(picked) + 1} of {slots}"):
            picked.append(spell)
        elif picked:
            picked.pop()
        else:
            return
    for each in repertoire:
        spells.pop(each, None)
    for spell in picked:
        add_casting(run, who, spell.id)


def spells_of(run: Run, school: str) -> list[Spell]:
    return [spell for spell in run.catalog.all(Spell) if spell.school == school]


def learn(run: Run, who: Entity, skill: Expertise) -> bool:
    """False if the player goes back, sooner than name its spell or its foe."""
    if skill.names_a == "spell":
        if not (spell := _weigh_spells(run, who, spells_of(run, "netherworld"))):
            return False
        add_casting(run, who, spell.id)
    elif skill.names_a:
        names = {each: each.capitalize() for each in get_args(FoeType)}
        if skill.names_a == "minor_foe":
            names = {foe.id: foe.name for foe in run.catalog.all(Foe) if foe.minor}
        options = [*((Option(f"foe:{key}", name), key) for key, name in names.items()), (GO_BACK, "")]
        if not (named := choose(run, who, "named_foe", f"{skill.name}: against what?", options)):
            return False
        run.world.ensure(who, Training).named[skill.id] = named
    if (skill.KIND, skill.id) not in (features := run.world.get(who, Hero).features):
        features.append((skill.KIND, skill.id))
    return True


def study(run: Run, who: Entity, skill: Expertise) -> bool:
    """Learn it in play, where the log tells of it."""
    if learnt := learn(run, who, skill):
        run.say(f"{run.name(who)} learns {skill.name}.", Tone.MAGIC)
    return learnt
