"""Other adventurers, as enemies, allies or passers-by."""

from engine.api import (
    Context,
    Option,
    Run,
    Side,
    Tone,
    choose,
    confirm,
    d,
    is_alive,
    join,
    kill,
    remove_from_play,
    script,
    with_article,
)
from packs.netherworld.classes import DEMONOLOGIST, PALADIN, WARRIOR
from packs.netherworld.components.encounters import Traveller
from packs.netherworld.components.meetings import Horde, Meeting
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.heroes import HeroClass
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import as_task, later, play_scene, task
from packs.netherworld.rules.equipment import give_gear
from packs.netherworld.rules.harm import mend
from packs.netherworld.rules.hordes import spawn_horde
from packs.netherworld.rules.land_hooks import on_dusk
from packs.netherworld.rules.meetings import meet, on_parting
from packs.netherworld.rules.necros import can_pay, pay
from packs.netherworld.rules.objectives import aims, objective_at
from packs.netherworld.rules.party import fighters, heroes, is_a, leader
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.ranks import close_ranks
from packs.netherworld.rules.reactions import FIGHT
from packs.netherworld.rules.recruits import free_name, make_hero
from packs.netherworld.rules.stores import change_store
from packs.netherworld.rules.underground import underground
from packs.netherworld.tables import BOSSES

AS_FOES = {
    WARRIOR: "netherworld:travelling_warrior",
    PALADIN: "netherworld:travelling_paladin",
    DEMONOLOGIST: "netherworld:travelling_demonologist",
}
CHIEFS = {1: PALADIN, 5: DEMONOLOGIST, 6: DEMONOLOGIST}
FEUDS = {PALADIN: DEMONOLOGIST, DEMONOLOGIST: PALADIN}
OUTFIT = ("netherworld:sword", "netherworld:heavy_armour")


@script(
    "D3+1 adventurers, led by a paladin on a D6 of 1 and a demonologist on 5 or 6, either of whom attacks "
    "a party that has the other; if they share the party's objective, they offer to join on a D6 of 4+"
)
def meet_travellers(context: Context) -> None:
    run = context.run
    number = run.roll(d(3) + 1, "Number", about="of travellers")
    objective = objective_at(run, run.roll(d(6), "Their objective", about="(what the travellers seek)"))
    chief = CHIEFS.get(run.roll(d(6), "Their leader", about="(who leads the travellers)"), WARRIOR)
    band, ours = [chief, *[WARRIOR] * (number - 1)], aims(run).objective
    led_by = with_article(run.catalog.name("class", chief))
    run.say(f"There are {number}, led by {led_by}. Their errand: {objective.name}.")
    if chief in FEUDS and any(is_a(run, who, FEUDS[chief]) for who in heroes(run)):
        _confront(run, band, FIGHT)
    elif (
        ours
        and ours.entry == objective.id
        and run.roll(d(6), "Joining forces", about="with the travellers, if 4 or more") >= 4
    ):
        _join_forces(run, band)
    else:
        _confront(run, band)


def _confront(run: Run, band: list[str], reaction: str = "") -> None:
    terms = Meeting(
        reaction=reaction, after={"won": as_task(play_scene, scene="netherworld:travellers_packs")}
    )
    chief, *rest = meet(run, [AS_FOES[each] for each in band], terms)
    level = run.world.get(chief, Horde).level
    for foe in rest:
        run.world.get(foe, Horde).level = level


def _join_forces(run: Run, band: list[str]) -> None:
    detail = "They fight beside the party. They also eat, and make it harder to hide."
    if not confirm(
        run,
        leader(run),
        "allies",
        "They offer to join forces",
        "Accept",
        "Decline",
        default=True,
        detail=detail,
    ):
        return
    level = run.roll(d(3) + 4, "Level", about="of a traveller")
    for class_id in band:
        who = make_hero(run, free_name(run), run.catalog.get(HeroClass, class_id), level)
        hero = run.world.get(who, Hero)
        hero.role, hero.kit = "ally", []
        for gear in OUTFIT:
            give_gear(run, who, gear)
        run.world.put(who, Life(level, level), Traveller(land.land(run).day))
        run.say(f"{run.name(who)} joins the party.", Tone.GOOD)
    close_ranks(run)


@on_dusk
def travellers_part_ways(run: Run) -> None:
    if land.today(run).eventful:
        think_of_leaving(run, met_before=land.land(run).day)


@on_parting
def travellers_part_ways_underground(run: Run) -> None:
    if underground(run) and run.world.each(Traveller):
        later(run, think_of_leaving, met_before=land.land(run).day + 1)


@task
def think_of_leaving(run: Run, met_before: int) -> None:
    allies = [who for who in heroes(run) if (it := run.world.find(who, Traveller)) and it.since < met_before]
    if allies and run.roll(d(6), "The travellers", about="leave on 5 or more") >= 5:
        run.say("The travellers have seen enough, and go their own way.", Tone.WARNING)
        for who in allies:
            remove_from_play(run, who)


@script("rations at 2D8 necros each, and a rest that restores 1 life to all if the party buys any")
def sell_food_and_rest(context: Context) -> None:
    run = context.run
    price, bought = run.roll(d(8) * 2, "Price", about="of food and rest"), False
    buy = Option("buy", "Buy a ration", "y", note=f"{price} necros")
    while can_pay(run, price) and choose(
        run,
        leader(run),
        "buy_ration",
        "They will sell food, and a place by the fire",
        [(Option("done", "Move on", "n"), False), (buy, True)],
    ):
        if not pay(run, price):
            break
        change_store(run, "rations", 1)
        bought = True
    for who in fighters(run) if bought else ():
        mend(run, who, 1)


@script("a boss (D3+1) is conjured, which runs loose and kills its summoner on a D6 of 1 after each turn")
def conjure_a_boss(context: Context) -> None:
    run = context.run
    demon = spawn_horde(run, roll_with(run, BOSSES, d(3) + 1).result)
    run.world.get(context.actor, Horde).tallies["conjured"] = demon
    join(run, demon, Side.FOES)


@script("on a D6 of 1, what was conjured runs loose and kills its summoner")
def hold_the_conjured(context: Context) -> None:
    run, summoner = context.run, context.actor
    demon = run.world.get(summoner, Horde).tallies.get("conjured")
    if (
        demon
        and is_alive(run, demon)
        and run.roll(d(6), "Binding", about="of the conjured, which breaks on a 1") == 1
    ):
        kill(
            run,
            summoner,
            run.name(demon),
            text=f"The binding slips, and that is the end of {run.name(summoner)}.",
        )
