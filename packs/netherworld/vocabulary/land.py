"""Verbs and predicates of the hex map. Away from the map, the verbs do nothing."""

from typing import Literal

from engine.api import ONE, Amount, Catalog, Context, Effect, Predicate, Run, content, predicate, script
from packs.netherworld.components.land import Landmark
from packs.netherworld.entries.land import TerrainId
from packs.netherworld.entries.scenes import SceneId, describe_scene
from packs.netherworld.rules import food, land
from packs.netherworld.rules.agenda import as_task, play_scene
from packs.netherworld.rules.challenges import CLIMBING, FORAGING, ORIENTATION, REST
from packs.netherworld.rules.days import move
from packs.netherworld.wording import so_much

WORDS = {
    "stat": {
        food.RATIONS_CARRIED: "rations carried",
        **{
            f"party_{kind}": f"to the party's {kind} saves"
            for kind in (FORAGING, REST, ORIENTATION, CLIMBING)
        },
    }
}


@content
class OnTheMap(Effect):
    def apply(self, context: Context) -> None:
        if land.on_the_map(context.run):
            self.apply_on_map(context, context.run)

    def apply_on_map(self, context: Context, run: Run) -> None:
        raise NotImplementedError


@content
class LoseDays(OnTheMap):
    """The party is lost or delayed, and stays in its hex."""

    TAG = "lose_days"

    days: Amount = ONE

    def apply_on_map(self, context: Context, run: Run) -> None:
        land.lose_days(run, self.days.roll(context))

    def describe(self, catalog: Catalog) -> str:
        return "lose a day" if self.days == ONE else f"lose {so_much(self.days, 'days')}"


@content
class MoveParty(OnTheMap):
    """Moves the party to a random hex beside this one, or back to the last."""

    TAG = "move_party"

    to: Literal["random", "back"] = "random"
    blocking: bool = False
    """The hex that it leaves becomes impassable."""

    def apply_on_map(self, context: Context, run: Run) -> None:
        left, trail = land.journey(run).at, land.journey(run).trail
        retreats = self.to == "back" and trail and land.passable(run, trail[-1])
        move(run, trail[-1] if retreats else land.random_hex(run))
        run.say(
            f"The party ends up {land.bearing(left, land.journey(run).at)}: {land.terrain_here(run).name}."
        )
        if self.blocking:
            land.block(run, left)

    def describe(self, catalog: Catalog) -> str:
        where = "back a hex" if self.to == "back" else "to a random hex beside this one"
        return f"move {where}{', and this hex becomes impassable' * self.blocking}"


@content
class PlaceSite(OnTheMap):
    """Marks a scene on the map, under its own name, here or at a `distance` in a random direction."""

    TAG = "place_site"

    scene: SceneId
    distance: Amount = Amount.of(0)
    mark: str = "!"
    """Its sign on the map."""

    def apply_on_map(self, context: Context, run: Run) -> None:
        name, visit = run.catalog.name("scene", self.scene), as_task(play_scene, scene=self.scene)
        land.place_site(run, Landmark(name, self.mark, visit), self.distance.roll(context))

    def describe(self, catalog: Catalog) -> str:
        if self.distance == Amount.of(0):
            return "the place is marked on the map"
        return f"{catalog.name('scene', self.scene)} is marked on the map, {self.distance.text} hexes away"


@content
class RemoveSite(OnTheMap):
    """Strikes from this hex the site that `place_site` marked."""

    TAG = "remove_site"

    scene: SceneId

    def apply_on_map(self, context: Context, run: Run) -> None:
        land.remove_site(land.here(run), run.catalog.name("scene", self.scene))

    def describe(self, catalog: Catalog) -> str:
        return f"{catalog.name('scene', self.scene)} is struck from the map"


@content
class Tomorrow(OnTheMap):
    """Plays a scene as the next day begins or, with `as_encounter`, in place of its encounter check."""

    TAG = "tomorrow"

    scene: SceneId
    as_encounter: bool = False

    def apply_on_map(self, context: Context, run: Run) -> None:
        due = as_task(play_scene, scene=self.scene)
        if self.as_encounter:
            land.journey(run).next_encounter = due
        else:
            land.journey(run).tomorrow.append(due)

    def describe(self, catalog: Catalog) -> str:
        return f"the next day, {describe_scene(catalog, self.scene)}"


@script("no foraging today")
def run_for_it(context: Context) -> None:
    land.today(context.run).fled = True


@content
class InTerrain(Predicate):
    """The party's hex is of one of these terrains."""

    TAG = "in_terrain"

    terrains: tuple[TerrainId, ...]

    def holds(self, context: Context) -> bool:
        return land.in_terrain(context.run, *self.terrains)

    def describe(self, catalog: Catalog) -> str:
        return f"the hex is {' or '.join(catalog.name('terrain', each) for each in self.terrains)}"


@predicate("the party is on the hex map")
def on_the_map(context: Context) -> bool:
    return land.on_the_map(context.run)
