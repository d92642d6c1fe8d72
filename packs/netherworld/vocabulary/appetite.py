"""Those whom the food rules pass by."""

from attrs import frozen

from engine.api import Flag


@frozen(kw_only=True)
class NeedsNoFood(Flag):
    """Needs no food."""

    TAG = "needs_no_food"
