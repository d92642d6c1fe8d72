"""The status panel and the party's sheet."""

from engine.api import (
    Appearance,
    Carried,
    Entity,
    Feature,
    Line,
    Meter,
    Row,
    Run,
    Section,
    Sheet,
    Tone,
    afflictions,
    carried_by,
    describe_affliction,
)
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.rules.party import STORE_NAMES, fighters, stores


def life_meter(run: Run, who: Entity) -> Meter:
    life = run.world.get(who, Life)
    return Meter(run.world.get(who, Appearance).name, life.current, life.maximum, Tone.BAD)


def rules_of(run: Run, carried: Carried) -> list[str]:
    return carried.feature.rules_text(run.catalog) if isinstance(carried.feature, Feature) else []


def hero_rows(run: Run, who: Entity) -> list[Row]:
    hero = run.world.get(who, Hero)
    madness = f"Madness {hero.madness}" if hero.madness else ""
    calling = Line(f"{run.catalog.name('class', hero.hero_class)} {hero.level}", madness, Tone.DIM)
    conditions = [Line(describe_affliction(run, each), tone=Tone.WARNING) for each in afflictions(run, who)]
    return [life_meter(run, who), calling, *conditions]


def store_rows(run: Run) -> list[Row]:
    held = ((name, getattr(stores(run), store)) for store, name in STORE_NAMES.items())
    return [Line(name[0].upper() + name[1:], str(count)) for name, count in held if count]


def status(run: Run, *more: Section) -> Sheet:
    heroes = Section("", [row for who in fighters(run) for row in hero_rows(run, who)])
    return Sheet("The party", [each for each in (heroes, Section("", store_rows(run)), *more) if each.rows])


def party_sheet(run: Run) -> Sheet:
    sections = []
    for who in fighters(run):
        rows = hero_rows(run, who)
        for carried in carried_by(run, who):
            rules = rules_of(run, carried)
            rows.append(Line(f"{carried.feature.name}: {' '.join(rules)}".rstrip(": ")))
        spells = run.world.get(who, Hero).spells
        rows += [
            Line(run.catalog.name("spell", spell), f"×{left}", Tone.MAGIC) for spell, left in spells.items()
        ]
        sections.append(Section(run.name(who), rows))
    return Sheet("The party", sections)
