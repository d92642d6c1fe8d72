"""Other people's Soul Furnaces."""

from functools import partial

from engine.api import Entity, Odds, Option, Run, Tone, choose, d
from packs.netherworld.components.party import Hero
from packs.netherworld.rules import necros
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.madness import check_madness, madness_odds
from packs.netherworld.rules.party import has_knack, heroes, leader
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.rules.towns import charter_here, price_here

GRINDING_TAX, CUBE_ON = 10, 2


def burn_captives(run: Run) -> None:
    """One at a time, for as long as the party cares to and can pay."""
    tax = price_here(run, GRINDING_TAX) + stores(run).netherraider
    while stores(run).captives and necros.wealth(run) - necros.WORTH["captives"] >= tax:
        choices = [(Option("done", "Burn nobody"), 0)]
        detail = "It may yield a soul cube, and costs a Madness check."
        choices += [
            (
                Option(
                    f"burn:{who}",
                    f"{run.name(who)} hands one over",
                    note=f"{tax} necros",
                    detail=detail,
                    odds=partial(_odds, run, who),
                ),
                who,
            )
            for who in heroes(run)
        ]
        if not (who := choose(run, leader(run), "furnace", "The Soul Furnace", choices)):
            return
        change_store(run, "captives", -1)
        necros.pay(run, tax)
        _burn(run, who)


def _cube_on(run: Run, dealer: Entity) -> int:
    """A bonus widens the range that yields a cube."""
    charter = charter_here(run)
    skill = run.world.get(dealer, Hero).level // 4 * has_knack(run, dealer, "works_furnaces")
    return CUBE_ON + skill + (charter.furnace_bonus if charter else 0)


def _odds(run: Run, dealer: Entity) -> Odds:
    why = f"Madness {madness_odds(run, dealer).chance:.0%}."
    return Odds(min(1, _cube_on(run, dealer) / 6), why=why, outcome="a cube")


def _burn(run: Run, dealer: Entity) -> None:
    note(run, "burnt a captive")
    if run.roll(d(6), "The furnace", about="(a low roll makes a soul cube)") <= _cube_on(run, dealer):
        change_store(run, "soul_cubes", 1)
    else:
        run.say("The soul comes apart, and nothing is left of it.", Tone.BAD)
    check_madness(run, dealer)
