"""Where to go next, on the hex map and in a dungeon."""

from engine.api import Option, Position, Question
from packs.netherworld.bots.aims import GATE, HOMEWARD, STRONGHOLD, Memory, Plan
from packs.netherworld.bots.reading import first, is_hungry, is_hurt, is_spent
from packs.netherworld.bots.routes import NEW_COUNTRY, Navigator
from packs.netherworld.views.glance import Status

PALADINS_PATIENCE, RESTED, MOST_FLIGHTS = 10, 0.75, 2
_WAYS_OUT = ("go_home", "portal", "secret_way", "leave")


class Traveller:
    def __init__(self, memory: Memory) -> None:
        self._memory, self._navigator = memory, Navigator()
        self._at: Position | None = None
        self._resting = False
        self.flights = 0
        """The fights fled from since the party was last under the sky."""

    @property
    def has_travelled(self) -> bool:
        return self._at is not None

    def on_the_map(self, question: Question, status: Status, plan: Plan) -> Option | None:
        self._at, self.flights = status.at, 0
        if self._memory.set_out_on is None:
            self._memory.set_out_on = status.day
        if plan is HOMEWARD:
            return self._homeward(question, status)
        if respite := self._recover(question, status):
            return respite
        arrived = plan.goal.is_particular and plan.goal.is_met_at(status.at, status.here)
        return (
            (first(question, *plan.business) if arrived else None)
            or self._navigator.step(question, status, plan.goal)
            or self._navigator.step(question, status, NEW_COUNTRY)
        )

    def _homeward(self, question: Question, status: Status) -> Option | None:
        if way_out := first(question, "portal", *HOMEWARD.business):
            return way_out
        if GATE.is_met_at(status.at, status.here):
            self._memory.waits_until = status.day + PALADINS_PATIENCE
        step = self._navigator.step
        return (step(question, status, GATE) if status.knows_a_gate_elsewhere else None) or step(
            question, status, NEW_COUNTRY
        )

    def _recover(self, question: Question, status: Status) -> Option | None:
        """A town is the place to mend and to buy food."""
        self._resting = is_hurt(status) or (self._resting and status.vigour < RESTED)
        can_pay = status.stores.necros >= 10
        if question.option("town:market"):
            if is_hungry(status) or self._resting:
                sell = not can_pay and not self._memory.sold_out
                shop = sell or (can_pay and not self._resting)
                return first(question, "town:market" if shop else "town:rest") if sell or can_pay else None
            return None
        if is_hungry(status) and (can_pay or not self._memory.sold_out):
            return self._navigator.step(question, status, STRONGHOLD)
        return first(question, "camp") if self._resting and not is_hungry(status) else None

    def underground(self, question: Question, status: Status, plan: Plan) -> Option | None:
        """The party goes into no dungeon that it does not mean to see to the end."""
        beaten = self.flights >= MOST_FLIGHTS
        done = status.all_rooms_explored or beaten or (plan.worships and question.option("final_boss"))
        if done and self._at and self._at not in self._memory.emptied:
            self._memory.emptied.append(self._at)
        onward = first(question, "puzzle", "final_boss", "descend", "explore")
        return (onward if not done and not is_spent(status) else None) or first(question, *_WAYS_OUT)
