"""A thing as the player reads of it."""

from functools import cached_property, lru_cache, partial

from attrs import define

from engine.api import Catalog, Entity, Option, Run, Tone, capitalised
from packs.core.components.combatants import Scores
from packs.core.components.things import Thing
from packs.core.entries.items import Item
from packs.core.entries.magic import RARITIES
from packs.core.entries.powers import Mastery, abilities_of
from packs.core.rules.belongings import item_of, name_of
from packs.core.rules.comparison import compare
from packs.core.rules.merit import Appraisal
from packs.core.rules.prices import PRICE_PER_RARITY, selling_price
from packs.core.rules.variations import aged, property_of

_WEIGHTS = {"none": "Takes no slot.", "light": "Ten to a slot.", "heavy": "Takes two slots."}


def describe(run: Run, thing: Thing) -> str:
    item = item_of(run, thing)
    facts = ["Broken: repair it at camp."] if thing.broken else []
    facts += [f"Integrity D{thing.integrity} of D{item.integrity}."] if item.integrity else []
    facts += [f"Sells for {price}¢."] if (price := _known_price(run, thing)) else []
    facts += [_WEIGHTS[item.weight]] if item.weight in _WEIGHTS and item.category != "gem" else []
    lines = [
        item.text,
        thing.quirk,
        *_rules(run.catalog, thing.item, thing.age),
        *_magic(run, thing),
        " ".join(facts),
    ]
    return "\n".join(filter(None, lines))


def _known_price(run: Run, thing: Thing) -> int | str:
    """The exact price would give an unattuned item's rarity away."""
    if thing.rarity and not thing.attuned:
        return f"{PRICE_PER_RARITY} to {PRICE_PER_RARITY * len(RARITIES)}"
    return selling_price(run, thing)


@lru_cache(maxsize=512)
def _rules(catalog: Catalog, item_id: str, age: str) -> tuple[str, ...]:
    item = aged(catalog, item_id, age) if age else catalog.get(Item, item_id)
    return tuple(item.rules_text(catalog))


def _magic(run: Run, thing: Thing) -> list[str]:
    catalog, item = run.catalog, item_of(run, thing)
    lines = ["A Relic, which needs no attuning."] if item.relic else []
    if thing.rarity:
        asleep = "A magic item, whose rarity and powers show once it is attuned at camp."
        lines.append(f"{RARITIES[thing.rarity - 1]} magic item." if thing.attuned else asleep)
    if item.category == "weapon" and (thing.attuned or item.relic):
        lines.append("Its attacks count as magical. Its magic works only from the main hand.")
    for each in (property_of(catalog, each) for each in thing.enchantments):
        lines.append(f"{capitalised(each.name)}: {' '.join(each.rules_text(catalog))}")
    if thing.mastery:
        mastery = catalog.get(Mastery, thing.mastery)
        lines.append(f"Gives the {mastery.name} Mastery while it is worn. Amulets are swapped only at camp.")
        lines.append(f"Passive: {' '.join(mastery.rules_text(catalog))}")
        lines.append(f"To learn: {', '.join(each.name for each in abilities_of(catalog, mastery.id))}.")
    return lines


def state_of(run: Run, thing: Thing) -> str:
    notes = (
        "broken" if thing.broken else "",
        f"Integrity D{thing.integrity}" if thing.integrity else "",
        f"{thing.fuel} rooms" if item_of(run, thing).rooms else "",
        f"{thing.value}¢" if thing.value else "",
        thing.slot.label if thing.slot else "",
    )
    return ", ".join(filter(None, notes))


def _skill_with(run: Run, who: Entity, thing: Thing) -> list[str]:
    skill = item_of(run, thing).skill
    return [f"Your skill in {skill.label}: {run.world.get(who, Scores).base[skill]}."] if skill else []


@define(eq=False, slots=False)
class _Listing:
    """What a menu says of a thing, which is slow to work out and often goes unread."""

    appraisal: Appraisal
    thing: Thing
    given_note: str

    @cached_property
    def _is_better(self) -> bool:
        return self.appraisal.is_upgrade(self.thing)

    def note(self) -> str:
        state = self.given_note or state_of(self.appraisal.run, self.thing)
        return ", ".join(filter(None, ("better" * self._is_better, state)))

    def detail(self) -> str:
        run = self.appraisal.run
        return "\n".join([describe(run, self.thing), *_skill_with(run, self.appraisal.who, self.thing)])

    def tone(self) -> Tone:
        return Tone.GOOD if self._is_better else Tone.PLAIN


def thing_option(
    appraisal: Appraisal, thing: Thing, group: str = "", note: str = "", *, navigation: bool = False
) -> Option:
    """The note is the thing's state, unless one is given. An upgrade is marked either way."""
    listing = _Listing(appraisal, thing, note)
    return Option(
        f"item:{thing.id}",
        name_of(appraisal.run, thing),
        note=listing.note,
        detail=listing.detail,
        facts=partial(compare, appraisal, thing),
        group=group,
        tone=listing.tone,
        navigation=navigation,
    )
