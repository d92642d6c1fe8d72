"""Nonsense that would crash, hang or do nothing in play is refused, with its reason."""

import pytest

from engine.errors import ContentError

RATS, SKELETONS = 'creature."core:pestilent_rats"', 'foe."netherworld:skeletons"'
MAP, FEN = 'chart."netherworld:known_parts"', 'terrain."netherworld:plateau"'
WIZARD, CELL = 'class."netherworld:wizard"', 'shape."core:cell"'


def drawn(*rows):
    return "set.map = '''\n" + "\n".join(rows) + "'''"


PATCHES = [
    (SKELETONS, "set.number = 0", "number: it must be from 1 to 1,000"),
    (
        'table."core:random_weapon"',
        'set.gives = "creature"\nset.die = "D2"\nset.rows = [{ roll = "1-2", result = "core:flesh_eater" }]',
        "gives: it cannot be patched",
    ),
    (RATS, "set.actions = []", "actions: it cannot be empty"),
    (RATS, "set.health = 0", "health: it must be at least 1, not 0"),
    (RATS, "set.number = 1000000", "number: it must be at most 30"),
    (RATS, 'set.number = "D4-1"', "number: it must be at least 1"),
    (RATS, "set.combat_skill = -5", "at least 0"),
    (RATS, 'set.weak_point = "all"', "no body part 'all'"),
    (RATS, 'append.actions = [{ roll = 7, name = "Nap", effects = [] }]', "Nap is never rolled"),
    ('anatomy."core:humanoid"', 'set.weak_point = "tail"', "no body part 'tail'"),
    ('item."core:dagger"', "remove.skill = true", "skill: it cannot be empty"),
    ('item."core:dagger"', "set.cost = -1", "at least 0"),
    ('item."core:dagger"', "set.protection = 1", "does nothing without `covers`"),
    ('item."core:dagger"', "set.integrity = 7", "integrity: choose from"),
    ('ability."core:storm"', "set.tier = 7", "nothing at tier 6"),
    ('ability."core:storm"', "set.aether = -8", "at least 0"),
    ('training."core:arcanist"', 'set.mastery = "core:abyssal_reaver"', "already, so patch that"),
    ('level_benefit."core:toughness"', "set.effects = []", "cannot be empty"),
    ('camp_activity."core:cook"', "set.effects = []", "it needs `effects`"),
    (CELL, drawn("#######", *["#.....#"] * 3, "#######"), "at least one doorway"),
    (CELL, drawn("###+###", "#.....#", "#.....", "#.....#", "#######"), "gap in line 3, column 7"),
    (CELL, drawn("#+" + "#" * 50, "#" + "." * 50 + "#", "#" * 52), "at most 40 tiles"),
    ('domain_plan."core:first_domain"', 'set.encounters = "core:loot"', "does not give creatures"),
    ('table."core:overseers"', 'rows = [{ name = "A lich" }]', "needs a `result`"),
    (SKELETONS, "set.level = 0", "level: it must be at least 1"),
    (SKELETONS, "set.number = 1000000", "from 1 to 1,000"),
    (SKELETONS, "set.life = 4", "unless they are `solitary`"),
    (SKELETONS, 'set.reactions = [{ roll = "1-3", reaction = "netherworld:flee" }]', "no row for 4-6"),
    ('foe."netherworld:lictor"', "set.number = 500", "from 1 to 30"),
    (WIZARD, "set.skills = []", "can never rise a level"),
    (WIZARD, 'set.gear = ["netherworld:maul"]', "`uses` lacks two_handed"),
    (WIZARD, "set.die = 0", "6 or 8"),
    ('spell."netherworld:sleep"', 'set.timing = "never"', "it needs `at`"),
    ('gear."netherworld:sword"', 'set.sort = "shield"', "does not go in the slot"),
    (FEN, "remove.encounters = true", "does nothing without `encounters`"),
    (FEN, 'set.encounters = "netherworld:vermin"', "its rows need effects"),
    (FEN, 'set.glyph = "wide"', "1 to 3 characters"),
    (MAP, "set.gates = []", "gates: it cannot be empty"),
    (MAP, "set.gates = [[0, 0]]", "[0, 0] is not a charted hex"),
    (MAP, "set.gates = [[8, 2]]", "[8, 2] is not a charted hex that can be entered"),
    (MAP, 'set.rows = ["x x x", "x d x", "x x x"]\nset.gates = [[1, 1]]', "no way out of [1, 1]"),
    (MAP, 'append.rows = ["d d"]', "as many hexes as the others"),
    (MAP, 'remove.legend = ["q"]', "'q' is not in the legend"),
    (MAP, 'set.legend.q = "fen"', "No terrain 'test:fen'"),
    (MAP, "remove.beyond = [64]", "64 has none or two"),
    (MAP, 'set.beyond = [{ roll = "11-66" }]', "some row must name a terrain"),
    ('dungeon."netherworld:shrine"', "set.rooms = 0", "rooms: it must be at least 1"),
    ('dungeon."netherworld:shrine"', "set.room_names = []", "cannot be empty"),
    ('mission."netherworld:heroic_rescue"', "set.goal = []", "cannot be empty"),
    ('scene."netherworld:aimless_day"', 'set.effects = ["meet"]', "either a `foe` or a `table`"),
    ('calling."netherworld:rogue"', 'append.masteries = ["core:brawler"]', "belongs to netherworld:warrior"),
]
OTHERS = [
    ('[mastery.idle]\nname = "Idle"', "it has no Abilities"),
    ('[remove]\nability = ["core:storm"]', "the removals leave ability core:lightning_slash faulty"),
    ('[trap.dud]\nname = "Dud"\navoid = "dodge"\neffects = []', "cannot be empty"),
    ('[potion_age.flat]\nname = "Flat"\nstrength = 0', "at least 1"),
    ('[furnishing.rug]\nname = "Rug"\nsymbol = "%"\nglyph = "r"\ncolour = "#101010"', "has it already"),
    ('[quest.idle]\nname = "Idle"', "a `goal` or a `price`"),
    ('[secret.idle]\nname = "Idle"\neffects = []', "cannot be empty"),
    ('[scene.idle]\nname = "Idle"\neffects = []', "`effects` or a `text`"),
    ('[hireling.idler]\nname = "Idler"\nprice = 1\ngives = []', "it needs a `retainer`"),
    ('[charter.twin]\nname = "Twin"\nterrain = "netherworld:stronghold"', "already, so patch that"),
    (
        '[syllable.ug]\nname = "Ug"\ntitle = "the dull"\ndie = "red"\n'
        'aspects = [{ roll = 2, power = "netherworld:mated" }]',
        "a roll of 1 needs one or two",
    ),
    (
        '[merchant.fool]\nname = "Fool"\nbuys = [{ goods = "gold", dice = [1], lot = 0 }]\n'
        "sells = []\nsells_gear = {}\nif_attacked = []",
        "a `lot` of at least 1",
    ),
]
CASES = [(f"[patch.{entry}]\n{patch}", reason) for entry, patch, reason in PATCHES] + OTHERS


@pytest.mark.parametrize(("toml", "reason"), CASES, ids=[reason for _, reason in CASES])
def test_nonsense_is_refused(make_scene, toml, reason):
    with pytest.raises(ContentError) as caught:
        make_scene("core:first_domain", "netherworld").define(toml)
    assert reason in str(caught.value)


def test_the_check_notes_what_nothing_brings_into_play(midnight, write_pack):
    data = '[item.pebble]\nname = "Pebble"\n[item.bead]\nname = "Bead"\ncost = 1'
    status, output, _ = midnight("pack", "check", write_pack("beach", 'requires = ["core"]', data=data))
    assert (status, "brings beach:pebble into play" in output, "beach:bead" in output) == (0, True, False)
