"""The foes' attacks, which the heroes roll to defend against."""

from engine.api import (
    RUN,
    Appearance,
    Entity,
    Fight,
    Modifiers,
    Run,
    Tone,
    fire,
    is_alive,
    modifiers_of,
    spread_attack,
)
from packs.netherworld.components.heroes import Grudge
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Life
from packs.netherworld.entries.abilities import ABOUT_TO_DEFEND
from packs.netherworld.entries.flags import CannotAct, Guards, Hated, OutOfReach
from packs.netherworld.entries.natures import AttacksEveryone, Hates, PassesArmour, Shoots
from packs.netherworld.rules.equipment import protection
from packs.netherworld.rules.harm import Harm, wound_hero
from packs.netherworld.rules.hordes import entry_of, heads, level_of
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import fighters, followers, heroes, is_a
from packs.netherworld.rules.ranks import ABREAST, engaged, in_corridor
from packs.netherworld.rules.rolls import Roll, make_roll
from packs.netherworld.terms import (
    ATTACKS,
    DEFENCE,
    HITTING,
)


def foe_attacks(run: Run, foe: Entity, *, by_surprise: bool = False) -> None:
    """Attacks are shared evenly. Those left over go to a hated hero. In a corridor two minions attack."""
    horde, fight, nature = run.world.get(foe, Horde), run.world.get(RUN, Fight), modifiers_of(run, foe)
    attackers = min(heads(run, foe), ABREAST) if in_corridor(run) else heads(run, foe)
    count = (horde.attacks + nature.bonus(ATTACKS)) * attackers
    party = _quarry(run, foe)
    if nature.has(AttacksEveryone):
        count *= len(party)
    even_share = count - count % (len(party) or 1)
    for number in range(count):
        if fight.result or not is_alive(run, foe) or not (party := _quarry(run, foe) if number else party):
            return
        if number < even_share:
            who = party[number % len(party)]
        else:
            who = spread_attack(run, _hated(run, foe, party) or party)
        ambushed = by_surprise or (fight.round == 1 and meeting(run).ambush)
        defend(run, _in_place_of(run, who), foe, shield=not ambushed)


def _hated(run: Run, foe: Entity, party: list[Entity]) -> list[Entity]:
    classes = entry_of(run, foe).hated
    return [
        who
        for who in party
        if is_a(run, who, *classes)
        or Modifiers(run, who, foe).has(Hated)
        or Modifiers(run, foe, who).has(Hates)
    ]


def _quarry(run: Run, foe: Entity) -> list[Entity]:
    grudge = run.world.find(foe, Grudge)
    within_reach = fighters(run) if modifiers_of(run, foe).has(AttacksEveryone) else engaged(run)
    party = [grudge.against] if grudge and grudge.against in fighters(run) else within_reach
    return [who for who in party if not modifiers_of(run, who).has(OutOfReach)]


def _in_place_of(run: Run, who: Entity) -> Entity:
    """A bodyguard steps in front of the hero with the least life."""
    for guard in followers(run):
        if modifiers_of(run, guard).has(Guards):
            weakest = min(heroes(run), key=lambda hero: run.world.get(hero, Life).current)
            return guard if who == weakest else who
    return who


def defence_roll(
    run: Run, hero: Entity, foe: Entity, tags: tuple[str, ...] = (), *, shield: bool = True, bonus: int = 0
) -> Roll:
    nature = modifiers_of(run, foe)
    tags += ("missile",) * nature.has(Shoots)
    roll = Roll(who=hero, foe=foe, stat=DEFENCE, level=level_of(run, foe), tags=tags)
    unarmoured = nature.has(PassesArmour)
    if unarmoured:
        roll.extra.add("no armour", -protection(run, hero, "armour"))
    if unarmoured or not shield:
        roll.extra.add("no shield", -protection(run, hero, "shield"))
    roll.extra.add("the occasion", bonus)
    return roll


def defend(
    run: Run, hero: Entity, foe: Entity, tags: tuple[str, ...] = (), *, shield: bool = True, bonus: int = 0
) -> None:
    if run.world.get(hero, Life).current == 1 and "trial" not in tags:
        fire(run, ABOUT_TO_DEFEND, hero, foe)
        if hero not in fighters(run) or run.world.get(RUN, Fight).result:
            return
    roll = defence_roll(run, hero, foe, tags, shield=shield, bonus=bonus)
    if not modifiers_of(run, hero).has(CannotAct) and make_roll(run, roll).passed:
        run.say(f"{run.name(hero)} fends off {run.name(foe)}.", Tone.DIM)
        return
    harm = Harm(1)
    fire(run, HITTING, foe, hero, subject=harm)
    if harm.amount and is_alive(run, hero):
        wound_hero(run, hero, harm.amount, run.world.get(foe, Appearance).name, foe)
