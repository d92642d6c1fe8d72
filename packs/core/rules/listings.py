"""A thing as an option in a menu."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from engine.api import Line, Option, Tone, define
from packs.core.components.combatants import Scores
from packs.core.components.things import Thing
from packs.core.entries.items import Item
from packs.core.rules.belongings import item_of, name_of
from packs.core.rules.comparison import compare
from packs.core.rules.descriptions import describe, state_of
from packs.core.rules.merit import Appraisal, likeness
from packs.core.rules.prices import PRICE_PER_RARITY, selling_price


@define(kw_only=True)
class Listing(Option):
    """It also gives what its words tell, and no more, as data for a bot."""

    item: Item
    count: int
    _thing: Thing
    _appraisal: Appraisal

    @property
    def note(self) -> str:
        """The thing's state, unless a note was given. An upgrade is marked either way."""
        state = super().note or state_of(self._appraisal.run, self._thing)
        return ", ".join(filter(None, ("better" * self.is_better, state)))

    @property
    def detail(self) -> str:
        about, skill = describe(self._appraisal.run, self._thing), self.item.skill
        return f"{about}\nYour skill in {skill.label}: {self._skill}." if skill else about

    @property
    def tone(self) -> Tone:
        return Tone.GOOD if self.is_better else Tone.PLAIN

    @property
    def is_better(self) -> bool:
        return self._appraisal.is_upgrade(self._thing)

    @property
    def is_equipped(self) -> bool:
        return self._thing.slot is not None

    @property
    def is_broken(self) -> bool:
        return self._thing.broken

    @property
    def is_unattuned(self) -> bool:
        return self._thing.rarity > 0 and not self._thing.attuned

    @property
    def least_price(self) -> int:
        """What it is sure to sell for."""
        return PRICE_PER_RARITY if self.is_unattuned else selling_price(self._appraisal.run, self._thing)

    @property
    def likeness(self) -> Hashable:
        """Listings that have the same tell of the same powers, and of the same skill with them."""
        return likeness(self._thing), self._skill

    @property
    def _skill(self) -> int | None:
        run, who, skill = self._appraisal.run, self._appraisal.who, self.item.skill
        return run.world.get(who, Scores).base[skill] if skill else None


def listing(
    appraisal: Appraisal,
    thing: Thing,
    group: str = "",
    note: str = "",
    *,
    option_id: str = "",
    facts: Callable[[], Sequence[Line]] | None = None,
    navigation: bool = False,
) -> Listing:
    return Listing(
        option_id or f"item:{thing.id}",
        name_of(appraisal.run, thing),
        note=note,
        facts=facts or partial(compare, appraisal, thing),
        group=group,
        navigation=navigation,
        item=item_of(appraisal.run, thing),
        count=thing.count,
        thing=thing,
        appraisal=appraisal,
    )
