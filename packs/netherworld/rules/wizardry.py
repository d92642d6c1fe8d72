"""What wizard mode can bring into a run of the Netherworld."""

from functools import singledispatch
from itertools import product

from engine.api import Condition, Context, Entity, Entry, Run, Side, Tone, current_fight, inflict, standing
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.components.towns import Towns
from packs.netherworld.entries.abilities import Ability
from packs.netherworld.entries.aims import Objective, Quest, Secret
from packs.netherworld.entries.blasphemous import Gift
from packs.netherworld.entries.dungeons import Dungeon
from packs.netherworld.entries.flags import CannotAct
from packs.netherworld.entries.foes import Foe, Power
from packs.netherworld.entries.heroes import Expertise, Gear, HeroClass, Spell
from packs.netherworld.entries.land import Terrain
from packs.netherworld.entries.merchants import Merchant
from packs.netherworld.entries.scenes import Scene
from packs.netherworld.entries.towns import Charter, Hireling
from packs.netherworld.rules import land, secrets
from packs.netherworld.rules.advancement import add_casting, study
from packs.netherworld.rules.agenda import later, play_scene, task
from packs.netherworld.rules.awards import award, award_scroll
from packs.netherworld.rules.days import enter
from packs.netherworld.rules.delves import go_in
from packs.netherworld.rules.equipment import class_of
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.merchants import visit_merchant
from packs.netherworld.rules.objectives import aims, pursue
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.quests import offer_quest
from packs.netherworld.rules.recruits import recruit
from packs.netherworld.rules.stalls import Market
from packs.netherworld.rules.stores import stores
from packs.netherworld.rules.underground import underground
from packs.netherworld.vocabulary.quests import ARROW, give_arrow_of_slaying

CHARGES = 3


@singledispatch
def conjure(entry: Entry, run: Run, who: Entity) -> bool | None:
    """`who` is a hero. None leaves the entry to the engine, and False refuses it."""
    return None


@task
def _meet(run: Run, foe: str) -> None:
    meet(run, [foe])


@conjure.register
def _foe(foe: Foe, run: Run, who: Entity) -> bool:
    later(run, _meet, foe=foe.id)
    return True


@conjure.register
def _gear(gear: Gear, run: Run, who: Entity) -> bool:
    if gear.scroll and not gear.spell:
        award_scroll(run, run.dice.pick(run.catalog.all(Spell)).id)
    elif gear.id == ARROW:
        give_arrow_of_slaying().apply(Context(run, who, who))
    else:
        charged = any(isinstance(each, Ability) and each.spends == "charge" for each in gear.modifiers)
        award(run, Kit(run.world.new_id(), gear.id, charges=CHARGES * charged), who)
    return True


@conjure.register
def _spell(spell: Spell, run: Run, who: Entity) -> bool:
    """It goes to a caster, if there is one."""
    caster = max(heroes(run), key=lambda each: (bool(class_of(run, each).repertoire), each == who))
    add_casting(run, caster, spell.id)
    run.say(f"{run.name(caster)} has a casting of {spell.name}.", Tone.MAGIC)
    return True


@conjure.register
def _expertise(skill: Expertise, run: Run, who: Entity) -> bool:
    study(run, who, skill)
    return True


@conjure.register
def _gift(gift: Gift, run: Run, who: Entity) -> bool:
    if (gift.KIND, gift.id) not in (features := run.world.get(who, Hero).features):
        features.append((gift.KIND, gift.id))
    run.say(f"{run.name(who)} has an Abominable Gift: {gift.name}.", Tone.MAGIC)
    return True


@conjure.register
def _power(power: Power, run: Run, who: Entity) -> bool:
    """For the leading foe, so only in a fight."""
    foes = standing(run, Side.FOES)[:1]
    for foe in foes:
        if power.id not in (powers := run.world.get(foe, Horde).powers):
            powers.append(power.id)
        run.say(f"{run.name(foe)} has the power {power.name}.", Tone.WARNING)
    return bool(foes)


@conjure.register
def _condition(condition: Condition, run: Run, who: Entity) -> bool | None:
    """A hold that nobody has would never end."""
    holds = condition.ends_with_source and any(isinstance(each, CannotAct) for each in condition.modifiers)
    return False if holds else None


@conjure.register
def _class(hero_class: HeroClass, run: Run, who: Entity) -> bool:
    if joins := bool(hero_class.playable or hero_class.life):
        recruit(run, hero_class.id, "ally")
    return joins


@conjure.register
def _hireling(hireling: Hireling, run: Run, who: Entity) -> bool:
    run.witness(hireling)
    if client := recruit(run, hireling.retainer) if hireling.retainer else who:
        for condition in hireling.gives:
            inflict(run, client, condition)
    return True


@conjure.register
def _scene(scene: Scene, run: Run, who: Entity) -> bool:
    later(run, play_scene, scene=scene.id, who=who)
    return True


@conjure.register
def _dungeon(dungeon: Dungeon, run: Run, who: Entity) -> bool:
    if reachable := land.on_the_map(run) or underground(run):
        later(run, go_in, dungeon=dungeon.id)
    return reachable


@conjure.register
def _merchant(merchant: Merchant, run: Run, who: Entity) -> bool:
    visit_merchant(run, merchant.id, Market(attackable=not current_fight(run)))
    return True


@conjure.register
def _quest(quest: Quest, run: Run, who: Entity) -> bool:
    offer_quest(run, quest.id)
    return True


@conjure.register
def _objective(objective: Objective, run: Run, who: Entity) -> bool:
    if land.on_the_map(run):
        aims(run).objective = pursue(run, objective)
    return land.on_the_map(run)


@conjure.register
def _secret(secret: Secret, run: Run, who: Entity) -> bool:
    """Free of charge, but only where it could be bought."""
    party = heroes(run) if secret.in_a_fight == bool(current_fight(run)) else []
    pairs = product(party, standing(run, Side.FOES)) if secret.in_a_fight else zip(party, party, strict=True)
    for hero, target in pairs:
        if secrets.may_learn(run, secret, hero, target):
            stores(run).clues += secrets.CLUES_PER_SECRET
            secrets.learn(run, secret, hero, target)
            return True
    return False


@conjure.register
def _terrain(terrain: Terrain, run: Run, who: Entity) -> bool:
    """The party's own hex turns into it, and is entered afresh."""
    if terrain.impassable or not land.on_the_map(run) or underground(run) or current_fight(run):
        return False
    place, towns = land.here(run), run.world.state(Towns)
    place.terrain, place.visited = terrain.id, False
    towns.known = [town for town in towns.known if town.at != place.at]
    later(run, enter)
    return True


@conjure.register
def _charter(charter: Charter, run: Run, who: Entity) -> bool | None:
    return conjure(run.catalog.get(Terrain, charter.terrain), run, who)
