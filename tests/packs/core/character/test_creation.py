import pytest

from engine.api import Appearance, Table
from packs.core.components.combatants import Scores, Survivor
from packs.core.components.drafts import Draft
from packs.core.components.histories import Ambitions
from packs.core.entries.powers import Mastery
from packs.core.entries.training import Training, training_for
from packs.core.rules.arming import arm_if_empty_handed
from packs.core.rules.creation import CreationSystem
from packs.core.rules.forgiveness import FORGIVING_DEATH
from packs.core.rules.gifts import gifts_of
from packs.core.rules.survivors import difficult_start, suggested_allotments
from packs.core.views.sheets import character_sheet

MASTERIES = ("core:flamecaster", "core:bulwark")
SKILLS = (
    *("polearms", "slashing_weapons", "dodge", "perception", "search", "resolve"),
    *("unarmed_combat", "medicine", "acrobatics", "athletics", "larceny", "reason"),
)
OBJECTIVES = ("core:hoarder", "core:annihilator")
GUARD_ROOM_SKILLS = ("slashing_weapons", "blunt_weapons", "polearms")


def start(game, players=1, **draft):
    for _ in range(players):
        game.world.spawn(Draft(**draft))


def roll(game, d6=(1, 1, 1, 1, 1), crime=1):
    game.dice(d6=list(d6), d20=[crime])


def answer(game, *answers):
    """Gives the question that follows the answers, which is left unanswered."""
    return game.scene.play(*answers)


def wake(game, training=(1, 1)):
    made = len(game.world.each(Survivor))
    game.dice(d6=list(training))
    game.answer("begin")
    game.scene.process(CreationSystem, until=lambda: len(game.world.each(Survivor)) > made)
    return game.world.each(Survivor)[-1][0]


def by_hand(game, *answers, name="Ash"):
    return answer(game, "by_hand", name, *answers)


def make(game, *last, name="Ash", **dice):
    roll(game, **dice)
    by_hand(game, *MASTERIES, *SKILLS, *OBJECTIVES, *last, name=name)
    return wake(game)


def ids(question):
    return [option.id for option in question.options]


def sheet_text(sheet):
    rows = (row for section in sheet.sections for row in section.rows)
    return "\n".join(f"{getattr(row, 'text', '')} {getattr(row, 'value', '')}" for row in rows)


def quick_start(game, seed, players=1):
    game.run.dice = type(game.run.map_dice)(seed, "rules")
    start(game, players, quick=True)
    game.scene.process(CreationSystem)
    return [who for who, _ in game.world.each(Survivor)][-players:]


def test_attributes_are_d6_plus_8_but_toughness_is_2d6_plus_10(game):
    start(game)
    hero = make(game, d6=(2, 6, 5, 3, 4))
    assert [game.pool(hero, pool) for pool in ("health", "toughness", "aether", "sanity")] == [10, 21, 11, 12]
    assert (game.score(hero, "magic_resistance"), game.survivor(hero).level) == (20, 1)


def test_allotments_are_added_to_the_starting_scores(game):
    start(game)
    base = game.world.get(make(game), Scores).base
    assert [base[skill] for skill in SKILLS] == [60, 40, 40, 50, 30, 30, 40, 20, 20, 20, 10, 10]
    assert [base[skill] for skill in ("blunt_weapons", "endurance", "stealth")] == [0, 0, 0]


def test_the_first_two_allotments_go_to_weapons_and_no_skill_takes_two(game):
    start(game)
    roll(game)
    weapons = {*GUARD_ROOM_SKILLS, "unarmed_combat"}
    assert set(ids(by_hand(game, *MASTERIES))) - {"suggested", "back"} == weapons
    assert set(ids(answer(game, "polearms"))) - {"suggested", "back"} == weapons - {"polearms"}
    third = set(ids(answer(game, "unarmed_combat"))) - {"suggested", "back"}
    assert len(third) == 13
    assert third & weapons == {"slashing_weapons", "blunt_weapons"}


def test_the_two_ability_points_go_to_different_masteries(game):
    start(game)
    roll(game)
    assert "core:flamecaster" not in ids(by_hand(game, "core:flamecaster"))
    answer(game, "core:bulwark", "suggested", *OBJECTIVES)
    survivor = game.survivor(wake(game))
    assert (survivor.masteries, survivor.ability_points) == (dict.fromkeys(MASTERIES, 1), 0)


def test_every_mastery_is_listed_with_a_note_on_its_style(game):
    start(game)
    roll(game)
    notes = [option.note for option in by_hand(game).options if option.id != "back"]
    assert len(set(filter(None, notes))) == 20


def test_every_step_can_be_taken_back_and_nothing_is_rolled_again(game):
    start(game)
    roll(game)
    steps = ("core:weapon_master", "core:wraith", "core:dagger", *SKILLS, *OBJECTIVES)
    asked = [by_hand(game), *(answer(game, step) for step in steps)]
    for earlier in reversed(asked[:-1]):
        again = answer(game, "back")
        assert (again.prompt, ids(again), again.sheet) == (earlier.prompt, ids(earlier), earlier.sheet)
    assert answer(game, "back").kind == "creation"
    assert answer(game, "by_hand").kind == "name"


def test_one_key_takes_the_suggested_rest_and_one_takes_it_back(game):
    start(game)
    roll(game)
    before = by_hand(game, "core:wraith", "core:bulwark", "polearms")
    assert answer(game, "suggested").kind == "objective"
    allotted = game.scene.only(Draft).allotted
    assert (allotted[0], len(set(allotted))) == ("polearms", 12)
    assert "acrobatics" in allotted[2:5]
    assert answer(game, "back").prompt == before.prompt
    assert game.scene.only(Draft).allotted == ["polearms"]


