import pytest
from attrs import astuple

from engine.api import Condition, Line, Meter, Question, inflict
from engine.runs.simulation import Trial, play_trial
from engine.testing import registry_of
from packs.core.bots.careful import CarefulBot
from packs.core.bots.lore import is_draught
from packs.core.entries.items import Item
from packs.core.rules import checks
from packs.core.rules.equipment import weapon_of
from packs.core.rules.people import chamber, current_domain
from packs.core.rules.variations import aged
from tests.packs.core.harness import FAIL, PASS


class Stop(BaseException):
    pass


def play_until(game, *stops):
    """The bot's answers, up to the first that begins with one of these. That one is not carried out."""
    answers = []

    class Watched(CarefulBot):
        def answer(self, question):
            answers.append(super().answer(question))
            if answers[-1].startswith(stops):
                raise Stop
            return answers[-1]

    game.run.player = Watched()
    with pytest.raises(Stop):
        while game.run.tick():
            pass
    return answers


def in_searched_room(game, light="torch"):
    game.explore(light=light)
    chamber(game.run).searches_left = 0


def first_move(game):
    return play_until(game, "")[0]


def test_it_attacks_the_weakest_foe(game):
    game.hero("cudgel")
    strong, weak = game.foe(), game.foe(health=3)
    game.fight(strong, weak)
    assert first_move(game).split(":")[1] == str(weak)


def test_it_casts_a_spell_that_beats_its_weapon(game):
    _, foe = game.duel(masteries={"flamecaster": 1}, unarmed_combat=20)
    assert first_move(game) == f"ability:core:fire_bolt:{foe}"


def test_it_casts_no_fire_at_a_foe_that_fire_restores(game):
    game.duel("pyre_born", masteries={"flamecaster": 1}, unarmed_combat=20)
    assert first_move(game).startswith(("attack:", "aim:"))


@pytest.mark.parametrize(("health", "flees"), [(3, True), (20, False)])
def test_it_flees_only_when_near_death(game, health, flees):
    hero, _ = game.duel()
    game.set(hero, health=health, toughness=0)
    assert (first_move(game) == "flee") is flees


def test_it_moves_on_when_all_is_well(game):
    game.hero()
    in_searched_room(game)
    assert play_until(game, "go:", "camp", "breath")[-1].startswith("go:")


def test_it_wields_a_better_weapon(game):
    hero = game.hero(blunt_weapons=80, unarmed_combat=20)
    in_searched_room(game)
    game.give(hero, "cudgel")
    play_until(game, "go:")
    assert weapon_of(game.run, hero).name == "Cudgel"


def test_it_camps_to_make_a_torch_before_the_light_is_gone(game):
    hero = game.hero()
    in_searched_room(game, light=None)
    game.give(hero, "crafting_supplies", 3)
    assert "core:craft_torch" in play_until(game, "sleep", "rest", "go:")


def test_it_barricades_the_camp_when_badly_hurt(game):
    hero = game.hero()
    in_searched_room(game)
    game.give(hero, "crafting_supplies", 5)
    game.set(hero, health=4, toughness=0)
    assert play_until(game, "sleep", "rest", "go:").count("core:barricade") == 2


@pytest.mark.parametrize(("depth", "answer"), [(9, "decline"), (10, "accept")])
def test_it_enters_no_lair_but_the_last(game, depth, answer):
    hero = game.hero()
    in_searched_room(game)
    current_domain(game.run).depth = depth
    question = Question(kind="lair", prompt="", actor=hero, default="decline", glance=game.run.glance)
    assert CarefulBot().answer(question) == answer


@pytest.mark.parametrize(
    ("campaign", "players"), [("core:first_domain", 1), ("core:first_domain", 3), ("core:necropolis", 2)]
)
def test_it_plays_the_start_of_a_run(campaign, players):
    trial = Trial(campaign=campaign, bot="careful", players=players, max_decisions=200)
    result = play_trial(registry_of("core"), trial, seed=1)
    assert result.error == ""
    assert result.outcome == "death" or result.decisions == 200


def test_it_takes_the_defaults_in_another_game():
    registry = registry_of("core", "netherworld")
    campaign = next(each for each in registry.campaigns if each.startswith("netherworld:"))
    assert play_trial(registry, Trial(campaign=campaign, bot="careful"), seed=1).outcome in (
        "death",
        "victory",
    )


