"""How odds and options are put into words, for the window and the terminal alike."""

from engine.rules.questions import Odds


def percent(chance: float) -> str:
    """Never 0% or 100% unless it is."""
    rounded = round(chance * 100)
    if 1e-9 < chance < 1 - 1e-9:
        rounded = min(99, max(1, rounded))
    return f"{rounded}%"


def odds_text(odds: Odds) -> str:
    damage = "" if odds.damage is None else f"{odds.damage:.1f} dmg"
    return " ".join(filter(None, (percent(odds.chance), odds.outcome, damage)))
