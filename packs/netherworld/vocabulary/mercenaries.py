"""Foes who are hired for one fight."""

from collections.abc import Iterator
from functools import partial
from math import ceil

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
    apply_effects,
    content,
    d,
    describe_effects,
    join,
    measure,
    standing,
)
from packs.netherworld.components.blasphemous import Incarnate
from packs.netherworld.components.dealings import Band, Dealings
from packs.netherworld.components.heroes import Thrall
from packs.netherworld.components.meetings import Horde, Meeting
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.foes import Foe
from packs.netherworld.rules.bribes import Coin, pays_one_of
from packs.netherworld.rules.hordes import entry_of
from packs.netherworld.rules.land_hooks import hex_offers, status_rows
from packs.netherworld.rules.lords import MAGIC_ITEM_WORTH
from packs.netherworld.rules.meetings import meet, on_battle
from packs.netherworld.rules.morale import FLEES_ON
from packs.netherworld.vocabulary.foe_powers import band_of

MERCENARIES = "netherworld:mercenaries"
DEMONS_TAKE: dict[Coin, int] = {"life": 1, "captives": 10}
OTHERS_TAKE: dict[Coin, int] = {"necros": 1, "magic_item": MAGIC_ITEM_WORTH}
DISMISSED = -2
NERVE_AGAINST = {"vermin": 1, "minion": 0, "weird": -1, "boss": -2}
NERVE_AGAINST_THE_WORST = -3


@content
class Mercenaries(Effect):
    """The acting foes will fight the party's next battle, for their levels and a major foe's life."""

    TAG = "offer_service"

    half_price: bool = False
    refused: tuple[Effect, ...] = ()

    def apply(self, context: Context) -> None:
        run, foe = context.run, entry_of(context.run, context.actor)
        band = band_of(run, context.actor)
        price = (band.level * band.life if foe.minor else band.level + band.life) // (1 + self.half_price)
        coins = DEMONS_TAKE if foe.type == "demon" else OTHERS_TAKE
        refusal = "They will want a bribe instead." if self.refused else ""
        if pays_one_of(run, [(coin, ceil(price / worth)) for coin, worth in coins.items()], refusal):
            run.world.state(Dealings).mercenaries.append(band)
        else:
            apply_effects(self.refused, context)

    def describe(self, catalog: Catalog) -> str:
        price = f"{'half ' * self.half_price}the sum of their levels"
        refused = f"; if refused, {describe_effects(self.refused, catalog)}" if self.refused else ""
        return f"for {price} they join the next fight, if their morale holds{refused}"


@hex_offers
def mercenary_offers(run: Run) -> Iterator[Offer]:
    if run.world.state(Dealings).mercenaries:
        option = Option(
            "dismiss_mercenaries", "Dismiss the mercenaries", detail="They roll a reaction at -2."
        )
        yield option, partial(_dismiss, run)


@status_rows
def mercenary_rows(run: Run) -> Iterator[Row]:
    for band in run.world.state(Dealings).mercenaries:
        yield Line("Mercenaries", str(band.life))


def _dismiss(run: Run) -> None:
    band = run.world.state(Dealings).mercenaries.pop()
    meet(run, [band.foe], Meeting(reaction_modifier=DISMISSED), band.life)


@on_battle
def call_on_mercenaries(run: Run) -> None:
    hired, run.world.state(Dealings).mercenaries = run.world.state(Dealings).mercenaries, []
    for band in hired:
        foe = run.catalog.get(Foe, band.foe)
        odds = min(_nerve_against(run, enemy) for enemy in standing(run, Side.FOES))
        if (
            foe.morale is not None
            and run.roll(
                d(6) + foe.morale + odds,
                "Morale",
                about=f"of the mercenaries, who flee on {FLEES_ON} or less",
            )
            <= FLEES_ON
        ):
            run.say("The mercenaries take one look, and keep the money.", Tone.WARNING)
        else:
            _take_the_field(run, band, foe)


def _nerve_against(run: Run, enemy: Entity) -> int:
    foe = entry_of(run, enemy)
    worst = run.world.get(enemy, Horde).final_boss or run.world.has(enemy, Incarnate)
    return NERVE_AGAINST_THE_WORST if worst else NERVE_AGAINST[foe.rank]


def _take_the_field(run: Run, band: Band, foe: Foe) -> None:
    look, sheet = (
        Appearance(f"hired {foe.name}", foe.glyph, foe.colour),
        Hero(MERCENARIES, band.level, role="retainer"),
    )
    # They answer to no one hero.
    bond = Thrall(foe.id, RUN, 1, band.life)
    join(run, run.world.spawn(look, sheet, Life(band.life, band.life), bond), Side.PARTY)
    run.say("The mercenaries earn their pay.", Tone.GOOD)


@measure("all but one of their number")
def further_heads(context: Context) -> int:
    run, band = context.run, context.actor
    minor = run.catalog.get(Foe, run.world.get(band, Thrall).foe).minor
    return run.world.get(band, Life).current - 1 if minor else 0
