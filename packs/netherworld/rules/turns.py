"""A hero's turn."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    Context,
    Entity,
    Offer,
    Option,
    Run,
    Side,
    apply_effects,
    choose,
    spend_action,
    standing,
)
from packs.netherworld.components.meetings import Footing
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.rules.combat import attack, attack_odds
from packs.netherworld.rules.meetings import meeting


def take_hero_action(run: Run, hero: Entity) -> None:
    weakest = min(standing(run, Side.FOES), key=lambda foe: run.world.get(foe, Life).current)
    if meeting(run).all_attack:
        attack(run, hero, weakest)
    else:
        prompt, default = f"{run.name(hero)}'s turn", f"all_attack:{weakest}"
        choose(run, hero, "combat_action", prompt, _offers(run, hero), default=default, top_level=True)()
    spend_action(run)


def _offers(run: Run, hero: Entity) -> Iterator[Offer]:
    for foe in standing(run, Side.FOES):
        name, odds, at = run.name(foe), partial(attack_odds, run, hero, foe), run.world.get(foe, Footing).at
        detail = "This hero attacks, and so does each who has yet to act this round."
        everyone = Option(
            f"all_attack:{foe}",
            f"All attack {name}",
            "a",
            "All attack",
            detail=detail,
            odds=odds,
            target=foe,
            at=at,
        )
        yield everyone, partial(_all_attack, run, hero, foe)
        alone = Option(f"attack:{foe}", f"Attack {name}", "s", "Attack, then ask", odds=odds, target=foe)
        yield alone, partial(attack, run, hero, foe)
    for spell_id, left in run.world.get(hero, Hero).spells.items():
        spell = run.catalog.get(Spell, spell_id)
        for target in standing(run, Side.FOES if spell.targets == "foe" else Side.PARTY) if left else ():
            option = Option(
                f"cast:{spell_id}:{target}",
                f"{spell.name} on {run.name(target)}",
                brief=spell.name if spell.targets == "foe" else "",
                note=f"×{left}",
                detail=" ".join(spell.rules_text(run.catalog)),
                target=target if spell.targets == "foe" else None,
            )
            yield option, partial(cast, run, hero, spell, target)


def _all_attack(run: Run, hero: Entity, foe: Entity) -> None:
    meeting(run).all_attack = True
    attack(run, hero, foe)


def cast(run: Run, hero: Entity, spell: Spell, target: Entity) -> None:
    run.world.get(hero, Hero).spells[spell.id] -= 1
    run.say(f"{run.name(hero)} casts {spell.name}.")
    apply_effects(spell.effects, Context(run, hero, target, spell.name))
