"""The Netherworld's own reactions: capture, conversion, pacts and mercenaries."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve, frozen

from engine.api import (
    RUN,
    Appearance,
    Catalog,
    Context,
    Effect,
    Entity,
    Line,
    Offer,
    Option,
    Row,
    Run,
    Side,
    Tone,
    Total,
    apply_effects,
    choose,
    cure,
    d,
    describe_effects,
    inflict,
    is_alive,
    join,
    measure,
    predicate,
    script,
    standing,
)
from packs.netherworld.components.dealings import Band, Dealings, Pact
from packs.netherworld.components.heroes import Thrall
from packs.netherworld.components.meetings import Horde, Meeting
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.foes import Foe, Power
from packs.netherworld.rules import land
from packs.netherworld.rules.bribes import Coin, pays_one_of
from packs.netherworld.rules.capture import knock_out
from packs.netherworld.rules.combat import FLEES_ON, entry_of, wound_foe
from packs.netherworld.rules.exploding import throw
from packs.netherworld.rules.furnaces import burn_captives
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import kind_of, level_of
from packs.netherworld.rules.land_hooks import hex_offers, status_rows
from packs.netherworld.rules.management import hero_option
from packs.netherworld.rules.meetings import meet, meeting, on_battle, on_parting
from packs.netherworld.rules.party import change_store, heroes, leader
from packs.netherworld.rules.towns import charter_here
from packs.netherworld.vocabulary.foe_powers import band_of
from packs.netherworld.vocabulary.reactions import come_to_blows

SALAMANDRINE = (Power.KIND, "netherworld:salamandrine")
WANTED_ALIVE, SOUL_PLEDGED = "netherworld:wanted_alive", "netherworld:soul_pledged"
MERCENARIES = "netherworld:mercenaries"
BURNING_BLOOD, CAPTIVES_WORTH, DISMISSED = 2, 10, -2
NERVE_AGAINST = {"vermin": 1, "minion": 0, "weird": -1, "boss": -2}
NERVE_AGAINST_THE_WORST = -3


@script("they fight to take prisoners: a hero at 0 life who is left behind goes to the nearest slave pens")
def take_prisoners(context: Context) -> None:
    run, terms = context.run, meeting(context.run)
    terms.hostile = terms.capturing = True
    for who in heroes(run):
        inflict(run, who, WANTED_ALIVE, quietly=True)


@script("a foe's blow that would kill only stuns")
def fall_senseless(context: Context) -> None:
    run, who, harm = context.run, context.actor, context.subject
    assert isinstance(harm, Harm)
    if who in meeting(run).fallen:
        harm.amount = 0
    elif run.world.has(context.target, Horde) and harm.amount >= run.world.get(who, Life).current:
        harm.amount = 0
        knock_out(run, who)


def is_salamandrine(run: Run, who: Entity) -> bool:
    return SALAMANDRINE in run.world.get(who, Hero).features


@predicate("a Salamandrine is in the party")
def salamandrine_in_party(context: Context) -> bool:
    return any(is_salamandrine(context.run, who) for who in heroes(context.run))


@frozen(kw_only=True)
class Convert(Effect):
    """Any of the heroes may become Salamandrine."""

    TAG = "offer_conversion"

    refused: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        run = context.run
        mortals = [who for who in heroes(run) if not is_salamandrine(run, who)]
        left = list(mortals)
        while left and (who := self._volunteer(run, left)):
            left.remove(who)
            run.world.get(who, Hero).features.append(SALAMANDRINE)
            run.say(f"{run.name(who)} goes grey, and opens two more eyes.", Tone.MAGIC)
        if mortals and left == mortals:
            apply_effects(self.refused, context)

    def _volunteer(self, run: Run, mortals: list[Entity]) -> Entity | None:
        terms = " ".join(run.catalog.get(Power, SALAMANDRINE[1]).rules_text(run.catalog))
        choices: list[tuple[Option, Entity | None]] = [(Option("refuse", "Nobody", "n"), None)]
        choices += [(evolve(hero_option(run, who), detail=f"For ever. {terms}"), who) for who in mortals]
        return choose(run, leader(run), "conversion", "Who becomes one of them?", choices)

    def describe(self, catalog: Catalog) -> str:
        return f"any hero may become Salamandrine; if none will, {describe_effects(self.refused, catalog)}"


@script("the killer suffers a fire attack at +2")
def scald_the_killer(context: Context) -> None:
    run, foe = context.run, context.target
    if run.world.has(foe, Horde):
        level, bonus = level_of(run, foe), Total([("burning blood", BURNING_BLOOD)])
        if hits := throw(run, "Burning blood", bonus, level).hits(level):
            wound_foe(run, foe, Harm(hits, ("fire",)), context.actor)


@script(
    "a soul cube now, for a promise to kill the next foe that is neither demon nor undead and bring it here; "
    "until then nobody can be resurrected; a refusal, or a second offer, means a fight"
)
def demonic_pact(context: Context) -> None:
    if not offer_pact(context.run):
        come_to_blows(context.run)


def offer_pact(run: Run) -> bool:
    """Gives whether it was made. Salamandrines have no soul to pledge."""
    pledges = [who for who in heroes(run) if not is_salamandrine(run, who)]
    if run.world.has(RUN, Pact) or not pledges:
        return False
    detail = (
        "A soul cube now. The party must kill the next foe that is neither demon nor undead, and bring it "
        "here. Until it does, none of its dead can be resurrected."
    )
    choices = [
        (Option("accept", "Make the pact", "y", detail=detail), True),
        (Option("refuse", "Refuse", "n"), False),
    ]
    if not choose(run, leader(run), "pact", "A demonic pact", choices):
        return False
    run.world.put(RUN, Pact(land.journey(run).at if land.on_the_map(run) else None))
    change_store(run, "soul_cubes", 1)
    for who in pledges:
        inflict(run, who, SOUL_PLEDGED)
    return True


def mind_the_pact(run: Run, met: list[Foe], slain: list[Foe]) -> None:
    """The first creature that would do is the only one that will."""
    pact = run.world.find(RUN, Pact)
    if pact is None or pact.killed or pact.broken or all(foe.type in ("demon", "undead") for foe in met):
        return
    pact.killed = any(foe.type not in ("demon", "undead") for foe in slain)
    pact.broken = not pact.killed
    if pact.broken:
        run.say("That was the creature promised to the demons. The pact is broken.", Tone.BAD)
    elif pact.at is None:
        _keep_the_pact(run)
    else:
        run.say("The party has the body that it promised, and must carry it back.", Tone.WARNING)


@on_parting
def weigh_the_pact(run: Run) -> None:
    terms = meeting(run)
    if not terms.evaded:
        beaten = [run.catalog.get(Foe, each) for each in terms.beaten]
        present = {who: kind_of(run, horde) for who, horde in run.world.each(Horde)}
        slain = [foe for who, foe in present.items() if not is_alive(run, who)]
        mind_the_pact(run, [*beaten, *present.values()], [*slain, *(foe for foe in beaten if foe.minor)])


def _keep_the_pact(run: Run) -> None:
    run.world.get(RUN, Pact).kept = True
    run.say("The demons take the body. The pact is kept.", Tone.GOOD)
    for who, _ in run.world.each(Hero):
        cure(run, who, SOUL_PLEDGED, quietly=True)


@hex_offers
def dealings_offers(run: Run) -> Iterator[Offer]:
    pact = run.world.find(RUN, Pact)
    if pact and pact.killed and not pact.kept and pact.at == land.journey(run).at:
        yield Option("keep_pact", "Deliver the promised body", tone=Tone.LOOT), partial(_keep_the_pact, run)
    if run.world.state(Dealings).mercenaries:
        option = Option(
            "dismiss_mercenaries", "Dismiss the mercenaries", detail="They roll a reaction at -2."
        )
        yield option, partial(_dismiss, run)


@status_rows
def dealings_rows(run: Run) -> Iterator[Row]:
    pact = run.world.find(RUN, Pact)
    if pact and pact.at and not (pact.kept or pact.broken):
        yield Line("Pact", land.bearing(land.journey(run).at, pact.at) if pact.killed else "a kill owed")
    for band in run.world.state(Dealings).mercenaries:
        yield Line("Mercenaries", str(band.life))


@frozen(kw_only=True)
class Mercenaries(Effect):
    """The acting foes will fight the party's next battle, for their levels and a major foe's life."""

    TAG = "offer_service"

    half_price: bool = False
    refused: tuple[Effect, ...] = ()

    def apply(self, context: Context) -> None:
        run, foe = context.run, entry_of(context.run, context.actor)
        band = band_of(run, context.actor)
        price = (band.level * band.life if foe.minor else band.level + band.life) // (1 + self.half_price)
        in_kind: list[tuple[Coin, int]] = [("life", price), ("captives", -(-price // CAPTIVES_WORTH))]
        refusal = "They will want a bribe instead." if self.refused else ""
        if pays_one_of(run, in_kind if foe.type == "demon" else [("necros", price)], refusal):
            run.world.state(Dealings).mercenaries.append(band)
        else:
            apply_effects(self.refused, context)

    def describe(self, catalog: Catalog) -> str:
        price = f"{'half ' * self.half_price}the sum of their levels"
        refused = f"; if refused, {describe_effects(self.refused, catalog)}" if self.refused else ""
        return f"for {price} they join the next fight, if their morale holds{refused}"


def _dismiss(run: Run) -> None:
    band = run.world.state(Dealings).mercenaries.pop()
    meet(run, [band.foe], Meeting(reaction_modifier=DISMISSED), band.life)


@on_battle
def call_on_mercenaries(run: Run) -> None:
    hired, run.world.state(Dealings).mercenaries = run.world.state(Dealings).mercenaries, []
    for band in hired:
        foe = run.catalog.get(Foe, band.foe)
        odds = min(_nerve_against(run, enemy) for enemy in standing(run, Side.FOES))
        if foe.morale is not None and run.roll(d(6) + foe.morale + odds, "Morale") <= FLEES_ON:
            run.say("The mercenaries take one look, and keep the money.", Tone.WARNING)
        else:
            _take_the_field(run, band, foe)


def _nerve_against(run: Run, enemy: Entity) -> int:
    foe = entry_of(run, enemy)
    worst = run.world.get(enemy, Horde).final_boss or "Blasphemous" in foe.name
    return NERVE_AGAINST_THE_WORST if worst else NERVE_AGAINST[foe.rank]


def _take_the_field(run: Run, band: Band, foe: Foe) -> None:
    look, sheet = (
        Appearance(f"hired {foe.name}", foe.glyph, foe.colour),
        Hero(MERCENARIES, band.level, role="retainer"),
    )
    bond = Thrall(foe.id, leader(run), 1, band.life)
    join(run, run.world.spawn(look, sheet, Life(band.life, band.life), bond), Side.PARTY)
    run.say("The mercenaries earn their pay.", Tone.GOOD)


@measure("all but one of their number")
def further_heads(context: Context) -> int:
    run, band = context.run, context.actor
    minor = run.catalog.get(Foe, run.world.get(band, Thrall).foe).minor
    return run.world.get(band, Life).current - 1 if minor else 0


@predicate("in a stronghold or a city")
def in_a_town(context: Context) -> bool:
    return charter_here(context.run) is not None


@frozen(kw_only=True)
class RunFurnace(Effect):
    """For a toll the foes keep the peace, and will burn the party's captives."""

    TAG = "run_a_furnace"

    toll: int
    refused: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        refusal = "" if charter_here(context.run) else "They will try to take the party alive."
        if pays_one_of(context.run, [("necros", self.toll)], refusal):
            burn_captives(context.run)
        else:
            apply_effects(self.refused, context)

    def describe(self, catalog: Catalog) -> str:
        refused = describe_effects(self.refused, catalog)
        return f"{self.toll} necros buys peace and the use of their furnace; if refused, {refused}"
