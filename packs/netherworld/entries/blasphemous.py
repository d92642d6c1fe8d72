"""The names of the Blasphemous Ones, and the gifts that go with them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from engine.api import (
    Catalog,
    Dice,
    Entry,
    Feature,
    Flag,
    RefersTo,
    Span,
    capitalised,
    content,
    out_of_range,
)
from packs.netherworld.entries.foes import MOST_AT_ONCE

Die = Literal["red", "black", "white"]
PowerId = Annotated[str, RefersTo("power")]
GiftId = Annotated[str, RefersTo("gift")]

HOARD, FINDS, ROOM_ROLL = "hoard", "treasure_rolls", "room_roll"
WORDS = {
    "stat": {
        HOARD: "to its treasure rolls",
        FINDS: "to the party's treasure rolls",
        ROOM_ROLL: "to the party's rolls for a room's contents",
    },
    "roll_tag": {"possession": "possession"},
}


@content
class Gift(Feature):
    """A monster's power, as a hero has it."""

    KIND = "gift"

    @property
    def must_be_named(self) -> bool:
        return True


@content
class Aspect:
    """A power that a name gives a Blasphemous One, and the gift that it may pass on."""

    roll: Span = Span(1, 6)
    power: PowerId
    gift: GiftId | None = None
    """With none, the power makes sense only in a monster."""


@content
class Syllable(Entry):
    """One of the names that a Blasphemous One is made of."""

    KIND = "syllable"

    title: str
    """What the name means."""
    die: Die
    """The die that rolls it."""
    aspects: tuple[Aspect, ...] = ()
    """A D6 table, if there are several. A syllable with none stands for two more rolls of its die."""
    again_adds_level: bool = False
    """Rolled a second time, it adds 1 to the level."""
    attacks: Dice = Dice(plus=1)
    hatred: PowerId | None = None
    """A power that tells whom it hates."""
    hates_on: int = 6
    """In six."""
    for_demonologists: bool = True
    """A demonologist may have its gift."""

    @property
    def must_be_named(self) -> bool:
        return True

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from out_of_range(self, "hates_on", low=1, high=6)
        yield from out_of_range(self, "attacks", low=1, high=MOST_AT_ONCE)
        for face in range(1, 7 if len(self.aspects) > 1 else 2) if self.aspects else ():
            if sum(face in aspect.roll for aspect in self.aspects) not in (1, 2):
                yield f"aspects: a roll of {face} needs one or two of them"

    def rules_text(self, catalog: Catalog) -> list[str]:
        lines = [f"{capitalised(self.title)}. A name of the {self.die} die."]
        if not self.aspects:
            again = "adds 1 to its level" if self.again_adds_level else "is ignored"
            return [*lines, f"It has two more names of that die. This name, rolled again, {again}."]
        lines += [f"Attacks: {self.attacks}."] if self.attacks.sides else []
        for aspect in self.aspects:
            told = " ".join(catalog.entries["power"][aspect.power].rules_text(catalog))
            shared = sum(each.roll == aspect.roll for each in self.aspects) > 1
            lines.append(
                f"{aspect.roll}{', half the time' * shared}: {told}" if len(self.aspects) > 1 else told
            )
        if self.hatred:
            odds = f", {self.hates_on} times in 6" * (self.hates_on < 6)
            lines.append(f"{catalog.name('power', self.hatred)}{odds}.")
        return lines


class CursedHoard(Flag):
    """Whoever takes its treasure makes a level 6 curse save, or attacks and defends at -1 until blessed."""

    TAG = "cursed_hoard"


class ReformsInADay(Flag):
    """Returns a day after it is slain, with its slayer's Madness added to its life."""

    TAG = "reforms_in_a_day"


class RisesAtDawn(Flag):
    """Returns to life the day after being slain."""

    TAG = "rises_at_dawn"


class Benign(Flag):
    """Hates nobody."""

    TAG = "benign"


class NeverLeaves(Flag):
    """Can never leave the Netherworld."""

    TAG = "never_leaves"


class BearsAnIdol(Flag):
    """Blasphemous Ones react at -1 or, 1 time in 6, know their own likeness and react at -3."""

    TAG = "bears_an_idol"
