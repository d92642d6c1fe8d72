"""A stronghold or a city: what it is like, what things cost there, and its Wardens."""

from collections.abc import Callable

from engine.api import Run, Tone, d, hex_neighbours, until_change_in
from packs.netherworld.components.meetings import Meeting, Task
from packs.netherworld.components.towns import Lord, Town, Towns
from packs.netherworld.entries.foes import Foe
from packs.netherworld.entries.towns import Charter, Ruler
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import as_task, schedule, task
from packs.netherworld.rules.hordes import roll_servants
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.party import heroes, is_a
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.reactions import FIGHT
from packs.netherworld.tables import DEMONS, MINIONS, WEIRD_MONSTERS

CIVILITY, GARRISON, FURNACE_ON = -3, 10, 4
CITY_MILITIA, CITY_PENS, CITY_MARKUP, FAVOUR_DISCOUNT = 3, 2, 20, 10


@until_change_in(land.terrain_here)
def charter_here(run: Run) -> Charter | None:
    return land.charters_by_terrain(run.catalog).get(land.here(run).terrain) if land.on_the_map(run) else None


def charter_of(run: Run, town: Town) -> Charter:
    return run.catalog.get(Charter, town.charter)


def town_here(run: Run) -> Town | None:
    """It is rolled up when the party first sees it."""
    if (charter := charter_here(run)) is None:
        return None
    known, at = run.world.state(Towns).known, land.journey(run).at
    for town in known:
        if town.at == at:
            return town
    known.append(town := _found(run, charter))
    return town


def this_town(run: Run) -> Town:
    town = town_here(run)
    assert town is not None
    return town


def town_task(run: Run, function: Callable[..., None], **arguments: int | str) -> Task:
    """It is told which town, since another fight may drive the party out before it is due."""
    column, row = this_town(run).at
    return as_task(function, column=column, row=row, **arguments)


def known_town(run: Run, column: int, row: int) -> Town:
    return next(town for town in run.world.state(Towns).known if town.at == (column, row))


def town_at(run: Run, column: int, row: int) -> Town | None:
    """None if the party has been driven out of it since a task was put off."""
    town = town_here(run)
    return town if town and town.at == (column, row) else None


def pen_size(run: Run) -> int:
    """A city's pens have twice the captives, and twice the guards."""
    return CITY_PENS if charter_of(run, this_town(run)).city else 1


def _number_of(run: Run, foe: str) -> int:
    return run.roll(run.catalog.get(Foe, foe).number, "Number", about=f"of {run.catalog.name('foe', foe)}")


def _found(run: Run, charter: Charter) -> Town:
    rulers = _rulers(run, charter)
    blasphemous = any(ruler.blasphemous for ruler in rulers)
    wardens = charter.wardens or roll_servants(run, MINIONS, blasphemous=blasphemous)
    patrol = _number_of(run, wardens)
    garrison = patrol * GARRISON * (CITY_MILITIA if charter.city else 1)
    town = Town(land.journey(run).at, charter.id, wardens, patrol, garrison, _lords(run, rulers))
    for lord in town.lords:
        lord.court = roll_servants(run, MINIONS, blasphemous=blasphemous)
        lord.courtiers = _number_of(run, lord.court) * run.roll(
            d(6), "The court", about="(how many groups attend the Lord)"
        )
    if (
        run.roll(d(6), "Soul Furnace", about=f"in the town, if {FURNACE_ON} or less") <= FURNACE_ON
        or charter.furnace_bonus
    ):
        town.furnace_crew = roll_with(run, DEMONS).result
    run.say(f"The party takes the measure of the place. Its Wardens are {run.catalog.name('foe', wardens)}.")
    return town


def _rulers(run: Run, charter: Charter) -> tuple[Ruler, ...]:
    around = (land.place_at(run, at) for at in hex_neighbours(land.journey(run).at))
    enshrined = any(place and land.terrain_of(run, place).shrine for place in around)
    return charter.rulers or charter.beside_a_shrine * enshrined


def _lords(run: Run, rulers: tuple[Ruler, ...]) -> list[Lord]:
    if not rulers:
        foe = run.catalog.get(Foe, roll_with(run, WEIRD_MONSTERS, d(3) + 3).result)
        life = run.roll(foe.life, "Life", about=f"of {foe.name}") + run.roll(
            d(8), "A Lord's life", about="beyond that of its kind"
        )
        return [Lord(foe.id, run.roll(foe.level, "Level", about=f"of {foe.name}") + 3, life, more_attacks=2)]
    return [
        Lord(ruler.foe, ruler.level, ruler.life, blasphemous=ruler.blasphemous)
        for ruler in rulers
        for _ in range(run.roll(ruler.number, "Rulers", about="of the town (how many)"))
    ]


def is_favoured(town: Town) -> bool:
    return town.favoured and not town.raided


def price_here(run: Run, price: int) -> int:
    """To the nearest necro."""
    if (town := town_here(run)) is None:
        return price
    per_cent = 100 + CITY_MARKUP * charter_of(run, town).city - FAVOUR_DISCOUNT * is_favoured(town)
    return (price * per_cent + 50) // 100


def temper(run: Run, town: Town, civility: int = CIVILITY) -> int:
    """What the town adds to a reaction roll. Low is friendly."""
    charter = charter_of(run, town)
    resented = any(is_a(run, who, *charter.resents) for who in heroes(run))
    return civility + charter.reactions + resented - is_favoured(town) - town.lords_slain * charter.contested


def terms_in(run: Run, town: Town, reaction: str = "", civility: int = CIVILITY) -> Meeting:
    level_bonus = int(charter_of(run, town).city)
    return Meeting(reaction=reaction, reaction_modifier=temper(run, town, civility), level_bonus=level_bonus)


def call_wardens(
    run: Run, reaction: str = FIGHT, *, times: int = 1, won: Task | None = None, fled: Task | None = None
) -> None:
    """With none left to come, the party has as good as won."""
    town = this_town(run)
    if not town.garrison:
        run.say("No Wardens are left to come.", Tone.GOOD)
        if won:
            schedule(run, won)
        return
    number = town.patrol * run.roll(d(3), "Wardens", about="(how many patrols come)") * times
    if town.wardens not in charter_of(run, town).numberless:
        number = min(number, town.garrison)
    terms = terms_in(run, town, reaction)
    terms.after = {"fled": fled} if fled else {}
    terms.after["won"] = town_task(run, count_fallen_wardens, number=number)
    terms.after["avoided"] = town_task(run, count_fallen_wardens, number=0)
    town.sequel = won
    run.say("The Wardens turn out.", Tone.WARNING)
    meet(run, [town.wardens], terms, number)


@task
def count_fallen_wardens(run: Run, number: int, column: int, row: int) -> None:
    town = known_town(run, column, row)
    if town.wardens not in charter_of(run, town).numberless:
        town.garrison -= number
    sequel, town.sequel = town.sequel, None
    if sequel and town_at(run, column, row):
        schedule(run, sequel)
