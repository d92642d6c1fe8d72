"""Buying foes off, in whatever coin they name."""

from collections.abc import Callable
from typing import Literal

from engine.api import Entity, Option, Run, Tone, choose, inflict
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.rules import necros
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.equipment import gear_of, kit_name, loose_kit
from packs.netherworld.rules.party import heroes, leader
from packs.netherworld.rules.stores import change_store, stores

Coin = Literal["necros", "life", "life_each", "lasting_life", "captives", "soul_cubes", "food", "magic_item"]
COIN_NAMES: dict[Coin, str] = {
    "necros": "necros",
    "life": "life",
    "life_each": "life from each hero",
    "lasting_life": "life from each hero, for good",
    "captives": "captives",
    "soul_cubes": "soul cubes",
    "food": "rations",
    "magic_item": "magic item",
}
LIFE_FORFEIT = "netherworld:life_forfeit"


def priced(amount: object, coin: Coin) -> str:
    name = COIN_NAMES[coin]
    return f"{amount} {name.removesuffix('s') if str(amount) == '1' and coin != 'necros' else name}"


def _lives(run: Run) -> list[Life]:
    return [run.world.get(who, Life) for who in heroes(run)]


def _magic_items(run: Run) -> list[tuple[Entity, Kit]]:
    return [(who, kit) for who, kit in loose_kit(run) if gear_of(run, kit).magic]


def means(run: Run, coin: Coin) -> int:
    """The most that the party could pay. Nobody bleeds below 1 life."""
    held = stores(run)
    counts: dict[Coin, Callable[[], int]] = {
        "necros": lambda: necros.wealth(run),
        "life": lambda: sum(life.current - 1 for life in _lives(run)),
        "life_each": lambda: min(life.current - 1 for life in _lives(run)),
        "lasting_life": lambda: min(life.maximum - 1 for life in _lives(run)),
        "captives": lambda: held.captives,
        "soul_cubes": lambda: held.soul_cubes,
        "food": lambda: held.rations + held.flesh,
        "magic_item": lambda: len(_magic_items(run)),
    }
    return counts[coin]()


def pay_in(run: Run, coin: Coin, amount: int) -> None:
    match coin:
        case "necros":
            necros.pay(run, amount)
        case "captives" | "soul_cubes":
            change_store(run, coin, -amount)
            note(run, f"sold {coin}", amount)
        case "food":
            change_store(run, "rations", -amount - change_store(run, "flesh", -amount))
        case "life":
            necros.bleed(run, amount, heroes(run))
        case "life_each":
            for life in _lives(run):
                life.current -= amount
            run.say(f"Each hero bleeds off {amount} life.", Tone.BAD)
        case "lasting_life":
            for who in heroes(run) * amount:
                inflict(run, who, LIFE_FORFEIT)
        case "magic_item":
            for _ in range(amount):
                _give_up_an_item(run)


def _give_up_an_item(run: Run) -> None:
    options = (
        (Option(f"kit:{kit.id}", kit_name(run, kit), note=run.name(who)), (who, kit))
        for who, kit in _magic_items(run)
    )
    who, kit = choose(run, leader(run), "bribe_item", "Give up what?", options)
    run.world.get(who, Hero).kit.remove(kit)
    run.say(f"{run.name(who)} hands over the {kit_name(run, kit)}.")


def pays_one_of(run: Run, prices: list[tuple[Coin, int]], refusal: str = "They will attack.") -> bool:
    run.say(f"They ask {' or '.join(priced(amount, coin) for coin, amount in prices)}.", Tone.WARNING)
    choices: list[tuple[Option, tuple[Coin, int] | None]] = [
        (necros.Priced(f"bribe:{coin}", f"Pay {priced(amount, coin)}", price=amount), (coin, amount))
        for coin, amount in prices
        if means(run, coin) >= amount
    ]
    if not choices:
        run.say("The party cannot pay.")
    choices.append((Option("refuse", "Refuse", "n", detail=refusal), None))
    if price := choose(run, leader(run), "bribe", "Their price", choices):
        pay_in(run, *price)
    return price is not None
