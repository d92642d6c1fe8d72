"""What the Netherworld shows, as view data."""

from collections.abc import Iterator

from engine.api import (
    CHAIN,
    Appearance,
    Card,
    Entity,
    Line,
    Marker,
    Meter,
    Row,
    Run,
    Section,
    Shape,
    Sheet,
    Side,
    Steps,
    Tone,
    Tracks,
    View,
    afflictions,
    current_fight,
    describe_affliction,
    draw_areas,
    standing,
)
from packs.netherworld.components import Battle, Footing, Hero, Horde, Life
from packs.netherworld.entries import Foe, Gear, HeroClass, Spell

FIELD = Shape(
    1,
    1,
    ("  .............  ", " ............... ", *["." * 17] * 5, " ............... ", "  .............  "),
)
PARTY_STANDS = (4, 5)


def view(run: Run) -> View:
    fight, foes = current_fight(run), standing(run, Side.FOES)
    sections = [Section("", _hero_rows(run, who, hero)) for who, hero in run.world.each(Hero)]
    if not run.world.state(Battle).boss_summoned:
        for track in run.world.state(Tracks).by_id.values():
            chain = [f"D{sides}" for sides in CHAIN if sides <= track.start]
            sections.append(Section("", [Steps(track.name, chain, f"D{track.sides}")]))
    return View(
        title="The Netherworld: a hollow in the ash",
        description="Grey dust, black glass, and a sky like a lid.",
        status=Sheet("The party", sections),
        map=draw_areas(FIELD, (), (), list(_markers(run, foes)), viewer=PARTY_STANDS, light=16),
        cards=[_card(run, foe) for foe in foes],
        cards_title=f"Round {fight.round}" if fight and fight.round else "Foes",
    )


def _life(run: Run, who: Entity) -> Meter:
    life = run.world.get(who, Life)
    return Meter(run.world.get(who, Appearance).name, life.current, life.maximum, Tone.BAD)


def _hero_rows(run: Run, who: Entity, hero: Hero) -> list[Row]:
    conditions = [Line(describe_affliction(run, each), tone=Tone.WARNING) for each in afflictions(run, who)]
    return [
        _life(run, who),
        Line(run.catalog.name("class", hero.hero_class), f"level {hero.level}", Tone.DIM),
        *conditions,
    ]


def _card(run: Run, who: Entity) -> Card:
    horde = run.world.get(who, Horde)
    foe = run.catalog.get(Foe, horde.foe)
    details = [Line(foe.text, tone=Tone.DIM), *map(Line, foe.rules_text(run.catalog))]
    return Card(
        who, _life(run, who), [Line(f"Level {horde.level} {foe.type} {foe.rank}", tone=Tone.DIM)], details
    )


def _markers(run: Run, foes: list[Entity]) -> Iterator[Marker]:
    for who in foes:
        look, (x, y) = run.world.get(who, Appearance), run.world.get(who, Footing).at
        minions = run.catalog.get(Foe, run.world.get(who, Horde).foe).rank == "minion"
        for head in range(run.world.get(who, Life).current if minions else 1):
            column, row = divmod(head, 7)
            at = (x + column % 4, y + (row + 1) // 2 * (-1) ** row)
            yield Marker(at, look.glyph, look.colour, look.name, who, blocks=True)
    for who in standing(run, Side.PARTY)[1:]:
        look = run.world.get(who, Appearance)
        yield Marker(PARTY_STANDS, look.glyph, look.colour, look.name, who, follows=True)


def party_sheet(run: Run) -> Sheet:
    sections = []
    for who, hero in run.world.each(Hero):
        features = [
            run.catalog.get(HeroClass, hero.hero_class),
            *(run.catalog.get(Gear, item) for item in hero.gear),
        ]
        rows = _hero_rows(run, who, hero)
        rows += [
            Line(f"{each.name}: {' '.join(each.rules_text(run.catalog))}".rstrip(": ")) for each in features
        ]
        rows += [
            Line(run.catalog.get(Spell, spell).name, f"×{left}", Tone.MAGIC)
            for spell, left in hero.spells.items()
        ]
        sections.append(Section(run.name(who), rows))
    return Sheet("The party", sections)
