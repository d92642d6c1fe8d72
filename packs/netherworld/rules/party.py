"""The party: who is in it, what it holds, its wounds and its Madness."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from engine.api import (
    Appearance,
    Catalog,
    Dead,
    Entity,
    Odds,
    Option,
    Party,
    Run,
    Side,
    Tone,
    choose,
    d,
    fire,
    is_alive,
    join,
    kill,
    modifiers_of,
    only,
    report_damage,
    standing,
    until_change_in,
)
from packs.netherworld.components.heroes import Thrall
from packs.netherworld.components.party import Chronicle, Hero, Kit, Life, Store, Stores
from packs.netherworld.entries.abilities import GOING_MAD, MADNESS_CHECK
from packs.netherworld.entries.flags import CannotHeal, RerollsMadness
from packs.netherworld.entries.heroes import Gear, HeroClass, Knack
from packs.netherworld.entries.natures import BeyondResurrection
from packs.netherworld.rules.harm import Harm
from packs.netherworld.terms import ABOUT_TO_BE_WOUNDED, HURT

PARTY_SIZE = 4
STORE_NAMES: dict[Store, str] = {
    "rations": "rations",
    "flesh": "rations of flesh",
    "necros": "necros",
    "gold": "gold",
    "soul_cubes": "soul cubes",
    "captives": "captives",
    "clues": "clues",
    "xp_rolls": "XP rolls",
    "netherraider": "NETHERRAIDER marks",
}


def fighters(run: Run) -> list[Entity]:
    """All the living who roll dice for the party, in marching order."""
    return _fighters(run).copy()


@until_change_in(Party, Dead, only(Hero))
def _fighters(run: Run) -> list[Entity]:
    return [who for who in standing(run, Side.PARTY) if run.world.has(who, Hero)]


def heroes(run: Run) -> list[Entity]:
    """The book's 'characters': not retainers."""
    return _heroes(run).copy()


@until_change_in(_fighters, only(Hero, "role"))
def _heroes(run: Run) -> list[Entity]:
    return [who for who in _fighters(run) if run.world.get(who, Hero).role != "retainer"]


@until_change_in(_heroes)
def followers(run: Run) -> Sequence[Entity]:
    """Retainers, whether hired or bound."""
    return [who for who in _fighters(run) if run.world.get(who, Hero).role == "retainer"]


def mortals(run: Run) -> list[Entity]:
    """Those whose blood is money: not conjured, enslaved or hired monsters."""
    return [who for who in fighters(run) if not run.world.has(who, Thrall)]


def pick_hero(
    run: Run,
    prompt: str,
    among: list[Entity] | None = None,
    odds: Callable[[Entity], Callable[[], Odds] | None] = lambda _: None,
) -> Entity:
    choices = [(Option(f"hero:{who}", run.name(who), odds=odds(who)), who) for who in among or heroes(run)]
    return choose(run, leader(run), "hero", prompt, choices)


def pick_butcher(run: Run, prompt: str = "Who takes the knife?") -> Entity:
    return pick_hero(run, prompt, odds=lambda who: partial(madness_odds, run, who))


def butcher_odds(run: Run) -> Odds:
    least = min(madness_odds(run, who).chance for who in heroes(run))
    return Odds(least, why="For the hero who risks least.", outcome="Madness")


def bodies(run: Run) -> list[Entity]:
    """The dead heroes whom the party carries. The mad walk off, and those lost for ever are not in it."""
    dead = (who for who in run.world.state(Party).members if run.world.has(who, Dead))
    sheets = {who: run.world.get(who, Hero) for who in dead}
    return [who for who, hero in sheets.items() if hero.role != "retainer" and hero.madness <= hero.level]


def raisable(run: Run) -> list[Entity]:
    """The bodies that still have a level, and a soul to call back."""
    return [
        who
        for who in bodies(run)
        if run.world.get(who, Hero).level and not modifiers_of(run, who).has(BeyondResurrection)
    ]


@until_change_in(_heroes)
def leader(run: Run) -> Entity:
    party = _heroes(run)
    return party[0] if party else run.world.each(Hero)[0][0]


def is_a(run: Run, who: Entity, *classes: str) -> bool:
    hero = run.world.find(who, Hero)
    if hero is None or not classes:
        return False
    return hero.hero_class in classes or run.catalog.get(HeroClass, hero.hero_class).kind_of in classes


@lru_cache(maxsize=32)
def classes_with(catalog: Catalog, knack: Knack) -> tuple[str, ...]:
    """For `is_a`, so that a `kind_of` one has the knack too."""
    return tuple(each.id for each in catalog.all(HeroClass) if knack in each.knacks)


def has_knack(run: Run, who: Entity, knack: Knack) -> bool:
    return is_a(run, who, *classes_with(run.catalog, knack))


@until_change_in(_heroes, only(Hero, "hero_class"))
def classes_present(run: Run) -> list[str]:
    """Each hero's class, and any that it is a kind of."""
    found = []
    for who in _heroes(run):
        hero_class = run.catalog.get(HeroClass, run.world.get(who, Hero).hero_class)
        found += [hero_class.id, hero_class.kind_of] if hero_class.kind_of else [hero_class.id]
    return found


