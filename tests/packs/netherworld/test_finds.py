from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.purposes import carried
from tests.packs.netherworld.wayside import camp, happen, ones_after_the_script

# The answers and dice, then the store that gains and by how much.
FINDS = {
    "ruins/3": ((), {"d6": [6], "d3": [2]}, "soul_cubes", 2),
    "ruins/5": ((), {"d6": [2, 4, 2, 5]}, "gold", 9),
    "special_events/4": (("hero:1",), {"d6": [1, 4, 2, 3, 1], "d3": [2]}, "flesh", 5),
    "dust_sea/2": (("choice:2",), {"d8": [6], "d3": [2], "d6": [3]}, "necros", 15),
    "plateau/6": (("choice:2",), {"d8": [4, 8, 4], "d6": [6], "d3": [1]}, "soul_cubes", 1),
}


@proves_each("table", FINDS)
def test_a_row_yields_its_treasure(game, key, case):
    (warrior,), (answers, dice, store, amount) = camp(game, "warrior"), case
    happen(game, key, *(each.replace("hero:1", f"hero:{warrior}") for each in answers), **dice)
    assert getattr(game.stores, store) == amount


@proves("table", "caverns/2")
def test_unearthed_arcana_are_a_magic_item(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "caverns/2", d6=[1])
    assert carried(game, warrior)[-1] == "sign_of_the_elders"


@proves_each("table", {"dust_sea/3": "75", "caverns/3": "50", "canyons/4": "50"})
def test_a_merchants_soul_cubes_cost_50_or_half_as_much_again_in_the_dust(game, key, case):
    camp(game)
    game.stores.necros = 100
    ones_after_the_script(game)
    happen(game, key, "buy", "back", "leave")
    (wares,) = (each for each in game.scene.player.questions if each.kind == "merchant_buy")
    assert case in next(each.note for each in wares.options if "soul_cubes" in each.id)


def test_salamandrine_traders_pay_double_for_the_keepers_artefacts(game):
    (warrior,) = camp(game, "warrior")
    game.dice(d6=[2] * 5)
    game.scene.apply("find_artefacts", warrior)
    ones_after_the_script(game)
    happen(game, "canyons/4", "leave")
    assert game.stores.necros == 20
