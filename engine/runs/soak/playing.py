"""One run under examination."""

import traceback
from _thread import interrupt_main
from collections import Counter, deque
from collections.abc import Iterable
from contextlib import closing, suppress
from threading import Timer

from attrs import frozen

from engine.content.catalog import EntryKey
from engine.dice.sources import SeededDice
from engine.ecs.components import Side
from engine.ecs.world import Entity
from engine.plugins.registry import Registry
from engine.rules.events import Event
from engine.rules.examiner import Examiner
from engine.rules.loadouts import carried_by
from engine.rules.questions import Question, Quit
from engine.rules.run import RunOver
from engine.rules.sides import current_fight, everyone, standing
from engine.runs.loop import new_run
from engine.runs.soak.dangling import dangling_references
from engine.runs.soak.invariants import looking_faults, question_faults, saving_faults
from engine.runs.soak.plans import Plan, bot_for
from engine.runs.soak.usage import Usage, playable_entries, ways_to

CAPPED, ERROR, FAULT, HANG, DEAD_END = "capped", "error", "fault", "hang", "dead end"
MOST_STEPS_UNASKED = 20_000
"""Ticks and events, between two questions."""
MOST_QUESTIONS_UNROLLED = 1000
LAST_ROUND = 400
"""After a tenth of either, play is all at random, so that a stubborn bot is not taken for a dead end."""
LOOK_ONE_IN, SAVE_ONE_IN, SPAWN_ONE_IN, SHORT_CUT_ONE_IN = 8, 150, 5, 6
MOST_REFUSALS = 4
LINES_KEPT = 25


class Failure(BaseException):
    """No rule or bot can catch it."""

    def __init__(self, outcome: str, what: str) -> None:
        self.outcome, self.what = outcome, what


@frozen
class Verdict:
    plan: Plan
    outcome: str
    """The run's own, or CAPPED, or the kind of failure."""
    decisions: int
    used: set[EntryKey]
    met: set[EntryKey]
    failure: str = ""
    details: str = ""
    """The last lines of play, and any traceback."""