def make_hero(run: Run, name: str, hero_class: HeroClass, level: int) -> Entity:
    life = hero_class.life + level
    hero = Hero(hero_class.id, level, spells=dict(hero_class.spells))
    who = run.world.spawn(Appearance(name, "@", hero_class.colour, proper=True), hero, Life(life, life))
    for gear in hero_class.gear:
        give_gear(run, who, gear)
    join(run, who, Side.PARTY)
    return who


def _has_a_place(run: Run, gear: Gear, kits: list[Kit]) -> bool:
    if gear.slot is None:
        return False
    return not any(gear.crowds_out(run.catalog.get(Gear, kit.gear)) for kit in kits if kit.ready)


def give_gear(run: Run, who: Entity, gear_id: str) -> Kit:
    """It is made ready if its place is free. A shield takes the second hand."""
    gear = run.catalog.get(Gear, gear_id)
    kits = run.world.get(who, Hero).kit
    kit = Kit(run.world.new_id(), gear_id, ready=_has_a_place(run, gear, kits))
    kits.append(kit)
    return kit


@until_change_in(only(Hero, "kit"), only(Kit, "gear", "ready"))
def readied(run: Run, who: Entity, slot: str) -> Kit | None:
    for kit in run.world.get(who, Hero).kit:
        if kit.ready and run.catalog.get(Gear, kit.gear).slot == slot:
            return kit
    return None


def stores(run: Run) -> Stores:
    return run.world.state(Stores)


def change_store(run: Run, store: Store, amount: int, *, quietly: bool = False) -> int:
    """Never below nothing. Gives the change that was made, and notes it as 'gained X' or 'lost X'."""
    common = stores(run)
    held = common[store]
    amount = max(amount, -held)
    if not amount:
        return 0
    common[store] = held + amount
    note(run, f"{'gained' if amount > 0 else 'lost'} {store}", abs(amount))
    if not quietly:
        run.say(
            f"{STORE_NAMES[store]}: {amount:+}, to {held + amount}.", Tone.LOOT if amount > 0 else Tone.PLAIN
        )
    return amount


def note(run: Run, deed: str, times: int = 1) -> None:
    deeds = run.world.state(Chronicle).deeds
    deeds[deed] = deeds.get(deed, 0) + times


def times_done(run: Run, deed: str) -> int:
    return run.world.state(Chronicle).deeds.get(deed, 0)


def wound_hero(run: Run, who: Entity, amount: int, cause: str, source: Entity | None = None) -> int:
    harm = Harm(amount)
    fire(run, ABOUT_TO_BE_WOUNDED, who, source, subject=harm)
    life = run.world.get(who, Life)
    if harm.amount <= 0 or not is_alive(run, who):
        return 0
    life.current = max(0, life.current - harm.amount)
    look = run.world.find(source, Appearance) if source and run.world.exists(source) else None
    culprit = run.name(source) if source and look and look.name == cause else cause
    report_damage(run, who, harm.amount, f"{run.name(who)} loses {harm.amount} life to {culprit}.", source)
    if life.current == 0:
        kill(run, who, cause, source)
    else:
        fire(run, HURT, who, source, subject=harm)
    return harm.amount


def mend(run: Run, who: Entity, amount: int) -> int:
    life = run.world.get(who, Life)
    gained = 0 if modifiers_of(run, who).has(CannotHeal) else max(0, min(amount, life.maximum - life.current))
    if gained:
        life.current += gained
        run.say(f"{run.name(who)} regains {gained} life.", Tone.MAGIC)
    return gained


def _madness_check(run: Run, who: Entity, modifier: int) -> tuple[int, int]:
    """The highest face that passes, and how many tries there are."""
    own = modifiers_of(run, who)
    at_most = run.world.get(who, Hero).madness + modifier + own.bonus(MADNESS_CHECK)
    return at_most, 1 + own.has(RerollsMadness)


def passes_madness_check(run: Run, who: Entity, modifier: int = 0) -> bool:
    """As printed, the madder pass more easily: the mind goes numb."""
    at_most, tries = _madness_check(run, who, modifier)
    return any(
        run.roll(d(6), "Madness", about=f"check, passed on {at_most} or less") <= at_most
        for _ in range(tries)
    )


def madness_odds(run: Run, who: Entity, modifier: int = 0) -> Odds:
    at_most, tries = _madness_check(run, who, modifier)
    return Odds((sum(face > at_most for face in range(1, 7)) / 6) ** tries, outcome="Madness")


def check_madness(run: Run, who: Entity, modifier: int = 0) -> None:
    if passes_madness_check(run, who, modifier):
        run.say(f"{run.name(who)} feels nothing.", Tone.DIM)
    else:
        change_madness(run, who, 1)


def change_madness(run: Run, who: Entity, amount: int) -> None:
    hero = run.world.get(who, Hero)
    if amount > 0:
        fire(run, GOING_MAD, who, subject=(horror := Harm(amount)))
        amount = horror.amount
    before, hero.madness = hero.madness, max(hero.lasting_madness, hero.madness + amount)
    if hero.madness != before:
        run.say(f"{run.name(who)}'s Madness is now {hero.madness}.", Tone.MIND)
    if hero.madness > hero.level:
        kill(run, who, "Madness", text=f"{run.name(who)} walks off into the dust, singing.")
