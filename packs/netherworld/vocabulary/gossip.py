"""What comes of talking to strangers in a town."""

from engine.api import (
    Catalog,
    Context,
    Effect,
    Option,
    Run,
    Tone,
    apply_effects,
    choose,
    content,
    d,
    describe_effects,
    inflict,
    predicate,
    row_for,
    script,
)
from packs.netherworld.components.dealings import Dealings
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.components.towns import Towns
from packs.netherworld.entries.foes import Foe, Reaction, ReactionId
from packs.netherworld.rules import necros
from packs.netherworld.rules.agenda import task
from packs.netherworld.rules.chronicle import note, times_done
from packs.netherworld.rules.hordes import bring_in, entry_of
from packs.netherworld.rules.land_hooks import on_dusk
from packs.netherworld.rules.markets import go_to_market
from packs.netherworld.rules.meetings import meet, meeting
from packs.netherworld.rules.merchants import merchant_run_by
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.reactions import PEACEFUL, leeway, react, reaction_at, reaction_modifier
from packs.netherworld.rules.stores import change_store
from packs.netherworld.rules.towns import terms_in, this_town, town_at, town_here, town_task
from packs.netherworld.tables import MINIONS, WEIRD_MONSTERS
from packs.netherworld.vocabulary.mercenaries import Mercenaries
from packs.netherworld.vocabulary.pacts import offer_pact
from packs.netherworld.vocabulary.story import BringsFoes, Meet

GOSSIP_CIVILITY, FALSE_ON, MERCHANTS_ON = -2, 2, 2
REVELATION = "heard a revelation"
LOYAL = ("netherworld:mercenaries", PEACEFUL)


@content
class Accost(BringsFoes):
    """Meets a `foe`, or one from a `table`, in the street of a town. It may also be a merchant."""

    TAG = "accost"

    reaction: ReactionId

    def apply(self, context: Context) -> None:
        run = context.run
        if town_here(run) is None:
            Meet(foe=self.foe, table=self.table, reaction=self.reaction).apply(context)
            return
        terms = terms_in(run, this_town(run), self.reaction, GOSSIP_CIVILITY)
        foe = self.foe or roll_with(run, self.table or "").result
        terms.after["avoided"] = town_task(run, show_wares, foe=foe)
        meet(run, [foe], terms)

    def describe(self, catalog: Catalog) -> str:
        reaction = describe_effects(catalog.get(Reaction, self.reaction).effects, catalog)
        return f"meet {self.foes_told(catalog)} ({reaction}); 2 times in 6 they also trade"


@task
def show_wares(run: Run, foe: str, column: int, row: int) -> None:
    if (
        town_at(run, column, row)
        and run.roll(d(6), "Merchants too", about=f"(they trade on {MERCHANTS_ON} or less)") <= MERCHANTS_ON
    ):
        go_to_market(run, merchant_run_by(run, foe))


@content
class SoundOut(Effect):
    """A reaction roll with `effects` of its own at 0 or less. Above that, the foe reacts as usual."""

    TAG = "sound_out"

    effects: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        run, speaker = context.run, context.actor
        face = run.roll(d(6) + reaction_modifier(run, speaker), "Reaction", about="to being asked for gossip")
        if face - leeway(run) <= 0:
            apply_effects(self.effects, context)
        elif (foe := entry_of(run, speaker)).reactions:
            react(run, speaker, reaction_at(run, foe, face))
        else:
            meeting(run).hostile = True

    def describe(self, catalog: Catalog) -> str:
        return f"on a reaction roll of 0 or less, {describe_effects(self.effects, catalog)}"


@script("a clue is for sale at 4D6 necros, and is false 2 times in 6")
def sell_a_rumour(context: Context) -> None:
    run = context.run
    price = run.roll(d(6) * 4, "Price", about="of the rumour")
    choices = [(Option("decline", "Keep the necros", "n"), False)]
    choices += [(Option("buy", f"Pay {price} necros", "y"), True)] * necros.can_pay(run, price)
    run.say(f"They know something, and want {price} necros for it.")
    if choose(run, leader(run), "rumour", "A clue, perhaps", choices) and necros.pay(run, price):
        if run.roll(d(6), "The clue", about=f"is false on {FALSE_ON} or less") <= FALSE_ON:
            run.say("It is nonsense.", Tone.BAD)
        else:
            change_store(run, "clues", 1)


@script("it offers a demonic pact, which also earns a clue and a Revelation")
def pact_for_a_revelation(context: Context) -> None:
    if offer_pact(context.run):
        change_store(context.run, "clues", 1)
        note(context.run, REVELATION)


@predicate("a Lictor has given the party a Revelation")
def has_a_revelation(context: Context) -> bool:
    return times_done(context.run, REVELATION) > 0


@script("they will serve as mercenaries at half price, but roll D3+1 for a new reaction every evening")
def serve_for_half(context: Context) -> None:
    hired = context.run.world.state(Dealings).mercenaries
    before = len(hired)
    Mercenaries(half_price=True).apply(context)
    context.run.world.state(Towns).fickle += hired[before:]


@on_dusk
def sound_the_fickle(run: Run) -> None:
    towns, hired = run.world.state(Towns), run.world.state(Dealings).mercenaries
    towns.fickle = [band for band in towns.fickle if band in hired]
    for band in towns.fickle:
        row = row_for(
            run.catalog.get(Foe, band.foe).reactions,
            run.roll(d(3) + 1, "The mercenaries", about="(their reaction)"),
        )
        if row.reaction not in LOYAL:
            hired.remove(band)
            run.say("The mercenaries have been thinking it over.")
            meet(run, [band.foe], Meeting(reaction=row.reaction), band.life)
            return


@script("conjures a stand-in, on a D6: 1-2 minions, 3-4 a weird monster, 5 a Lictor, 6 nothing")
def conjure_a_stand_in(context: Context) -> None:
    run, face = context.run, context.run.roll(d(6), "Conjuring", about="(what answers the call)")
    if face == 6:
        run.say("It calls, and nothing comes.")
        return
    foe = (
        "netherworld:lictor" if face == 5 else roll_with(run, MINIONS if face <= 2 else WEIRD_MONSTERS).result
    )
    inflict(run, context.actor, "netherworld:standing_back", source=bring_in(run, foe))
