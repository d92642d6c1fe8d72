"""A way out of a condition that has consequences of its own."""

from engine.api import Catalog, Effect, content, describe_effects
from packs.core.modifiers.combat import Escape


@content
class Submission(Escape):
    """An escape after which `then` applies to whoever took it."""

    TAG = "submission"

    then: tuple[Effect, ...]

    def describe(self, catalog: Catalog) -> str:
        return f"{super().describe(catalog)}, to end this ({describe_effects(self.then, catalog)})"
