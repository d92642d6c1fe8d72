"""The odds shown in a fight, against every way that the dice can fall."""

from itertools import product

import pytest
from attrs import evolve

from engine.api import Context, apply_effects
from engine.systems.branching import Branch, Choose
from packs.core.entries.powers import Power
from packs.core.rules import checks
from packs.core.rules.attack_odds import attack_odds
from packs.core.rules.attack_terms import standard_attack
from packs.core.rules.people import anatomy_of
from packs.core.rules.percentile import Clash, clash, read
from packs.core.rules.powers import Use, use_odds
from packs.core.rules.striking import Strikes
from packs.core.views.cards import foe_cards
from packs.core.vocabulary.choices import MakeCheck
from packs.core.vocabulary.fighting import MakeAttack
from packs.core.vocabulary.wounding import Damage
from tests.packs.core.enumeration import mean_of
from tests.packs.core.harness import FAIL
from tests.packs.core.masteries.scenes import adept, against_a_knight, odds

FACES = range(1, 101)


def harm(game, victim, happening):
    """A trial that gives the damage done."""

    def trial():
        game.set(victim, health=game.maximum(victim, "health"), toughness=game.maximum(victim, "toughness"))
        happening()
        return game.lost(victim)

    return trial


def test_the_chance_to_hit_counts_every_pair_of_rolls(game):
    hero, foe = game.duel()
    thrusts, guards = ([read(roll, skill) for roll in FACES] for skill in (50 + 10, 30))
    hits = sum(clash(thrust, guard) is Clash.HIT for thrust in thrusts for guard in guards)
    assert attack_odds(game.run, standard_attack(game.run, hero, foe)).chance == pytest.approx(hits / 10_000)


def test_the_mean_damage_of_a_blow_counts_every_location_and_critical(game):
    hero, foe = against_a_knight(game, "tracker", "cudgel")
    game.scene.define('[condition.trussed]\nname = "Trussed"\nmodifiers = ["helpless"]')
    game.inflict(foe, "test:trussed")
    shown = attack_odds(game.run, standard_attack(game.run, hero, foe))
    assert shown.damage == pytest.approx(mean_of(game, harm(game, foe, lambda: game.attack(hero, foe))))


def test_each_part_that_is_aimed_at_has_its_own_odds(game):
    hero, foe = against_a_knight(game, "tracker", "cudgel")
    strikes, attack = Strikes(game.run, hero, foe), standard_attack(game.run, hero, foe)
    aims = [(None, False), *product(anatomy_of(game.run, foe).parts, (False, True))]
    shown = [strikes.odds(part, disabling) for part, disabling in aims]
    assert shown == [attack_odds(game.run, evolve(attack, aim=part, disabling=how)) for part, how in aims]
    # Not aimed; at a bare part, the chest and the head; and to disable.
    assert len({each.damage for each in shown}) == 5


def test_the_mean_damage_of_a_spell_counts_its_resistance(game):
    hero, foe = game.duel(masteries={"arcanist": 1})
    game.scene.define(
        '[condition.sealed]\nname = "Sealed"\nmodifiers = [{ gives = "ward", against = "core:unravelling" }]'
    )
    game.inflict(foe, "test:sealed")
    shown = odds(game, hero, "arcane_missiles", foe)

    def cast():
        game.set(hero, aether=20)
        game.use(hero, "arcane_missiles", foe)

    assert shown.damage == pytest.approx(mean_of(game, harm(game, foe, cast)))


def test_physical_damage_without_an_attack_meets_the_armour_where_it_lands(game):
    hero, foe = against_a_knight(game, "tracker")
    game.scene.define("""
        [item.dart]
        name = "Dart"
        category = "fragment"
        action = "standard"
        targets = "one"
        effects = [{ do = "damage", dice = "D6", type = "slashing" }]
    """)
    game.give(hero, "test:dart")
    shown, use = odds(game, hero, "test:dart", foe), game.power(hero, "test:dart")
    throw = harm(game, foe, lambda: apply_effects(use.power.effects, use.context(game.run, foe)))
    assert shown.damage == pytest.approx(mean_of(game, throw))


