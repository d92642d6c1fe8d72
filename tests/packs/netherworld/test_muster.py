"""Making a party."""

import pytest

from engine.api import Setup
from packs.netherworld.entries.heroes import HeroClass
from packs.netherworld.rules.agenda import later
from packs.netherworld.rules.muster import make_party, muster
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.recruits import recruit, refusal
from packs.netherworld.views.party import party_sheet
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.purposes import carried


def classes(game):
    return [game.sheet(who).hero_class.removeprefix("netherworld:") for who in fighters(game.run)]


def test_a_quick_party_has_two_skills_each_and_the_change_from_150_gold_each(game):
    make_party(game.run, Setup(name="Maud", quick=True))
    game.follow_agenda()
    party = fighters(game.run)
    assert [len(game.sheet(who).features) for who in party] == [2] * 4
    assert game.stores.gold == 600 - 4 * 105 - 8
    assert party_sheet(game.run).sections[0].rows[0].label.startswith("Maud")


def test_a_hero_is_made_by_hand_in_anothers_place(game):
    make_party(game.run, Setup())
    second, skills = fighters(game.run)[1], ("skill:netherworld:divine_smite", "skill:netherworld:gladiator")
    game.answer(f"change:{second}", "replace", "class:netherworld:paladin", "level:8", *skills, "Ysolde")
    game.answer("hire", "class:netherworld:guide", "set_out")
    game.dice(d6=[4])
    game.follow_agenda()
    paladin = fighters(game.run)[1]
    assert classes(game) == ["warrior", "paladin", "rogue", "wizard", "guide"]
    assert (game.run.name(paladin), game.life(paladin), game.stores.gold) == ("Ysolde", [14], 172 + 4 - 60)
    assert "healing_potion" in carried(game, paladin)


@pytest.mark.parametrize(
    ("present", "newcomer", "refused"),
    [
        ("paladin", "demonologist", True),
        ("demonologist", "elf", True),
        ("dwarf", "man_at_arms", True),
        ("paladin", "cambion", False),
    ],
)
def test_who_will_not_travel_with_whom(game, present, newcomer, refused):
    game.hero(present)
    assert bool(refusal(game.run, game.run.catalog.get(HeroClass, full(newcomer)))) == refused


def test_an_ally_marches_behind_the_heroes_and_ahead_of_the_retainers(game):
    game.hero()
    recruit(game.run, full("guide"))
    game.scene.apply({"do": "recruit", "hero_class": "dwarf"}, fighters(game.run)[0])
    assert classes(game) == ["warrior", "dwarf", "guide"]


def test_a_swashbuckler_who_changes_the_sword_keeps_the_light_weapon(game):
    who = game.hero("swashbuckler")
    game.answer(f"change:{who}", "arm", "take:netherworld:mace", "set_out")
    later(game.run, muster)
    game.follow_agenda()
    assert carried(game, who) == ["dagger", "mace"]


def test_the_choice_of_an_objective_can_go_back_to_the_muster(make_scene):
    scene = make_scene("netherworld:expedition")
    scene.run.campaign.start(scene.run, Setup())
    scene.play("set_out", "back", "set_out")
    assert [question.kind for question in scene.player.questions] == ["muster", "objective"] * 2
