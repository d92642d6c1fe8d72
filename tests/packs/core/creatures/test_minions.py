from engine.api import FightResult, Side, current_fight, kill, standing
from packs.core.components.combatants import Monster
from packs.core.components.places import Standing
from packs.core.rules.creatures import corpses
from packs.core.rules.people import look
from packs.core.rules.powers import can_be_harmed
from tests.packs.core.creatures.probes import attack_roll, taken
from tests.packs.core.harness import HIT, LEG, MISS
from tests.packs.core.proofs import proves


def minions(game):
    return standing(game.run, Side.FOES)[1:]


def names(game):
    return [look(game.run, each).name for each in minions(game)]


def archon_with_demons(game, count, level=1, influence="test:none"):
    hero = game.hero()
    game.explore(influence)
    game.dice(d4=[1] * (level // 5))
    game.fight(archon := game.foe("infernal_archon", level))
    game.dice(d4=[count])
    game.act(archon, "Demonic Summoning")
    return hero, archon


@proves("creature", "infernal_archon/Demonic Summoning")
def test_the_archon_calls_d4_demons_who_act_next_and_never_has_more_than_4(game):
    _, archon = archon_with_demons(game, 3)
    assert (len(minions(game)), current_fight(game.run).waiting) == (3, minions(game))
    game.dice(d4=[4])
    game.act(archon, "Demonic Summoning")
    assert names(game) == [f"Minor Demon {number}" for number in (1, 2, 3, 4)]


def test_each_minion_has_a_place_of_its_own(game):
    _, archon = archon_with_demons(game, 4)
    assert len({game.world.get(each, Standing).at for each in (archon, *minions(game))}) == 5


def test_a_fallen_minion_leaves_no_corpse_and_its_name_is_used_again(game):
    _, archon = archon_with_demons(game, 2)
    kill(game.run, minions(game)[0], "Test")
    assert corpses(game.run) == []
    game.dice(d4=[1])
    game.act(archon, "Demonic Summoning")
    assert names(game) == ["Minor Demon 2", "Minor Demon 1"]


def test_minions_have_neither_scaling_nor_influence(game):
    archon_with_demons(game, 1, level=11, influence="skilled")
    (demon,) = minions(game)
    assert (game.pool(demon, "health"), game.score(demon, "combat_skill"), taken(game, demon, "fire")) == (
        1,
        40,
        0,
    )


def test_minions_leave_with_their_master(game):
    _, archon = archon_with_demons(game, 4)
    kill(game.run, archon, "Test")
    assert standing(game.run, Side.FOES) == []


def test_minions_do_not_outlast_a_fight_that_is_fled(game):
    _, archon = archon_with_demons(game, 2)
    current_fight(game.run).result = FightResult.FLED
    game.settle(until=lambda: current_fight(game.run) is None)
    assert [who for who, _ in game.world.each(Monster)] == [archon]


@proves("creature", "veilshifter/Wave of Doubles")
def test_doubles_come_two_at_a_time_in_a_mirage_up_to_4(game):
    hero, foe = game.duel("veilshifter")
    for count in (2, 4, 4):
        game.act(foe, "Wave of Doubles")
        assert len(set(names(game))) == count
    assert all(attack_roll(game, hero, double).disadvantage for double in minions(game))
    assert game.run.rules.start_turn(game.run, minions(game)[0]) == 1


def test_a_double_ends_when_it_is_hit_even_for_no_damage(game):
    hero, foe = game.duel("veilshifter")
    game.act(foe, "Wave of Doubles")
    double = minions(game)[0]
    game.dice(d100=HIT, d20=[LEG], d4=[1])
    game.attack(hero, double)
    assert not game.alive(double)


@proves("creature", "lord_of_dread/Shadow Reapers")
def test_d4_reapers_each_strike_once_after_their_lord_and_are_gone(game):
    hero, lord = game.duel("lord_of_dread")
    game.dice(d4=[2])
    game.act(lord, "Shadow Reapers")
    assert (names(game), can_be_harmed(game.run, hero)) == (["Shadow Reaper 1", "Shadow Reaper 2"], [lord])
    assert game.score(minions(game)[0], "combat_skill") == 40
    fight = current_fight(game.run)
    game.dice(d100=[*HIT, *MISS], d20=[LEG], d6=[6])
    game.settle(until=lambda: not fight.waiting and fight.actor is None)
    assert (game.lost(hero), fight.foes) == (2, [lord])
