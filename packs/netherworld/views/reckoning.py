"""A finished run's score and best finds. The score is a house rule."""

from collections import Counter
from collections.abc import Mapping

from engine.api import Line, Outcome, Reckoning, Run, Section, Sheet, Tone, is_alive
from packs.netherworld.components.aims import Career
from packs.netherworld.components.party import BOUGHT, Hero
from packs.netherworld.rules.equipment import gear_of, kit_name
from packs.netherworld.rules.recruits import STARTING_LEVEL
from packs.netherworld.rules.stores import stores
from packs.netherworld.views.party import hero_section, store_rows

FOR_VICTORY, PER_OBJECTIVE, PER_SURVIVOR, PER_LEVEL, PER_PLACE, PER_FOE = 1000, 500, 100, 100, 20, 10
COINS_PER_POINT = 10
PLACES = ("hexes", "rooms")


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
            f"Levels above {STARTING_LEVEL}": PER_LEVEL
            * sum(max(0, hero.level - STARTING_LEVEL) for hero in party.values()),
            "Places seen": PER_PLACE * sum(figures.get(kind, 0) for kind in PLACES),
            "Foes slain": PER_FOE * slain,
            "Wealth": (stores(run).gold + stores(run).necros) // COINS_PER_POINT,
        },
        finds=[Line(name, f"×{count}" * (count > 1), Tone.LOOT) for name, count in magic.items()],
        sheets=[
            Sheet(
                "The party", [*(hero_section(run, who) for who in party), Section("Stores", store_rows(run))]
            )
        ],
    )
