"""What each number on the screen means, and where it comes from."""

from engine.api import Entity, Run, Total, modifiers_of
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.rules.defences import defence_roll
from packs.netherworld.rules.food import eaters, ration_limit
from packs.netherworld.rules.hordes import entry_of, level_of
from packs.netherworld.rules.morale import FLEES_ON, nerve_of, tests_morale
from packs.netherworld.rules.odds import roll_odds
from packs.netherworld.rules.stores import stores
from packs.netherworld.terms import FOE_LEVEL


def life(run: Run, who: Entity) -> str:
    left = run.world.get(who, Life)
    if hero := run.world.find(who, Hero):
        total = Total([(run.catalog.name("class", hero.hero_class), left.maximum - hero.level)])
        total.add("level", hero.level)
        return f"Life, at most {total}. A failed defence costs 1, and at 0 comes death."
    if entry_of(run, who).minor:
        return f"{left.current} are left of {left.maximum}. Each has 1 life."
    return f"Its life. It has taken {left.maximum - left.current} wounds, and dies of {left.maximum}."


def level(run: Run, foe: Entity) -> str:
    horde, now = run.world.get(foe, Horde), level_of(run, foe)
    total = Total([("base", horde.level + horde.levels_lost), *modifiers_of(run, foe).parts(FOE_LEVEL)])
    total.add("its wounds", -horde.levels_lost)
    each = "slays one" if entry_of(run, foe).minor else "deals one wound"
    return f"Level {total}. An attack {each} for each full {now} of its roll. A defence needs {now + 1}."


def attacks(count: int) -> str:
    return f"It attacks {count} times in each round, and each attack is defended by itself."


def morale(run: Run, foe: Entity) -> str:
    if not tests_morale(run, foe):
        return "It never flees."
    if run.world.get(foe, Horde).tested_morale:
        return "It has tested its morale, and stands."
    nerve = nerve_of(run, foe)
    return f"On falling below half, it flees on {FLEES_ON} or less of a D6{f'{nerve:+}' * bool(nerve)}."


def defence(run: Run, hero: Entity, foe: Entity) -> str:
    return f"{run.name(hero)} defends: {roll_odds(run, defence_roll(run, hero, foe)).why}"


def days_of_food(run: Run) -> str:
    held, mouths = stores(run), len(eaters(run)) + stores(run).captives
    return (
        f"{held.rations // mouths} = {held.rations} rations among {mouths} mouths, if nothing is foraged. "
        f"The party can carry {ration_limit(run)}. Whoever goes without loses 1 life a day."
    )
