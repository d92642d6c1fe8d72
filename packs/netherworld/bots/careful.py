"""It pursues its objective, keeps its party whole, and goes home when it has won or can bear no more."""

from engine.api import BranchOption, DiceSource, Effect, Event, Option, Question, Tone
from packs.netherworld.bots import fighting, trading, upkeep
from packs.netherworld.bots.aims import HEROIC_RESCUE, HOMEWARD, SOUL_HARVEST, Memory, plan_for
from packs.netherworld.bots.mustering import Musterer
from packs.netherworld.bots.reading import first, status_at
from packs.netherworld.bots.travelling import Traveller
from packs.netherworld.views.glance import Status
from packs.netherworld.vocabulary.story import Consult, Meet

_MENUS = ("party:xp", "secrets", "party:use")
RUINS = "netherworld:ruins"
HARVEST = 10


class CarefulBot:
    def __init__(self, dice: DiceSource) -> None:
        self._memory = Memory()
        self._musterer = Musterer(dice, self._memory)
        self._traveller = Traveller(self._memory)
        self._trader = trading.Trader(self._memory)
        self._plan = HOMEWARD
        self._in_town = False
        self._menus_tried: set[str] = set()
        self._nothing_helped: tuple[object, ...] = ()
        """How things stood when there was last nothing worth casting or using."""

    def observe(self, event: Event) -> None:
        if event.tone is Tone.LOOT:
            self._nothing_helped = ()

    def answer(self, question: Question) -> str:
        chosen = self._without_looking(question) or self._after_a_look(question)
        if chosen and chosen.id in fighting.FLIGHTS:
            self._traveller.flights += 1
        return chosen.id if chosen else question.default

    def _without_looking(self, question: Question) -> Option | None:
        match question.kind:
            case "muster_hero":
                return self._musterer.change(question)
            case "class":
                return self._musterer.pick_class(question)
            case "level":
                return self._musterer.pick_level(question)
            case "spell":
                return self._musterer.pick_spell(question)
            case "objective":
                return self._musterer.pick_objective(question)
            case "home_shop":
                return self._musterer.shop(question)
            case "skill" | "advance":
                return upkeep.learn(question)
            case "toll":
                self._in_town = True
            case "xp_roll" | "retire":
                return question.options[0]
            case "secret":
                return self._learn_a_secret(question)
            case "merchant":
                return self._trader.haggle(question)
            case "quantity":
                return self._trader.how_many(question)
            case "choice":
                return self._take_a_chance(question)
            case "conversion":
                return first(question, "hero") if self._plan.courts else None
            case "worship":
                return first(question, "heart", "captive") if self._plan.worships else None
            case "short_rations":
                return first(question, "captives") if self._memory.objective == HEROIC_RESCUE else None
        return None

    def _after_a_look(self, question: Question) -> Option | None:
        plan = self._plan
        match question.kind:
            case "hex" | "dungeon":
                return self._move(question, status_at(question))
            case "muster":
                return self._musterer.muster(question, status_at(question))
            case "home":
                return self._musterer.at_home(question, status_at(question))
            case "combat_action":
                return fighting.take_turn(question, status_at(question))
            case "stealth":
                return fighting.hide_or_face(question, status_at(question), plan)
            case "opening":
                return fighting.strike_or_wait(question, status_at(question), plan, in_town=self._in_town)
            case "party_use":
                return self._use_something(question, status_at(question))
            case "merchant_sell":
                return self._trader.sell(question, status_at(question), plan)
            case "merchant_buy":
                return self._trader.buy(question, status_at(question), plan)
            case "pens":
                return trading.at_the_pens(question, status_at(question), plan)
            case "bribe":
                return trading.bribe(question, status_at(question))
            case "payment":
                return trading.pay(question, status_at(question), plan)
        return None

    def _move(self, question: Question, status: Status) -> Option | None:
        if question.kind == "hex":
            self._plan, self._in_town = plan_for(status, self._memory), False
        if self._nothing_helped and self._needs(status) == self._nothing_helped:
            self._menus_tried.add("party:use")
        if menu := self._untried_menu(question):
            return menu
        if question.kind == "hex":
            return self._traveller.on_the_map(question, status, self._plan)
        return self._traveller.underground(question, status, self._plan)

    def _untried_menu(self, question: Question) -> Option | None:
        """Each is opened again only if something came of it, so that none is opened for ever."""
        for menu in _MENUS:
            if menu not in self._menus_tried and (option := question.option(menu)):
                self._menus_tried |= {menu} - {"party:xp"}
                return option
        self._menus_tried.clear()
        return None

    def _use_something(self, question: Question, status: Status) -> Option | None:
        harvested = self._memory.objective == SOUL_HARVEST and not status.unmet_objective
        chosen = upkeep.use_something(
            question, status, going_home=self._is_going_home(), cubes_to_keep=HARVEST * harvested
        )
        if chosen:
            self._menus_tried.discard("party:use")
        else:
            self._nothing_helped = self._needs(status)
        return chosen

    def _is_going_home(self) -> bool:
        return self._plan is HOMEWARD and self._traveller.has_travelled

    def _needs(self, status: Status) -> tuple[object, ...]:
        """All that could call for a spell or a cure."""
        return (
            status.party,
            status.conditions,
            status.stores.soul_cubes,
            status.outdoors,
            self._is_going_home(),
        )

    def _learn_a_secret(self, question: Question) -> Option | None:
        chosen = upkeep.pick_secret(question, self._plan)
        if chosen and not chosen.navigation:
            self._memory.sold_out = False
        return chosen

    def _take_a_chance(self, question: Question) -> Option | None:
        branches = (option for option in question.options if isinstance(option, BranchOption))
        return next((each for each in branches if any(map(self._is_welcome, each.branch.effects))), None)

    def _is_welcome(self, effect: Effect) -> bool:
        if isinstance(effect, Meet):
            return effect.won in self._plan.seeks
        return isinstance(effect, Consult) and effect.table == RUINS
