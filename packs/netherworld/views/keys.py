"""The keys of the choices beside the map, by the names under which a player rebinds them."""

from engine.api import Option

KEYS = (
    Option("attack", "All attack", "a"),
    Option("search", "Search, or attack alone", "s"),
    Option("hold_back", "Hold back, or spend an XP roll", "p"),
    Option("withdraw", "Withdraw", "w"),
    Option("flee", "Flee", "f"),
    Option("camp", "Camp or stay", "r"),
    Option("explore", "Explore on", "z"),
    Option("travel", "Walk back", "t"),
    Option("chart", "Study the chart", "v"),
    Option("gate", "The gate", "g"),
    Option("use", "Cast or use", "e"),
    Option("pack", "Equipment", "i"),
    Option("order", "Marching order", "o"),
    Option("down", "Go down", ">"),
    Option("up", "Go up or out", "<"),
    Option("board", "Town: food and rest", "R"),
    Option("market", "Town: market", "M"),
    Option("gossip", "Town: gossip", "G"),
    Option("pens", "Town: slave pens", "P"),
    Option("hire", "Town: hire help", "H"),
    Option("furnace", "Town: Soul Furnace", "F"),
    Option("homage", "Town: pay homage", "L"),
    Option("raid", "Town: free captives", "C"),
    Option("assault", "Town: attack the Lord", "A"),
)
