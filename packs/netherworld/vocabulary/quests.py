"""Verbs and predicates for quests."""

from attrs import frozen

from engine.api import Catalog, Context, Effect, Predicate
from packs.netherworld.components.aims import Pursuit
from packs.netherworld.entries.aims import QuestId
from packs.netherworld.rules.party import times_done
from packs.netherworld.rules.quests import offer_quest


@frozen(kw_only=True)
class OfferQuest(Effect):
    """Offers a random quest, or the one named. The party may refuse."""

    TAG = "quest"

    quest: QuestId | None = None

    def apply(self, context: Context) -> None:
        offer_quest(context.run, self.quest)

    def describe(self, catalog: Catalog) -> str:
        return f"the quest {catalog.name('quest', self.quest)}" if self.quest else "a quest"


def done_since(context: Context, deed: str) -> int:
    assert isinstance(context.subject, Pursuit)
    return times_done(context.run, deed) - context.subject.since.get(deed, 0)


@frozen(kw_only=True)
class Achieved(Predicate):
    """Since the aim was taken up, a deed has been done so often or, with `never`, not at all."""

    TAG = "achieved"

    deed: str
    told: str
    times: int = 1
    never: bool = False

    def holds(self, context: Context) -> bool:
        return (done_since(context, self.deed) >= self.times) != self.never

    def describe(self, catalog: Catalog) -> str:
        return self.told
