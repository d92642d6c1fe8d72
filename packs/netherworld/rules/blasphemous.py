"""Blasphemous Ones: their names, their lairs, their deaths and their returns."""

from collections.abc import Iterable, Sequence

from engine.api import (
    Appearance,
    Carried,
    Entity,
    Position,
    Run,
    Tone,
    d,
    fire,
    hex_distance,
    is_alive,
    modifiers_of,
    roll_row,
)
from packs.netherworld.components.blasphemous import Abomination, Hoard, Incarnate, Pantheon
from packs.netherworld.components.land import Landmark
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.components.towns import Towns
from packs.netherworld.entries.blasphemous import (
    HOARD,
    Aspect,
    Benign,
    CursedHoard,
    Die,
    ReformsInADay,
    Syllable,
)
from packs.netherworld.entries.foes import Power
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import as_task, task
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.lords import unseat
from packs.netherworld.rules.meetings import meet, meeting
from packs.netherworld.rules.objectives import aims
from packs.netherworld.rules.plain_dice import roll_product
from packs.netherworld.terms import MET


def pantheon(run: Run) -> Pantheon:
    return run.world.state(Pantheon)


def abomination_of(run: Run, foe: Entity) -> Abomination:
    return pantheon(run).known[run.world.get(foe, Incarnate).of]


def day_now(run: Run) -> int:
    return land.land(run).day if land.on_the_map(run) else 0


def full_name(run: Run, names: Iterable[str]) -> str:
    return "-".join(run.catalog.name("syllable", each) for each in names)


def roll_syllable(run: Run, die: Die) -> Syllable:
    return run.catalog.get(Syllable, roll_row(run, f"netherworld:{die}_die").result)


def roll_aspect(run: Run, syllable: Syllable) -> Aspect:
    """Two on the same face have an even chance."""
    face = run.roll(d(6), syllable.name, about="(which power it gives)") if len(syllable.aspects) > 1 else 1
    rows = [aspect for aspect in syllable.aspects if face in aspect.roll]
    return (
        rows[run.roll(d(2), syllable.name, about="(which of two powers)") - 1] if len(rows) > 1 else rows[0]
    )


def _roll_name(run: Run, it: Abomination, die: Die) -> None:
    syllable = roll_syllable(run, die)
    it.names.append(syllable.id)
    for each in [syllable] if syllable.aspects else [roll_syllable(run, die) for _ in range(2)]:
        if not each.aspects:
            it.level += each.again_adds_level
            continue
        powers = [roll_aspect(run, each).power]
        it.attacks = max(
            it.attacks, run.roll(each.attacks, "Attacks", about="that the Blasphemous One makes")
        )
        if each.hatred and (
            each.hates_on == 6
            or run.roll(d(6), "Hatred", about=f"in the Blasphemous One, if {each.hates_on} or less")
            <= each.hates_on
        ):
            powers.append(each.hatred)
        it.powers += [power for power in powers if power not in it.powers]


def borrow_a_name(run: Run, foe: Entity, die: Die) -> None:
    """A foe of another kind has the powers of one."""
    horde = run.world.get(foe, Horde)
    it = Abomination([], [], horde.level, 0, horde.attacks)
    _roll_name(run, it, die)
    horde.level, horde.attacks = it.level, it.attacks
    horde.powers += it.powers
    run.say(f"{run.name(foe)} has the power of {full_name(run, it.names)}.", Tone.WARNING)


def _is_a_seat(run: Run, at: Position) -> bool:
    place = land.reveal(run, at)
    return land.terrain_of(run, place).shrine or place.terrain in land.stronghold_terrains(run.catalog)


def _holds(run: Run, it: Abomination, at: Position) -> bool:
    """Neighbouring shrines and strongholds share theirs."""
    if it.at is None:
        return False
    return it.at == at or (hex_distance(at, it.at) == 1 and _is_a_seat(run, at) and _is_a_seat(run, it.at))


def _resident(run: Run) -> int | None:
    for number, it in enumerate(pantheon(run).known) if land.on_the_map(run) else ():
        if it.back_on <= day_now(run) and _holds(run, it, land.here(run).at):
            return number
    return None


