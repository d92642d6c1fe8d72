"""A town's flesh and soul markets."""

from engine.api import Run, current_fight, roll_row
from packs.netherworld.rules.agenda import schedule, task
from packs.netherworld.rules.merchants import MERCHANTS, visit_merchant
from packs.netherworld.rules.stalls import Market
from packs.netherworld.rules.towns import (
    CITY_MARKUP,
    FAVOUR_DISCOUNT,
    call_wardens,
    charter_of,
    is_favoured,
    this_town,
    town_at,
    town_task,
)


def go_to_market(run: Run, merchant: str | None = None) -> None:
    town = this_town(run)
    charter = charter_of(run, town)
    market = Market(
        favour=FAVOUR_DISCOUNT * is_favoured(town),
        markup=CITY_MARKUP * charter.city,
        premium=CITY_MARKUP * charter.city,
        cubes_fetch=charter.cube_price,
        attackable=True,
    )
    visit_merchant(run, merchant or roll_row(run, MERCHANTS).result, market)
    if current_fight(run):
        schedule(run, town_task(run, answer_for_the_brawl))


@task
def answer_for_the_brawl(run: Run, column: int, row: int) -> None:
    if town_at(run, column, row):
        call_wardens(run)
