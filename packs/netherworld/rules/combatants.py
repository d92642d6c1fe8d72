"""Making heroes and foes, and what they carry."""

from engine.api import Appearance, Carried, Entity, Run, Side, Tone, join
from packs.netherworld.components import Footing, Hero, Horde, Life
from packs.netherworld.entries import Foe, Gear, HeroClass

STARTING_LEVEL = 6
PARTY_SIZE = 4
NAMES = ("Aldith", "Berrin", "Cressa", "Doran", "Elspeth", "Fenn", "Garrod", "Hesper")


def make_party(run: Run, first_name: str = "") -> None:
    names = [name for name in run.cosmetic_dice.shuffled(NAMES) if name != first_name]
    names = [first_name, *names] if first_name else names
    for name, hero_class in zip(names, run.catalog.all(HeroClass)[:PARTY_SIZE], strict=False):
        make_hero(run, name, hero_class, STARTING_LEVEL)


def make_hero(run: Run, name: str, hero_class: HeroClass, level: int) -> Entity:
    life = hero_class.life + level
    hero = Hero(hero_class.id, level, list(hero_class.gear), dict(hero_class.spells))
    who = run.world.spawn(Appearance(name, "@", hero_class.colour, proper=True), hero, Life(life, life))
    join(run, who, Side.PARTY)
    return who


def spawn_horde(run: Run, foe_id: str) -> Entity:
    foe = run.catalog.get(Foe, foe_id)
    life = run.roll(foe.number, "Number") if foe.rank == "minion" else run.roll(foe.life, "Life")
    run.say(f"{f'{life} ' if foe.rank == 'minion' else 'The '}{foe.name}! {foe.text}", Tone.BAD)
    footing = Footing((9 + 2 * (len(run.world.each(Horde)) % 3), 5))
    return run.world.spawn(
        Appearance(foe.name, foe.glyph, foe.colour), Horde(foe_id, foe.level), Life(life, life), footing
    )


def foe_of(run: Run, who: Entity) -> Foe | None:
    horde = run.world.find(who, Horde)
    return run.catalog.get(Foe, horde.foe) if horde else None


def carried(run: Run, who: Entity) -> list[Carried]:
    if hero := run.world.find(who, Hero):
        gear = (Carried(run.catalog.get(Gear, item)) for item in hero.gear)
        return [Carried(run.catalog.get(HeroClass, hero.hero_class)), *gear]
    return [Carried(foe)] if (foe := foe_of(run, who)) else []
