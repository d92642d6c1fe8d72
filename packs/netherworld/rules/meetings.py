"""An encounter, from first sight to the spoils."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from engine.api import (
    ACCEPT,
    DECLINE,
    RUN,
    Context,
    Entity,
    Fight,
    FightResult,
    Modifiers,
    Odds,
    Option,
    Run,
    Side,
    Span,
    Tone,
    apply_effects,
    begin_fight,
    choose,
    d,
    fire,
    is_alive,
    modifiers_of,
    remove_from_play,
    row_for,
)
from packs.netherworld.components.dealings import Pact
from packs.netherworld.components.meetings import Agenda, Meeting
from packs.netherworld.entries.flags import Negotiates
from packs.netherworld.entries.foes import Foe, Reaction, ReactionRow
from packs.netherworld.entries.natures import (
    LEFT_BEHIND,
    ROUTED,
    AttacksFirst,
    AttacksOnSight,
    NeverSurprises,
)
from packs.netherworld.rules.agenda import schedule
from packs.netherworld.rules.hordes import foe_of, spawn_horde
from packs.netherworld.rules.land import stealth_level
from packs.netherworld.rules.land_hooks import Hook
from packs.netherworld.rules.party import change_store, fighters, heroes, leader, note
from packs.netherworld.rules.stealth import chance_to_go_unseen, goes_unseen
from packs.netherworld.rules.underground import confine
from packs.netherworld.terms import FIGHT_WON, REACTION

PEACEFUL, FIGHT = "netherworld:peaceful", "netherworld:fight"
XP_ROLLS = {"weird": 1, "boss": 2}
MET_FOES = "met foes"
FACE_THEM, ATTACK_FIRST = Option(DECLINE, "Face them", "a"), Option(DECLINE, "Attack first", "a")

on_battle: Hook[None] = Hook()
"""A meeting has come to blows."""
on_parting: Hook[None] = Hook()
"""A meeting is over, and its foes have yet to be cleared away."""


def meeting(run: Run) -> Meeting:
    return run.world.state(Meeting)


def meet(
    run: Run, foes: Sequence[str], terms: Meeting | None = None, number: int | None = None
) -> list[Entity]:
    """The first foe speaks for the rest. Whatever should follow goes in `terms.after`, or on the agenda."""
    run.world.put(RUN, terms or Meeting())
    note(run, MET_FOES)
    confine(run, meeting(run))
    fight = begin_fight(run, [])
    for index, foe in enumerate(foes):
        # A foe may bring a retinue as it is met, and must still come before it.
        place = len(fight.foes)
        fight.foes.insert(place, spawn_horde(run, foe, number if index == 0 else None))
    return fight.foes


def open_meeting(run: Run, fight: Fight) -> Side:
    """Stealth, then surprise, or else the party's choice: strike first, or wait for a reaction."""
    terms, speaker = meeting(run), fight.foes[0]
    foe, nature = foe_of(run, speaker), modifiers_of(run, speaker)
    assert foe is not None
    terms.ambush &= not nature.has(NeverSurprises)
    if terms.evadable and _sneaks_past(run):
        terms.evaded, fight.result = True, FightResult.AVOIDED
        return Side.PARTY
    if terms.reaction and run.catalog.get(Reaction, terms.reaction).hostile:
        # Their minds are made up, so there is nothing to wait and see.
        react(run, speaker, _reaction_of(run, speaker, foe))
    if terms.ambush or (
        foe.surprises_on
        and run.roll(d(6), "Surprise", about=f"by {foe.name}, up to {foe.surprises_on}") <= foe.surprises_on
    ):
        terms.ambush, fight.surprised = True, Side.PARTY
        run.say("The party is taken by surprise!", Tone.BAD)
        return Side.FOES
    if terms.hostile or not _may_parley(run, speaker, foe) or _strikes_first(run, speaker, foe):
        return Side.FOES if nature.has(AttacksFirst) else Side.PARTY
    react(run, speaker, _reaction_of(run, speaker, foe))
    if not terms.hostile:
        fight.result = fight.result or FightResult.AVOIDED
    return Side.FOES


def _sneaks_past(run: Run) -> bool:
    if (level := stealth_level(run)) is None:
        return False
    why = f"A stealth save at level {level}. Failing it costs nothing more."
    sneak = Option(ACCEPT, "Slip past", "s", detail=why, odds=lambda: Odds(chance_to_go_unseen(run)))
    choices = [(sneak, True), (FACE_THEM, False)]
    if not choose(
        run,
        leader(run),
        "stealth",
        "They have not seen the party yet",
        choices,
        standing_order="Slip past foes",
    ):
        return False
    unseen = goes_unseen(run)
    if not unseen:
        run.say("The party is seen.", Tone.BAD)
    return unseen


