"""Wizard mode can be asked for any entry of either game, and play goes on."""

import pytest

from engine.api import Side, fire, has_condition, standing
from engine.dice.sources import SeededDice
from engine.runs.bots import BasicBot, RandomBot
from engine.runs.loop import capture, new_run, restore
from engine.testing import registry_of
from packs.core.components.combatants import Pools, Survivor
from packs.core.rules.belongings import belongings
from packs.core.rules.people import current_domain, expedition, leader
from packs.core.rules.pools import maximum
from packs.core.terms import Pool
from packs.netherworld.components.blasphemous import Pantheon
from packs.netherworld.components.party import Hero
from packs.netherworld.rules import land
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.underground import dungeon
from tests.packs.playing import begin, offered, play_on, spawn

BOTH = registry_of("core", "netherworld")
SPAWNS_IN_ONE_RUN = 12
SHARED = {"condition", "table"}
IN_THE_NECROPOLIS = {
    *("creature", "influence", "item", "magic_property", "potion_age", "objective", "boon", "trap"),
    *("camp_activity", "trait", "mastery", "ability", "level_benefit"),
}
WITH_ANY_PARTY = {"quest", "secret", "gift", "foe", "gear", "spell", "expertise", "class", "merchant"}
WITH_ANY_PARTY |= {"scene", "hireling"}


@pytest.mark.parametrize(
    ("campaign", "question", "kinds"),
    [
        ("core:necropolis", "explore", IN_THE_NECROPOLIS),
        ("netherworld:expedition", "hex", WITH_ANY_PARTY | {"mission", "dungeon", "terrain", "charter"}),
        ("netherworld:skirmish", "combat_action", WITH_ANY_PARTY | {"power"}),
    ],
)
def test_every_entry_is_spawned_or_refused_and_play_goes_on(campaign, question, kinds):
    run = begin(BOTH, campaign, until=question)
    state, spawned, since = capture(BOTH, run), set(), SPAWNS_IN_ONE_RUN
    for seed, (kind, entry_id) in enumerate(BOTH.catalog.histories):
        if (
            since == SPAWNS_IN_ONE_RUN
            or (since and kind not in spawned)
            or run.ending
            or not standing(run, Side.PARTY)
            or len(run.campaigns) > 1
        ):
            run.world.close()
            run, since = new_run(BOTH, BOTH.campaign(campaign), RandomBot(SeededDice(seed, "bot")), seed), 0
            restore(BOTH, run, state)
        if spawn(run, kind, entry_id):
            spawned.add(kind)
            since += 1
            assert run.ending or run.tick(), entry_id
    assert spawned == kinds | SHARED


@pytest.mark.parametrize(("campaign", "question"), [("expedition", "hex"), ("delve", "dungeon")])
def test_any_scene_can_be_played_on_the_map_and_under_it(campaign, question):
    run = begin(BOTH, f"netherworld:{campaign}", until=question)
    state = capture(BOTH, run)
    for seed, scene in enumerate(BOTH.catalog.entries["scene"].values()):
        run.world.close()
        run = new_run(BOTH, run.campaign, BasicBot(), seed)
        restore(BOTH, run, state)
        assert spawn(run, scene.KIND, scene.id)
        assert all(run.ending or run.tick() for _ in range(len(scene.effects) + 1)), scene.id


def test_one_game_refuses_what_is_written_in_the_others_verbs_but_not_the_crossover():
    run = begin(BOTH, "core:necropolis", until="explore")
    assert not spawn(run, "table", "netherworld:treasure")
    assert spawn(run, "trait", "netherworld:mark_of_the_trenches")
    assert not spawn(begin(BOTH, "netherworld:skirmish", until="combat_action"), "table", "core:loot")


def test_an_ability_brings_its_tree_and_a_property_an_item_that_can_bear_it():
    run = begin(BOTH, "core:necropolis", until="explore")
    run.player, who = BasicBot(), leader(run)
    spawn(run, "ability", "core:storm")
    assert run.world.get(who, Survivor).masteries["core:stormbrand"] == 3
    wanted = run.catalog.entries["table"]["core:ring_properties"].rows[0].result
    spawn(run, "magic_property", wanted)
    assert [each.property for thing in belongings(run, who).things for each in thing.enchantments] == [wanted]


