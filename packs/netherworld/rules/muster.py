"""Making a party."""

from engine.api import Run
from packs.netherworld.entries.heroes import HeroClass
from packs.netherworld.rules.party import make_hero

STARTING_LEVEL = 6
CLASSIC_PARTY = ("netherworld:warrior", "netherworld:cleric", "netherworld:rogue", "netherworld:wizard")
NAMES = ("Aldith", "Berrin", "Cressa", "Doran", "Elspeth", "Fenn", "Garrod", "Hesper")


def make_party(run: Run, first_name: str = "") -> None:
    """The classic four, ready to go, with no questions and no dice of the rules."""
    names = [name for name in run.cosmetic_dice.shuffled(NAMES) if name != first_name]
    for name, hero_class in zip([first_name, *names] if first_name else names, CLASSIC_PARTY, strict=False):
        make_hero(run, name, run.catalog.get(HeroClass, hero_class), STARTING_LEVEL)
