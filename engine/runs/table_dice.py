"""Real dice, rolled at the table and typed in. The faces are answers, and so are saved and replayed."""

from collections.abc import Sequence

from engine.dice.expression import Dice
from engine.dice.sources import DiceSource
from engine.dice.typed_faces import read_faces
from engine.ecs.world import RUN
from engine.rules.questions import Question
from engine.rules.run import Run

DICE = "dice"
"""The kind of its questions."""
OWNED = (4, 6, 8, 10, 12, 20, 100)
MOST_AT_ONCE = 12


class TableDice(DiceSource):
    """The program's dice roll as ever, unseen, and stand wherever the player types nothing."""

    def __init__(self, run: Run) -> None:
        self._run, self._own = run, run.dice

    def die(self, sides: int) -> int:
        # The position is restored here when a run is resumed.
        self._own.position = self.position
        self.position += 1
        return self._own.die(sides)

    def throw(self, dice: Sequence[int], purpose: str) -> tuple[int, ...]:
        faces = list(super().throw(dice, purpose))
        # Before the first tick there is no journal, and no player to ask.
        owned = [index for index, sides in enumerate(dice) if sides in OWNED and self._run.in_tick]
        # In the order in which an expression names them: 2D6+D4 for a D6, a D4 and a D6.
        owned.sort(key=lambda index: dice.index(dice[index]))
        for start in range(0, len(owned), MOST_AT_ONCE):
            handful = owned[start : start + MOST_AT_ONCE]
            typed = self._ask(tuple(dice[index] for index in handful), purpose)
            for index, face in zip(handful, typed, strict=False):
                faces[index] = face
        return tuple(faces)

    def _ask(self, dice: tuple[int, ...], purpose: str) -> tuple[int, ...]:
        prompt = f"Roll {Dice(dice)}: {purpose}"
        question = Question(kind=DICE, prompt=prompt, actor=RUN, default="", input="dice", dice=dice)
        return read_faces(self._run.ask(question), dice)
