"""Abominable Gifts, and what three of them make of a hero."""

from collections.abc import Sequence

from engine.api import Dead, Entity, Run, Tone, inflict, modifiers_of
from packs.netherworld.components.blasphemous import Abomination, Gifted, Possessed
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.blasphemous import Die, RisesAtDawn, Syllable
from packs.netherworld.rules.blasphemous import roll_aspect, roll_syllable
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.land_hooks import on_dawn
from packs.netherworld.rules.madness import check_madness
from packs.netherworld.rules.party import bodies, heroes

ORDER: tuple[Die, ...] = ("white", "black", "red")
BLASPHEMOUS_HERO, MISSHAPEN = "netherworld:blasphemous_one", "netherworld:misshapen"


def gifts_in(run: Run, powers: Sequence[str], die: Die) -> list[tuple[Syllable, str]]:
    """What a hero can have of those powers."""
    return [
        (syllable, aspect.gift)
        for syllable in run.catalog.all(Syllable)
        for aspect in syllable.aspects
        if syllable.die == die and aspect.power in powers and aspect.gift
    ]


def random_gift(run: Run, die: Die, *, demonologist: bool = False) -> tuple[Syllable, str]:
    while True:
        syllable = roll_syllable(run, die)
        allowed = syllable.aspects and (syllable.for_demonologists or not demonologist)
        if allowed and (gift := roll_aspect(run, syllable).gift):
            return syllable, gift


def next_die(run: Run, who: Entity) -> Die | None:
    gifted = run.world.find(who, Gifted)
    return next((die for die in ORDER if not gifted or die not in gifted.names), None)


def implant(run: Run, who: Entity, name: str, gifts: Sequence[tuple[Syllable, str]]) -> None:
    """It takes the place of the hero's name of the same die."""
    hero, gifted = run.world.get(who, Hero), run.world.ensure(who, Gifted)
    die = run.catalog.get(Syllable, name).die
    if die not in gifted.names:
        inflict(run, who, MISSHAPEN, quietly=True)
    old = {
        ("gift", each.gift) for name in run.catalog.all(Syllable) if name.die == die for each in name.aspects
    }
    if (held := run.world.find(who, Possessed)) and ("gift", held.gift) in old:
        let_go(run, who)
    hero.features = [each for each in hero.features if each not in old]
    gifted.names[die] = name
    for _, gift in gifts:
        hero.features.append(("gift", gift))
        run.say(f"{run.name(who)} has an Abominable Gift: {run.catalog.name('gift', gift)}.", Tone.MAGIC)
    if die == "black":
        gifted.attacks = max(
            run.roll(syllable.attacks, "Attacks", about="that the gift gives") for syllable, _ in gifts
        )


def name_of_die(run: Run, it: Abomination, die: Die) -> str | None:
    return next((each for each in it.names if run.catalog.get(Syllable, each).die == die), None)


def bestow(run: Run, giver: Abomination, who: Entity, die: Die) -> None:
    """A power that makes sense only in a monster gives way to another of its die."""
    gifts = gifts_in(run, giver.powers, die) or [random_gift(run, die)]
    implant(run, who, name_of_die(run, giver, die) or gifts[0][0].id, gifts)
    giver.gave_a_gift = True
    note(run, "received a gift")
    if next_die(run, who) is None:
        _transform(run, who)
    for witness in heroes(run):
        if witness != who:
            check_madness(run, witness)


def let_go(run: Run, who: Entity) -> None:
    """Of a bound hellspawn, and its power."""
    if held := run.world.find(who, Possessed):
        run.world.get(who, Hero).features.remove(("gift", held.gift))
        run.world.remove(who, Possessed)


def _transform(run: Run, who: Entity) -> None:
    let_go(run, who)
    hero = run.world.get(who, Hero)
    hero.hero_class, hero.spells = BLASPHEMOUS_HERO, {}
    for kit in hero.kit:
        kit.ready = False
    run.say(f"{run.name(who)} is a Blasphemous One now, and will not be going home.", Tone.TITLE)


@on_dawn
def the_relentless_rise(run: Run) -> None:
    for who, _ in run.world.each(Gifted):
        life = run.world.get(who, Life)
        if life.current == 0 and who in bodies(run) and modifiers_of(run, who).has(RisesAtDawn):
            run.world.remove(who, Dead)
            life.current = life.maximum
            run.say(f"{run.name(who)} gets up again.", Tone.MAGIC)
