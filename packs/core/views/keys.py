"""The keys of the choices beside the map, by the names under which a player rebinds them."""

from engine.api import Option

KEYS = (
    Option("attack", "Attack", "a"),
    Option("weak_point", "Aim for the weak point, or trade", "t"),
    Option("aim", "Aim elsewhere, or pick up", "g"),
    Option("fight_on", "Fight on, or open a chest", "o"),
    Option("wait", "Wait", "."),
    Option("flee", "Flee", "f"),
    Option("break_free", "Break free", "e"),
    Option("search", "Search", "s"),
    Option("breath", "Catch your breath", "r"),
    Option("camp", "Make camp", "z"),
    Option("explore", "Press on", "p"),
    Option("travel", "Travel", "v"),
    Option("pack", "Pack", "i"),
    Option("lead", "Pass the lead", "w"),
    Option("down", "Go down", ">"),
    Option("up", "Go up", "<"),
)