def _dethrone(run: Run, it: Abomination) -> None:
    for town in run.world.state(Towns).known:
        seat = next((seat for seat, lord in enumerate(town.lords) if lord.blasphemous), None)
        if seat is not None and _holds(run, it, town.at):
            unseat(run, town, seat)


def incarnate(run: Run, foe: Entity, dice: Sequence[Die], *, lasting: bool) -> None:
    """The foe becomes the one that lives here, or else a new one."""
    gods, horde, life = pantheon(run), run.world.get(foe, Horde), run.world.get(foe, Life)
    number, gods.expected = gods.expected, None
    if number is None and lasting:
        number = _resident(run)
    if number is None:
        number = len(gods.known)
        level = horde.level - meeting(run).level_bonus
        gods.known.append(Abomination([], [], level, life.maximum, horde.attacks))
        for die in dice:
            _roll_name(run, gods.known[number], die)
        if lasting and land.on_the_map(run):
            _mark_lair(run, number, horde.foe)
    it, look = gods.known[number], run.world.get(foe, Appearance)
    horde.level = it.level + meeting(run).level_bonus
    # A printed number of attacks stands.
    horde.attacks = horde.attacks if horde.attacks > 1 else it.attacks
    life.current = life.maximum = it.life
    horde.powers += it.powers
    if modifiers_of(run, foe).has(Benign):
        hatreds = {each.hatred for each in run.catalog.all(Syllable)}
        horde.powers = [power for power in horde.powers if power not in hatreds]
    run.world.put(foe, Incarnate(number))
    run.world.put(foe, Appearance(full_name(run, it.names), look.glyph, look.colour, proper=True))
    titles = ", ".join(run.catalog.get(Syllable, each).title for each in it.names)
    run.say(f"It is {run.name(foe)}: {titles}.", Tone.BAD)
    fire(run, MET, foe, among=[Carried(run.catalog.get(Power, each)) for each in it.powers])


def _mark_lair(run: Run, number: int, foe: str) -> None:
    it = pantheon(run).known[number]
    visit = as_task(visit_lair, number=number, foe=foe)
    it.at = land.place_site(run, Landmark(full_name(run, it.names), "B", visit)).at


@task
def visit_lair(run: Run, number: int, foe: str) -> None:
    it = pantheon(run).known[number]
    if it.back_on > day_now(run):
        run.say(f"{full_name(run, it.names)} is still putting itself back together.")
    else:
        pantheon(run).expected = number
        meet(run, [foe])


def fall(run: Run, foe: Entity, slayer: Entity, *, for_good: bool) -> None:
    gods, number, nature = pantheon(run), run.world.get(foe, Incarnate).of, modifiers_of(run, foe)
    it = gods.known[number]
    note(run, "slew a blasphemous one")
    if not all(is_alive(run, who) for who in aims(run).fighters_before_meeting):
        note(run, "fell slaying a blasphemous one")
    if it.gave_a_gift:
        note(run, "slew a gift's giver")
    gods.hoard, it.wants_a_heart = Hoard(nature.bonus(HOARD), nature.has(CursedHoard)), False
    gods.hearts.append(number)
    run.say("The party cuts out its heart.", Tone.LOOT)
    # An assault on a town's Lord sees to that itself.
    if not run.world.get(foe, Horde).lord:
        _dethrone(run, it)
    if for_good:
        destroy(run, number)
    elif nature.has(ReformsInADay):
        it.back_on = day_now(run) + 1
        it.life += run.world.get(slayer, Hero).madness
    elif it.at is not None:
        it.back_on = day_now(run) + roll_product(run, d(6), "Reforming", "in days")


def destroy(run: Run, number: int) -> None:
    it = pantheon(run).known[number]
    if it.at is not None and (lair := land.place_at(run, it.at)):
        land.remove_site(lair, full_name(run, it.names))
        run.say(f"{full_name(run, it.names)} will not be back.", Tone.GOOD)
    it.at = None


def eat_heart(run: Run, number: int) -> None:
    pantheon(run).hearts.remove(number)
    destroy(run, number)
