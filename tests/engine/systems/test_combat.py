from engine.ecs.components import FightResult, Side
from engine.rules.campaign import Ruleset
from engine.rules.events import FightEnded
from engine.rules.sides import current_fight
from engine.systems.combat import CombatSystem, begin_fight, kill, spend_action, spread_attack
from engine.systems.initiative import join


class Scripted(Ruleset):
    """Each action is noted, and the nth kills its victim."""

    def __init__(self, budgets, kills):
        self.budgets, self.kills, self.acted = budgets, kills, []

    def start_turn(self, run, who):
        return self.budgets.get(who, 1)

    def act(self, run, who):
        spend_action(run)
        self.acted.append(who)
        if victim := self.kills.get(len(self.acted)):
            kill(run, victim, "a test")


def fight(scene, budgets=None, kills=None):
    hero, rat, bat = (scene.spawn() for _ in range(3))
    join(scene.run, hero, Side.PARTY)
    begin_fight(scene.run, [rat, bat]).first = Side.PARTY
    scene.run.rules = Scripted(budgets or {}, kills or {})
    scene.process(CombatSystem)
    (ended,) = scene.events(FightEnded)
    return scene.run.rules.acted, ended.result, ended.rounds


HERO, RAT, BAT = 1, 2, 3


def test_rounds_go_on_until_one_side_is_left_and_the_dead_lose_their_turns(scene):
    assert fight(scene, kills={1: RAT, 3: BAT}) == ([HERO, BAT, HERO], FightResult.WON, 2)
    assert current_fight(scene.run) is None


def test_a_turn_has_its_budget_of_actions(scene):
    assert fight(scene, budgets={HERO: 0, RAT: 2}, kills={3: HERO}) == ([RAT, RAT, BAT], FightResult.LOST, 1)


def test_attacks_are_spread_evenly_and_the_dice_settle_ties(scene):
    begin_fight(scene.run, [])
    scene.dice.script(d3=[2, 1], d2=[2])
    assert [spread_attack(scene.run, [7, 8, 9]) for _ in range(4)] == [8, 9, 7, 7]
