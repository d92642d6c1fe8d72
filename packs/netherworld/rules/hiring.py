"""Hiring professionals and retainers in a town."""

from collections.abc import Iterator
from functools import partial

from engine.api import Entity, Offer, Option, Run, choose, has_condition, inflict
from packs.netherworld.entries.heroes import HeroClass
from packs.netherworld.entries.towns import Hireling
from packs.netherworld.rules import necros
from packs.netherworld.rules.party import heroes, is_a, leader, pick_hero
from packs.netherworld.rules.recruits import recruit, refusal
from packs.netherworld.rules.retainers import has_room_for_a_retainer
from packs.netherworld.rules.towns import price_here, this_town


def hire(run: Run) -> None:
    done = Option("done", "Hire nobody else")
    while deal := choose(run, leader(run), "hire", "Who is for hire", [(done, None), *_offers(run)]):
        deal()


def _offers(run: Run) -> Iterator[Offer]:
    for hireling in run.catalog.all(Hireling):
        price = price_here(run, hireling.price)
        if necros.can_pay(run, price) and _is_of_use(run, hireling):
            detail = " ".join(hireling.rules_text(run.catalog))
            option = Option(f"hire:{hireling.id}", hireling.name, note=f"{price} necros", detail=detail)
            yield option, partial(_engage, run, hireling, price)


def _is_of_use(run: Run, hireling: Hireling) -> bool:
    if not hireling.retainer:
        return bool(_clients(run, hireling))
    willing = not refusal(run, run.catalog.get(HeroClass, hireling.retainer))
    salamandrines_stay_away = any(lord.blasphemous for lord in this_town(run).lords)
    return willing and has_room_for_a_retainer(run) and not salamandrines_stay_away


def _clients(run: Run, hireling: Hireling) -> list[Entity]:
    suited = (who for who in heroes(run) if not hireling.classes or is_a(run, who, *hireling.classes))
    return [who for who in suited if not any(has_condition(run, who, each) for each in hireling.gives)]


def _engage(run: Run, hireling: Hireling, price: int) -> None:
    if not necros.pay(run, price):
        return
    if hireling.retainer:
        who = recruit(run, hireling.retainer)
    else:
        who = pick_hero(run, f"{hireling.name}: for whom?", _clients(run, hireling))
    assert who is not None
    for condition in hireling.gives:
        inflict(run, who, condition)
