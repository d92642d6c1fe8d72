"""Every number on the screen explains itself."""

import re

from engine.api import Condition, Line, Meter, Rolled, Steps, inflict
from engine.ui.window.panels import card_rows
from packs.core.entries.creatures import Creature
from packs.core.entries.places import CampActivity
from packs.core.rules.attack_odds import attack_odds
from packs.core.rules.attack_terms import standard_attack
from packs.core.rules.camp_forecasts import forecast
from packs.core.rules.camp_plans import CampPlan
from packs.core.rules.escapes import escape_offer, ways_out
from packs.core.rules.levels import advance
from packs.core.rules.progression import gain_xp
from packs.core.views.cards import foe_cards
from packs.core.views.sheets import character_sheet
from packs.core.views.status import condition_lines, status
from tests.packs.core.exploration.ledger import wanderer
from tests.packs.core.harness import CHEST
from tests.packs.core.masteries.scenes import against_a_knight


def rows_of(sheet):
    return [row for section in sheet.sections for row in section.rows]


def why(rows, name):
    return next(
        row for row in rows if (row.text if isinstance(row, Line) else row.label).startswith(name)
    ).why()


def test_every_row_of_the_status_and_every_number_of_the_sheet_has_a_reason(game):
    game.inflict(wanderer(game, "dagger", "heavy_helmet"), "bleeding")
    rows = rows_of(character_sheet(game.run))
    numbers = [row for row in rows if isinstance(row, Meter | Steps) or re.match(r"\d", row.value)]
    assert [row for row in rows_of(status(game.run)) + numbers if not row.why()] == []


def test_the_weapon_tells_the_sum_of_its_attack(game):
    wanderer(game, "dagger", slashing_weapons=60)
    assert "Attack 80 = Slashing Weapons 60 + Dagger 10 + attacking 10" in why(
        rows_of(status(game.run)), "Dagger"
    )


def test_a_pool_and_a_skill_tell_what_bends_them(game):
    hero = wanderer(game)
    game.inflict(hero, "tremors", stacks=3)
    game.inflict(hero, "yielding")
    rows = rows_of(character_sheet(game.run))
    assert "17 = base 20 - Tremors 3" in why(rows, "Toughness")
    assert "40 = Resolve 50 - Yielding 10" in why(rows, "Resolve")


def test_the_tension_die_tells_its_chance(game):
    wanderer(game)
    assert "(25%) it shrinks to a D6" in why(rows_of(status(game.run)), "Tension")


def test_every_condition_that_shows_has_a_description(game):
    hero = game.hero()
    for condition in game.run.catalog.all(Condition):
        if not condition.triggers:
            inflict(game.run, hero, condition.id, quietly=True)
    assert [line.text for line in condition_lines(game.run, hero) if "nothing by itself" in line.why()] == []


def test_a_card_tells_armour_by_location_and_the_weak_point(game):
    against_a_knight(game, "tracker")
    (card,) = foe_cards(game.run)
    details = {line.text: line.value for line in card.details}
    assert (details["Armour: chest"], details["Armour: head"], details["Weak point"]) == ("2", "1", "head")


def test_every_foe_shows_a_chance_to_hit_and_explains_its_card(game):
    game.hero()
    creatures = [each for each in game.run.catalog.all(Creature) if each.role in ("foe", "overseer")]
    game.fight(*(game.foe(each.id) for each in creatures))
    cards = foe_cards(game.run)
    assert [card.life.label for card in cards if not card.lines[-1].text.startswith("hits you")] == []
    beside_their_bars = card_rows(cards[:2], None, 40, 20)
    assert sum("hits you" in getattr(row, "text", "") for _, row in beside_their_bars) == 2
    assert [
        line for card in cards for line in card.lines if re.search(r"\d", line.text) and not line.why()
    ] == []


def test_a_level_spent_on_a_skill_can_be_backed_out_of(game):
    hero = game.hero()
    gain_xp(game.run, hero, 1000)
    game.answer("core:skill", "back")
    advance(game.run, hero)
    assert (game.survivor(hero).level, game.survivor(hero).xp) == (1, 1000)


def test_armour_tells_where_it_comes_from(game):
    against_a_knight(game, "tracker")
    assert "2 = Knight 2" in why(foe_cards(game.run)[0].details, "Armour: chest")


def test_damage_tells_the_source_of_each_die_and_bonus(game):
    hero, foe = game.duel("test:dummy", "dagger", masteries={"weapon_master": 1}, chosen_weapon="dagger")
    parts = "dagger D6 + Weapon Master D4 + acting first 1"
    assert (
        f"Damage D6+D4+1 Piercing = {parts}."
        in attack_odds(game.run, standard_attack(game.run, hero, foe)).why
    )
    game.dice(d100=[11, 98], d20=[CHEST], d6=[3, 3], d4=[2, 2])
    game.attack(hero, foe)
    told = [event.why for event in game.scene.events(Rolled)]
    assert f"= {parts}, all × 2 for a critical hit." in told[-1]


def test_a_way_out_tells_what_it_ends(game):
    hero, _ = game.duel()
    game.inflict(hero, "downed")
    option, _ = escape_offer(game.run, *ways_out(game.run, hero))
    assert "It ends Downed (+30 to attacks against the bearer)" in option.detail


def test_a_camp_tells_what_its_stocks_are_for(game):
    hero = wanderer(game)
    game.give(hero, "crafting_supplies", 3)
    plan = CampPlan(hero, [(game.run.catalog.get(CampActivity, "core:barricade"), None)])
    told = why(rows_of(forecast(game.run, [plan], plan.stocks(game.run))), "Crafting Supplies")
    assert told.startswith("2 = carried 3 - the plan 1. Used for: ")
    assert "Barricade (1)" in told


def test_armour_that_covers_nearly_everything_is_told_by_its_gap(game):
    _, foe = game.duel("vorleg")
    game.inflict(foe, "rent_armour", detail="head")
    assert any(line.text.endswith("armour 1, but 0 on the head") for line in foe_cards(game.run)[0].lines)
