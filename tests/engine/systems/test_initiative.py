from engine.ecs.components import Side
from engine.rules.campaign import Ruleset
from engine.systems.combat import begin_fight
from engine.systems.initiative import InitiativeSystem, join, turn_order


def sides(scene, surprised=None):
    ada, bob, ogre = (scene.spawn() for _ in range(3))
    join(scene.run, ada, Side.PARTY)
    join(scene.run, bob, Side.PARTY)
    return ada, bob, ogre, begin_fight(scene.run, [ogre], surprised)


def test_a_surprised_side_goes_second(scene):
    ada, bob, ogre, fight = sides(scene, surprised=Side.PARTY)
    scene.process(InitiativeSystem)
    assert turn_order(scene.run, fight.first) == [ogre, ada, bob]


def test_one_actor_may_come_twice_and_another_last(scene):
    ada, bob, ogre, _ = sides(scene)

    class Rules(Ruleset):
        def turns_per_round(self, run, who):
            return 2 if who == ogre else 1

        def acts_last(self, run, who):
            return who == ada

    scene.run.rules = Rules()
    assert turn_order(scene.run, Side.PARTY) == [bob, ogre, ogre, ada]


def test_a_late_joiner_waits_for_the_next_round_unless_it_acts_next(scene):
    ada, bob, ogre, fight = sides(scene)
    fight.waiting = [bob]
    slow, quick = scene.spawn(), scene.spawn()
    join(scene.run, slow, Side.FOES)
    join(scene.run, quick, Side.FOES, acts_next=True)
    assert fight.waiting == [quick, bob]
    assert turn_order(scene.run, Side.PARTY) == [ada, bob, ogre, slow, quick]