def test_a_class_joins_a_terrain_is_entered_and_a_dungeon_opens():
    run = begin(BOTH, "netherworld:expedition", until="hex")
    spawn(run, "class", "netherworld:elf")
    assert "netherworld:elf" in [run.world.get(who, Hero).hero_class for who in heroes(run)]
    spawn(run, "terrain", "netherworld:shrine")
    assert any("enter_shrine" in each for each in offered(play_on(run, until="hex")))
    assert land.terrain_here(run).name == "Shrine"
    spawn(run, "dungeon", "netherworld:nether_vaults")
    run.tick()
    assert dungeon(run).id == "netherworld:nether_vaults"


def jump(run, depth):
    run.campaign.jump(run, depth)
    run.regions.swap_if_wanted(run.world)
    run.tick()
    return current_domain(run)


@pytest.mark.parametrize("campaign", ["core:first_domain", "core:necropolis"])
def test_a_jump_reaches_any_domain_from_any_other_and_finds_it_as_it_was(campaign):
    run, names = begin(BOTH, campaign, until="explore"), {}
    run.player = BasicBot()
    for depth in (10, 3, 1000, 1, 10, 2, 3, 1):
        domain = jump(run, depth)
        assert (domain.depth, names.setdefault(depth, domain.overseer)) == (depth, domain.overseer)
        assert run.campaign.view(run).map
    assert (names[10], expedition(run).deepest) == ("core:last_sovereign", 1000)


def test_the_stairs_lead_back_up_from_a_jump_into_a_domain_that_was_skipped():
    run = begin(BOTH, "core:necropolis", until="explore")
    for _ in range(10):
        spawn(run, "level_benefit", "core:toughness")
    jump(run, 3)
    play_on(run, "ascend", "ascend", until="explore")
    assert (current_domain(run).depth, expedition(run).deepest) == (1, 3)


def test_a_hold_without_a_holder_is_refused_and_an_oath_without_a_master_binds_to_nothing():
    run = begin(BOTH, "netherworld:skirmish", until="combat_action")
    assert not spawn(run, "condition", "netherworld:borne_aloft")
    assert spawn(run, "power", "netherworld:venerable_dead")
    fire(run, "felled", standing(run, Side.FOES)[0], subject=Harm(1))
    assert not run.world.state(Pantheon).known


def test_a_spawn_that_lowers_a_maximum_takes_the_points_at_once():
    run = begin(BOTH, "core:necropolis", until="explore")
    who = leader(run)
    before = maximum(run, who, Pool.SANITY)
    spawn(run, "ability", "core:demonic_pact")
    assert run.world.get(who, Pools).current[Pool.SANITY] == maximum(run, who, Pool.SANITY) < before


def test_a_mirage_leads_nowhere_underground(make_scene):
    scene = make_scene("netherworld:delve")
    scene.apply({"do": "follow_mirage"}, scene.hero())
    assert not scene.log


def test_stock_is_taken_on_coming_back_to_a_domain():
    run = begin(BOTH, "core:necropolis", until="explore")
    run.player, who = BasicBot(), leader(run)
    first = expedition(run).domain
    jump(run, 2)
    run.world.get(who, Pools).current[Pool.AETHER] = 999
    jump(run, 1)
    assert expedition(run).domain == first
    assert run.world.get(who, Pools).current[Pool.AETHER] == maximum(run, who, Pool.AETHER)


def test_what_is_spawned_on_a_companions_turn_goes_to_the_leader():
    run = begin(BOTH, "core:necropolis", until="explore")
    companion = run.world.spawn()
    assert run.hooks.wizard_spawn(
        run=run, who=companion, entry=BOTH.catalog.entries["condition"]["core:blinded"]
    )
    assert has_condition(run, leader(run), "core:blinded")
    assert not has_condition(run, companion, "core:blinded")
