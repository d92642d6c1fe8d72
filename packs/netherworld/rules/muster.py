"""Making a party, and adding to it."""

from collections.abc import Iterator
from functools import partial

from attrs import asdict

from engine.api import (
    GO_BACK,
    Appearance,
    Context,
    Entity,
    Line,
    Modifiers,
    Offer,
    Option,
    Question,
    Run,
    Setup,
    Tone,
    apply_effects,
    choose,
    inflict,
    remove_from_play,
)
from packs.netherworld.components.heroes import Training
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.entries.abilities import OffHand
from packs.netherworld.entries.heroes import Expertise, Gear, HeroClass
from packs.netherworld.rules.advancement import (
    TOP_LEVEL,
    add_casting,
    learn,
    prepare_spells,
    settle,
    skill_offers,
)
from packs.netherworld.rules.agenda import later, task
from packs.netherworld.rules.equipment import can_use, class_of, gear_of, make_ready, stow
from packs.netherworld.rules.management import deed_offers, hero_option, menu, outfit_offers
from packs.netherworld.rules.party import fighters, give_gear, heroes, is_a, leader, make_hero, stores
from packs.netherworld.rules.ranks import close_ranks, put_in_order
from packs.netherworld.rules.retainers import FANATICAL, FANATICS_ASK, has_room_for_a_retainer
from packs.netherworld.views.changes import change, store_change
from packs.netherworld.views.party import hero_summary

READY = "The party is ready as it stands. Next comes its objective, and then the gate."
STARTING_LEVEL, STARTING_SKILLS, STARTING_GOLD = 6, 2, 150
CLASSIC_PARTY = ("netherworld:warrior", "netherworld:cleric", "netherworld:rogue", "netherworld:wizard")
EACH_BUYS, LEADER_BUYS = (
    ("netherworld:bandage", "netherworld:healing_potion"),
    ("netherworld:lantern", "netherworld:rope"),
)
NAMES = ("Aldith", "Berrin", "Cressa", "Doran", "Elspeth", "Fenn", "Garrod", "Hesper", "Isolde", "Jory")
QUICK = Setup(quick=True)


def make_party(run: Run, setup: Setup = QUICK, level: int = STARTING_LEVEL) -> None:
    """The classic four, with no dice of the rules. Unless it is a quick start, the player then has a say."""
    for place, class_id in enumerate(CLASSIC_PARTY):
        name = setup.name if setup.name and not place else free_name(run)
        who = enlist(run, name, run.catalog.get(HeroClass, class_id), level)
        stores(run).gold += STARTING_GOLD
        for gear in (*EACH_BUYS, *(() if place else LEADER_BUYS)):
            _buy(run, who, run.catalog.get(Gear, gear))
    if not setup.quick:
        later(run, muster)


def free_name(run: Run) -> str:
    taken = {run.name(who) for who, _ in run.world.each(Hero)}
    return run.cosmetic_dice.pick([name for name in NAMES if name not in taken] or NAMES)


def enlist(run: Run, name: str, hero_class: HeroClass, level: int, *, by_hand: bool = False) -> Entity:
    """A hero with two expert skills, a casting for each level, and whatever the class begins with."""
    who = make_hero(run, name, hero_class, level)
    for number in range(min(STARTING_SKILLS, len(hero_class.skills))):
        if by_hand:
            settle(run, who, "skill", f"{name}'s expert skill {number + 1}", list(skill_offers(run, who)))
        else:
            skill = run.catalog.get(Expertise, hero_class.skills[number])
            settle(run, who, "skill", "", [(Option(skill.id, skill.name), partial(learn, run, who, skill))])
    for _ in range(level - STARTING_LEVEL if hero_class.repertoire else 0):
        add_casting(run, who, hero_class.repertoire[0])
    before = asdict(stores(run))
    apply_effects(hero_class.begins, Context(run, who, who, hero_class.name))
    brought = {store: held - before[store] for store, held in asdict(stores(run)).items()}
    run.world.ensure(who, Training).purse = {store: amount for store, amount in brought.items() if amount}
    close_ranks(run)
    return who


def refusal(run: Run, hero_class: HeroClass, without: Entity | None = None) -> str:
    """Why one of this class cannot join, or nothing if it can."""
    for who in fighters(run):
        theirs = class_of(run, who)
        if who != without and is_a(run, who, *hero_class.shuns):
            return f"No {hero_class.name} will travel with a {theirs.name}."
        if who != without and {hero_class.id, hero_class.kind_of} & set(theirs.shuns):
            return f"{run.name(who)} will not travel with a {hero_class.name}."
    return ""


