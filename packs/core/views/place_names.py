"""All that a Domain or a room can be called."""

from engine.api import Catalog, Table
from packs.core.entries.places import DomainPlan
from packs.core.rules import domains


def _rows(catalog: Catalog, *tables: str) -> list[str]:
    return [row.name for table in tables for row in catalog.get(Table, table).rows]


def of_domains(catalog: Catalog) -> list[str]:
    drawn = (plan.name for plan in catalog.all(DomainPlan))
    return [*_rows(catalog, domains.DOMAIN_NAMES), *drawn, domains.THRONE_DOMAIN]


def of_rooms(catalog: Catalog) -> list[str]:
    drawn = (place.name for plan in catalog.all(DomainPlan) for place in plan.places.values())
    rolled = _rows(catalog, domains.ROOM_DESCRIPTIONS, domains.CORRIDOR_DESCRIPTIONS)
    return [*rolled, *drawn, domains.THRONE_ROOM[0]]
