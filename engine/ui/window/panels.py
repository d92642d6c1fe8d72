"""The panels beside the map: the status, and the foes' cards."""

from collections.abc import Sequence

from engine.ecs.world import Entity
from engine.rules.views import Card, Line, Meter, Row, Sheet, Tone
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.wrapping import section_rows, wrapped_rows

STATUS_ROW = "status"
"""What effects call the first row of the status."""


def draw_status(canvas: Canvas, box: Box, sheet: Sheet) -> None:
    inside = canvas.panel(box, sheet.title)
    rows = section_rows(sheet.sections, inside.width)
    if len(rows) > inside.height:
        rows = [row for section in sheet.sections for row in section_rows([section], inside.width)]
    canvas.rows(inside, rows)
    canvas.button(box.row(0), "c")
    canvas.tracks[STATUS_ROW] = inside.row(0)


def card_row(who: Entity) -> str:
    """What effects call the first row of a foe's card."""
    return f"card {who}"


def card_rows(
    cards: Sequence[Card], target: Entity | None, width: int, height: int
) -> list[tuple[Entity, Row]]:
    """In a tight space the other foes' cards shrink first, and then the target's."""

    def rows(lines_for_target: int, lines_for_others: int) -> list[tuple[Entity, Row]]:
        listed: list[tuple[Entity, Row]] = []
        for card in cards:
            chosen = card.entity == target
            lines = card.lines if chosen else [line for line in card.lines if line.tone is not Tone.DIM]
            shown = wrapped_rows(lines, width)[: lines_for_target if chosen else lines_for_others]
            life = card.life
            if chosen:
                life = Meter(f"► {life.label}", life.value, life.maximum, life.tone, why=life.why)
            listed += [(card.entity, row) for row in (*wrapped_rows([life], width), *shown)]
        return listed

    sizes = ((9, 9), (5, 1), (4, 0), (2, 0), (0, 0))
    fitting = next((each for size in sizes if len(each := rows(*size)) <= height), None)
    return _around_the_target(rows(0, 0), target, height) if fitting is None else fitting


def _around_the_target(
    rows: list[tuple[Entity, Row]], target: Entity | None, height: int
) -> list[tuple[Entity, Row]]:
    """The last row stands for the foes who are out of sight, and a click on it picks the next of them."""
    end = max([height - 1, *(number for number, (who, _) in enumerate(rows, 1) if who == target)])
    shown = rows[end - height + 1 : end]
    in_sight = {who for who, row in shown if isinstance(row, Meter)}
    others = [who for who, row in rows[end:] + rows[:end] if isinstance(row, Meter) and who not in in_sight]
    return [*shown, (others[0], Line(f"… {len(others)} more", "Tab", Tone.DIM))]