def _class_option(run: Run, hero_class: HeroClass, note: str = "") -> Option:
    def detail() -> str:
        return " ".join([hero_class.text, *hero_class.rules_text(run.catalog)]).strip()

    return Option(f"class:{hero_class.id}", hero_class.name, note=note, detail=detail)


def _pick_class(run: Run, without: Entity | None = None, *, optional: bool) -> HeroClass | None:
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
    hero_class = run.catalog.get(HeroClass, class_id) if class_id else _pick_class(run, optional=optional)
    if hero_class is None:
        return None
    if reason := refusal(run, hero_class):
        run.say(reason, Tone.WARNING)
        return None
    who = enlist(run, free_name(run), hero_class, level if hero_class.playable else 0, by_hand=not class_id)
    run.world.get(who, Hero).role = role if hero_class.playable else "retainer"
    close_ranks(run)
    run.say(f"{run.name(who)} the {hero_class.name} joins the party.", Tone.GOOD)
    return who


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
        (Option("arm", "Choose weapons and armour", navigation=True), partial(_arm, run, who)),
        (Option("shop", "Buy and return supplies", navigation=True), partial(_shop, run, who)),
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
    level, order = 0, heroes(run)
    while not level:
        if (hero_class := _pick_class(run, without=old, optional=True)) is None:
            return
        level = _pick_level(run, old, hero_class)
    assert hero_class
    for store, amount in run.world.ensure(old, Training).purse.items():
        setattr(stores(run), store, max(0, getattr(stores(run), store) - amount))
    name, supplies = (
        run.name(old),
        [kit for kit in run.world.get(old, Hero).kit if not gear_of(run, kit).slot],
    )
    who = enlist(run, name, hero_class, level, by_hand=True)
    remove_from_play(run, old)
    for kit in supplies:
        stow(run, who, kit)
    put_in_order(run, [who if each == old else each for each in order])
    _rename(run, who)


def _gear_option(run: Run, verb: str, gear: Gear, gold: int = 0) -> Option:
    detail = " ".join(gear.rules_text(run.catalog)) or gear.text
    return Option(
        f"{verb}:{gear.id}",
        f"{verb.capitalize()} {gear.name}",
        note=f"{abs(gold)} gold" * bool(gold),
        detail=detail,
        facts=lambda: [store_change(run, "gold", gold)] * bool(gold),
    )


def _arm(run: Run, who: Entity) -> None:
    """Arms cost nothing. A hero takes one of each slot, and a missile weapon besides."""
    plain = (gear for gear in run.catalog.all(Gear) if gear.slot and gear.cost and not gear.magic)
    offers = (
        (_gear_option(run, "take", gear), partial(_take, run, who, gear))
        for gear in plain
        if can_use(run, who, gear)
    )
    menu(run, "muster_arms", f"{run.name(who)}'s arms", offers)


def _take(run: Run, who: Entity, gear: Gear) -> None:
    off_hand = Modifiers(run, who).has(OffHand)

    def place(item: Gear) -> tuple[str | None, bool, bool]:
        return item.slot, "missile" in item.tags, off_hand and item.sort == "light"

    hero = run.world.get(who, Hero)
    make_ready(run, who, taken := give_gear(run, who, gear.id))
    hero.kit = [kit for kit in hero.kit if kit is taken or place(gear_of(run, kit)) != place(gear)]


def sold_at_home(run: Run) -> list[Gear]:
    return [gear for gear in run.catalog.all(Gear) if gear.cost and gear.magic in (None, "base")]


def _shop(run: Run, who: Entity) -> None:
    held, gold = {kit.gear: kit for kit in run.world.get(who, Hero).kit}, stores(run).gold
    offers: list[Offer] = []
    for gear in (each for each in sold_at_home(run) if not each.slot):
        if gear.cost <= gold:
            offers.append((_gear_option(run, "buy", gear, -gear.cost), partial(_buy, run, who, gear)))
        if kit := held.get(gear.id):
            offers.append(
                (_gear_option(run, "return", gear, _refund(run, kit)), partial(_return, run, who, kit))
            )
    menu(run, "muster_shop", f"Supplies for {run.name(who)}: {gold} gold", offers)


def _buy(run: Run, who: Entity, gear: Gear) -> None:
    stores(run).gold -= gear.cost
    give_gear(run, who, gear.id).detail = "bought"


def _refund(run: Run, kit: Kit) -> int:
    """Only what was bought here is paid back."""
    return gear_of(run, kit).cost if kit.detail == "bought" else 0


def _return(run: Run, who: Entity, kit: Kit) -> None:
    run.world.get(who, Hero).kit.remove(kit)
    stores(run).gold += _refund(run, kit)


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
