"""A survivor's turn in a fight."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve

from engine.api import (
    GO_BACK,
    Entity,
    Modifiers,
    Odds,
    Offer,
    Option,
    Run,
    Sheet,
    afflictions,
    choose,
    is_alive,
    spend_action,
)
from packs.core.components.combatants import Casting, Phantom
from packs.core.components.errands import Onslaught
from packs.core.components.places import Standing
from packs.core.entries.anatomies import BodyPart
from packs.core.rules.armour import armour_at
from packs.core.rules.attack_odds import attack_odds
from packs.core.rules.attack_terms import Attack, standard_attack
from packs.core.rules.attacks import DISABLED_LIMB, resolve_attack
from packs.core.rules.creatures import weakest
from packs.core.rules.escapes import attempt, escape_offer, use_spare_free_action, ways_out
from packs.core.rules.flight import can_flee, flee_offer
from packs.core.rules.inventory import pack_offer
from packs.core.rules.onslaught import ABOUT, begin_onslaught, next_target
from packs.core.rules.people import anatomy_of, weak_point
from packs.core.rules.power_offers import power_offers, release_offers
from packs.core.rules.power_use import carry_on_casting
from packs.core.rules.powers import abilities, can_be_harmed, usable_items
from packs.core.rules.upkeep import take_stock
from packs.core.terms import BELT_SLOTS


def take_survivor_action(run: Run, who: Entity) -> None:
    ways = ways_out(run, who)
    if casting := run.world.find(who, Casting):
        carry_on_casting(run, who, casting)
    elif forced := next((way for way in ways if way.escape.urgency == "forced"), None):
        attempt(run, forced)
    elif onslaught := run.world.find(who, Onslaught):
        if (foe := next_target(run, who, onslaught, can_be_harmed(run, who))) is not None:
            _standard(run, who, partial(_strike, run, standard_attack(run, who, foe)))()
    else:
        foes = can_be_harmed(run, who)
        plain = [way.id for way in ways if way.escape.urgency == "first"]
        plain += [f"attack:{weakest(run, foes)}"] if foes else ["wait"]
        offers = [escape_offer(run, way) for way in ways if way.escape.action != "free"]
        offers += _offers(run, who, foes)
        # These come last, or they would take the Abilities' digits.
        offers += [escape_offer(run, way) for way in ways if way.escape.action == "free"]
        prompt = f"{run.name(who)}'s turn"
        choose(run, who, "combat_action", prompt, offers, default=plain[0], top_level=True)()
    take_stock(run)


def _offers(run: Run, who: Entity, foes: list[Entity]) -> Iterator[Offer]:
    for foe in foes:
        yield from _attack_offers(run, who, foe)
    belted = [use for use in usable_items(run, who) if use.thing and use.thing.slot in BELT_SLOTS]
    for use in abilities(run, who) + belted:
        for option, act in power_offers(run, [use]):
            yield option, act if use.is_free else _standard(run, who, act)
    yield from release_offers(run, who)
    if can_flee(run, who):
        option, flee = flee_offer(run, who)
        yield option, _standard(run, who, flee)
    yield Option("wait", "Wait", key="."), _standard(run, who, partial(spend_action, run))
    if not run.world.has(who, Phantom):
        yield pack_offer(run, who)


def _standard(run: Run, who: Entity, act: Callable[[], object]) -> Callable[[], None]:
    def after_free_action() -> None:
        use_spare_free_action(run, who)
        if is_alive(run, who):
            act()

    return after_free_action


def _attack_offers(run: Run, who: Entity, foe: Entity) -> Iterator[Offer]:
    attack, name, at = standard_attack(run, who, foe), run.name(foe), run.world.get(foe, Standing).at
    odds, act = _odds_and_act(run, attack)
    yield Option(f"attack:{foe}", f"Attack {name}", "a", "Attack", odds=odds, target=foe, at=at), act
    label = f"Fight on against {name}"
    fight_on = Option(f"fight_on:{foe}", label, "o", "Fight on", detail=ABOUT, odds=odds, target=foe)
    yield fight_on, partial(_fight_on, run, who, foe, act)
    if weak := weak_point(run, foe):
        odds, act = _odds_and_act(run, evolve(attack, aim=weak))
        label, brief = f"Aim for the {weak.name} of {name}", f"Aim: {weak.name}"
        detail = "A hit on the weak point is always critical."
        yield Option(f"aim:{foe}:{weak.id}", label, "t", brief, detail=detail, odds=odds, target=foe), act
        label = f"Aim elsewhere on {name}…"
        menu = Option(f"aim:{foe}", label, "g", "Aim elsewhere…", target=foe, navigation=True)
        yield menu, partial(_aim, run, attack)


def _odds_and_act(run: Run, attack: Attack) -> tuple[Callable[[], Odds], Callable[[], None]]:
    return partial(attack_odds, run, attack), _standard(run, attack.attacker, partial(_strike, run, attack))


def _aimed_offer(run: Run, attack: Attack, option_id: str, label: str, group: str, note: str = "") -> Offer:
    odds, act = _odds_and_act(run, attack)
    return Option(option_id, label, note=note, odds=odds, target=attack.target, group=group), act


def _strike(run: Run, attack: Attack) -> None:
    spend_action(run)
    resolve_attack(run, attack)


def _fight_on(run: Run, who: Entity, foe: Entity, attack: Callable[[], object]) -> None:
    begin_onslaught(run, who, foe)
    attack()


def _aim(run: Run, attack: Attack) -> None:
    foe = attack.target
    anatomy = anatomy_of(run, foe)
    parts: tuple[BodyPart, ...] = anatomy.parts if anatomy else ()
    disabled = [each.detail for each in afflictions(run, foe) if each.condition == DISABLED_LIMB]
    offers: list[Offer] = []
    wearer = Modifiers(run, foe)
    for part in parts:
        aimed, label = evolve(attack, aim=part), f"Strike the {part.name}"
        note = f"armour {armour}" if (armour := armour_at(wearer, part)) else ""
        offers.append(_aimed_offer(run, aimed, f"aim:{foe}:{part.id}", label, "Wound", note))
    group = "Disable: no damage, but -10 to its attacks"
    for part in (part for part in parts if part.limb and part.id not in disabled):
        aimed, label = evolve(attack, aim=part, disabling=True), f"Disable the {part.name}"
        offers.append(_aimed_offer(run, aimed, f"disable:{foe}:{part.id}", label, group))
    offers.append((GO_BACK, lambda: None))
    choose(
        run, attack.attacker, "aim", f"Aim at {run.name(foe)}", offers, default=GO_BACK.id, sheet=Sheet()
    )()