class Examination:
    """Stands between the rules and a bot."""

    def __init__(self, registry: Registry, plan: Plan) -> None:
        self._registry, self._plan, self._bot = registry, plan, bot_for(registry, plan)
        campaign = registry.campaign(plan.campaign)
        self.run = new_run(registry, campaign, self, plan.seed, plan.setup.switched_off)
        self._dice, self._usage = SeededDice(plan.seed, "examination"), Usage(self.run.catalog)
        self.run.witness = self._usage.witness
        self._examiners_of: dict[str, list[Examiner]] = {}
        self._lines = deque[str](maxlen=LINES_KEPT)
        self._times_asked = Counter[str]()
        self._steps_unasked = self._questions_unrolled = self._rolled = 0
        self._overdue = False
        self._must_hold: Counter[str] | None = None
        """The holdings at the last question, if its answer could only move them."""

    def play(self, seconds: float) -> Verdict:
        """A rule that loops without telling anything is broken off after `seconds`."""
        failure = trace = ""
        alarm = Timer(seconds, self._break_off)
        alarm.start()
        with closing(self.run.world):
            try:
                outcome = self._play()
            except Failure as error:
                outcome, failure = error.outcome, error.what
            except KeyboardInterrupt:
                if not self._overdue:
                    raise
                outcome, failure, trace = HANG, f"still going after {seconds} s", traceback.format_exc()
            except (Exception, RunOver) as error:
                outcome, failure, trace = ERROR, f"{type(error).__name__}: {error}", traceback.format_exc()
            finally:
                alarm.cancel()
        details = "\n".join([*self._lines, trace]) if failure else ""
        usage = self._usage
        return Verdict(self._plan, outcome, self.run.decisions, usage.used, usage.met, failure, details)

    def _break_off(self) -> None:
        self._overdue = True
        interrupt_main()

    def _play(self) -> str:
        run = self.run
        run.campaign.start(run, self._plan.setup)
        waiting = self._examiners if self._plan.head_start else []
        with suppress(Quit):
            while not run.ending:
                waiting = [each for each in waiting if not each.give_head_start(run, self._dice)]
                run.regions.swap_if_wanted(run.world)
                self._step()
                if not run.tick():
                    raise Failure(DEAD_END, "the run has not ended, yet no system has work to do")
        if run.ending:
            run.campaign.reckon(run, 0)
        self._insist(saving_faults(self._registry, run))
        return run.ending.outcome.value if run.ending else CAPPED

    @property
    def _examiners(self) -> list[Examiner]:
        campaign = self.run.campaign
        if campaign.id not in self._examiners_of:
            self._examiners_of[campaign.id] = self.run.hooks.examiner_for(campaign=campaign)
        return self._examiners_of[campaign.id]

    @property
    def _rolls(self) -> int:
        return self.run.dice.position + self.run.map_dice.position

    def observe(self, event: Event) -> None:
        self._lines.append(event.text)
        self._step()
        self._bot.observe(event)

    def answer(self, question: Question) -> str:
        self._lines.append(f"? {question.kind}: {question.prompt}")
        with self.run.world.only_looking():
            self._examine(question)
        self._watch_progress()
        if question.top_level and self.run.decisions < self._plan.decisions and self._meddle(question):
            # The question may be stale now. Nothing came before it in its tick, so it is simply asked again.
            self._must_hold = None
            raise RunOver
        with self.run.world.only_looking():
            answer = self._bot.answer(question)
            self._note(question, answer)
        self._lines.append(f"> {answer}")
        return answer

    def _examine(self, question: Question) -> None:
        run, at_rest = self.run, question.top_level
        self._insist(question_faults(question))
        for examiner in self._examiners:
            self._insist(examiner.faults(run, at_rest))
        if self._rolls != self._rolled:
            self._must_hold = None
        if self._must_hold is not None and (held := self._holdings()) != self._must_hold:
            lost, gained = dict(self._must_hold - held), dict(held - self._must_hold)
            raise Failure(FAULT, f"moving things lost {lost} and made {gained}")
        self._insist(dangling_references(run) if at_rest else ())
        # The rarer a kind of question, the likelier a look at it.
        self._times_asked[question.kind] += 1
        if self._dice.die(LOOK_ONE_IN * self._times_asked[question.kind]) == 1:
            self._insist(looking_faults(self._registry, run, question))
        if at_rest and self._dice.die(SAVE_ONE_IN) == 1:
            self._insist(saving_faults(self._registry, run))

    def _insist(self, faults: Iterable[str]) -> None:
        for fault in faults:
            raise Failure(FAULT, fault)

    def _holdings(self) -> Counter[str]:
        return sum((examiner.holdings(self.run) for examiner in self._examiners), Counter[str]())

    def _step(self) -> None:
        self._steps_unasked += 1
        if self._steps_unasked > MOST_STEPS_UNASKED:
            raise Failure(HANG, f"{MOST_STEPS_UNASKED:,} ticks and events went by without a question")

    def _watch_progress(self) -> None:
        """A run is capped only when it is plainly getting on: out of a fight, with dice just rolled."""
        run, fight = self.run, current_fight(self.run)
        rolled = self._rolls
        self._questions_unrolled = self._questions_unrolled + 1 if rolled == self._rolled else 0
        self._rolled, self._steps_unasked = rolled, 0
        if self._questions_unrolled > MOST_QUESTIONS_UNROLLED:
            raise Failure(DEAD_END, f"{MOST_QUESTIONS_UNROLLED:,} questions went by without a roll")
        if fight and fight.round > LAST_ROUND:
            raise Failure(DEAD_END, f"a fight has lasted {LAST_ROUND} rounds")
        stalled = max(
            self._questions_unrolled / MOST_QUESTIONS_UNROLLED, fight.round / LAST_ROUND if fight else 0
        )
        self._bot.whims = 100 if stalled > 0.1 else self._plan.whims
        if run.decisions >= self._plan.decisions and not (fight or self._questions_unrolled):
            raise Quit

    def _meddle(self, question: Question) -> bool:
        """Whether the game was changed behind the player's back."""
        run, plan, dice = self.run, self._plan, self._dice
        if plan.wizard and dice.die(SPAWN_ONE_IN) == 1 and (party := standing(run, Side.PARTY)):
            self._spawn_something(dice.pick(party))
            return True
        if plan.short_cuts and dice.die(SHORT_CUT_ONE_IN) == 1:
            return any(each.take_short_cut(run, question, dice) for each in self._examiners)
        return False

    def _spawn_something(self, who: Entity) -> None:
        """As wizard mode does. Many entries are scenery or another game's, so a refusal is not the end."""
        run = self.run
        for _ in range(MOST_REFUSALS):
            kind, entry_id = self._next_spawn()
            self._lines.append(f"> spawn {kind} {entry_id}")
            if run.hooks.wizard_spawn(run=run, who=who, entry=run.catalog.entries[kind][entry_id]):
                return

    def _next_spawn(self) -> EntryKey:
        catalog, dice, sought = self.run.catalog, self._dice, self._plan.sought
        if sought is None or dice.die(3) == 1:
            return dice.pick(playable_entries(catalog))
        return sought if dice.die(3) > 1 else dice.pick([sought, *ways_to(catalog, sought)])

    def _note(self, question: Question, answer: str) -> None:
        run, examiners = self.run, self._examiners
        only_moves = any(each.only_moves_things(question, answer) for each in examiners)
        self._must_hold = self._holdings() if only_moves else None
        self._usage.offered.update([option.id for option in question.options])
        for who in everyone(run):
            self._usage.note_carried(who, carried_by(run, who))
        for examiner in examiners:
            self._usage.note(examiner.in_play(run, question, answer))
