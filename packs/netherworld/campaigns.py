"""The ways to start the Netherworld."""

from collections.abc import Sequence
from pathlib import Path

from engine.api import (
    FIVE_SYSTEMS,
    Campaign,
    Catalog,
    ContentError,
    Encounter,
    Line,
    Outcome,
    Run,
    Section,
    Setup,
    Sheet,
    System,
    View,
    queue_encounter,
    start_track,
)
from packs.netherworld import views
from packs.netherworld.components import Battle
from packs.netherworld.rules.combatants import make_party
from packs.netherworld.rules.ruleset import APPROACH, Netherworld, summon_boss

MINIONS = "netherworld:minions"
APPROACH_DIE = 4


class SkirmishSystem(System):
    """A house rule: minions, then their boss, who comes early if the fight drags on."""

    def due(self, run: Run) -> bool:
        return True

    def work(self, run: Run) -> None:
        battle = run.world.state(Battle)
        if not battle.opened:
            battle.opened = True
            run.say("The gate shuts behind the party, and the ash begins to move.")
            start_track(run, APPROACH, "Approach", APPROACH_DIE, repeats=False)
            queue_encounter(run, Encounter(table=MINIONS))
        elif not battle.boss_summoned:
            summon_boss(run)
        else:
            run.end(Outcome.VICTORY, "Won the skirmish", "The hollow is still. The party holds it.")


class Skirmish(Campaign):
    id = "netherworld:skirmish"
    name = "Netherworld: a skirmish"
    text = "Four veterans meet a group of minions and a boss, with exploding dice. A few minutes long."
    rules = Netherworld()
    systems = (*FIVE_SYSTEMS, SkirmishSystem)
    foe_kind = "foe"

    def start(self, run: Run, setup: Setup) -> None:
        make_party(run, setup.name)
        run.world.state(Battle)

    def view(self, run: Run) -> View:
        return views.view(run)

    def sheet(self, run: Run) -> Sheet:
        return views.party_sheet(run)

    def guide(self) -> Sequence[Section]:
        dice = "Only heroes roll: a D8, again and added on a 7 or 8. A natural 1 always fails."
        fighting = (
            "An attack slays one minion, or deals one wound, for each time it reaches the foe's level. "
            "A defence must beat that level, or the hero loses 1 life."
        )
        return Section("The die", [Line(dice)]), Section("Fighting", [Line(fighting)])

    def read_hero(self, path: Path, catalog: Catalog) -> object:
        raise ContentError(
            f"{path}: a hero file describes one survivor. This foe is fought by a party of four."
        )

    def enter_arena(self, run: Run, hero: object | None) -> None:
        make_party(run)
