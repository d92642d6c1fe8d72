"""Rebinding. Screens and packs name each action by its usual key, and a keymap stands between."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from engine.errors import suggestion
from engine.rules.campaign import Campaign
from engine.rules.questions import Option

SPACE = " "
REPEAT = SPACE
COMMANDS = (
    Option("character", "Character sheet", "c"),
    Option("messages", "Messages", "m"),
    Option("look", "Look", "x"),
    Option("codex", "Codex", "/"),
    Option("help", "Help", "?"),
    Option("repeat", "Repeat the last action", REPEAT),
)
MOVES = (
    Option("west", "West", "h"),
    Option("south", "South", "j"),
    Option("north", "North", "k"),
    Option("east", "East", "l"),
    Option("north_west", "North-west", "y"),
    Option("north_east", "North-east", "u"),
    Option("south_west", "South-west", "b"),
    Option("south_east", "South-east", "n"),
)


def key_name(key: str) -> str:
    return "Space" if key == SPACE else key


def checked_key(name: str) -> str:
    """The key of this name, if an action can have it."""
    key = SPACE if name.lower() == "space" else name
    if len(key) != 1 or not key.isprintable():
        raise ValueError(f"{name[:20]!r} cannot be bound. Use a letter, a sign or Space.")
    if key.isdigit():
        raise ValueError(f"{key} cannot be bound, since digits choose doorways and lines of a list.")
    return key


class Keymap:
    """Keys only ever trade places, so that no choice loses its key, even one that has no name here."""

    def __init__(self, game_keys: Sequence[Option] = (), bound: Mapping[str, str] | None = None) -> None:
        self.actions = (*COMMANDS, *MOVES, *game_keys)
        self._usual: dict[str, str] = {}
        for action in self.actions:
            if bound and action.id in bound:
                self._usual.setdefault(bound[action.id], action.key)
        self._in_force = {usual: key for key, usual in self._usual.items()}
        for displaced in sorted(self._usual.keys() - self._in_force.keys()):
            vacated = displaced
            while vacated in self._usual:
                vacated = self._usual[vacated]
            self._in_force[displaced] = vacated
        self._usual = {key: usual for usual, key in self._in_force.items()}

    def usual(self, pressed: str) -> str:
        return self._usual.get(pressed, pressed)

    def in_force(self, usual: str) -> str:
        return self._in_force.get(usual, usual)

    def shown(self, usual: str) -> str:
        return key_name(self.in_force(usual))


def rebound(
    games: Iterable[Campaign], bound: Mapping[str, str], action_id: str, key: str
) -> tuple[dict[str, str], list[str]]:
    """The bindings with this one more, and a sentence on each action that had to give its key up."""
    keymaps = [(game, Keymap(game.keys, bound)) for game in games]
    losers = [
        (game, action)
        for game, keymap in keymaps
        if any(action.id == action_id for action in keymap.actions)
        for action in keymap.actions
        if action.id != action_id and keymap.in_force(action.key) == key
    ]
    lost = {action.id for _, action in losers}
    changed = {name: each for name, each in bound.items() if name not in lost} | {action_id: key}
    told = (
        f"{key_name(key)} was the key for {action.label}, which now has "
        f"{Keymap(game.keys, changed).shown(action.key)}."
        for game, action in losers
    )
    return changed, list(dict.fromkeys(told))


def binding_faults(games: Iterable[Campaign], bound: Mapping[str, str]) -> Iterator[str]:
    """Bindings that have no effect. They are kept, since they may be meant for a pack that is away."""
    names = [[action.id for action in Keymap(game.keys).actions] for game in games]
    known = {name for of_game in names for name in of_game}
    for name in sorted(bound.keys() - known):
        yield f"There is no action {name[:40]!r} to give a key.{suggestion(name, sorted(known))}"
    for first, second in dict.fromkeys(pair for of_game in names for pair in combinations(of_game, 2)):
        if first in bound and bound[first] == bound.get(second):
            yield f"Both {first} and {second} are given {key_name(bound[first])}. It goes to {first}."
