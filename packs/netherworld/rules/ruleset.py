"""What the engine's five systems ask of the Netherworld."""

from engine.api import (
    Entity,
    Fight,
    FightResult,
    Outcome,
    Ruleset,
    Run,
    Side,
    fire,
    is_alive,
    modifiers_of,
    spend_action,
    standing,
)
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.natures import ROUND_START, AttacksFirst, LosesTurn
from packs.netherworld.rules import (
    capture,
    deeds,
    defences,
    exploits,
    fight_menu,
    flight,
    hordes,
    meetings,
    openings,
    retainers,
    turns,
)
from packs.netherworld.rules.agenda import later
from packs.netherworld.rules.delves import fall_back
from packs.netherworld.rules.party import heroes, principals
from packs.netherworld.rules.underground import underground


class Netherworld(Ruleset):
    carried = staticmethod(hordes.carried)
    interrupt = staticmethod(deeds.interrupt)

    def first_side(self, run: Run, fight: Fight) -> Side:
        exploits.before_meeting(run)
        return openings.open_meeting(run, fight)

    def start_round(self, run: Run, fight: Fight) -> None:
        meetings.meeting(run).all_attack = False
        fight.waiting.sort(key=lambda who: not modifiers_of(run, who).has(AttacksFirst))
        if fight.round == 1:
            exploits.before_blows(run, fight)
            meetings.join_battle(run)
            turns.loose_volley(run, fight)
        turns.break_stalemate(run, fight)
        for foe in standing(run, Side.FOES):
            if is_alive(run, foe) and not fight.result:
                fire(run, ROUND_START, foe)

    def start_turn(self, run: Run, who: Entity) -> int:
        return 0 if modifiers_of(run, who).has(LosesTurn) else 1

    def act(self, run: Run, who: Entity) -> None:
        if run.world.has(who, Hero):
            fight_menu.take_hero_action(run, who)
        else:
            spend_action(run)
            defences.foe_attacks(run, who)

    def died(self, run: Run, who: Entity, cause: str, killer: Entity | None) -> None:
        flight.end_if_all_are_away(run)
        if not principals(run, heroes(run)):
            run.end(Outcome.DEATH, cause, f"The last of the party falls to {cause}.")
        if (hero := run.world.find(who, Hero)) and hero.role != "retainer":
            retainers.shake_retainers(run)

    def is_group(self, run: Run, foe: Entity) -> bool:
        entry = hordes.foe_of(run, foe)
        return entry is not None and entry.minor

    def closing_words(self, run: Run, fight: Fight) -> str:
        return "The party goes by unseen." if meetings.meeting(run).evaded else ""

    def end_fight(self, run: Run, fight: Fight) -> None:
        capture.see_to_the_fallen(run, fight)
        turns.finish_fight(run, fight)
        exploits.after_meeting(run, fight)
        meetings.close_meeting(run, fight)
        if fight.result is FightResult.FLED and underground(run):
            later(run, fall_back)

    def spawn_foes(self, run: Run, foe: str) -> list[Entity]:
        return hordes.spawn_company(run, foe)
