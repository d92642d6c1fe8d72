"""The base of the verbs that roll."""

from attrs import frozen

from engine.api import Context, Effect, Odds


@frozen(kw_only=True)
class Forecastable(Effect):
    """A verb that can tell its own odds."""

    def forecast(self, context: Context) -> Odds | None:
        raise NotImplementedError

    @property
    def rewards(self) -> tuple[Effect, ...]:
        """What follows a hit or a success."""
        return ()
