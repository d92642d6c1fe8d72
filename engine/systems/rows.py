"""What the five systems know, as rows for a status panel or a card."""

from functools import partial

from attrs import evolve

from engine.content.schema import Entry
from engine.dice.usage import CHAIN, WEARS_ON
from engine.ecs.components import Appearance, Side
from engine.ecs.world import Entity
from engine.rules.features import Condition
from engine.rules.loadouts import carried_by
from engine.rules.run import Run
from engine.rules.sides import side_of
from engine.rules.views import Card, Line, Meter, Row, Steps, Tone
from engine.systems.conditions import afflictions, describe_affliction, explain_affliction
from engine.systems.tension import Track, Tracks


def condition_rows(run: Run, who: Entity) -> list[Line]:
    """A line for each condition that is not hidden, with its rules text as the reason."""
    rows = []
    for each in afflictions(run, who):
        condition = run.catalog.get(Condition, each.condition)
        if not condition.hidden:
            tone = Tone.WARNING if condition.harmful else Tone.MAGIC
            why = partial(explain_affliction, run, each)
            rows.append(Line(describe_affliction(run, each), tone=tone, why=why))
    return rows


def card_of(run: Run, who: Entity, life: Meter) -> Card:
    """A combatant's card: its name on the meter, its conditions, and the rules of all that it carries."""
    features = (each.feature for each in carried_by(run, who))
    told = [
        Line(text) for each in features if isinstance(each, Entry) for text in each.rules_text(run.catalog)
    ]
    life = evolve(life, label=run.world.get(who, Appearance).name)
    lines = [*condition_rows(run, who), *(Line(line.text.removesuffix("."), tone=Tone.DIM) for line in told)]
    return Card(who, life, lines, told, friendly=side_of(run, who) is Side.PARTY)


def track_rows(run: Run) -> list[Row]:
    """Each running track's die, in its chain."""
    return [_track_row(track) for track in run.world.state(Tracks).by_id.values()]


def _track_row(track: Track) -> Steps:
    chain = [f"D{sides}" for sides in sorted({*CHAIN, track.start}, reverse=True) if sides <= track.start]
    why = f"On {WEARS_ON} or less the die shrinks, and after the {chain[-1]} it runs out."
    return Steps(track.name, chain, f"D{track.sides}", why=lambda: why)
