"""What a newcomer meets: odds that can be trusted, a quiet log, safe defaults and a way back."""

import pytest

from engine.api import Context, current_fight, odds_of_verb
from engine.runs.log import Log
from engine.testing import OutOfAnswers
from packs.netherworld.components.blasphemous import Hoard
from packs.netherworld.components.meetings import Horde, Meeting
from packs.netherworld.rules import food
from packs.netherworld.rules.blasphemous import pantheon
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.fight_odds import attack_odds
from packs.netherworld.rules.home import HomeSystem
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.openings import open_meeting
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.recruits import recruit
from packs.netherworld.rules.towns import town_here
from packs.netherworld.views.field import battlefield
from packs.netherworld.views.party import party_sheet
from packs.netherworld.vocabulary.blasphemous import blasphemous_hoard
from packs.netherworld.vocabulary.strikes import whirl_through
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import pick, stand_in
from tests.packs.netherworld.wayside import ones_after_the_script


@pytest.fixture
def asked(game):
    """Gives the question at which a rule stops for want of answers."""
    game.scene.player.stops_when_empty = True

    def last_question(rule):
        with pytest.raises(OutOfAnswers):
            rule()
        return game.scene.player.questions[-1]

    return last_question


def spell_odds(game, wizard):
    options = (deed.option for deed in deeds(game.run, wizard, "fight"))
    return {each.brief: each.odds() for each in options if each.target == game.foes()[0] and each.odds}


def test_a_spell_has_no_chance_against_a_foe_immune_to_it(game):
    wizard = game.hero("wizard")
    ones_after_the_script(game)
    game.world.get(game.fight("lictor"), Horde).powers.append(full("earthed"))
    odds = spell_odds(game, wizard)
    assert (odds["Lightning"].chance, odds["Lightning"].damage) == (0, 0) and odds["Fireball"].chance > 0


def test_nor_against_one_that_feeds_on_it(game):
    wizard = game.hero("wizard")
    ones_after_the_script(game)
    game.fight("gelatinous_polygon")
    assert spell_odds(game, wizard)["Lightning"].chance == 0


def test_a_blade_has_no_chance_against_a_foe_that_cannot_be_cut(game):
    warrior = game.hero()
    ones_after_the_script(game)
    foe = game.fight("lictor")
    assert attack_odds(game.run, warrior, foe).chance > 0
    game.world.get(foe, Horde).powers.append(full("uncuttable"))
    assert attack_odds(game.run, warrior, foe).chance == 0


@pytest.mark.parametrize(("number", "slain"), [(1, 5 / 8), (5, 5 / 8 * (1 + 4 / 8 * (1 + 3 / 8)))])
def test_a_whirlwind_counts_each_blow_until_one_misses(game, number, slain):
    warrior = game.hero()
    foe = game.fight("zombies", number)
    game.world.get(foe, Horde).level = 10
    odds = odds_of_verb(whirl_through(), Context(game.run, warrior, foe))
    assert (odds.chance, odds.damage) == (5 / 8, pytest.approx(slain))


def test_the_well_shows_a_lone_hero_the_odds_before_they_go_down(game, asked):
    game.hero()
    stay, descend = asked(lambda: game.play_scene("well_of_regrets")).options
    # A D8 that explodes on 7 and 8 reaches 5, 7 and 9.
    assert (stay.odds, descend.odds().chance) == (None, pytest.approx(4 / 8 * 2 / 8 * 15 / 64))


def test_a_cursed_hoard_shows_the_odds_before_it_is_taken(game, asked):
    who = game.hero()
    pantheon(game.run).hoard = Hoard(0, cursed=True)
    question = asked(lambda: blasphemous_hoard().apply(Context(game.run, who, who)))
    assert question.option("accept").odds().chance == 3 / 8


def test_the_chart_is_studied_over_the_map_with_its_signs_a_step_away(game, asked):
    game.hero()
    stand_in(game, "dust_sea")
    chart = asked(lambda: pick(game, "chart"))
    assert chart.sheet is None and any(option.route for option in chart.options)
    assert asked(lambda: pick(game, "chart", "signs")).sheet.sections[0].title == "Signs"


def test_the_sheet_gives_names_and_keeps_the_rules_for_a_closer_look(game):
    game.hero("wizard")
    lines = {row.text.strip(): row for row in party_sheet(game.run).sections[0].rows[1:]}
    assert max(map(len, lines)) < 30 and {"Skills", "Gear", "Spells and powers"} < set(lines)
    assert "casting roll" in lines["Fireball"].why()


def test_the_dice_that_found_a_town_are_folded_into_one_line(game, monkeypatch):
    game.hero()
    stand_in(game, "stronghold")
    ones_after_the_script(game)
    log = Log()
    monkeypatch.setattr(type(game.run), "emit", lambda run, event: log.observe(event))
    town_here(game.run)
    (line,) = log.messages
    assert line.folded_dice == f"{len(line.rolls)} rolls" and "Soul Furnace" in line.dice


def test_sneaking_past_is_no_parting(game):
    game.hero()
    stand_in(game, "canyons")
    meet(game.run, [full("zombies")], Meeting(evadable=True), 1)
    game.dice(d8=[8, 8, 6])
    game.answer("accept")
    game.settle(until=lambda: not current_fight(game.run))
    assert "goes by unseen" in game.scene.log and "part ways" not in game.scene.log


def test_only_the_last_meal_is_told(game):
    game.hero()
    stand_in(game, "dust_sea")
    game.stores.rations = 2
    food.eat(game.run)
    assert game.stores.rations == 1 and "ations" not in game.scene.log
    food.eat(game.run)
    assert "the last of the rations" in game.scene.log


@pytest.mark.parametrize(("modifier", "default"), [(-9, "accept"), (0, "decline")])
def test_enter_does_not_attack_foes_who_are_sure_to_keep_the_peace(game, asked, modifier, default):
    game.hero()
    ones_after_the_script(game)
    meet(game.run, [full("salamandrine_men")], Meeting(reaction_modifier=modifier))
    assert asked(lambda: open_meeting(game.run, current_fight(game.run))).default == default


def test_enter_never_retires(game, asked):
    game.hero()
    assert asked(lambda: HomeSystem().work(game.run)).default == "set_out"
    game.answer("retire", "")
    HomeSystem().work(game.run)
    assert game.run.ending is None


def test_back_undoes_a_skill_and_then_the_class(game):
    game.hero()
    smite, gladiator, pain = (
        f"skill:{full(each)}" for each in ("divine_smite", "gladiator", "withstand_pain")
    )
    game.answer("class:netherworld:paladin", smite, "back", "back")
    game.answer("class:netherworld:warrior", gladiator, "back", pain, gladiator)
    who = recruit(game.run)
    assert len(fighters(game.run)) == 2
    assert [skill for _, skill in game.sheet(who).features] == [full("withstand_pain"), full("gladiator")]


def test_a_second_fight_in_a_day_is_a_new_visit_to_the_field(game):
    game.hero()
    stand_in(game, "dust_sea")
    game.fight("zombies", 1)
    first = battlefield(game.run).visit
    game.fight("zombies", 1)
    assert battlefield(game.run).visit != first
