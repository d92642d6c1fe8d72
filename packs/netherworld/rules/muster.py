"""The first party, and the menu at which the player changes it."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    GO_BACK,
    Appearance,
    Entity,
    Line,
    Offer,
    Option,
    Question,
    Run,
    Setup,
    choose,
    remove_from_play,
)
from packs.netherworld.classes import CLERIC, ROGUE, WARRIOR, WIZARD
from packs.netherworld.components.heroes import Training
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.heroes import Gear, HeroClass
from packs.netherworld.rules.advancement import TOP_LEVEL, prepare_spells
from packs.netherworld.rules.agenda import later, task
from packs.netherworld.rules.equipment import class_of, gear_of, stow
from packs.netherworld.rules.management import deed_offers, hero_option, menu, outfit_offers
from packs.netherworld.rules.outfitting import buy, choose_arms, shop_for_supplies
from packs.netherworld.rules.party import heroes, leader
from packs.netherworld.rules.ranks import put_in_order
from packs.netherworld.rules.recruits import (
    STARTING_LEVEL,
    enlist,
    enlist_by_hand,
    free_name,
    hire,
    pick_class,
)
from packs.netherworld.rules.retainers import has_room_for_a_retainer
from packs.netherworld.rules.stores import STORE_NAMES, stores
from packs.netherworld.views.changes import change
from packs.netherworld.views.party import hero_summary

READY = "The party is ready as it stands. Next comes its objective, and then the gate."
STARTING_GOLD = 150
CLASSIC_PARTY = (WARRIOR, CLERIC, ROGUE, WIZARD)
EACH_BUYS, LEADER_BUYS = (
    ("netherworld:bandage", "netherworld:healing_potion"),
    ("netherworld:lantern", "netherworld:rope"),
)
QUICK = Setup(quick=True)


def make_party(run: Run, setup: Setup = QUICK, level: int = STARTING_LEVEL) -> None:
    """The classic four, with no dice of the rules. Unless it is a quick start, the player then has a say."""
    for place, class_id in enumerate(CLASSIC_PARTY):
        name = setup.name if setup.name and not place else free_name(run)
        who = enlist(run, name, run.catalog.get(HeroClass, class_id), level)
        stores(run).gold += STARTING_GOLD
        for gear in (*EACH_BUYS, *(() if place else LEADER_BUYS)):
            buy(run, who, run.catalog.get(Gear, gear))
    if not setup.quick:
        later(run, muster)


@task
def muster(run: Run) -> None:
    """One visit to the menu before setting out. It comes round again until the player is done."""
    offers: list[tuple[Option, object]] = [
        (Option("set_out", "Set out", "s", detail=READY), None),
        *_muster_offers(run),
    ]
    picked = choose(run, leader(run), "muster", "Muster the party", offers)
    if callable(picked):
        picked()
        later(run, muster)


def _muster_offers(run: Run) -> Iterator[Offer]:
    for who in heroes(run):
        option = Option(
            f"change:{who}",
            f"Change {run.name(who)}",
            note=hero_option(run, who).note,
            detail=partial(hero_summary, run, who),
            navigation=True,
        )
        yield option, partial(_change, run, who)
    if has_room_for_a_retainer(run):
        yield Option("hire", "Hire a retainer", "h", navigation=True), partial(hire, run)
    yield from deed_offers(run, "home")
    yield from outfit_offers(run)


def _change(run: Run, who: Entity) -> None:
    offers: list[Offer] = [
        (Option("replace", "Make another hero in this place"), partial(_replace, run, who)),
        (Option("rename", "Rename"), partial(_rename, run, who)),
        (Option("arm", "Choose weapons and armour", navigation=True), partial(choose_arms, run, who)),
        (Option("shop", "Buy and return supplies", navigation=True), partial(shop_for_supplies, run, who)),
    ]
    if class_of(run, who).repertoire:
        offers.append((Option("spells", "Choose spells"), partial(prepare_spells, run, who)))
    menu(run, "muster_hero", run.name(who), offers)


def _rename(run: Run, who: Entity) -> None:
    question = Question(kind="name", prompt="What name?", actor=who, default=run.name(who), input="text")
    run.world.get(who, Appearance).name = run.ask(question)


def _pick_level(run: Run, old: Entity, hero_class: HeroClass) -> int:
    """Nothing, for going back."""

    def facts(level: int) -> list[Line]:
        was, life = run.world.get(old, Hero), run.world.get(old, Life).maximum
        return [
            Line("Class", f"{class_of(run, old).name} → {hero_class.name}"),
            change("Level", was.level, level - was.level),
            change("Life", life, hero_class.life + level - life),
        ]

    levels = range(STARTING_LEVEL, TOP_LEVEL + 1)
    options = ((Option(f"level:{n}", f"Level {n}", facts=partial(facts, n)), n) for n in levels)
    return choose(run, old, "level", "Which level?", [*options, (GO_BACK, 0)])


def _replace(run: Run, old: Entity) -> None:
    """The supplies stay with the party, and the old hero's own wealth does not."""
    who, order = None, heroes(run)
    while who is None:
        if (hero_class := pick_class(run, without=old, optional=True)) is None:
            return
        while who is None and (level := _pick_level(run, old, hero_class)):
            who = enlist_by_hand(run, run.name(old), hero_class, level)
    purse = run.world.ensure(old, Training).purse
    for store in STORE_NAMES:
        stores(run)[store] = max(0, stores(run)[store] - purse.get(store, 0))
    supplies = [kit for kit in run.world.get(old, Hero).kit if not gear_of(run, kit).slot]
    remove_from_play(run, old)
    for kit in supplies:
        stow(run, who, kit)
    put_in_order(run, [who if each == old else each for each in order])
    _rename(run, who)
