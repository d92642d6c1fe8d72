from engine.api import Table, current_fight
from packs.core.rules.powers import can_be_harmed
from tests.packs.core.creatures.probes import against, taken
from tests.packs.core.harness import PASS

KNEEL = "escape:core:sentenced:standard"


def begin_round(game, number):
    fight = current_fight(game.run)
    fight.round = number
    game.run.rules.start_round(game.run, fight)


def sentenced(game):
    hero, sovereign = against(game, "last_sovereign")
    begin_round(game, 3)
    return hero, sovereign


def test_it_is_in_no_table(game):
    assert "core:last_sovereign" not in {
        row.result for table in game.run.catalog.all(Table) for row in table.rows
    }


def test_it_passes_sentence_in_every_third_round(game):
    hero, _ = against(game, "last_sovereign")
    rounds = []
    for number in range(1, 8):
        begin_round(game, number)
        rounds += [number] * ("sentenced" in game.conditions(hero))
        game.tick(hero, "fight")
    assert rounds == [3, 6]


def test_only_the_sentenced_deal_it_double_damage(game):
    hero, sovereign = sentenced(game)
    assert [taken(game, sovereign, "fire", source=who) for who in (hero, game.hero())] == [8, 4]


def test_whoever_stays_standing_takes_the_stroke_of_midnight(game):
    hero, _ = sentenced(game)
    game.answer("wait")
    game.dice(d100=[PASS], d8=[8, 8, 8])
    game.take_turn(hero)
    assert (game.lost(hero), game.conditions(hero)) == (9, {})


def test_kneeling_costs_the_action_and_2_sanity_and_buys_a_turn_of_peace(game):
    hero, sovereign = sentenced(game)
    game.answer(KNEEL)
    game.dice(d100=[PASS], d6=[1, 4])
    game.take_turn(hero)
    game.take_turn(sovereign)
    assert (game.lost(hero), game.pool(hero, "sanity"), game.conditions(hero)) == (0, 18, {})
    assert can_be_harmed(game.run, sovereign) == [hero]
