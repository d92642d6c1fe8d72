"""The rows of the encounter tables that simply bring a foe."""

from tests.packs.netherworld.bestiary import kinds
from tests.packs.netherworld.proofs import proves_each
from tests.packs.netherworld.wayside import camp, happen, ones_after_the_script

# The dice, and the foe that they lead to.
MEETINGS = {
    "plateau/9": ({"d6": [5]}, "lesser_mummies"),
    "plateau/10": ({"d6": [6, 5]}, "shredded_souls"),
    "dust_sea/4": ({}, "salamandrine_men"),
    "dust_sea/12": ({}, "dust_wyrm"),
    "caverns/5": ({}, "fugitives"),
    "caverns/8": ({"d3": [1]}, "foetal_wraiths"),
    "caverns/9": ({"d6": [6]}, "pale_ones"),
    "caverns/10": ({"d3": [2]}, "time_feeder"),
    "caverns/12": ({"d3": [1]}, "grave_shifter"),
    "canyons/6": ({"d6": [2]}, "graveyard_denizens"),
    "canyons/8": ({"d6": [6]}, "gelatinous_polygon"),
    "canyons/9": ({}, "necrogaunts"),
    "mountains/5": ({"d6": [3], "d3": [2]}, "time_feeder"),
    "mountains/6": ({}, "demon_spider"),
    "mountains/7": ({"d6": [3]}, "chime_bearers"),
    "mountains/8": ({"d3": [1]}, "skeletal_beasts"),
    "necrotic_spawn/1": ({"d3": [3]}, "psionic_brain_cannon"),
    "necrotic_spawn/4": ({"d6": [5]}, "giant_spider"),
    "flight_from_slavers/3": ({"d6": [2]}, "doom_pyres"),
    "guf/4": ({}, "demons_of_despair"),
}


@proves_each("table", MEETINGS)
def test_a_row_brings_its_foe(game, key, case):
    camp(game)
    ones_after_the_script(game)
    happen(game, key, **case[0])
    assert kinds(game)[0] == case[1]