def test_it_leaves_a_camp_whose_plan_would_kill_it(game):
    hero = game.hero("cudgel")
    in_searched_room(game)
    bot, asked = CarefulBot(), {"deadly_exhaustion": "decline", "camp": "sleep"}
    questions = (
        Question(kind=kind, prompt="", actor=hero, default=plain, glance=game.run.glance)
        for kind, plain in asked.items()
    )
    assert [bot.answer(question) for question in questions] == ["decline", "back"]


def test_it_plans_each_survivors_camp_by_their_own_limit_of_exhaustion(game):
    hardy, frail = game.hero(exhaustion_resistance=5), game.hero()
    in_searched_room(game)
    game.give(frail, "crafting_supplies", 9)
    game.set(hardy, health=4, toughness=0)
    game.survivor(frail).exhaustion = 20
    bot = CarefulBot()
    bot.answer(game.scene.play())
    assert bot.answer(game.scene.play("camp", "rest")) == "rest"


@pytest.mark.parametrize("count", [1, 2])
def test_it_drinks_a_healing_potion_when_near_death(game, count):
    hero = game.hero("cudgel")
    in_searched_room(game)
    potions = game.give(hero, "healing_potion", count)
    bot = CarefulBot()
    bot.answer(game.scene.play())
    bot.answer(game.scene.play("pack"))
    game.fight(game.foe())
    game.set(hero, health=3, toughness=0)
    assert bot.answer(game.scene.play()) == "pack"
    assert bot.answer(game.scene.play("pack")) == f"item:{potions.id}"


def test_a_glance_gives_the_figures_of_the_status_panel(game):
    hero = game.hero()
    in_searched_room(game)
    game.give(hero, "torch")
    game.set(hero, health=4, toughness=2, sanity=3, aether=1)
    game.survivor(hero).exhaustion = 5
    for condition in ("core:bleeding", "core:madness_stilled"):
        inflict(game.run, hero, condition)
    status, view = game.run.glance().figures, game.run.view()
    rows = [row for section in view.status.sections for row in section.rows]
    meters = {row.label: (row.value, row.maximum) for row in rows if isinstance(row, Meter)}
    lines = {row.text: row.value for row in rows if isinstance(row, Line)}
    for name in ("Health", "Toughness", "Aether", "Sanity"):
        assert astuple(getattr(status, name.lower())) == meters[name]
    assert (status.exhaustion, status.exhaustion_limit) == meters["Exhaustion"]
    assert status.light == int(lines["Torch"].split()[0]) + int(lines["Spare light"].split()[0])
    assert lines[f"Pack {10 - status.free_slots}/10"] == f"{status.coins}¢"
    assert status.is_unarmed
    assert "Unarmed" in lines
    assert view.title.startswith(f"Domain {status.depth}:")
    assert [each.name for each in game.run.catalog.all(Condition) if status.shows(each.id)] == ["Bleeding"]


def test_it_knows_a_potion_that_heals_wounds_by_its_rules(game):
    catalog = game.run.catalog
    assert [each.name for each in catalog.all(Item) if is_draught(each)] == [
        "Healing Potion",
        "Regeneration Potion",
    ]
    assert not is_draught(aged(catalog, "core:healing_potion", "core:flat"))


@pytest.mark.parametrize(
    ("price", "is_taken"),
    [({"do": "exhaust", "amount": 1}, True), ({"do": "lose", "pool": "health", "amount": 1}, False)],
)
def test_it_takes_a_bargain_of_any_name_unless_the_price_is_blood(game, price, is_taken):
    hero = game.hero("cudgel")
    game.run.player = CarefulBot()
    deal = {
        "label": "Strike it",
        "requires": ["armed"],
        "effects": [price, {"do": "find", "item": "core:candle"}],
    }
    game.scene.apply({"do": "choose", "options": [{"label": "Leave"}, deal]}, hero)
    assert game.count(hero, "candle") == is_taken


@pytest.mark.parametrize(("skill", "faces"), [("resolve", [FAIL, PASS]), ("search", [FAIL])])
def test_it_spends_a_zealots_reroll_on_the_last_of_its_sanity(game, skill, faces):
    hero = game.hero(masteries={"zealot": 1})
    game.set(hero, sanity=2)
    game.run.player = CarefulBot()
    game.dice(d100=faces)
    assert checks.passes(game.run, hero, skill) is (skill == "resolve")
