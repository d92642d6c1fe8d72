"""Verbs for heroes who have Abominable Gifts, or have become Blasphemous Ones."""

from engine.api import Context, Option, choose, confirm, d, kill, measure, predicate, script
from packs.netherworld.components.blasphemous import Abomination, Gifted
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.blasphemous import Die
from packs.netherworld.rules.blasphemous import eat_heart, full_name, pantheon
from packs.netherworld.rules.gifts import ORDER, bestow, gifts_in, implant, name_of_die, next_die, random_gift
from packs.netherworld.rules.harm import harm_of
from packs.netherworld.rules.morale import check_morale
from packs.netherworld.rules.party import fighters, heroes
from packs.netherworld.rules.rolls import roll_of
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.vocabulary.blasphemous import names_of


@script("a random Abominable Gift of the red or the black die")
def born_gifted(context: Context) -> None:
    run = context.run
    die: Die = (
        "red" if run.roll(d(6), "Red or black", about="die for the gift (red on 3 or less)") <= 3 else "black"
    )
    syllable, gift = random_gift(run, die, demonologist=True)
    implant(run, context.actor, syllable.id, [(syllable, gift)])


@script("the hero with the most Madness receives a random Abominable Gift")
def gift_for_the_maddest(context: Context) -> None:
    run = context.run
    if dice := {who: die for who in heroes(run) if (die := next_die(run, who))}:
        who = max(dice, key=lambda each: run.world.get(each, Hero).madness)
        bestow(run, Abomination([], [], 0, 0, 0), who, dice[who])


@measure("all but one of its rolled attacks")
def gifted_attacks(context: Context) -> int:
    gifted = context.run.world.find(context.actor, Gifted)
    return gifted.attacks - 1 if gifted else 0


@script("D6 attacks")
def roll_gifted_attacks(context: Context) -> None:
    context.run.world.ensure(context.actor, Gifted).attacks = context.run.roll(
        d(6), context.origin, about="(how many attacks)"
    )


@script("on a D6 of 1-4 a retainer or a captive may die instead")
def be_died_for(context: Context) -> None:
    run, who, harm = context.run, context.actor, harm_of(context)
    retainer = next((each for each in fighters(run) if each not in heroes(run)), None)
    if (
        not (retainer or stores(run).captives)
        or harm.amount <= 0
        or run.roll(d(6), context.origin, about="(another may die instead on 4 or less)") > 4
    ):
        return
    prompt = f"{run.name(retainer) if retainer else 'A captive'} would die to spare {run.name(who)} a wound."
    if confirm(run, who, "interrupt", prompt, "Allow it", "No", standing_order=context.origin):
        harm.amount -= 1
        if retainer:
            kill(run, retainer, "devotion")
        else:
            change_store(run, "captives", -1)


@script("a morale test")
def bellow(context: Context) -> None:
    check_morale(context.run, context.target, context.actor)


@script("the hit deals D3-1 more wounds")
def drink_deep(context: Context) -> None:
    roll = roll_of(context)
    more = context.run.roll(d(3), context.origin, about="(more wounds, less 1)") - 1
    roll.throw = roll.throw._replace(total=roll.throw.total + more * roll.level)


@predicate("the party has a Blasphemous One's heart")
def holds_a_heart(context: Context) -> bool:
    return bool(pantheon(context.run).hearts)


@script(
    "its owner is dead for good; unless the names are the same, gain 1 life for good, and one name if wanted"
)
def devour_heart(context: Context) -> None:
    run, who, gods = context.run, context.actor, pantheon(context.run)
    hearts = [
        (Option(f"heart:{n}", full_name(run, gods.known[n].names)), n) for n in dict.fromkeys(gods.hearts)
    ]
    number = choose(run, who, "heart", "Whose heart?", hearts)
    victim, own = gods.known[number], names_of(run, who)
    eat_heart(run, number)
    if victim.names == own:
        return
    life = run.world.get(who, Life)
    life.current, life.maximum = life.current + 1, life.maximum + 1
    swaps: list[tuple[Option, tuple[str, Die] | None]] = [(Option("keep", "Keep the old names"), None)]
    for die in ORDER:
        name = name_of_die(run, victim, die)
        if name and name not in own and gifts_in(run, victim.powers, die):
            swaps.append((Option(f"name:{die}", f"Take the name {full_name(run, [name])}"), (name, die)))
    if swap := choose(run, who, "name", "A name for a name?", swaps):
        implant(run, who, swap[0], gifts_in(run, victim.powers, swap[1]))
