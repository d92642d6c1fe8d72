"""A finished run's score and best finds. The score is a house rule."""

from collections import Counter
from collections.abc import Iterable, Mapping

from engine.api import RUN, Entity, Line, Outcome, Reckoning, Run, Section, Sheet, Tone, is_alive
from packs.netherworld.components.aims import Career
from packs.netherworld.components.heroes import Joined, Training
from packs.netherworld.components.party import BOUGHT, Hero
from packs.netherworld.components.revenants import Revenants
from packs.netherworld.rules.equipment import gear_of, kit_name
from packs.netherworld.rules.muster import CLASSIC_PARTY, STARTING_GOLD
from packs.netherworld.rules.recruits import STARTING_LEVEL
from packs.netherworld.rules.stores import stores
from packs.netherworld.views.party import hero_section, store_rows

FOR_VICTORY, PER_OBJECTIVE, PER_SURVIVOR, PER_LEVEL, PER_PLACE, PER_FOE = 1000, 500, 100, 100, 20, 10
COINS_PER_POINT = 10
PLACES = ("hexes", "rooms")


def _levels_gained(run: Run, who: Entity) -> int:
    joined = run.world.find(who, Joined)
    return max(0, run.world.get(who, Hero).level - (joined.level if joined else STARTING_LEVEL))


def _profit(run: Run, party: Iterable[Entity]) -> int:
    """In gold and necros, beyond what the heroes brought. The dead wake with nothing."""
    brought = 0
    if not run.world.has(RUN, Revenants):
        purses = ((run.world.find(who, Training) or Training()).purse for who in party)
        brought = STARTING_GOLD * len(CLASSIC_PARTY)
        brought += sum(purse.get("gold", 0) + purse.get("necros", 0) for purse in purses)
    return max(0, stores(run).gold + stores(run).necros - brought)


def reckon(run: Run, slain: int, figures: Mapping[str, int]) -> Reckoning:
    party = {who: hero for who, hero in run.world.each(Hero) if hero.role == "hero"}
    outcome = run.ending.outcome if run.ending else None
    living = sum(is_alive(run, who) for who in party) * (outcome is not Outcome.DEATH)
    career = next((each for _, each in run.world.each(Career)), Career())
    kits = sorted(
        (kit for hero in party.values() for kit in hero.kit), key=lambda kit: -gear_of(run, kit).cost
    )
    found = (kit for kit in kits if kit.detail != BOUGHT)
    magic = Counter(kit_name(run, kit) for kit in found if gear_of(run, kit).magic)
    told = [f"{name.capitalize()} {count}" for name, count in figures.items()]
    return Reckoning(
        reached="; ".join(filter(None, (", ".join(told), f"{living} of {len(party)} alive"))).capitalize(),
        points={
            "Victory": FOR_VICTORY * (outcome is Outcome.VICTORY),
            "Objectives met": PER_OBJECTIVE * len(career.objectives_met),
            "Heroes alive": PER_SURVIVOR * living,
            "Levels gained": PER_LEVEL * sum(_levels_gained(run, who) for who in party),
            "Places seen": PER_PLACE * sum(figures.get(kind, 0) for kind in PLACES),
            "Foes slain": PER_FOE * slain,
            "Wealth": _profit(run, party) // COINS_PER_POINT,
        },
        finds=[Line(name, f"×{count}" * (count > 1), Tone.LOOT) for name, count in magic.items()],
        sheets=[
            Sheet(
                "The party", [*(hero_section(run, who) for who in party), Section("Stores", store_rows(run))]
            )
        ],
    )
