"""The status panel and the party's sheet."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.api import (
    Appearance,
    Carried,
    Condition,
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
    capitalised,
    carried_by,
    counted,
    describe_affliction,
    explain_affliction,
    is_alive,
)
from packs.netherworld.components.heroes import Training
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.heroes import Expertise, Gear
from packs.netherworld.entries.land import Terrain
from packs.netherworld.rules.abilities import reserves
from packs.netherworld.rules.equipment import gear_of, kit_name
from packs.netherworld.rules.land import on_the_map, terrain_here
from packs.netherworld.rules.party import PARTY_SIZE, fighters
from packs.netherworld.rules.stores import STORE_NAMES, stores
from packs.netherworld.rules.underground import underground
from packs.netherworld.views import reasons

USES = {
    "rations": "Each feeds one mouth for a day.",
    "flesh": "Food, at the cost of a Madness check for each meal.",
    "necros": "The money of the Netherworld.",
    "gold": "The money of home. Tolls and prices in the Netherworld are in necros.",
    "soul_cubes": "They power some spells and magic items, and can be sold.",
    "captives": "They must be fed, and they hinder stealth and climbing. At home they may bring a reward.",
    "clues": "Three buy a secret and an XP roll.",
    "netherraider": "Each raid on a town's slave pens earns one.",
    "xp_rolls": "Each is one hero's try at a new level or skill, between fights.",
}


def life_meter(run: Run, who: Entity) -> Meter:
    life = run.world.get(who, Life)
    return Meter(
        run.world.get(who, Appearance).name,
        life.current,
        life.maximum,
        Tone.BAD,
        why=partial(reasons.life, run, who),
    )


def _rules_of(run: Run, carried: Carried) -> list[str]:
    return carried.feature.rules_text(run.catalog) if isinstance(carried.feature, Feature) else []


def _conditions(run: Run, who: Entity) -> list[Line]:
    return [
        Line(describe_affliction(run, each), tone=Tone.WARNING, why=partial(explain_affliction, run, each))
        for each in afflictions(run, who)
    ]


def _hero_rows(run: Run, who: Entity) -> list[Row]:
    hero = run.world.get(who, Hero)
    castings = sum(hero.spells.values())
    notes = [
        f"Madness {hero.madness}" if hero.madness else "",
        counted(castings, "spell") if castings else "",
    ]
    calling = f"{run.catalog.name('class', hero.hero_class)} {hero.level or ''}".strip()
    return [
        life_meter(run, who),
        Line(calling, next(filter(None, notes), ""), Tone.DIM, why=partial(_hero_note, run, who)),
        *_conditions(run, who),
    ]


def _hero_note(run: Run, who: Entity) -> str:
    madness = "A hero whose Madness passes their level is lost. " * bool(run.world.get(who, Hero).madness)
    return madness + hero_summary(run, who).replace("\n\n", " ")


def store_rows(run: Run) -> list[Row]:
    held = ((store, name, stores(run)[store]) for store, name in STORE_NAMES.items())
    return [
        Line(capitalised(name), str(count), why=partial(str, USES.get(store, "")))
        for store, name, count in held
        if count
    ]


def _lately_dead(run: Run) -> list[Line]:
    """The dead keep their line until someone takes their place."""
    party = [who for who, hero in run.world.each(Hero) if hero.role == "hero"]
    dead = [who for who in reversed(party) if not is_alive(run, who)]
    places = max(0, PARTY_SIZE - len(party) + len(dead))
    return [
        Line(run.name(who), "dead", Tone.BAD, why=lambda: "At home, a recruit can fill the place.")
        for who in dead[:places]
    ]


def status(run: Run, *more: Section) -> Sheet:
    """A condition that everyone has is shown once."""
    rows = [row for who in fighters(run) for row in _hero_rows(run, who)]
    others = fighters(run)[1:]
    shared = [
        line for line in (_conditions(run, others[0]) if others else ()) if rows.count(line) > len(others)
    ]
    everyone = [evolve(line, text=f"All: {line.text}") for line in shared]
    heroes = Section("", [*(row for row in rows if row not in shared), *everyone, *_lately_dead(run)])
    return Sheet("The party", [each for each in (heroes, Section("", store_rows(run)), *more) if each.rows])


def hero_section(run: Run, who: Entity) -> Section:
    return Section("", [*_hero_rows(run, who), *_details(run, who)])


def party_sheet(run: Run) -> Sheet:
    sections = [hero_section(run, who) for who in fighters(run)]
    sections.append(Section("Stores", store_rows(run)))
    if on_the_map(run) and not underground(run) and (rules := terrain_here(run).rules_text(run.catalog)):
        sections.append(Section(terrain_here(run).name, [Line(rule, tone=Tone.DIM) for rule in rules]))
    return Sheet("The party", sections)


def hero_summary(run: Run, who: Entity) -> str:
    """Skills, gear and spells by name alone, to go beside a menu."""
    hero = run.world.get(who, Hero)
    lists = {
        "Skills": [each.feature.name for each in carried_by(run, who) if isinstance(each.feature, Expertise)],
        "Gear": [kit_name(run, kit) for kit in hero.kit],
        "Spells": [f"{run.catalog.name('spell', spell)} ×{left}" for spell, left in hero.spells.items()],
    }
    return "\n\n".join(f"{title}: {', '.join(names)}." for title, names in lists.items() if names)


def _named(title: str, tone: Tone, rules: list[str], value: str = "") -> Line:
    return Line(f"  {title}", value, tone, why=partial(" ".join, rules))


def _features(run: Run, who: Entity) -> Iterator[Line]:
    named = (run.world.find(who, Training) or Training()).named
    for carried in carried_by(run, who):
        feature, rules = carried.feature, _rules_of(run, carried)
        if rules and not isinstance(feature, Gear | Terrain | Condition):
            against = named.get(feature.id, "") if isinstance(feature, Expertise) else ""
            against = run.catalog.name("foe", against) if ":" in against else against
            yield _named(f"{feature.name} ({against})" if against else feature.name, Tone.PLAIN, rules)


def _gear(run: Run, who: Entity) -> Iterator[Line]:
    for kit in run.world.get(who, Hero).kit:
        gear = gear_of(run, kit)
        put_by = gear.slot is not None and not kit.ready
        yield _named(kit_name(run, kit), Tone.LOOT, gear.rules_text(run.catalog), "put by" * put_by)


def _powers(run: Run, who: Entity) -> Iterator[Line]:
    for spell, left in run.world.get(who, Hero).spells.items():
        yield _named(run.catalog.name("spell", spell), Tone.MAGIC, _castings(run, spell), f"×{left}")
    for pool, left in reserves(run, who).items():
        yield _named(capitalised(pool), Tone.MAGIC, ["Uses left, until the party is home."], f"×{left}")


def _details(run: Run, who: Entity) -> Iterator[Row]:
    """Names alone. Each line gives its rules when it is looked at."""
    for heading, lines in (("Skills", _features), ("Gear", _gear), ("Spells and powers", _powers)):
        if rows := list(lines(run, who)):
            yield from (Line(heading, tone=Tone.DIM), *rows)


def _castings(run: Run, spell: str) -> list[str]:
    rules = run.catalog.entries["spell"][spell].rules_text(run.catalog)
    return ["Castings left, until the party is home.", *rules]
