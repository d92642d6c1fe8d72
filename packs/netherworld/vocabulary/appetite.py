"""Those whom the food rules pass by."""

from engine.api import Flag


class NeedsNoFood(Flag):
    """Needs no food."""

    TAG = "needs_no_food"
