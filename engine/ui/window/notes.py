"""What the cards of foes, options, the map and the log say."""

from engine.rules.questions import Option
from engine.rules.views import Card, Line, Row, Tone
from engine.runs.log import Message
from engine.ui.window.spots import Note
from engine.ui.wording import odds_text, roll_lines


def card_note(card: Card) -> Note:
    return Note("", [card.life, *card.lines, *card.details], card.life.label, card.entry)


def option_rows(option: Option) -> list[Row]:
    odds = option.odds() if option.odds else None
    rows = [Line(option.note, tone=Tone.DIM), *option.facts(), Line(option.detail)]
    rows += [Line(odds_text(odds), tone=Tone.GOOD), Line(odds.why, tone=Tone.DIM)] if odds else []
    return [row for row in rows if row.text]


def option_note(option: Option) -> Note:
    return Note(option.label, option_rows(option), option.label)


def message_note(message: Message) -> Note:
    rolls = [line for roll in message.rolls for line in roll_lines(roll)]
    told = [Line(message.text, tone=message.tone)] if message.text else []
    subject = f"{message.text} {message.dice}"
    return Note("The dice", [*told, *(rolls or [Line("Nothing was rolled.", tone=Tone.DIM)])], subject)
