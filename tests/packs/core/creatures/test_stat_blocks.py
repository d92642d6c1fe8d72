"""The printed numbers of every stat block at every stage of scaling, and the tables that lead to them."""

import re
from collections import Counter
from pathlib import Path

import pytest

from engine.api import Dice, Encounter, resolve_encounter, roll_row
from engine.runs.arena import Match, fight_in_arena
from engine.testing import registry_of
from packs.core.entries.creatures import Creature
from packs.core.rules.blows import Blow, add_bonuses
from packs.core.rules.people import anatomy_of, look, weak_point
from packs.core.views.cards import foe_cards
from tests.packs.core.creatures.probes import armour


def snake(name):
    return re.sub("[ -]", "_", name.lower())


LINES = Path(__file__).with_name("stat_blocks.txt").read_text(encoding="utf-8").splitlines()
ROWS = [[cell.strip() for cell in line.split("|")] for line in LINES if not line.startswith("#")]
BLOCKS = {snake(row[0]): row for row in ROWS}
HEALTH_BY_LEVEL = ("abyssal_tormentor", "blood_tracker", "hooked_vine")
UNEVEN_TABLES = {
    "blood_tracker": "1-2 3 4-6",
    "pestilent_rats": "1-2 3-5 6",
    "skeletal_horrors": "1-2 3-4 5 6",
    "minor_demon": "1",
}
CREATURES = registry_of("core").catalog.all(Creature)


def test_the_book_has_43_creatures_10_overseers_and_191_actions():
    printed = [creature for creature in CREATURES if creature.id.removeprefix("core:") in BLOCKS]
    assert Counter(creature.role for creature in printed) == {"foe": 43, "overseer": 10, "minion": 1}
    assert sum(len(creature.actions) for creature in printed) == 191


@pytest.mark.parametrize("key", BLOCKS)
def test_what_a_creature_is(game, key):
    name, types, number, _, anatomy, _, loot, traits, *_ = BLOCKS[key]
    creature, foe = game.run.catalog.get(Creature, f"core:{key}"), game.foe(key)
    assert (creature.name, " ".join(creature.types), str(creature.number)) == (name, types, number)
    assert (
        f"{creature.anatomy} {weak_point(game.run, foe).id}" if creature.anatomy else "core:"
    ) == f"core:{anatomy}"
    assert creature.loot == tuple(f"core:{table}" for table in loot.split())
    assert ", ".join(trait.describe(game.run.catalog) for trait in creature.traits) == traits
    assert bool(creature.singular) == (number != "1")
    even = "1 2 3 4 5 6" if creature.role == "overseer" else "1-2 3-4 5-6"
    assert " ".join(str(action.roll) for action in creature.actions) == UNEVEN_TABLES.get(key, even)


@pytest.mark.parametrize("key", BLOCKS)
def test_a_creatures_numbers_at_levels_1_5_6_10_and_11(game, key):
    _, _, _, scores, _, worn, _, _, *scaling = BLOCKS[key]
    vigilance, endurance, athletics, health, skill, resistance = map(int, scores.split())
    for level, steps in ((1, 0), (5, 0), (6, 1), (10, 1), (11, 2)):
        gains = [gain.split(":") for step in scaling[:steps] for gain in step.split()]
        total = {kind: sum((Dice.parse(n) for k, n in gains if k == kind), Dice()) for kind in "HDCM"}
        for sides in total["H"].sides:
            game.dice(**{f"d{sides}": [sides]})
        foe = game.foe(key, level)
        stats = ("vigilance", "endurance", "athletics", "combat_skill", "magic_resistance")
        expected = [vigilance, endurance, athletics, skill + total["C"].plus, resistance + total["M"].plus]
        assert [game.score(foe, stat) for stat in stats] == expected
        assert game.pool(foe, "health") == health + total["H"].highest + level * (key in HEALTH_BY_LEVEL)
        blow = Blow(target=foe, origin="Test")
        add_bonuses(blow, game.modifiers(foe))
        assert Dice(tuple(sides for sides, _ in blow.dice), blow.bonus) == total["D"]
        assert armour(game, foe) == _armour(game, foe, worn, [n for kind, n in gains if kind == "A"])


