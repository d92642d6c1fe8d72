"""The odds on the screen, against playing the rule out on every fall of the dice."""

from collections import deque
from math import prod

import pytest

from engine.api import Context, Dice, DiceSource, inflict, odds_of_verb
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Life
from packs.netherworld.rules import fight_menu, flight, raids, trials, turns
from packs.netherworld.rules.advancement import xp_odds
from packs.netherworld.rules.attacks import Blow, attack
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.defences import defence_roll, defend
from packs.netherworld.rules.equipment import give_gear
from packs.netherworld.rules.fight_odds import attack_odds, chance_to_wound
from packs.netherworld.rules.lots import search_odds
from packs.netherworld.rules.madness import madness_odds, passes_madness_check
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.odds import chance_to_pass
from packs.netherworld.rules.rolls import Roll, make_roll
from packs.netherworld.terms import ATTACK, DEFENCE, SAVE
from packs.netherworld.views.battle import cards_with_odds
from packs.netherworld.vocabulary.clerics import turn_the_dead
from packs.netherworld.vocabulary.heroes import Save, Wound
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import stand_in


class Explorer(DiceSource):
    """Tries every face of each die. After so many explosions, more would change nothing that is measured."""

    def __init__(self, explosions):
        self.explosions = explosions

    def die(self, sides):
        if self.exploded == self.explosions:
            self.exploded = 0
            return 6
        if self.due:
            face = self.due.popleft()
        else:
            self.untried += [[*self.faces, other] for other in range(2, sides + 1)]
            face = 1
        self.exploded = self.exploded + 1 if face >= 7 else 0
        self.faces.append(face)
        self.chance /= sides
        return face

    def mean(self, run, trial):
        run.dice, self.untried, total = self, [[]], 0
        while self.untried:
            self.due, self.faces, self.chance, self.exploded = deque(self.untried.pop()), [], 1, 0
            result = trial()
            total += result * self.chance
        return pytest.approx(total)


def mean(game, trial, explosions=3):
    return Explorer(explosions).mean(game.run, trial)


def horde(game, level, number=4):
    foe = game.fight("endless_horde", number)
    game.world.get(foe, Horde).level, game.world.get(foe, Horde).tested_morale = level, True
    game.world.put(foe, Life(number, number))
    return foe


def life_lost(game, who, deed):
    before = game.life(who)[0]
    deed()
    lost = before - game.life(who)[0]
    game.set_life(who, before)
    return lost


@pytest.mark.parametrize("stat", [ATTACK, DEFENCE, SAVE])
@pytest.mark.parametrize("level", [1, 9, 15])
@pytest.mark.parametrize("explodes", [True, False])
def test_one_roll(game, stat, level, explodes):
    who = game.hero("wizard")

    def roll():
        return Roll(who=who, stat=stat, level=level, explodes=explodes)

    expected = mean(game, lambda: make_roll(game.run, roll()).passed)
    assert chance_to_pass(game.run, roll()) == expected


@pytest.mark.parametrize("best_of", [2, -2])
def test_the_better_or_worse_of_two(game, best_of):
    who = game.hero("wizard")

    def roll():
        return Roll(who=who, stat=SAVE, level=8, best_of=best_of)

    assert chance_to_pass(game.run, roll()) == mean(game, lambda: make_roll(game.run, roll()).passed, 1)


def test_the_wind_is_foreseen(game):
    who = game.hero("wizard")
    stand_in(game, "plateau")

    def roll():
        return Roll(who=who, stat=ATTACK, level=4, tags=("missile",))

    assert chance_to_pass(game.run, roll()) == mean(game, lambda: make_roll(game.run, roll()).passed)


def test_the_mean_wounds_of_an_attack(game):
    hero, foe, blow = game.hero(), horde(game, level=5, number=9), Blow(at_most=3, times=2)
    expected = mean(game, lambda: life_lost(game, foe, lambda: attack(game.run, hero, foe, blow)))
    assert attack_odds(game.run, hero, foe, blow).damage == expected


def test_two_attacks_hit_unless_both_miss(game):
    hero, foe = game.hero(), horde(game, level=11)
    assert attack_odds(game.run, hero, foe, attacks=2).chance == pytest.approx(3 / 4)


@pytest.mark.parametrize("level", [4, 9, 14])
def test_a_foe_wounds_a_hero_who_fails_to_defend(game, level):
    hero, foe = game.hero(), horde(game, level)
    expected = mean(game, lambda: life_lost(game, hero, lambda: defend(game.run, hero, foe)))
    assert chance_to_wound(game.run, foe, hero) == expected


