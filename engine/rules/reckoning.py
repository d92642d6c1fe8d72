"""What a campaign says of a finished run, for its summary, its score and its morgue file."""

from collections.abc import Mapping, Sequence

from attrs import field, frozen

from engine.rules.views import Line, Sheet


@frozen(kw_only=True)
class Reckoning:
    """A finished run's score, and what its summary and its morgue file tell of it."""

    reached: str = ""
    """How far the run got, in a few words."""
    points: Mapping[str, int] = field(factory=dict)
    """Each part of the score, by what earned it."""
    finds: Sequence[Line] = ()
    """The best first."""
    sheets: Sequence[Sheet] = ()
    """The characters and all that they own."""