def _armour(game, foe, worn, gains):
    anatomy, expected = anatomy_of(game.run, foe), Counter()
    amount, *places = worn.split() or [0]
    for part in anatomy.parts if anatomy else ():
        expected[part.id] += int(amount) * bool({"all", part.id, part.group} & set(places))
        expected[part.id] += sum(int(gain[0]) for gain in gains if gain[2:] != part.id)
    return +expected


def test_herakos_at_level_3_meets_an_abyssal_tormentor_with_5_health(game):
    game.hero(name="Herakos", level=3)
    (foe,) = resolve_encounter(game.run, Encounter(foe="core:abyssal_tormentor"))
    assert game.pool(foe, "health") == 5


def test_a_group_is_rolled_and_its_members_are_numbered(game):
    game.hero()
    game.dice(d4=[2])
    foes = resolve_encounter(game.run, Encounter(foe="core:blade_wings"))
    assert [look(game.run, foe).name for foe in foes] == ["Blade-Wing 1", "Blade-Wing 2", "Blade-Wing 3"]


TABLE_A = """
    abyssal_tormentor amalgam armor_construct astral_beast blade_wings blood_tracker bone_golem
    bone_spiders cave_leech carrion_ants death_sage withered_crypt_guards dwerax hooked_vine flayed_knight
    molten_flesh_ooze giant_spider hive_larvae hive_warrior hollow_marauder
"""
TABLE_B = """
    living_moss necropede infernal_fiend plague_bearer pyre_born ratfolk_raiders razor_jaw
    reanimated_homunculus rot_walkers stone_guardian swarmer tomb_crawler shadow_fiend unbound_familiar
    vaelorian_mage vinekeeper voidweaver vorleg spectral_skull wrath_elemental
"""
OVERSEERS = """
    infernal_tormentor zephyr_shade carnage_devourer siren_of_the_venomous_cloud frostdelver gorehoof
    veilshifter infernal_archon pyroclastic_possessor lord_of_dread
"""


@pytest.mark.parametrize("face", range(1, 7))
def test_the_general_table_leads_to_table_a_or_b(game, face):
    for row, creature in enumerate((TABLE_A if face <= 3 else TABLE_B).split(), 1):
        game.dice(d6=[face], d20=[row])
        assert roll_row(game.run, "core:combat_encounters").result == f"core:{creature}"


def test_the_table_of_overseers(game):
    for row, creature in enumerate(OVERSEERS.split(), 1):
        game.dice(d10=[row])
        assert roll_row(game.run, "core:overseers").result == f"core:{creature}"


def test_a_card_shows_what_is_peculiar_to_a_foe_and_what_it_gains_by_level(game):
    game.hero()
    game.dice(d4=[1])
    game.fight(game.foe("infernal_fiend", level=6))
    details = [line.text for line in foe_cards(game.run)[0].details]
    assert "+D4 Fire damage if the target is Fiend-marked." in details
    assert "For your level: +D4 Health, +D4 damage, +20 Combat Skill." in details


@pytest.mark.parametrize("level", [1, 6, 11])
def test_every_foe_can_be_fought_to_an_end(tmp_path, level):
    hero = tmp_path / "hero.toml"
    hero.write_text(
        f'level = {level}\ntoughness = 30\nequipment = ["core:cudgel"]\n[skills]\nblunt_weapons = 70',
        encoding="utf-8",
    )
    registry = registry_of("core")
    hero = registry.campaign(None).read_hero(hero, registry.catalog)
    for seed, foe in enumerate(each.id for each in CREATURES if each.role in ("foe", "overseer")):
        assert 1 <= fight_in_arena(registry, Match(foe, hero), 1, seed).mean_rounds < 100
