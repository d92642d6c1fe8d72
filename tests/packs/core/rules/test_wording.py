"""What the log, the sheet and the rules text say."""

import pytest

from engine.api import Line
from packs.core.entries.items import Item
from packs.core.entries.powers import Mastery
from packs.core.rules.belongings import make
from packs.core.rules.descriptions import state_of
from packs.core.rules.sanity import lose_sanity
from packs.core.views.sheets import character_sheet


def test_bleeding_1_passes_a_turn_in_silence(game):
    hero = game.hero()
    game.inflict(hero, "bleeding", quietly=True)
    game.fire("turn_start", hero)
    assert game.scene.log == ""
    game.inflict(hero, "bleeding", quietly=True)
    game.fire("turn_start", hero)
    assert game.scene.log == "Hero takes 1 damage (Bleeding)."


def test_a_stacked_condition_tells_what_all_its_stacks_do(game):
    hero = game.hero()
    for _ in range(3):
        game.inflict(hero, "yielding")
    assert "-30 Resolve" in game.scene.log.splitlines()[-1]
    (conditions,) = (each for each in character_sheet(game.run).sections if each.title == "Conditions")
    assert any(isinstance(row, Line) and "-30 Resolve" in row.text for row in conditions.rows)


def test_a_stacked_taint_tells_its_whole_effect(game):
    hero = game.hero()
    game.explore()
    game.dice(d6=[4, 2])
    for _ in range(2):
        game.row("rising_darkness", 11, hero)
    assert "-6 maximum Toughness" in game.scene.log.splitlines()[-1]


def test_whoever_is_lost_to_madness_has_no_sanity_left(game):
    hero = game.hero()
    game.hero(name="Friend")
    game.dice(d10=[1])
    lose_sanity(game.run, hero, 20, "the dark")
    assert (game.alive(hero), game.pool(hero, "sanity")) == (False, 0)


def test_the_arcanists_passive_reads_as_one_sentence(game):
    assert game.run.catalog.get(Mastery, "core:arcanist").rules_text(game.run.catalog) == [
        "On dealing damage with Arcane spells: the target gains a stack of Unravelling "
        "(+1 to damage taken from the caster's Arcane attacks)."
    ]


def test_grave_wrappings_tell_their_help_and_then_their_harm(game):
    text = " ".join(game.run.catalog.get(Item, "core:grave_wrappings").rules_text(game.run.catalog))
    assert "regains 2 Toughness in each room. After D6 rooms they also lose 1 Health in each" in text


@pytest.mark.parametrize(
    ("kind", "entry", "told"),
    [
        ("magic_property", "thorns", "When wounded by a foe: the foe takes 1 Piercing"),
        ("magic_property", "locksmith", "On failing a check to pick a lock: roll again."),
        ("magic_property", "saving_grace", "It is a plain failure."),
        ("ability", "arcane_shield", "Arcane shell (+1 armour on a chosen body part)."),
        ("ability", "rapid_strike", "An attack, and on a hit: a second attack."),
        ("ability", "uppercut", "for 2D10 Blunt; suffers Overreached"),
        ("ability", "create_an_opening", "Each ally gains Way cleared"),
        ("condition", "foul_air", "-1 maximum Toughness for survivors."),
        ("condition", "howling", "+10 Combat Skill for Animal foes."),
        ("condition", "chill", "-50 to all checks with 10 stacks or more."),
        ("condition", "poisoned", "Each turn: Poison damage by its stacks."),
        ("ability", "relentless_strike", "An attack for double damage."),
        ("influence", "unstable", "On dying: each opponent takes D8 Arcane."),
        ("trap", "noxious_gas", "The whole side makes an Endurance check"),
        ("condition", "drowsy", "It counts as an active Rising Darkness result."),
        ("magic_property", "feasting", "On a hit with the weapon if it kills: gains D6 temporary Toughness."),
    ],
)
def test_rules_text_says_in_a_sentence_who_receives_an_effect_and_when(game, kind, entry, told):
    catalog = game.run.catalog
    assert told in " ".join(catalog.entries[kind][f"core:{entry}"].rules_text(catalog))


def test_a_verb_that_takes_no_subject_names_its_recipients_last(game):
    game.scene.define("""
        [level_benefit.wake]
        name = "Wake"
        effects = [{ do = "cure", on = "side", condition = "core:drowsy" }]
    """)
    catalog = game.run.catalog
    assert catalog.entries["level_benefit"]["test:wake"].rules_text(catalog) == [
        "Ends Drowsy for the whole side."
    ]


def test_a_light_with_one_room_left_is_told_in_the_singular(game):
    torch = make(game.run, "core:torch")
    torch.fuel = 1
    assert state_of(game.run, torch) == "1 room"
