"""Ker Nethalas's part of the help screen."""

from engine.api import Line, Section

_TOPICS = {
    "Checks": (
        "A check passes when a D100 comes up no higher than your skill. Doubles such as 33 make a pass "
        "critical and a failure a fumble, and mark the skill to improve at your next camp."
    ),
    "Fighting": (
        "Attacker and defender both roll, and the higher success wins. A defender who wins earns a Defensive "
        "Maneuver. Your best defence is chosen for you; each after a round's first is 20 harder."
    ),
    "Wounds": (
        "Each damage die is read on a table: 1 deals 0, 2-4 deal 1, 5-7 deal 2, 8-9 deal 3, more deals 4. "
        "Toughness goes first and comes back easily. Health does not. At 0 Health the run is over."
    ),
    "Light": (
        "Every room or corridor that you enter burns one room of light, old ones too; steps inside one are "
        "free. In the dark all checks are at -40. Make torches at camp before you need them."
    ),
    "Tension": (
        "Moving and noise roll the Tension Die. A 1 or 2 shrinks it. When the D4 fails, the darkness rises, "
        "and the Domain turns a little worse."
    ),
    "Abilities": (
        "Most cost Aether (Ae), which refills in every new room. A free one leaves you your action. Beside "
        "each choice stand its chance and its mean damage (dmg), misses included."
    ),
    "Domains": (
        "While a Domain's Overseer lives, its Influence strengthens the other foes. After the First Domain, "
        "new rooms shrink the Lair die until you find its lair, and then the Exit die until the way down."
    ),
    "Mind and body": (
        "At 0 Sanity you suffer a Madness, and may not come back from it. Exhaustion hinders you from 11 and "
        "kills at 21. Catching your breath helps a little, and a camp with a ration helps a lot."
    ),
}

GUIDE = tuple(Section(title, [Line(text)]) for title, text in _TOPICS.items())
