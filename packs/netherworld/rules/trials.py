"""A trial of champions: one hero against one of the foes, for a few turns."""

from collections import defaultdict
from functools import cache
from statistics import fmean
from typing import NamedTuple

from engine.api import Entity, Odds, Run, d, is_alive
from packs.netherworld.components.party import Life
from packs.netherworld.rules.attacks import Blow, attack_roll
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.hordes import entry_of, level_of
from packs.netherworld.rules.odds import chance_to_pass, outcomes, totals
from packs.netherworld.rules.rolls import Roll, make_roll
from packs.netherworld.terms import DEFENCE

CHAMPIONS_EDGE, TURNS = 2, d(6)


class _Trial(NamedTuple):
    run: Run
    who: Entity
    foe: Entity
    level: int
    life: int

    def attack(self) -> Roll:
        roll = attack_roll(self.run, self.who, self.foe, Blow(tags=("trial",)))
        roll.level = self.level
        return roll

    def defence(self) -> Roll:
        return Roll(who=self.who, foe=self.foe, stat=DEFENCE, level=self.level, tags=("trial",))


def _trial(run: Run, who: Entity, foe: Entity) -> _Trial:
    minor = entry_of(run, foe).minor
    life = 1 if minor else run.world.get(foe, Life).current
    return _Trial(run, who, foe, level_of(run, foe) + CHAMPIONS_EDGE * minor, life)


def wins_the_trial(run: Run, who: Entity, foe: Entity) -> bool:
    trial, dealt, taken = _trial(run, who, foe), 0, 0
    turns, hero_first = (
        run.roll(TURNS, "Turns", about="that the trial lasts"),
        run.roll(d(6), "First blow", about="is the hero's on 3 or less") <= 3,
    )
    for striking in [hero_first, not hero_first] * turns:
        if striking:
            dealt += make_roll(run, trial.attack()).throw.hits(trial.level)
        elif not make_roll(run, trial.defence()).passed:
            taken += 1
            wound_hero(run, who, 1, "their champion", foe)
        if dealt >= trial.life or not is_alive(run, who):
            return is_alive(run, who)
    return dealt > taken


def trial_odds(run: Run, foe: Entity, who: Entity) -> Odds:
    trial, life = _trial(run, who, foe), run.world.get(who, Life).current
    fends, hits = chance_to_pass(run, trial.defence()), defaultdict[int, float](float)
    for made, chance in outcomes(run, trial.attack()):
        hits[min(trial.life, made.throw.hits(trial.level))] += chance

    @cache
    def wins(blows: int, striking: bool, dealt: int, taken: int) -> float:
        if dealt >= trial.life or taken >= life:
            return taken < life
        if not blows:
            return dealt > taken
        if striking:
            return sum(p * wins(blows - 1, False, dealt + n, taken) for n, p in hits.items())
        return fends * wins(blows - 1, True, dealt, taken) + (1 - fends) * wins(
            blows - 1, True, dealt, taken + 1
        )

    chance = fmean(wins(2 * turns, first, 0, 0) for turns in totals(TURNS) for first in (True, False))
    why = f"Against level {trial.level}: each attack {1 - hits[0]:.0%}, each defence {fends:.0%}."
    return Odds(chance, why=why, outcome="wins")
