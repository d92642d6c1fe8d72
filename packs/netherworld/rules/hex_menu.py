"""What the party can do once a day is over."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.api import (
    GO_BACK,
    HEX_DIRECTIONS,
    Odds,
    Offer,
    Option,
    Position,
    Run,
    System,
    Tone,
    capitalised,
    choose,
    counted,
    hex_neighbours,
    only,
    take_offer,
    until_change_in,
)
from packs.netherworld.components.land import Landmark, Place
from packs.netherworld.entries.land import Activity, Terrain
from packs.netherworld.rules import food
from packs.netherworld.rules.agenda import as_task, schedule, task
from packs.netherworld.rules.challenges import REST, party_chance
from packs.netherworld.rules.days import apply_here, spend_day
from packs.netherworld.rules.land import (
    bearing,
    here,
    journey,
    known_places,
    land,
    on_the_map,
    passable,
    terrain_here,
)
from packs.netherworld.rules.land_hooks import hex_offers, timeless_offers
from packs.netherworld.rules.madness import butcher_odds
from packs.netherworld.rules.management import party_offers
from packs.netherworld.rules.marches import march_along, march_on, way_to, ways
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.stores import stores
from packs.netherworld.rules.town_days import plain_business
from packs.netherworld.rules.travel import chance_to_leave, climb_to, risks_of_leaving, set_out_for
from packs.netherworld.views.land import hex_name, hex_rules, legend, notable_places, prospects
from packs.netherworld.wording import as_sentence

UNCHARTED_DAYS = 2
MARCHING = "The party marches day by day, and halts at any encounter or wound."
CHART = Option(
    "chart",
    "Study the chart",
    "v",
    detail="What its signs mean, and a march to any place that is marked on it.",
    navigation=True,
)
SIGNS = Option("signs", "What the signs mean", navigation=True)
STAY = Option("stay", "Stay for a day", "r", detail="Another day here. Nobody can rest in this hex.")
HEADINGS = [(f"travel:{way}", capitalised(way), str(key)) for key, way in enumerate(HEX_DIRECTIONS, 1)]
"""The id, the name and the key of each way out, clockwise from north."""


class HexSystem(System):
    def due(self, run: Run) -> bool:
        return on_the_map(run)

    def work(self, run: Run) -> None:
        if journey(run).bound_for:
            march_on(run)
            return
        if journey(run).days_to_lose:
            journey(run).days_to_lose -= 1
            spend_day(run)
            return
        prompt, choices = f"{hex_name(run, journey(run).at)}. Where now?", list(offers(run))
        take_offer(
            run,
            leader(run),
            "hex",
            prompt,
            choices,
            default=plain_business(run) or _onward(run, choices),
            pointing=lambda goal: _march(run, way_to(run, goal)),
        )


def offers(run: Run) -> Iterator[Offer]:
    yield from _ways_out(run)
    yield _way_to_stay(run, here(run).terrain)
    yield from _sights(run)
    yield from hex_offers.gather(run)
    yield from timeless_offers.gather(run)
    if stores(run).captives and food.food_matters(run) and food.room_for_food(run):
        detail = f"{food.FLESH_OF_A_CAPTIVE} rations of flesh, and a Madness check."
        option = Option(
            "butcher",
            "Kill a captive for food",
            "K",
            detail=detail,
            odds=partial(butcher_odds, run),
            tone=Tone.MIND,
        )
        yield option, partial(food.butcher_captive, run)
    yield CHART, partial(_study, run)
    yield from party_offers(run)


def _study(run: Run) -> None:
    way = ways(run)
    marches = filter(None, [_march(run, way.get(place.at, ())) for place in notable_places(run)])
    choices: list[tuple[Option, Callable[[], object] | None]] = [
        (GO_BACK, lambda: None),
        (SIGNS, None),
        *marches,
    ]
    while (chosen := choose(run, leader(run), "chart", "March to where?", choices)) is None:
        choose(run, leader(run), "signs", "The chart", [(GO_BACK, None)], sheet=partial(legend, run))
    chosen()


def _march(run: Run, way: Sequence[Position]) -> Offer | None:
    if not way:
        return None
    goal = way[-1]
    option = Option(
        f"march:{goal[0]},{goal[1]}",
        hex_name(run, goal),
        note=partial(bearing, journey(run).at, goal),
        detail=lambda: f"At least {counted(len(way), 'day')} away. {MARCHING} {hex_rules(run, goal)}",
        odds=lambda: Odds(chance_to_leave(run, way[0]), why="That the first day gets the party anywhere."),
        route=way,
    )
    return option, partial(march_along, run, way)


def _onward(run: Run, choices: list[Offer]) -> str | None:
    """To the hex where the party has spent least time, but over no climb that can be avoided."""
    around = {option.at: option.id for option, _ in choices if option.at}
    if terrain_here(run).climb:
        around = {at: way for at, way in around.items() if not climb_to(run, at)} or around
    known = known_places(run)
    days = {way: known[at].days if at in known else UNCHARTED_DAYS for at, way in around.items()}
    return min(days, key=days.__getitem__, default=None)


@until_change_in(
    here, only(Place, "terrain", "visited", "blocked", "landmarks"), only(Landmark, "name", "mark")
)
def _ways_out(run: Run) -> list[Offer]:
    return [
        (
            Option(
                heading,
                f"{name}: {hex_name(run, at)}",
                key,
                detail=partial(hex_rules, run, at),
                odds=partial(_odds_of_leaving, run, at),
                at=at,
            ),
            partial(set_out_for, run, at),
        )
        for (heading, name, key), at in zip(HEADINGS, hex_neighbours(journey(run).at), strict=True)
        if passable(run, at)
    ]


def _odds_of_leaving(run: Run, at: Position) -> Odds:
    return Odds(chance_to_leave(run, at), why=" ".join([*risks_of_leaving(run, at), prospects(run, at)]))


@until_change_in()
def _way_to_stay(run: Run, terrain_id: str) -> Offer:
    terrain = run.catalog.get(Terrain, terrain_id)
    if rest := terrain.rest:
        detail = "Another day here, with +1 to stealth. On a rest save, all who have eaten regain 1 life."
        option = Option(
            "camp",
            "Camp for a day",
            "r",
            detail=detail,
            odds=lambda: Odds(party_chance(run, rest, REST), outcome="rest"),
        )
        return option, partial(spend_day, run, camping=True)
    return STAY, partial(spend_day, run, camping=terrain.open_country)


def _sights(run: Run) -> Iterator[Offer]:
    place, day = here(run), land(run).day
    for activity in terrain_here(run).activities:
        if activity.takes_a_day or place.tallies.get(f"day of {activity.id}") != day:
            note, detail = "a day" if activity.takes_a_day else "", partial(_describe, run, activity)
            yield (
                Option(activity.id, activity.label, note=note, detail=detail),
                partial(_begin, run, activity),
            )
    for landmark in place.landmarks:
        if landmark.visit and not landmark.unavoidable and landmark.visited_on != day:
            option = Option(f"visit:{landmark.name}", f"Visit: {landmark.name}")
            yield option, partial(_visit, run, landmark)


def _describe(run: Run, activity: Activity) -> str:
    return as_sentence(activity.effects, run.catalog)


def _begin(run: Run, activity: Activity) -> None:
    if activity.takes_a_day:
        spend_day(run, as_task(pursue, activity=activity.id))
    else:
        here(run).tallies[f"day of {activity.id}"] = land(run).day
        apply_here(run, activity.effects)


@task
def pursue(run: Run, activity: str) -> None:
    """Nothing comes of it if the party has been driven from the hex."""
    for each in terrain_here(run).activities if on_the_map(run) else ():
        if each.id == activity:
            apply_here(run, each.effects)


def _visit(run: Run, landmark: Landmark) -> None:
    assert landmark.visit
    landmark.visited_on = land(run).day
    schedule(run, landmark.visit)
