"""The reaction roll."""

from collections.abc import Iterator

from engine.api import (
    RUN,
    Context,
    Entity,
    Fight,
    FightResult,
    Modifiers,
    Run,
    Span,
    apply_effects,
    d,
    modifiers_of,
    row_for,
)
from packs.netherworld.components.dealings import Pact
from packs.netherworld.entries.flags import Negotiates
from packs.netherworld.entries.foes import Foe, Reaction, ReactionRow
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import heroes, leader
from packs.netherworld.terms import REACTION

PEACEFUL, FIGHT = "netherworld:peaceful", "netherworld:fight"


def possible_reactions(run: Run, speaker: Entity, foe: Foe) -> Iterator[Reaction]:
    """One for each face of the die."""
    settled = _settled_reaction(run, foe)
    modifier = 0 if settled else reaction_modifier(run, speaker)
    for face in range(1, 7):
        yield run.catalog.get(Reaction, (settled or reaction_at(run, foe, face + modifier)).reaction)


def reconsider(run: Run, speaker: Entity) -> None:
    """A new reaction roll, in the middle of a fight."""
    terms, fight, foe = meeting(run), run.world.get(RUN, Fight), foe_of(run, speaker)
    assert foe is not None
    terms.hostile, terms.reaction, terms.to_the_death = False, "", False
    roll_reaction(run, speaker, foe)
    if not terms.hostile:
        fight.result = fight.result or FightResult.AVOIDED


def reaction_modifier(run: Run, speaker: Entity) -> int:
    """Two heroes who are welcome for one reason are no more welcome than one."""
    parts = (part for who in heroes(run) for part in Modifiers(run, who, speaker).parts(REACTION))
    own = sum(dict(parts).values())
    return meeting(run).reaction_modifier + own + modifiers_of(run, speaker).bonus(REACTION)


def _settled_reaction(run: Run, foe: Foe) -> ReactionRow | None:
    if settled := meeting(run).reaction:
        return ReactionRow(roll=Span(1, 6), reaction=settled)
    if foe.type == "demon" and foe.minor and (pact := run.world.find(RUN, Pact)) and not pact.kept:
        return ReactionRow(roll=Span(1, 6), reaction=FIGHT)
    return foe.reactions[0] if len(foe.reactions) == 1 else None


def roll_reaction(run: Run, speaker: Entity, foe: Foe) -> None:
    """And play it out. One that is settled needs no roll."""
    if (row := _settled_reaction(run, foe)) is None:
        face = run.roll(d(6) + reaction_modifier(run, speaker), "Reaction", about=f"of {foe.name}")
        row = reaction_at(run, foe, face)
    react(run, speaker, row)


def leeway(run: Run) -> int:
    """How far the party can talk a reaction roll up or down."""
    return int(any(modifiers_of(run, who).has(Negotiates) for who in heroes(run)))


def reaction_at(run: Run, foe: Foe, face: int) -> ReactionRow:
    """A hostile one is talked down or up, if that helps."""
    rolled = _row_at(foe, face)
    if run.catalog.get(Reaction, rolled.reaction).hostile and (shift := leeway(run)):
        for row in (_row_at(foe, face - shift), _row_at(foe, face + shift)):
            if not run.catalog.get(Reaction, row.reaction).hostile:
                return row
    return rolled


def _row_at(foe: Foe, face: int) -> ReactionRow:
    printed = face > 0 or any(face in row.roll or 0 in row.roll for row in foe.reactions)
    return row_for(foe.reactions, face) if printed else ReactionRow(roll=Span(0, 0), reaction=PEACEFUL)


def react(run: Run, speaker: Entity, row: ReactionRow) -> None:
    reaction = run.catalog.get(Reaction, row.reaction)
    run.say(reaction.text or f"{reaction.name}.")
    context = Context(run, speaker, leader(run), reaction.name, subject=row)
    run.witness(reaction)
    apply_effects(row.effects or reaction.effects, context)
