"""Every roll of the hero's die: attacks, defences, spells and saves."""

from collections.abc import Iterable

from attrs import Factory

from engine.api import Context, Entity, Modifiers, Run, Tone, Total, carried_by, define, fire, modifiers_of
from packs.netherworld.entries.abilities import PARTY_SAVES
from packs.netherworld.entries.flags import Unshaken
from packs.netherworld.rules.equipment import class_of
from packs.netherworld.rules.exploding import Throw, throw
from packs.netherworld.rules.party import fighters
from packs.netherworld.terms import AFTER_ROLL, AGAINST, ATTACK, BEFORE_ROLL, CASTING, DEFENCE, SAVE

LABELS = {ATTACK: "Attack", DEFENCE: "Defence", CASTING: "Casting", SAVE: "Save"}


@define(kw_only=True)
class Roll:
    """Modifiers and triggers of both sides find this in `context.subject`."""

    who: Entity
    stat: str
    level: int
    foe: Entity | None = None
    tags: tuple[str, ...] = ()
    extra: Total = Factory(Total)
    """What the occasion adds, beyond what anyone carries."""
    best_of: int = 1
    """Negative for the worst of so many."""
    explodes: bool = True
    throw: Throw = Throw(0, 0)
    again: bool = False
    """Set after the roll, to have it made once more."""

    @property
    def passed(self) -> bool:
        return self.throw.defends(self.level) if self.stat == DEFENCE else self.throw.reaches(self.level)

    def showing(self, throw: Throw) -> "Roll":
        """A copy, as it would be with this throw."""
        return Roll(
            who=self.who,
            stat=self.stat,
            level=self.level,
            foe=self.foe,
            tags=self.tags,
            extra=self.extra,
            best_of=self.best_of,
            explodes=self.explodes,
            throw=throw,
        )

    @property
    def margin(self) -> int:
        return self.throw.total - self.level


def roll_of(context: Context) -> Roll:
    assert isinstance(context.subject, Roll)
    return context.subject


def bonus_for(run: Run, roll: Roll) -> Total:
    total = Modifiers(run, roll.who, roll.foe, roll).total(roll.stat)
    total.parts += roll.extra.parts
    if roll.foe is not None and AGAINST[roll.stat] in carried_by(run, roll.foe).by_kind:
        total.parts += Modifiers(run, roll.foe, roll.who, roll).parts(AGAINST[roll.stat])
    if roll.stat == SAVE:
        total.parts += party_aids(run, roll, PARTY_SAVES)
    return total


def party_aids(run: Run, roll: Roll, *stats: str) -> Iterable[tuple[str, int]]:
    """What anyone in the party adds to a save. Two ropes, or two guides, are no better than one."""
    aids: dict[str, int] = {}
    for who in fighters(run):
        if not carried_by(run, who).by_kind.keys().isdisjoint(stats):
            aids.update(Modifiers(run, who, roll.foe, roll).parts(*stats))
    return aids.items()


def _announce(run: Run, moment: str, roll: Roll) -> None:
    fire(run, moment, roll.who, roll.foe, subject=roll)
    if roll.foe is not None and run.world.exists(roll.foe):
        fire(run, moment, roll.foe, roll.who, subject=roll)


def _throw(run: Run, roll: Roll) -> Throw:
    label = f"{roll.tags[0].capitalize()} save" if roll.stat == SAVE and roll.tags else LABELS[roll.stat]
    bonus, sides, by = bonus_for(run, roll), class_of(run, roll.who).die, run.name(roll.who)
    terms = run, label, bonus, roll.level, sides, roll.explodes, by, roll.stat == DEFENCE
    if roll.best_of == 1:
        return throw(*terms)
    throws = [throw(*terms) for _ in range(abs(roll.best_of))]
    return (max if roll.best_of > 0 else min)(throws, key=lambda each: each.rank)


def is_unshaken(run: Run, roll: Roll) -> bool:
    return roll.stat == SAVE and any(
        ward.by in roll.tags for ward, _ in modifiers_of(run, roll.who).each(Unshaken)
    )


def make_roll(run: Run, roll: Roll) -> Roll:
    """The hero's own triggers come first, and may have it rolled again. The foe's see only the final roll."""
    if is_unshaken(run, roll):
        roll.throw = Throw(0, roll.level)
        return roll
    _announce(run, BEFORE_ROLL, roll)
    roll.throw = _throw(run, roll)
    fire(run, AFTER_ROLL, roll.who, roll.foe, subject=roll)
    if roll.again:
        roll.throw = _throw(run, roll)
    if roll.foe is not None and run.world.exists(roll.foe):
        fire(run, AFTER_ROLL, roll.foe, roll.who, subject=roll)
    return roll


def tell_outcome(run: Run, roll: Roll) -> None:
    """For a roll that nothing comes of, whose dice would otherwise stand bare in the log."""
    kind = "defence" if roll.stat == DEFENCE else " ".join([*roll.tags[:1], "save"])
    run.say(f"{run.name(roll.who)} {'passes' if roll.passed else 'fails'} the {kind}.", Tone.DIM)


def withstands(run: Run, roll: Roll) -> bool:
    """Makes a save or a defence. It tells of a success, and leaves a failure to the caller."""
    if passed := make_roll(run, roll).passed:
        tell_outcome(run, roll)
    return passed


def save_roll(who: Entity, level: int, *tags: str, bonus: int = 0, foe: Entity | None = None) -> Roll:
    extra = Total([("the occasion", bonus)] if bonus else [])
    return Roll(who=who, stat=SAVE, level=level, tags=tags, extra=extra, foe=foe)


def save(run: Run, who: Entity, level: int, *tags: str, bonus: int = 0, foe: Entity | None = None) -> Roll:
    return make_roll(run, save_roll(who, level, *tags, bonus=bonus, foe=foe))
