"""How odds, rows and rolls are put into words, for the window and the terminal alike."""

from engine.rules.modifiers import Total
from engine.rules.questions import Odds
from engine.rules.views import Line, Meter, Row, Tone
from engine.runs.log import Roll


def percent(chance: float) -> str:
    """Never 0% or 100% unless it is."""
    rounded = round(chance * 100)
    if 1e-9 < chance < 1 - 1e-9:
        rounded = min(99, max(1, rounded))
    return f"{rounded}%"


def odds_text(odds: Odds) -> str:
    damage = "" if odds.damage is None else f"{odds.damage:.1f} dmg"
    return " ".join(filter(None, (percent(odds.chance), odds.outcome, damage)))


def label_of(row: Row) -> str:
    return row.text if isinstance(row, Line) else row.label


def row_text(row: Row) -> str:
    if isinstance(row, Meter):
        return f"{row.label} {row.value}/{row.maximum}"
    if isinstance(row, Line):
        return (", " if row.text[-1:].isdigit() else " ").join(filter(None, (row.text, row.value)))
    return f"{row.label} {row.current}"


def roll_lines(roll: Roll) -> list[Line]:
    facts = [f"{'Faces' if roll.faces[1:] else 'Face'} {', '.join(map(str, roll.faces))}."]
    facts += [f"Target {roll.target}."] * (roll.target is not None)
    facts += [f"Modifiers: {Total(list(roll.modifiers))}."] * bool(roll.modifiers)
    why = [Line(roll.why, tone=Tone.DIM)] * bool(roll.why)
    says_it_all = not (facts[1:] or roll.faces[1:]) and roll.text.endswith(f" {sum(roll.faces)}")
    return [Line(roll.text, tone=Tone.TITLE), *[Line(" ".join(facts))] * (not says_it_all), *why]
