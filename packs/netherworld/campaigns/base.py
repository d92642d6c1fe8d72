"""What all the Netherworld's campaigns share."""

from collections.abc import Sequence
from pathlib import Path

from engine.api import Catalog, Character, ContentError, Line, Run, Section, Sheet, is_alive
from packs.netherworld.components.party import Hero
from packs.netherworld.rules.exits import Escapable
from packs.netherworld.rules.muster import STARTING_LEVEL, make_party
from packs.netherworld.rules.ruleset import Netherworld
from packs.netherworld.views.keys import KEYS
from packs.netherworld.views.party import party_sheet

_TOPICS = {
    "The die": "Only heroes roll: a D8, again and added on a 7 or 8. A natural 1 always fails.",
    "Fighting": (
        "An attack slays one minion, or deals one wound, for each time it reaches the foe's level. "
        "A defence must beat that level, or the hero loses 1 life."
    ),
}


class NetherworldCampaign(Escapable):
    rules = Netherworld()
    keys = KEYS
    foe_kind = "foe"
    arena_levels = range(STARTING_LEVEL, 10)

    def sheet(self, run: Run) -> Sheet:
        return party_sheet(run)

    def characters(self, run: Run) -> list[Character]:
        return [
            Character(run.name(who), hero.level, (hero.hero_class,), is_alive(run, who))
            for who, hero in run.world.each(Hero)
            if hero.role == "hero"
        ]

    def guide(self) -> Sequence[Section]:
        return [Section(title, [Line(text)]) for title, text in _TOPICS.items()]

    def read_hero(self, path: Path, catalog: Catalog) -> object:
        raise ContentError(
            f"{path}: a hero file describes one character. This foe is fought by a party of four."
        )

    def enter_arena(self, run: Run, hero: object | None, level: int | None) -> None:
        make_party(run, level=level or STARTING_LEVEL)
