"""What a soak test must be told about a game."""

from collections import Counter
from collections.abc import Iterable

from engine.content.schema import Entry
from engine.dice.sources import DiceSource
from engine.rules.questions import Question
from engine.rules.run import Run


class Examiner:
    """Knows what must always hold in a game, and how to start it high and deep. It keeps no state."""

    def give_head_start(self, run: Run, dice: DiceSource) -> bool:
        """Make the party strong and take it far, by `dice`. Asked between ticks, until it gives True."""
        return True

    def take_short_cut(self, run: Run, question: Question, dice: DiceSource) -> bool:
        """Skip some slow play, such as a march. Offered at some top-level questions. False if it declines."""
        return False

    def faults(self, run: Run, at_rest: bool) -> Iterable[str]:
        """What is wrong with the state at a question. Unless `at_rest`, a rule is half done."""
        return ()

    def holdings(self, run: Run) -> Counter[str]:
        """How many there are of each thing that can be owned, whoever has it."""
        return Counter()

    def only_moves_things(self, question: Question, answer: str) -> bool:
        """Whether this answer must leave the `holdings` as they are, unless a die is rolled after it."""
        return False

    def in_play(self, run: Run, question: Question, answer: str) -> Iterable[Entry]:
        """The entries at work just now, besides those that are carried, rolled on or applied."""
        return ()
