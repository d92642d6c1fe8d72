"""The objective and the quests in full, for the party's sheet."""

from engine.api import Line, Run, Section, Tone
from packs.netherworld.entries.aims import Objective, Quest
from packs.netherworld.rules.objectives import aims


def aim_sections(run: Run) -> list[Section]:
    state = aims(run)
    entries: list[Objective | Quest] = [
        run.catalog.get(Objective, each.entry) for each in (state.objective, state.errand) if each
    ]
    entries += [run.catalog.get(Quest, each.entry) for each in state.quests]
    return [
        Section(entry.name, [Line(entry.text, tone=Tone.DIM), *map(Line, entry.rules_text(run.catalog))])
        for entry in entries
    ]
