"""The keys of the choices beside the map, by the names under which a player rebinds them."""

from engine.api import Option

KEYS = (
    Option("attack", "All attack, or spend an XP roll", "a"),
    Option("fight_on", "Fight on, or marching order", "o"),
    Option("search", "Search, or attack alone", "s"),
    Option("wait", "Hold back", "."),
    Option("withdraw", "Withdraw", "w"),
    Option("flee", "Flee", "f"),
    Option("camp", "Camp or stay", "r"),
    Option("explore", "Press on", "p"),
    Option("travel", "Walk back", "t"),
    Option("chart", "Study the chart", "v"),
    Option("gate", "The gate", "g"),
    Option("butcher", "Kill a captive for food", "K"),
    Option("use", "Cast or use", "e"),
    Option("pack", "Equipment", "i"),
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
