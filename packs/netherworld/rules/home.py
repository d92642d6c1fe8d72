"""Between expeditions: shops, temples and taverns, and then the gate again or retirement."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    RUN,
    Dead,
    Entity,
    Line,
    Offer,
    Option,
    Outcome,
    Run,
    Section,
    Sheet,
    System,
    Tone,
    choose,
    confirm,
    modifiers_of,
)
from packs.netherworld.components.aims import Aims, AtHome, Career
from packs.netherworld.components.dealings import Dealings
from packs.netherworld.components.party import Chronicle, Hero, Kit
from packs.netherworld.entries.flags import Forsaken
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.rules.advancement import prepare_spells
from packs.netherworld.rules.agenda import later, task
from packs.netherworld.rules.equipment import can_use, class_of, gear_of, is_stuck, kit_name, stow
from packs.netherworld.rules.gates import arrive
from packs.netherworld.rules.homecoming import rest
from packs.netherworld.rules.land import choose_chart
from packs.netherworld.rules.management import deed_offers, menu, party_offers
from packs.netherworld.rules.muster import muster
from packs.netherworld.rules.objectives import aims, choose_objective
from packs.netherworld.rules.outfitting import gear_option, sold_at_home
from packs.netherworld.rules.party import PARTY_SIZE, heroes, leader, raisable
from packs.netherworld.rules.ranks import close_ranks
from packs.netherworld.rules.recruits import hire, recruit, refusal
from packs.netherworld.rules.retainers import has_room_for_a_retainer
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.views.changes import store_change
from packs.netherworld.views.party import hero_summary

RESURRECTION, SOUL_CUBE = 1000, 50


@task
def set_out(run: Run, mustered: int = False) -> None:
    aims(run).founders = heroes(run)
    choose_chart(run)
    if choose_objective(run, may_go_back=bool(mustered)):
        later(run, arrive)
    else:
        later(run, muster)
        later(run, set_out, mustered=True)


class HomeSystem(System):
    def due(self, run: Run) -> bool:
        return run.world.has(RUN, AtHome)

    def work(self, run: Run) -> None:
        choose(
            run,
            leader(run),
            "home",
            "Home. What now?",
            offers(run),
            top_level=True,
            sheet=partial(_record, run),
            fateful=True,
        )()


def _record(run: Run) -> Sheet:
    career = run.world.state(Career)
    rows = [
        Line("Expeditions", str(career.expeditions), why=lambda: "Times that the party has set out."),
        Line(
            "Objectives met",
            str(len(career.objectives_met)),
            why=lambda: "With one or more, retiring wins the run.",
        ),
    ]
    return Sheet("Home", [Section("", rows)])


def offers(run: Run) -> Iterator[Offer]:
    verdict = (
        "a victory" if run.world.state(Career).objectives_met else "a retreat: no objective has been met"
    )
    again = Option("set_out", "Set out again", "s", detail="A new objective and a new gate, on the same map.")
    yield again, partial(_set_out_again, run)
    yield Option("retire", "Retire", "r", detail=f"This ends the run, as {verdict}."), partial(_retire, run)
    if stores(run).soul_cubes:
        yield Option("sell_cube", "Sell a soul cube", note=f"{SOUL_CUBE} gold"), partial(_sell_cube, run)
    if len(heroes(run)) < PARTY_SIZE:
        for who in _revivable(run) if stores(run).gold >= RESURRECTION else ():
            option = Option(f"resurrect:{who}", f"Resurrect {run.name(who)}", note=f"{RESURRECTION} gold")
            yield option, partial(_resurrect, run, who)
        yield Option("recruit", "Recruit a hero"), partial(recruit, run, optional=True)
    if has_room_for_a_retainer(run):
        yield Option("hire", "Hire a retainer", "h", navigation=True), partial(hire, run)
    for who in heroes(run):
        option = Option(
            f"shop:{who}",
            f"Shop for {run.name(who)}",
            detail=partial(hero_summary, run, who),
            navigation=True,
        )
        yield option, partial(_shop, run, who)
        if class_of(run, who).repertoire:
            yield Option(f"spells:{who}", f"Choose {run.name(who)}'s spells"), partial(_study, run, who)
    yield from deed_offers(run, "home")
    yield from party_offers(run)


def _retire(run: Run) -> None:
    if not confirm(run, leader(run), "retire", "End the run here?", "Retire for good", "Not yet"):
        return
    career = run.world.state(Career)
    if career.objectives_met:
        tally = f"Objectives met: {len(career.objectives_met)} of {career.expeditions}."
        names = sorted({run.catalog.name("mission", each) for each in career.objectives_met})
        run.end(
            Outcome.VICTORY,
            f"Retired with honour: {', '.join(names)}",
            f"The party has been down among the dead, and been paid for it. {tally}",
        )
    run.end(Outcome.RETREAT, "Retired with nothing done", "The party came back. Not many do.")


def _set_out_again(run: Run) -> None:
    run.world.remove(RUN, AtHome)
    run.world.put(RUN, Aims(), Chronicle(), Dealings())
    rest(run)
    later(run, set_out)


def _sell_cube(run: Run) -> None:
    change_store(run, "soul_cubes", -1)
    change_store(run, "gold", SOUL_CUBE)


def _revivable(run: Run) -> Iterator[Entity]:
    """The dead of this expedition, whom the party has carried home."""
    for who in raisable(run):
        forsaken = modifiers_of(run, who).has(Forsaken)
        if who in aims(run).founders and not (forsaken or refusal(run, class_of(run, who))):
            yield who


def _resurrect(run: Run, who: Entity) -> None:
    change_store(run, "gold", -RESURRECTION)
    run.world.remove(who, Dead)
    rest(run)
    close_ranks(run)
    run.say(f"{run.name(who)} sits up, and asks for water.", Tone.GOOD)


def _shop(run: Run, who: Entity) -> None:
    """Gear sells for half its price."""
    offers: list[Offer] = []
    for gear in sold_at_home(run):
        if gear.cost <= stores(run).gold and can_use(run, who, gear):
            offers.append((gear_option(run, "buy", gear, -gear.cost), partial(_buy, run, who, gear)))
    for kit in run.world.get(who, Hero).kit:
        if (price := gear_of(run, kit).cost // 2) and not is_stuck(run, kit):
            option = Option(
                f"sell:{kit.id}",
                f"Sell {kit_name(run, kit)}",
                note=f"{price} gold",
                facts=partial(_gold, run, price),
            )
            offers.append((option, partial(_sell, run, who, kit, price)))
    menu(run, "home_shop", f"{run.name(who)}: {stores(run).gold} gold to spend", offers)


def _gold(run: Run, by: int) -> list[Line]:
    return [store_change(run, "gold", by)]


def _buy(run: Run, who: Entity, gear: Gear) -> None:
    change_store(run, "gold", -gear.cost)
    stow(run, who, Kit(run.world.new_id(), gear.id))


def _sell(run: Run, who: Entity, kit: Kit, price: int) -> None:
    run.world.get(who, Hero).kit.remove(kit)
    change_store(run, "gold", price)


def _study(run: Run, who: Entity) -> None:
    rest(run)
    prepare_spells(run, who)
