"""Foes, meetings with them, and what is to happen afterwards."""

from attrs import Factory

from engine.api import Entity, Position, define, watched


@define(field_transformer=watched)
class Horde:
    """A group of minor foes, whose Life counts heads, or one major foe, whose Life counts wounds."""

    foe: str
    level: int
    attacks: int = 1
    powers: list[str] = Factory(list)
    """Those that were rolled for this one, beyond its entry's."""
    risen: bool = False
    """It is undead, whatever its kind was in life."""
    final_boss: bool = False
    lord: bool = False
    """It rules a town, and so counts as a boss."""
    tested_morale: bool = False
    levels_lost: int = 0
    """To its wounds."""
    brood: str = ""
    """The kind of foe that it brings with it."""
    tallies: dict[str, int] = Factory(dict)
    """Whatever its powers need to count."""


@define
class Footing:
    """Where it stands on the map. This changes no roll."""

    at: Position


@define(field_transformer=watched)
class Task:
    """A function marked with `@task`, and its arguments."""

    name: str
    numbers: dict[str, int] = Factory(dict)
    words: dict[str, str] = Factory(dict)


@define
class Agenda:
    """What is still to happen, the next thing first."""

    tasks: list[Task] = Factory(list)
    fresh: int = 0
    """How many of them the present task has added."""


@define(kw_only=True)
class Meeting:
    """The terms of the present encounter. The run has one exactly while it has a Fight."""

    evadable: bool = False
    """A stealth save may avoid it."""
    evaded: bool = False
    ambush: bool = False
    reaction: str = ""
    """Settled beforehand, and not rolled."""
    reaction_modifier: int = 0
    treasure: bool = True
    rich: bool = False
    """Its treasure is a Final Boss's."""
    level_bonus: int = 0
    corridor: bool = False
    door: bool = False
    """There is one to withdraw through."""
    to_the_death: bool = False
    fallen: list[Entity] = Factory(list)
    """Heroes whom capturing foes have beaten senseless."""
    hostile: bool = False
    all_attack: bool = False
    """The rest of the party attacks this round without being asked."""
    beaten: list[str] = Factory(list)
    """The entries of the foes slain or routed so far."""
    after: dict[str, Task] = Factory(dict)
    """What follows each result: 'won', 'fled' or 'avoided'."""


COMPONENTS = (Horde, Footing, Agenda, Meeting)