def test_overseer_defeated_is_recommended_and_then_what_suits_the_weapon(game):
    start(game)
    roll(game)
    first = by_hand(game, *MASTERIES, *SKILLS)
    assert first.default == ids(first)[0] == "core:overseer_defeated"
    second = answer(game, first.default)
    assert second.default == "core:master_of_polearms"
    assert first.default not in ids(second)


def test_the_crime_and_the_training_are_told_and_shown_on_the_sheet(game):
    start(game)
    roll(game, crime=3)
    by_hand(game, *MASTERIES, *SKILLS, *OBJECTIVES)
    hero = wake(game, training=(4, 2))
    game.dice(d6=[1], d4=[1])
    difficult_start(game.run, hero)
    assert "Ash was condemned for poaching" in game.scene.log
    for text in (game.scene.log, sheet_text(character_sheet(game.run))):
        assert "Flamecaster: The Seventh Circle" in text
        assert "Bulwark: The Bastion of Eshakon" in text
    assert "Crime: Poaching" in sheet_text(character_sheet(game.run))


def test_fourteen_crimes_are_the_books_and_each_mastery_has_six_backgrounds(game):
    catalog = game.run.catalog
    assert [row.house for row in catalog.get(Table, "core:crimes").rows] == [False] * 14 + [True] * 6
    assert [len(training_for(catalog, each.id).rows) for each in catalog.all(Mastery)] == [6] * 20
    assert len({row.text for each in catalog.all(Training) for row in each.rows}) == 120


def test_a_mastery_from_another_pack_needs_no_background(game):
    game.scene.define(
        '[mastery.juggler]\nname = "Juggler"\n[ability.toss]\nname = "Toss"\nmastery = "juggler"\ntier = 1'
    )
    start(game)
    roll(game)
    by_hand(game, "test:juggler", "core:bulwark", "suggested", *OBJECTIVES)
    wake(game, training=(1,))
    assert "Juggler:" not in sheet_text(character_sheet(game.run))


@pytest.mark.parametrize("seed", range(12))
def test_quick_start_asks_nothing_and_makes_a_legal_survivor(game, seed):
    (hero,) = quick_start(game, seed)
    base = game.world.get(hero, Scores).base
    weapon = max((*GUARD_ROOM_SKILLS, "unarmed_combat"), key=lambda skill: base[skill])
    suiting = "core:brawler" if weapon == "unarmed_combat" else f"core:master_of_{weapon}"
    assert game.scene.player.questions == []
    assert list(game.survivor(hero).masteries.values()) == [1, 1]
    assert sum(base[skill] for skill in {*SKILLS, "blunt_weapons", "endurance", "stealth"}) == 80 + 290
    assert max(base[skill] for skill in GUARD_ROOM_SKILLS) >= 40
    assert game.world.get(hero, Ambitions).pursuing == {"core:overseer_defeated": 0, suiting: 0}
    assert gifts_of(game.run, hero) == []


@pytest.mark.parametrize(
    ("masteries", "weapon", "first"),
    [
        (("brawler", "arcanist"), "", ["unarmed_combat", "blunt_weapons", "dodge"]),
        (("brawler", "weapon_master"), "core:dagger", ["slashing_weapons", "unarmed_combat", "dodge"]),
        (("wraith", "duskblade"), "", ["blunt_weapons", "unarmed_combat", "acrobatics", "stealth"]),
    ],
)
def test_suggested_skills_suit_the_masteries(game, masteries, weapon, first):
    draft = Draft(masteries=[f"core:{each}" for each in masteries], chosen_weapon=weapon)
    assert suggested_allotments(game.run, draft)[: len(first)] == first


def test_a_brawler_is_not_handed_a_weapon_that_is_worse_than_fists(game):
    hero = game.hero(unarmed_combat=80, blunt_weapons=40)
    cudgel = game.give(hero, "cudgel")
    arm_if_empty_handed(game.run, hero)
    assert cudgel.slot is None


def test_players_are_told_whose_turn_it_is_and_cannot_share_a_name(game):
    start(game, players=2)
    make(game)
    assert all(each.prompt.startswith("Player 1 of 2: ") for each in game.scene.player.questions)
    roll(game)
    assert by_hand(game, name="ASH").prompt == "Player 2 of 2: That name is taken. What was your name?"
    assert answer(game, "Elm").prompt == "Player 2 of 2: Choose your first Mastery"


def test_quick_survivors_never_share_a_name(game):
    party = quick_start(game, seed=1, players=16)
    assert len({game.world.get(who, Appearance).name for who in party}) == 16


def test_forgiving_death_is_off_by_default(game):
    start(game)
    assert gifts_of(game.run, make(game)) == []


@pytest.mark.parametrize(("first", "second", "forgiving"), [(1, 0, True), (0, 1, True), (1, 1, False)])
def test_forgiving_death_is_one_switch_for_the_whole_party(game, first, second, forgiving):
    start(game, players=2)
    party = [
        make(game, *["forgiving_death"] * first, name="Ash"),
        make(game, *["forgiving_death"] * second, name="Elm"),
    ]
    for who in party:
        assert [gift.id for gift in gifts_of(game.run, who)] == [FORGIVING_DEATH] * forgiving


def test_the_difficult_start_costs_d6_unconverted_d4_sanity_and_1_exhaustion(game):
    hero = game.hero()
    game.dice(d6=[6], d4=[3])
    difficult_start(game.run, hero)
    assert [game.pool(hero, pool) for pool in ("toughness", "health", "sanity")] == [14, 20, 17]
    assert game.survivor(hero).exhaustion == 1