def test_every_power_that_attacks_or_damages_a_foe_tells_its_mean_damage(game):
    hero, foe = game.duel("test:dummy", "cudgel")
    powers = [
        each
        for kind in game.run.catalog.entries.values()
        for each in kind.values()
        if isinstance(each, Power)
    ]
    untold = []
    for power in (each for each in powers if each.targets != "self"):
        effects = [
            inner for each in power.first + power.effects for inner in (each, *getattr(each, "success", ()))
        ]
        if any(
            isinstance(each, Damage | MakeAttack) and not getattr(each, "harmless", False) for each in effects
        ):
            shown = use_odds(game.run, Use(power, hero), foe)
            untold += [power.id] if shown is None or shown().damage is None else []
    assert untold == []


def test_a_choice_tells_the_chance_of_its_check_wherever_that_comes(game):
    hero = game.hero(reason=35)
    check = MakeCheck(skill="reason", modifier=10)
    game.answer("choice:2")
    branches = (Branch(label="Try", effects=(Choose(options=()), check)), Branch(label="Leave"))
    Choose(options=branches).apply(Context(game.run, hero, hero))
    shown = game.scene.player.questions[0].option("choice:1").odds()
    passes = mean_of(game, lambda: checks.passes(game.run, hero, "reason", modifier=10))
    assert shown.chance == pytest.approx(passes)


def test_a_second_try_tells_its_chance(game):
    hero = game.hero(masteries={"zealot": 1}, resolve=35)
    game.dice(d100=[FAIL])
    game.answer("decline")
    checks.passes(game.run, hero, "resolve")
    assert game.scene.player.questions[0].option("accept").odds().chance == pytest.approx(0.35)


def test_a_foes_card_tells_the_chance_of_each_action(game):
    hero, _ = against_a_knight(game, "tracker")
    (card,) = foe_cards(game.run)
    shown = {line.text.split()[1]: line.value for line in card.details if line.text[:1].isdigit()}
    zapped = mean_of(game, lambda: not checks.passes(game.run, hero, "magic_resistance"))
    thrusts, guards = ([read(roll, skill) for roll in FACES] for skill in (30 + 10, 50))
    poked = sum(clash(thrust, guard) is Clash.HIT for thrust in thrusts for guard in guards) / 10_000
    assert (shown["Poke"].split()[0], shown["Zap"].split()[0]) == (f"{poked:.0%}", f"{zapped:.0%}")
    assert card.lines[-1].text == f"hits you {poked:.0%}"


def test_a_spell_that_allows_a_check_must_get_past_both(game):
    game.duel("living_moss", dodge=40)
    (card,) = foe_cards(game.run)
    vines = next(line for line in card.details if "Ensnaring Vines" in line.text)
    assert vines.value == f"{0.8 * 0.6:.0%}"


def test_a_foes_card_tells_the_mean_damage_of_an_action(game):
    hero, foe = against_a_knight(game, "tracker")
    (card,) = foe_cards(game.run)
    shown = next(line.value for line in card.details if "Zap" in line.text)
    zap = harm(game, hero, lambda: game.act(foe, "Zap"))
    assert shown.endswith(f" {mean_of(game, zap):.1f} dmg")


@pytest.mark.parametrize("reach", ['targets = "all"', 'targets = "one"\nup_to = "D2"'])
def test_an_area_power_tells_its_damage_to_all_whom_it_reaches(game, reach):
    hero, *foes = adept(game, "tracker", foes=3)
    game.scene.define(f"""
        [item.flask]
        name = "Flask"
        category = "fragment"
        action = "standard"
        {reach}
        effects = [{{ do = "damage", dice = "D4", type = "fire" }}]
    """)
    game.give(hero, "test:flask")
    shown = odds(game, hero, "test:flask", foes[0])

    def throw():
        for foe in foes:
            game.set(foe, health=game.maximum(foe, "health"))
        game.give(hero, "test:flask")
        game.use(hero, "test:flask", foes[0])
        return sum(map(game.lost, foes))

    assert shown.damage == pytest.approx(mean_of(game, throw))
