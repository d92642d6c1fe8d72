"""How a meeting opens: stealth, surprise, and who strikes first."""

from collections import Counter
from functools import partial

from engine.api import (
    ACCEPT,
    DECLINE,
    Entity,
    Fight,
    FightResult,
    Modifiers,
    Odds,
    Option,
    Run,
    Side,
    Tone,
    choose,
    d,
    modifiers_of,
)
from packs.netherworld.entries.foes import Foe, Reaction
from packs.netherworld.entries.natures import (
    AttacksFirst,
    AttacksOnSight,
    NeverSurprises,
)
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.land import stealth_level
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import heroes, leader
from packs.netherworld.rules.reactions import possible_reactions, roll_reaction
from packs.netherworld.rules.stealth import chance_to_go_unseen, goes_unseen

FACE_THEM, ATTACK_FIRST = Option(DECLINE, "Face them", "a"), Option(DECLINE, "Attack first", "a")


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
        roll_reaction(run, speaker, foe)
    if terms.ambush or (
        foe.surprises_on
        and run.roll(d(6), "Surprise", about=f"by {foe.name}, up to {foe.surprises_on}") <= foe.surprises_on
    ):
        terms.ambush, fight.surprised = True, Side.PARTY
        run.say("The party is taken by surprise!", Tone.BAD)
        return Side.FOES
    if terms.hostile or not _may_parley(run, speaker, foe) or _strikes_first(run, speaker, foe):
        return Side.FOES if nature.has(AttacksFirst) else Side.PARTY
    roll_reaction(run, speaker, foe)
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


def _odds_of_peace(run: Run, speaker: Entity, foe: Foe) -> Odds:
    reactions = list(possible_reactions(run, speaker, foe))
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
        default=DECLINE if any(each.hostile for each in possible_reactions(run, speaker, foe)) else ACCEPT,
        standing_order="See what foes do",
    )
