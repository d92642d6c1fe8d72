"""Where a Mastery is learnt, and what creation advises about it."""

from collections.abc import Iterator

from engine.api import Catalog, Table, content
from packs.core.entries.powers import MasteryId
from packs.core.terms import Skill


@content
class Training(Table):
    """One Mastery's table of backgrounds. A Mastery need not have one."""

    KIND = "training"

    mastery: MasteryId
    style: str = ""
    """Two or three words, to stand beside the Mastery's name in a list."""
    favours: tuple[Skill, ...] = ()
    """Suggested allotments go to these first."""

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from super().faults(catalog)
        if (first := training_for(catalog, self.mastery)) and first.id != self.id:
            yield f"mastery: it has {first.id} already, so patch that"


def training_for(catalog: Catalog, mastery: str) -> Training | None:
    return next((each for each in catalog.all(Training) if each.mastery == mastery), None)
