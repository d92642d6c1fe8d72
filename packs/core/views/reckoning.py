"""A finished run's score and best finds. The score is a house rule."""

from attrs import evolve

from engine.api import Entity, Line, Outcome, Reckoning, Run, Section, Sheet, Tone
from packs.core.components.histories import Ambitions
from packs.core.rules.belongings import belongings, name_of
from packs.core.rules.descriptions import state_of
from packs.core.rules.people import all_survivors, expedition
from packs.core.rules.prices import selling_price
from packs.core.views.sheets import sheet_of

PER_DOMAIN, PER_LEVEL, PER_OBJECTIVE, PER_FOE, COINS_PER_POINT, FOR_THE_THRONE = 500, 100, 200, 10, 10, 5000


def reckon(run: Run, slain: int) -> Reckoning:
    journey = expedition(run)
    party = all_survivors(run)
    if journey is None or not party:
        return Reckoning()
    level = max(each.level for each in party.values())
    things = [thing for who in party for thing in belongings(run, who).things]
    gains = (evolve(thing, count=thing.count - journey.kit_left.get(thing.id, 0)) for thing in things)
    found = [(selling_price(run, gain) * gain.count, name_of(run, gain)) for gain in gains if gain.count > 0]
    worth = sum(belongings(run, who).coins for who in party) + sum(price for price, _ in found)
    met = sum(len((run.world.find(who, Ambitions) or Ambitions()).completed) for who in party)
    won = run.ending is not None and run.ending.outcome is Outcome.VICTORY
    return Reckoning(
        reached=f"Domain {journey.deepest}, level {level}",
        points={
            "The Midnight Throne": FOR_THE_THRONE * won,
            "Domains passed": PER_DOMAIN * (journey.deepest - 1),
            "Levels gained": PER_LEVEL * (level - 1),
            "Personal Objectives": PER_OBJECTIVE * met,
            "Foes slain": PER_FOE * slain,
            "Wealth": worth // COINS_PER_POINT,
        },
        finds=[Line(name, f"{price}¢", Tone.LOOT) for price, name in sorted(found, reverse=True) if price],
        sheets=[_with_pack(run, who) for who in party],
    )


def _with_pack(run: Run, who: Entity) -> Sheet:
    sheet, held = sheet_of(run, who), belongings(run, who)
    packed = [Line(name_of(run, thing), state_of(run, thing)) for thing in held.things if not thing.slot]
    return Sheet(sheet.title, [*sheet.sections, Section("Pack", [Line("Coins", f"{held.coins}¢"), *packed])])