def _may_parley(run: Run, speaker: Entity, foe: Foe) -> bool:
    if any(Modifiers(run, who, speaker).has(AttacksOnSight) for who in heroes(run)):
        return False
    return bool(foe.reactions or meeting(run).reaction)


def _possible_reactions(run: Run, speaker: Entity, foe: Foe) -> Iterator[Reaction]:
    """One for each face of the die."""
    settled = _settled_reaction(run, foe)
    modifier = 0 if settled else reaction_modifier(run, speaker)
    for face in range(1, 7):
        yield run.catalog.get(Reaction, (settled or reaction_at(run, foe, face + modifier)).reaction)


def _odds_of_peace(run: Run, speaker: Entity, foe: Foe) -> Odds:
    reactions = list(_possible_reactions(run, speaker, foe))
    told = ", ".join(
        f"{name} {count} in 6" for name, count in Counter(each.name for each in reactions).items()
    )
    return Odds(
        sum(not each.hostile for each in reactions) / 6,
        outcome="peace",
        why=f"That they do not attack at once. {told}.",
    )


def _strikes_first(run: Run, speaker: Entity, foe: Foe) -> bool:
    detail, odds = "If they turn out hostile, they act first.", partial(_odds_of_peace, run, speaker, foe)
    wait = Option(ACCEPT, "See what they do", "s", detail=detail, odds=odds)
    return choose(
        run,
        leader(run),
        "opening",
        "They have seen the party",
        [(ATTACK_FIRST, True), (wait, False)],
        default=DECLINE if any(each.hostile for each in _possible_reactions(run, speaker, foe)) else ACCEPT,
        standing_order="See what foes do",
    )


def join_battle(run: Run) -> None:
    for rule in on_battle.names():
        on_battle[rule](run)


def rout(run: Run, foe: Entity) -> None:
    fire(run, ROUTED, foe)
    remove_from_play(run, foe)


def reconsider(run: Run, speaker: Entity) -> None:
    """A new reaction roll, in the middle of a fight."""
    terms, fight, foe = meeting(run), run.world.get(RUN, Fight), foe_of(run, speaker)
    assert foe is not None
    terms.hostile, terms.reaction, terms.to_the_death = False, "", False
    react(run, speaker, _reaction_of(run, speaker, foe))
    if not terms.hostile:
        fight.result = fight.result or FightResult.AVOIDED


def reaction_modifier(run: Run, speaker: Entity) -> int:
    """Two heroes who are welcome for one reason are no more welcome than one."""
    parts = (part for who in heroes(run) for part in Modifiers(run, who, speaker).total(REACTION).parts)
    own = sum(dict(parts).values())
    return meeting(run).reaction_modifier + own + modifiers_of(run, speaker).bonus(REACTION)


def _settled_reaction(run: Run, foe: Foe) -> ReactionRow | None:
    if settled := meeting(run).reaction:
        return ReactionRow(roll=Span(1, 6), reaction=settled)
    if foe.type == "demon" and foe.minor and (pact := run.world.find(RUN, Pact)) and not pact.kept:
        return ReactionRow(roll=Span(1, 6), reaction=FIGHT)
    return foe.reactions[0] if len(foe.reactions) == 1 else None


def _reaction_of(run: Run, speaker: Entity, foe: Foe) -> ReactionRow:
    return _settled_reaction(run, foe) or reaction_at(
        run, foe, run.roll(d(6) + reaction_modifier(run, speaker), "Reaction", about=f"of {foe.name}")
    )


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


def close_meeting(run: Run, fight: Fight) -> None:
    terms, result = meeting(run), fight.result or FightResult.WON
    run.world.state(Agenda).fresh = 0
    if result is FightResult.WON:
        _spoils(run, terms)
    for rule in on_parting.names():
        on_parting[rule](run)
    for foe in list(fight.foes):
        if result is FightResult.FLED and is_alive(run, foe):
            fire(run, LEFT_BEHIND, foe)
        if run.world.exists(foe):
            remove_from_play(run, foe)
    if result.value in terms.after:
        schedule(run, terms.after[result.value])
    run.world.remove(RUN, Meeting)


def _spoils(run: Run, terms: Meeting) -> None:
    for who in fighters(run):
        fire(run, FIGHT_WON, who)
    for place, foe in enumerate(run.catalog.get(Foe, each) for each in terms.beaten):
        note(run, f"beat {foe.id}")
        note(run, f"beat {foe.rank}")
        # Major foes that come in numbers count as one.
        if not (foe.number.sides and foe.id in terms.beaten[:place]):
            change_store(run, "xp_rolls", XP_ROLLS.get(foe.rank, 0))
        if terms.treasure:
            apply_effects(foe.treasure, Context(run, leader(run), leader(run), foe.name))
