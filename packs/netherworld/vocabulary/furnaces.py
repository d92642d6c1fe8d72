"""The crews of Soul Furnaces."""

from engine.api import (
    Catalog,
    Context,
    Effect,
    Run,
    apply_effects,
    confirm,
    content,
    describe_effects,
    predicate,
)
from packs.netherworld.components.party import Kit
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.rules.agenda import as_task, task
from packs.netherworld.rules.awards import award
from packs.netherworld.rules.bribes import pays_one_of
from packs.netherworld.rules.furnaces import burn_captives
from packs.netherworld.rules.land import on_the_map
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.towns import charter_here
from packs.netherworld.rules.underground import underground

PORTABLE_FURNACE = "netherworld:portable_soul_furnace"


@predicate("in a stronghold or a city")
def in_a_town(context: Context) -> bool:
    return charter_here(context.run) is not None


@content
class RunFurnace(Effect):
    """For a toll the foes keep the peace, and will burn the party's captives."""

    TAG = "run_a_furnace"

    toll: int
    refused: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        if _are_slavers(context.run):
            meeting(context.run).after.setdefault("won", as_task(take_the_slavers_furnace))
        refusal = "" if charter_here(context.run) else "They will try to take the party alive."
        if pays_one_of(context.run, [("necros", self.toll)], refusal):
            burn_captives(context.run)
        else:
            apply_effects(self.refused, context)

    def describe(self, catalog: Catalog) -> str:
        refused = describe_effects(self.refused, catalog)
        return (
            f"{self.toll} necros buys peace and the use of their furnace; if refused, {refused}; "
            "slavers who are beaten out of doors leave a portable one"
        )


def _are_slavers(run: Run) -> bool:
    """A furnace in a town or a dungeon does not move, nor does one that is itself the encounter."""
    return on_the_map(run) and not (charter_here(run) or underground(run) or meeting(run).reaction)


@task
def take_the_slavers_furnace(run: Run) -> None:
    detail = " ".join(run.catalog.get(Gear, PORTABLE_FURNACE).rules_text(run.catalog))
    prompt = "The slavers' furnace is still warm."
    if confirm(run, leader(run), "slavers_furnace", prompt, "Take it", "Leave it", detail=detail):
        award(run, Kit(run.world.new_id(), PORTABLE_FURNACE))
