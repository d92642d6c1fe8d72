"""Meeting the Blasphemous Ones, worshipping them and killing them."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    Amount,
    Catalog,
    Context,
    Effect,
    Entity,
    Line,
    Odds,
    Offer,
    Option,
    Row,
    Run,
    Tone,
    choose,
    confirm,
    content,
    d,
    inflict,
    modifiers_of,
    script,
)
from packs.netherworld.components.blasphemous import Abomination, Gifted, Hoard
from packs.netherworld.entries.blasphemous import BearsAnIdol, Die
from packs.netherworld.entries.foes import FoeId
from packs.netherworld.rules import blasphemous
from packs.netherworld.rules.blasphemous import abomination_of, full_name, pantheon
from packs.netherworld.rules.gifts import BLASPHEMOUS_HERO, ORDER, bestow, next_die
from packs.netherworld.rules.harm import harm_of
from packs.netherworld.rules.hazards import lose_for_ever
from packs.netherworld.rules.land_hooks import status_rows
from packs.netherworld.rules.madness import check_madness, pick_butcher
from packs.netherworld.rules.management import hero_option
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.odds import chance_to_pass, roll_odds
from packs.netherworld.rules.party import heroes, is_a, leader, pick_hero
from packs.netherworld.rules.reactions import FIGHT
from packs.netherworld.rules.rolls import Roll, save_roll, withstands
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.terms import REACTION
from packs.netherworld.vocabulary.story import Meet
from packs.netherworld.vocabulary.treasure import Treasure

HOARD_CURSE, CURSE_LEVEL, HOARD_ROLLS = "netherworld:hoard_curse", 6, 2


@content
class MeetBlasphemousOne(Meet):
    """Meets the Blasphemous One that lives here, or a new one."""

    TAG = "blasphemous_one"

    foe: FoeId | None = "netherworld:blasphemous_one"


@content
class TakeNames(Effect):
    """The acting foe becomes a Blasphemous One, with a name and a power from each of the `dice`."""

    TAG = "take_names"

    dice: tuple[Die, ...] = ("red", "black", "white")
    lasting: bool = True
    """Its lair stays on the map, and it reforms there."""

    def apply(self, context: Context) -> None:
        blasphemous.incarnate(context.run, context.actor, self.dice, lasting=self.lasting)

    def describe(self, catalog: Catalog) -> str:
        lair = (
            "; its lair stays on the map, and it reforms there D6 × D6 days after it is slain, "
            "unless a demonic weapon slew it or its kin eat the heart"
        )
        return f"it has a name and a power from each die ({', '.join(self.dice)}){lair * self.lasting}"


@script("its heart is taken")
def yield_heart(context: Context) -> None:
    blasphemous.fall(context.run, context.actor, context.target, for_good="demonic" in harm_of(context).tags)


@script("2 × Netherworld Treasure")
def blasphemous_hoard(context: Context) -> None:
    run, gods = context.run, pantheon(context.run)
    hoard, gods.hoard = gods.hoard or Hoard(0, cursed=False), None
    if hoard.cursed:
        prompt, odds = "Its treasure is cursed.", partial(_odds_of_braving, run)
        if not confirm(run, leader(run), "cursed_hoard", prompt, "Take it", "Leave it", odds=odds):
            return
        taker = pick_hero(run, "Who gathers it up?", odds=lambda who: partial(roll_odds, run, _braving(who)))
        if not withstands(run, _braving(taker)):
            inflict(run, taker, HOARD_CURSE)
    Treasure(modifier=hoard.modifier, rolls=Amount.of(HOARD_ROLLS)).apply(context)


def names_of(run: Run, who: Entity) -> list[str]:
    return [run.world.get(who, Gifted).names[die] for die in reversed(ORDER)]


@script("if a hero is a Blasphemous One of other names, it fights to the death")
def know_its_kin(context: Context) -> None:
    run, names = context.run, abomination_of(context.run, context.actor).names
    if any(is_a(run, who, BLASPHEMOUS_HERO) and names_of(run, who) != names for who in heroes(run)):
        meeting(run).reaction, meeting(run).to_the_death = FIGHT, True


@script(
    "it wants a captive or a hero, and fights if refused. Fed a captive, it offers an Abominable Gift "
    "for the heart of a Blasphemous One of other names"
)
def demand_worship(context: Context) -> None:
    run, foe = context.run, context.actor
    mood = modifiers_of(run, foe).bonus(REACTION)
    if any(modifiers_of(run, who).has(BearsAnIdol) for who in heroes(run)):
        mood -= 3 if run.roll(d(6), "The idol's likeness", about="(its own on a 1)") == 1 else 1
    offerings = list(_offerings(run, foe))
    if mood < 0 and run.roll(d(6) + mood, "Reaction", about="of the Blasphemous One") <= 0:
        run.say("It is pleased with the party, and will not insist.", Tone.GOOD)
        offerings = [(Option("leave", "Go in peace"), lambda: None), *offerings]
    choose(run, leader(run), "worship", f"{run.name(foe)} waits to be fed.", offerings)()


def _offerings(run: Run, foe: Entity) -> Iterator[Offer]:
    it, gods = abomination_of(run, foe), pantheon(run)
    if it.wants_a_heart and any(next_die(run, who) for who in heroes(run)):
        for number in dict.fromkeys(gods.hearts):
            if (names := gods.known[number].names) != it.names:
                option = Option(f"heart:{number}", f"Offer the heart of {full_name(run, names)}")
                yield option, partial(_reward, run, it, number)
    if stores(run).captives:
        yield Option("captive", "Offer a captive", detail="A Madness check."), partial(_feed, run, it)
    yield (
        Option("refuse", "Refuse", detail="It means a fight."),
        partial(_refuse, run),
    )
    for who in heroes(run) if len(heroes(run)) > 1 else ():
        option = Option(
            f"sacrifice:{who}", f"Offer {run.name(who)}", detail="No body is left to raise.", tone=Tone.BAD
        )
        yield option, partial(lose_for_ever, run, who, run.name(foe), f"{run.name(who)} is eaten.")


@status_rows
def heart_rows(run: Run) -> Iterator[Row]:
    gods = pantheon(run)
    if gods.hearts:
        yield Line("Hearts", str(len(gods.hearts)))
    for it in gods.known:
        if it.wants_a_heart and it.at is not None:
            yield Line("Heart owed to", full_name(run, it.names))


def _odds_of_braving(run: Run) -> Odds:
    best = max(chance_to_pass(run, _braving(who)) for who in heroes(run))
    return Odds(best, why=f"A save at level {CURSE_LEVEL}, for the hero who risks least.", outcome="uncursed")


def _braving(who: Entity) -> Roll:
    return save_roll(who, CURSE_LEVEL, "curse")


def _pick(run: Run, prompt: str, among: list[Entity]) -> Entity:
    return choose(run, leader(run), "hero", prompt, [(hero_option(run, who), who) for who in among])


def _refuse(run: Run) -> None:
    meeting(run).hostile = True


def _feed(run: Run, it: Abomination) -> None:
    who = pick_butcher(run, "Who leads the captive up?")
    change_store(run, "captives", -1)
    it.wants_a_heart = True
    run.say("It eats. It has a gift for whoever brings it the heart of another of its kind.", Tone.MAGIC)
    check_madness(run, who)


def _reward(run: Run, it: Abomination, heart: int) -> None:
    blasphemous.eat_heart(run, heart)
    it.wants_a_heart = False
    dice = {who: die for who in heroes(run) if (die := next_die(run, who))}
    who = _pick(
        run, "Who receives the gift? A third makes a Blasphemous One, who can never leave.", list(dice)
    )
    bestow(run, it, who, dice[who])
