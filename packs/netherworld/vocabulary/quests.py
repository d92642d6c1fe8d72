"""Verbs for quests."""

from attrs import frozen

from engine.api import Catalog, Context, Effect, predicate, script
from packs.netherworld.entries.aims import QuestId
from packs.netherworld.rules import quests


@frozen(kw_only=True)
class OfferQuest(Effect):
    """Offers a random quest, or the one named. The party may refuse."""

    TAG = "quest"

    quest: QuestId | None = None

    def apply(self, context: Context) -> None:
        quests.offer_quest(context.run, self.quest)

    def describe(self, catalog: Catalog) -> str:
        return f"the quest {catalog.name('quest', self.quest)}" if self.quest else "a quest"


@script("an objective (D3-1) to be met and reported here, for an Epic Reward or the loss of 1 Madness")
def angels_errand(context: Context) -> None:
    quests.offer_errand(context.run)
