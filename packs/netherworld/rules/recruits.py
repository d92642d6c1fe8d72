"""New heroes and retainers, and who will travel with whom."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.api import (
    GO_BACK,
    Appearance,
    Context,
    Entity,
    Option,
    Run,
    Side,
    Tone,
    apply_effects,
    choose,
    inflict,
    join,
    remove_from_play,
    with_article,
)
from packs.netherworld.components.heroes import Joined, Training
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.heroes import Expertise, HeroClass
from packs.netherworld.rules.advancement import add_casting, learn, settle, skill_offers
from packs.netherworld.rules.equipment import class_of, give_gear
from packs.netherworld.rules.management import menu
from packs.netherworld.rules.party import fighters, is_a, leader
from packs.netherworld.rules.ranks import close_ranks
from packs.netherworld.rules.retainers import FANATICAL, FANATICS_ASK
from packs.netherworld.rules.stores import STORE_NAMES, stores

STARTING_LEVEL, STARTING_SKILLS = 6, 2


NAMES = ("Aldith", "Berrin", "Cressa", "Doran", "Elspeth", "Fenn", "Garrod", "Hesper", "Isolde", "Jory")


def free_name(run: Run) -> str:
    taken = {run.name(who) for who, _ in run.world.each(Hero)}
    return run.cosmetic_dice.pick([name for name in NAMES if name not in taken] or NAMES)


def make_hero(run: Run, name: str, hero_class: HeroClass, level: int) -> Entity:
    life = hero_class.life + level
    hero = Hero(hero_class.id, level, spells=dict(hero_class.spells))
    who = run.world.spawn(Appearance(name, "@", hero_class.colour, proper=True), hero, Life(life, life))
    for gear in hero_class.gear:
        give_gear(run, who, gear)
    join(run, who, Side.PARTY)
    return who


def enlist(run: Run, name: str, hero_class: HeroClass, level: int) -> Entity:
    """A hero with the first two expert skills of the class."""
    who = make_hero(run, name, hero_class, level)
    for skill in (run.catalog.get(Expertise, each) for each in hero_class.skills[:STARTING_SKILLS]):
        settle(run, who, "skill", "", [(Option(skill.id, skill.name), partial(learn, run, who, skill))])
    return _fit_out(run, who, hero_class, level)


def enlist_by_hand(run: Run, name: str, hero_class: HeroClass, level: int) -> Entity | None:
    """The player picks the skills. Going back undoes those picked, and from the first there is no hero."""
    who, learnt = make_hero(run, name, hero_class, level), 0
    while learnt < min(STARTING_SKILLS, len(hero_class.skills)):
        offers: list[tuple[Option, Callable[[], object] | None]] = [
            *skill_offers(run, who, learn),
            (GO_BACK, None),
        ]
        if study := choose(run, who, "skill", f"{name}'s expert skill {learnt + 1}", offers):
            learnt += bool(study())
            continue
        remove_from_play(run, who)
        if not learnt:
            return None
        who, learnt = make_hero(run, name, hero_class, level), 0
    return _fit_out(run, who, hero_class, level)


def _fit_out(run: Run, who: Entity, hero_class: HeroClass, level: int) -> Entity:
    """A casting for each level, and whatever the class begins with."""
    for _ in range(level - STARTING_LEVEL if hero_class.repertoire else 0):
        add_casting(run, who, hero_class.repertoire[0])
    purse = _begin_with(run, who, hero_class) if hero_class.begins else {}
    run.world.ensure(who, Training).purse = purse
    if hero_class.playable and level != STARTING_LEVEL:
        run.world.put(who, Joined(level))
    close_ranks(run)
    return who


def _begin_with(run: Run, who: Entity, hero_class: HeroClass) -> dict[str, int]:
    """Gives what that brought to the stores."""
    held = stores(run)
    before = evolve(held)
    apply_effects(hero_class.begins, Context(run, who, who, hero_class.name))
    return {store: held[store] - before[store] for store in STORE_NAMES if held[store] != before[store]}


def refusal(run: Run, hero_class: HeroClass, without: Entity | None = None) -> str:
    """Why one of this class cannot join, or nothing if it can."""
    for who in fighters(run):
        theirs = class_of(run, who)
        if who != without and is_a(run, who, *hero_class.shuns):
            return f"No {hero_class.name} will travel with {with_article(theirs.name)}."
        if who != without and {hero_class.id, hero_class.kind_of} & set(theirs.shuns):
            return f"{run.name(who)} will not travel with {with_article(hero_class.name)}."
    return ""


def _class_option(run: Run, hero_class: HeroClass, note: str = "") -> Option:
    def detail() -> str:
        return " ".join([hero_class.text, *hero_class.rules_text(run.catalog)]).strip()

    return Option(f"class:{hero_class.id}", hero_class.name, note=note, detail=detail)


def pick_class(run: Run, without: Entity | None = None, *, optional: bool) -> HeroClass | None:
    willing = (
        each for each in run.catalog.all(HeroClass) if each.playable and not refusal(run, each, without)
    )
    options = [*((_class_option(run, each), each) for each in willing), *[(GO_BACK, None)] * optional]
    return choose(run, leader(run), "class", "Which class?", options)


def recruit(
    run: Run,
    class_id: str | None = None,
    role: str = "hero",
    level: int = STARTING_LEVEL,
    *,
    optional: bool = False,
) -> Entity | None:
    """Someone joins: of this class, or of one that the player picks. None if they or the party refuse."""
    who = None
    while who is None:
        hero_class = run.catalog.get(HeroClass, class_id) if class_id else pick_class(run, optional=optional)
        if hero_class is None:
            return None
        if reason := refusal(run, hero_class):
            run.say(reason, Tone.WARNING)
            return None
        make = enlist if class_id else enlist_by_hand
        who = make(run, free_name(run), hero_class, level if hero_class.playable else 0)
    assert hero_class
    run.world.get(who, Hero).role = role if hero_class.playable else "retainer"
    close_ranks(run)
    run.say(f"{run.name(who)} the {hero_class.name} joins the party.", Tone.GOOD)
    return who


def hire(run: Run) -> None:
    """Only fanatics will pass the gate."""
    offers = (
        (_class_option(run, each, f"{each.wage * FANATICS_ASK} gold"), partial(_swear_in, run, each))
        for each in run.catalog.all(HeroClass)
        if 0 < each.wage * FANATICS_ASK <= stores(run).gold and not refusal(run, each)
    )
    menu(run, "muster_retainer", f"Hire a fanatical retainer: {stores(run).gold} gold", offers)


def _swear_in(run: Run, hero_class: HeroClass) -> None:
    stores(run).gold -= hero_class.wage * FANATICS_ASK
    if who := recruit(run, hero_class.id):
        inflict(run, who, FANATICAL, quietly=True)
