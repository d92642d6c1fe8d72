"""Encounters that take the party off its course."""

from engine.api import (
    HEX_DIRECTIONS,
    Catalog,
    Context,
    Effect,
    Entity,
    Odds,
    Option,
    Run,
    apply_effects,
    capitalised,
    choose,
    confirm,
    content,
    counted,
    d,
    hex_distance,
    hex_step,
    odds_of_verb,
    script,
)
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.land import Challenge, TerrainId
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import later, task
from packs.netherworld.rules.challenges import ORIENTATION, party_chance, party_passes
from packs.netherworld.rules.days import move, spend_day
from packs.netherworld.rules.equipment import gear_of, loose_kit
from packs.netherworld.rules.party import heroes, leader
from packs.netherworld.rules.stealth import chance_to_go_unseen, goes_unseen
from packs.netherworld.views.land import hex_name
from packs.netherworld.vocabulary.land import OnTheMap
from packs.netherworld.wording import describe_outcomes

HEXES_A_DAY = 2


@content
class FindTheWay(Effect):
    """One orientation save for the party."""

    TAG = "find_the_way"

    save: Challenge
    fail: tuple[Effect, ...]
    success: tuple[Effect, ...] = ()

    def apply(self, context: Context) -> None:
        if party_passes(context.run, self.save, ORIENTATION):
            context.run.say("The party keeps its bearings.")
            apply_effects(self.success, context)
        else:
            context.run.say("The party loses its bearings.")
            apply_effects(self.fail, context)

    def describe(self, catalog: Catalog) -> str:
        outcomes = describe_outcomes({"on a success": self.success, "on a failure": self.fail}, catalog)
        return f"a level {self.save.level} orientation save{self.save.helpers(catalog)}{outcomes}"


@odds_of_verb.register
def _finding_the_way_odds(verb: FindTheWay, context: Context) -> Odds:
    return Odds(party_chance(context.run, verb.save, ORIENTATION))


@script("go back up to D3 hexes to one of the same terrain or, if there is none, lose that many days")
def follow_mirage(context: Context) -> None:
    run = context.run
    if not land.on_the_map(run):
        return
    steps, place = run.roll(d(3), context.origin, about="(hexes or days lost)"), land.here(run)
    for at in land.journey(run).trail[-steps:]:
        if at != place.at and land.passable(run, at) and land.reveal(run, at).terrain == place.terrain:
            run.say(f"The party comes on its own old tracks, {land.bearing(place.at, at)}.")
            move(run, at)
            return
    land.lose_days(run, steps)


@script("the party moves to a neighbouring hex of your choice, and this one becomes impassable")
def scramble_clear(context: Context) -> None:
    run = context.run
    if not land.on_the_map(run):
        return
    left = goal = land.journey(run).at
    while goal == left or not land.passable(run, land.reveal(run, goal).at):
        ways = [
            (Option(f"travel:{way}", f"{capitalised(way)}: {hex_name(run, at)}", at=at), at)
            for way in HEX_DIRECTIONS
            if land.passable(run, at := hex_step(left, way))
        ]
        if not ways:
            return
        goal = choose(run, leader(run), "way_out", "Which way out?", ways)
    move(run, goal)
    land.block(run, left)


@content
class RideWithPilgrims(OnTheMap):
    """A ride to the nearest known hex of a terrain."""

    TAG = "ride_with_pilgrims"

    to: TerrainId

    def apply_on_map(self, context: Context, run: Run) -> None:
        if not (known := land.places_of(run, self.to)):
            run.say("They are bound for a place on no chart, and ride on.")
            return
        start, goal = land.journey(run).at, known[0].at
        days, fare = hex_distance(start, goal) // HEXES_A_DAY, len(heroes(run))
        if len(_worldly_goods(run)) < fare:
            run.say("The party has too little to offer, and the pilgrims ride on.")
            return
        prompt = f"Ride to the {run.catalog.name('terrain', self.to)}, {land.bearing(start, goal)}?"
        time = counted(days, "day") if days else "less than a day"
        detail = f"It costs {counted(fare, 'item')}, and takes {time} with no encounter or foraging."
        if not confirm(run, leader(run), "ride", prompt, "Ride with them", "Walk", detail=detail):
            return
        for _ in range(fare):
            _hand_over_an_item(run)
        land.today(run).carried = True
        for _ in range(days):
            spend_day(run, carried=True)
        later(run, dismount, q=goal[0], r=goal[1])

    def describe(self, catalog: Catalog) -> str:
        return (
            f"for one item from the living world for each hero, a safe ride to the nearest "
            f"{catalog.name('terrain', self.to)}, at {HEXES_A_DAY} hexes a day"
        )


def _worldly_goods(run: Run) -> list[tuple[Entity, Kit]]:
    """The cheapest spare things first."""
    held = [(who, kit, gear_of(run, kit)) for who, kit in loose_kit(run)]
    held.sort(key=lambda each: (each[1].ready, each[2].magic is not None, each[2].cost))
    return [(who, kit) for who, kit, gear in held if gear.magic != "netherworld"]


def _hand_over_an_item(run: Run) -> None:
    choices = [
        (Option(f"item:{kit.id}", f"{run.name(who)}'s {run.catalog.name('gear', kit.gear)}"), (who, kit))
        for who, kit in _worldly_goods(run)
    ]
    who, kit = choose(run, leader(run), "fare", "What do the pilgrims get?", choices)
    run.world.get(who, Hero).kit.remove(kit)


@task
def dismount(run: Run, q: int, r: int) -> None:
    if land.on_the_map(run):
        run.say("The pilgrims set the party down, and go to their prayers.")
        move(run, (q, r))


@content
class Hide(Effect):
    """The party's stealth save, for more than getting by."""

    TAG = "hide"

    success: tuple[Effect, ...]
    fail: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        apply_effects(self.success if goes_unseen(context.run) else self.fail, context)

    def describe(self, catalog: Catalog) -> str:
        return "a stealth save" + describe_outcomes(
            {"on a success": self.success, "on a failure": self.fail}, catalog
        )


@odds_of_verb.register
def _hiding_odds(verb: Hide, context: Context) -> Odds:
    return Odds(chance_to_go_unseen(context.run))
