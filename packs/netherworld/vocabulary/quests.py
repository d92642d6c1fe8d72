"""Verbs for quests and Epic Rewards."""

from engine.api import Catalog, Context, Effect, Tone, content, predicate, roll_row, script
from packs.netherworld.classes import CLERIC
from packs.netherworld.components.aims import Career
from packs.netherworld.components.blasphemous import Incarnate
from packs.netherworld.components.party import Kit
from packs.netherworld.entries.aims import QuestId
from packs.netherworld.rules import quests
from packs.netherworld.rules.awards import award
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.party import heroes, is_a
from packs.netherworld.tables import BOSSES

BLASPHEMOUS = "netherworld:blasphemous_one"
ARROW, HOLY_SYMBOL = "netherworld:arrow_of_slaying", "netherworld:holy_symbol_of_healing"


@content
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


@script("an Epic Reward")
def epic_reward(context: Context) -> None:
    quests.give_epic_reward(context.run)


@script("a clue may be spent to find 500 gold")
def hear_of_a_hoard(context: Context) -> None:
    context.run.world.state(Career).hoards += 1


@script("an Arrow of Slaying, made for one random kind of boss")
def give_arrow_of_slaying(context: Context) -> None:
    run = context.run
    nemesis = BLASPHEMOUS if context.results.get("from the angel") else roll_row(run, BOSSES).result
    award(run, Kit(run.world.new_id(), ARROW, detail=nemesis))
    run.say(f"The name on its shaft is: {run.catalog.name('foe', nemesis)}.", Tone.LOOT)


@predicate("the foe is the one that it was made for")
def is_its_nemesis(context: Context) -> bool:
    run, nemesis = context.run, context.carried.detail if context.carried else ""
    if nemesis == BLASPHEMOUS:
        return run.world.has(context.target, Incarnate)
    foe = foe_of(run, context.target)
    return foe is not None and foe.id == nemesis


@script("the Holy Symbol of Healing, for a cleric if there is one")
def give_holy_symbol(context: Context) -> None:
    run = context.run
    cleric = next((who for who in heroes(run) if is_a(run, who, CLERIC)), None)
    award(run, Kit(run.world.new_id(), HOLY_SYMBOL), cleric)
