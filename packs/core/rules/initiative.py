"""Initiative and surprise."""

from engine.api import (
    ACCEPT,
    DECLINE,
    Entity,
    Fight,
    Odds,
    Option,
    Question,
    Run,
    Side,
    Tone,
    end_affliction,
    fire,
    inflict,
    modifiers_of,
    standing,
)
from packs.core.modifiers.flags import AlwaysSurprises, CannotBeSurprised, OffGuard
from packs.core.rules.checks import Check, prepare, roll_opposed, wins
from packs.core.rules.people import survivors
from packs.core.rules.percentile import chance_to_win, wins_opposed
from packs.core.terms import Score, Skill, When

AMBUSH = "core:ambush"
STEALTH_PER_FOLLOWER = -10
AFTER_FAILED_AMBUSH = -10


def first_side(run: Run, fight: Fight) -> Side:
    if _caught_off_guard(run, fight):
        return _surprise(run, fight, Side.PARTY)
    unwary = _can_be_surprised(run, Side.FOES)
    if unwary and all(modifiers_of(run, who).has(AlwaysSurprises) for who in survivors(run)):
        return _surprise(run, fight, Side.FOES)
    penalty, vigilance = 0, _vigilance(run)
    if unwary and _tries_ambush(run, stealth := _stealth(run), vigilance):
        if wins(run, stealth, vigilance):
            return _surprise(run, fight, Side.FOES)
        run.say("The ambush is noticed.")
        penalty, vigilance = AFTER_FAILED_AMBUSH, _vigilance(run)
    ours, theirs = roll_opposed(run, _perception(run, penalty), vigilance)
    first = Side.PARTY if wins_opposed(ours, theirs) else Side.FOES
    if ours.fumbled != theirs.fumbled and _can_be_surprised(run, first.other):
        return _surprise(run, fight, first.other)
    run.say("You act first." if first is Side.PARTY else "The enemy acts first.")
    return first


def _caught_off_guard(run: Run, fight: Fight) -> bool:
    caught = fight.surprised is Side.PARTY
    for who in survivors(run):
        for _, carried in modifiers_of(run, who).each(OffGuard):
            caught = True
            if carried.affliction:
                end_affliction(run, who, carried.affliction, quietly=True)
    fight.surprised = None
    return caught and _can_be_surprised(run, Side.PARTY)


def _can_be_surprised(run: Run, side: Side) -> bool:
    return not any(modifiers_of(run, who).has(CannotBeSurprised) for who in standing(run, side))


def _surprise(run: Run, fight: Fight, surprised: Side) -> Side:
    fight.surprised = surprised
    if surprised is Side.FOES:
        run.say("You take the enemy by surprise.", Tone.GOOD)
    else:
        run.say("You are taken by surprise!", Tone.BAD)
    for who in standing(run, surprised.other):
        inflict(run, who, AMBUSH, quietly=True)
        fire(run, When.AMBUSHED_FOES, who)
    return surprised.other


def _tries_ambush(run: Run, stealth: Check, vigilance: Check) -> bool:
    def first_without_surprise(penalty: int) -> float:
        return chance_to_win(_perception(run, penalty).terms, vigilance.terms)

    def by_stealth() -> Odds:
        unseen = chance_to_win(stealth.terms, vigilance.terms)
        first = unseen + (1 - unseen) * first_without_surprise(AFTER_FAILED_AMBUSH)
        return Odds(
            first, why=lambda: f"Surprise {unseen:.0%}: {stealth}, against Vigilance {vigilance.total.value}."
        )

    def head_on() -> Odds:
        return Odds(
            first_without_surprise(0),
            why=lambda: f"{_perception(run, 0)}, against Vigilance {vigilance.total.value}.",
        )

    sneak = "Surprise gives the first turn and +20 on the first attack. Failing costs 10 on Initiative."
    question = Question(
        kind="surprise",
        prompt="Foes! Your chance to act first:",
        actor=stealth.who,
        options=(
            Option(DECLINE, "Attack head on", key="a", odds=head_on),
            Option(ACCEPT, "Sneak up", key="s", odds=by_stealth, detail=sneak),
        ),
        default=DECLINE,
        standing_order="Sneak up on foes",
    )
    return run.ask(question) == ACCEPT


def _best(checks: list[Check]) -> Check:
    return max(checks, key=lambda check: check.total.value)


def _vigilance(run: Run) -> Check:
    return _best([prepare(run, foe, Score.VIGILANCE) for foe in standing(run, Side.FOES)])


def _perception(run: Run, penalty: int) -> Check:
    return _best(
        [prepare(run, who, Skill.PERCEPTION, Score.INITIATIVE, modifier=penalty) for who in survivors(run)]
    )


def _stealth(run: Run) -> Check:
    heroes: list[Entity] = survivors(run)
    check = min((prepare(run, who, Skill.STEALTH) for who in heroes), key=lambda check: check.total.value)
    check.total.add("followers", STEALTH_PER_FOLLOWER * (len(standing(run, Side.PARTY)) - len(heroes)))
    return check