def test_a_card_gives_the_least_and_greatest_chance_of_a_wound(game):
    game.hero("warrior"), game.hero("wizard"), horde(game, level=6)
    assert cards_with_odds(game.run)[0].lines[-1].value == "38% to 75%"


@pytest.mark.parametrize("caster", ["wizard", "warrior"])
def test_a_spell_from_memory_or_a_scroll(game, caster):
    hero, foe = game.hero(caster), horde(game, level=10)
    give_gear(game.run, hero, full("scroll"))
    game.sheet(hero).kit[-1].detail = full("lightning")
    kit = list(game.sheet(hero).kit)
    spell = next(deed for deed in deeds(game.run, hero, "fight") if "lightning" in deed.option.id)
    chance = spell.option.odds().chance

    def cast():
        game.sheet(hero).kit = list(kit)
        return life_lost(game, foe, spell.do)

    assert chance == mean(game, cast)


def test_a_madness_check(game):
    hero = game.hero()
    game.sheet(hero).madness = 2
    assert madness_odds(game.run, hero).chance == mean(game, lambda: not passes_madness_check(game.run, hero))


def test_an_xp_roll_and_a_search(game):
    assert xp_odds(game.run, game.hero(level=9)).chance == 2 / 8
    assert search_odds(game.run, full("dungeon_search"), -1).chance == 1 / 6


def offered(game, who, option_id):
    return next(offer for offer in fight_menu._offers(game.run, who) if offer[0].id.startswith(option_id))


@pytest.mark.parametrize("way", ["flee", "withdraw"])
def test_getting_away_unhurt(game, monkeypatch, way):
    party, _ = [game.hero("warrior"), game.hero("wizard")], horde(game, level=6, number=3)
    meeting(game.run).door = True
    option, leave = offered(game, party[0], way)
    shown = option.odds().chance
    # Each blow is held against every fall of its die above. Here only the order of the blows is tried.
    blows = []
    monkeypatch.setattr(flight, "defend", lambda *args, **how: blows.append(defence_roll(*args, **how)))
    monkeypatch.setattr(flight, "slip_away", lambda *_: None)

    def unhurt():
        blows.clear()
        leave()
        return prod(chance_to_pass(game.run, blow) for blow in blows)

    assert shown == mean(game, unhurt)


def test_the_off_hand_counts(game):
    game.scene.define('[condition.deft]\nname = "Deft"\nmodifiers = ["off_hand"]')
    hero, foe = game.hero(), horde(game, level=9, number=2)
    inflict(game.run, hero, "test:deft")
    give_gear(game.run, hero, full("dagger"))
    shown = offered(game, hero, "attack")[0].odds()
    game.world.put(foe, Life(30, 30))

    def strike():
        turns._strike(game.run, hero, foe)

    assert shown.damage == mean(game, lambda: min(2, life_lost(game, foe, strike)), 2)


def test_a_trial_of_champions(game, monkeypatch):
    monkeypatch.setattr(trials, "TURNS", Dice(plus=1))
    hero, foe = game.hero("cleric"), horde(game, level=6)

    def wins():
        game.set_life(hero, 5)
        return trials.wins_the_trial(game.run, hero, foe)

    assert trials.trial_odds(game.run, foe, hero).chance == mean(game, wins, 1)


def test_turning_the_dead(game):
    cleric, foe = game.hero("cleric"), horde(game, level=7, number=9)
    context = Context(game.run, cleric, foe)
    shown = odds_of_verb(turn_the_dead(), context)
    assert shown.damage == mean(game, lambda: life_lost(game, foe, lambda: turn_the_dead().apply(context)))


@pytest.mark.parametrize("who", ["target", "each", "random"])
def test_a_save_in_a_choice(game, who):
    party = [game.hero("warrior"), game.hero("rogue")]
    verb = Save(who=who, level=Dice.parse("D2+6"), against="traps", fail=(Wound(),))
    context = Context(game.run, party[0], party[0])

    def all_pass():
        for hero in party:
            game.set_life(hero, 5)
        verb.apply(context)
        return game.life(*party) == [5, 5]

    assert odds_of_verb(verb, context).chance == mean(game, all_pass, 1)


def test_a_second_try(game):
    halfling = game.hero("halfling")
    game.dice(d8=[1])
    game.answer("decline")
    make_roll(game.run, Roll(who=halfling, stat=SAVE, level=5))
    assert game.scene.player.questions[0].option("accept").odds().chance == 4 / 8


def test_breaking_bonds(game):
    party = [game.hero(), game.hero("barbarian")]
    expected = mean(game, lambda: any(raids._breaks_a_bond(game.run, who) for who in party), 1)
    assert raids._odds(game.run).chance == expected
