"""Going up a Mastery's tree, and down it."""

from functools import partial

from engine.api import GO_BACK, Entity, Option, Run, Section, Sheet, Tone, choose
from packs.core.components.combatants import Survivor
from packs.core.entries.powers import Ability, abilities_of


def _at_tier(run: Run, who: Entity, above_highest: int) -> list[Ability]:
    return [
        ability
        for mastery, tier in run.world.get(who, Survivor).masteries.items()
        for ability in abilities_of(run.catalog, mastery)
        if ability.tier == tier + above_highest
    ]


def next_abilities(run: Run, who: Entity) -> list[Ability]:
    return _at_tier(run, who, 1)


def losable_abilities(run: Run, who: Entity) -> list[Ability]:
    """The highest of each tree, since a tree is learnt in order. The first is never lost."""
    return [ability for ability in _at_tier(run, who, 0) if ability.tier > 1]


def _about(run: Run, ability: Ability) -> str:
    later = [each.name for each in abilities_of(run.catalog, ability.mastery) if each.tier > ability.tier]
    return "\n".join(
        ability.rules_text(run.catalog) + ([f"\nLeads to: {', '.join(later)}."] if later else [])
    )


def _choices(run: Run, abilities: list[Ability]) -> list[tuple[Option, Ability]]:
    def option(ability: Ability) -> Option:
        note = f"{run.catalog.name('mastery', ability.mastery)} {ability.tier}"
        return Option(ability.id, ability.name, note=note, detail=partial(_about, run, ability))

    return [(option(ability), ability) for ability in abilities]


def _which_to_learn(run: Run, who: Entity) -> str:
    return f"Which Ability does {run.name(who)} learn?"


def weigh_abilities(run: Run, who: Entity, beside: Section) -> Ability | None:
    """Learns nothing yet. None for going back."""
    choices = [*_choices(run, next_abilities(run, who)), (GO_BACK, None)]
    return choose(run, who, "ability", _which_to_learn(run, who), choices, sheet=Sheet("", [beside]))


def learn_ability(run: Run, who: Entity) -> None:
    prompt, choices = _which_to_learn(run, who), _choices(run, next_abilities(run, who))
    spend_point(run, who, choose(run, who, "ability", prompt, choices, top_level=True, sheet=Sheet()))


def spend_point(run: Run, who: Entity, ability: Ability) -> None:
    survivor = run.world.get(who, Survivor)
    survivor.ability_points -= 1
    survivor.masteries[ability.mastery] = ability.tier
    run.say(f"{run.name(who)} learns {ability.name}.", Tone.MAGIC)


def forget_ability(run: Run, who: Entity, owed: int) -> None:
    survivor, choices = run.world.get(who, Survivor), _choices(run, losable_abilities(run, who))
    prompt = f"Which Ability does {run.name(who)} lose? ({owed} to go)"
    ability = choose(run, who, "lose_ability", prompt, choices, top_level=len(choices) > 1, sheet=Sheet())
    survivor.masteries[ability.mastery] = ability.tier - 1
    survivor.maintaining = [each for each in survivor.maintaining if each != ability.id]
    run.say(f"{run.name(who)} forgets {ability.name}.", Tone.BAD)


def lose_mastery(run: Run, survivor: Survivor, mastery: str) -> int:
    """With whatever of it is being kept up. Gives the tier that had been reached."""
    lost = [ability.id for ability in abilities_of(run.catalog, mastery)]
    survivor.maintaining = [ability for ability in survivor.maintaining if ability not in lost]
    return survivor.masteries.pop(mastery)
