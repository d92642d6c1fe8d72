"""`play --json`: one JSON object a line out, one answer a line in."""

import json
from contextlib import suppress
from typing import Any, TextIO

import attrs

from engine.rules.events import Event
from engine.rules.questions import BadAnswerError, Option, Question, Quit
from engine.runs.game import Game
from engine.ui.reading import read_line


def _shown(data: Any) -> Any:
    """View data, with what is worked out on demand filled in."""
    if callable(data):
        return _shown(data())
    if attrs.has(type(data)):
        return {each.alias: _shown(getattr(data, each.alias)) for each in attrs.fields(type(data))}
    if isinstance(data, dict):
        return {key: _shown(value) for key, value in data.items()}
    return list(map(_shown, data)) if isinstance(data, list | tuple) else data


def _option(option: Option) -> dict[str, Any]:
    data: dict[str, Any] = {"id": option.id, "label": option.label}
    if option.odds:
        odds = option.odds()
        data["chance"] = round(odds.chance, 6)
        data |= {} if odds.damage is None else {"damage": round(odds.damage, 6)}
        data |= {name: text for name, text in (("outcome", odds.outcome), ("why", odds.why)) if text}
    if facts := option.facts():
        data["facts"] = list(map(_shown, facts))
    extras = {name: getattr(option, name) for name in ("note", "detail", "group", "target", "navigation")}
    return data | {name: value for name, value in extras.items() if value}


class JsonPlayer:
    def __init__(self, output: TextIO) -> None:
        self._output = output

    def send(self, message: dict[str, Any]) -> None:
        print(json.dumps(message), file=self._output, flush=message["type"] == "question")

    def observe(self, event: Event) -> None:
        self.send({"type": "event", "kind": event.KIND, **attrs.asdict(event)})

    def answer(self, question: Question) -> str:
        message: dict[str, Any] = {"type": "question", "kind": question.kind, "prompt": question.prompt}
        message |= {"actor": question.actor, "default": question.default}
        message |= (
            {"input": question.input} if question.input else {"options": list(map(_option, question.options))}
        )
        message |= {"sheet": _shown(question.sheet)} if question.sheet else {}
        message |= {"dice": question.dice} if question.dice else {"view": _shown(question.view())}
        while True:
            self.send(message)
            try:
                return question.accept(read_line())
            except BadAnswerError as error:
                self.send({"type": "error", "text": str(error)})


def play_as_json(game: Game, output: TextIO) -> None:
    player = JsonPlayer(output)
    with suppress(Quit, KeyboardInterrupt):
        ending = game.play(player, standing_orders=False)
        record = game.obituary.record
        player.send(
            {"type": "end", "outcome": ending.outcome, "cause": ending.cause, "text": ending.text}
            | {"score": record.score, "morgue": str(record.morgue_path)}
        )
