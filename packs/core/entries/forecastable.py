"""The base of the verbs that roll."""

from engine.api import Context, Effect, Odds, content


@content
class Forecastable(Effect):
    """A verb that can tell its own odds."""

    def forecast(self, context: Context) -> Odds | None:
        raise NotImplementedError

    @property
    def rewards(self) -> tuple[Effect, ...]:
        """What follows a hit or a success."""
        return ()
