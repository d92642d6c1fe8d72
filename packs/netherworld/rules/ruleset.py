"""What the engine's five systems ask of the Netherworld."""

from engine.api import (
    Carried,
    Encounter,
    Entity,
    Fight,
    Outcome,
    Ruleset,
    Run,
    Side,
    Tone,
    queue_encounter,
    queue_track_check,
    spend_action,
    standing,
)
from packs.netherworld.components import Battle, Hero
from packs.netherworld.rules import combat, combatants, turns

APPROACH = "approach"
BOSSES = "netherworld:bosses"


def summon_boss(run: Run) -> None:
    run.world.state(Battle).boss_summoned = True
    queue_encounter(run, Encounter(table=BOSSES, reinforces=True))


class Netherworld(Ruleset):
    """The party attacks first, which is the engine's default."""

    def carried(self, run: Run, who: Entity) -> list[Carried]:
        return combatants.carried(run, who)

    def start_round(self, run: Run, fight: Fight) -> None:
        battle = run.world.state(Battle)
        battle.all_attack = False
        if fight.round > 1 and not battle.boss_summoned:
            queue_track_check(run, APPROACH)

    def act(self, run: Run, who: Entity) -> None:
        if run.world.has(who, Hero):
            turns.take_hero_action(run, who)
        else:
            spend_action(run)
            combat.foe_attacks(run, who)

    def died(self, run: Run, who: Entity, cause: str, killer: Entity | None) -> None:
        if not standing(run, Side.PARTY):
            run.end(Outcome.DEATH, cause, f"The last of the party falls to {cause}.")

    def spawn_foes(self, run: Run, foe: str) -> list[Entity]:
        return [combatants.spawn_horde(run, foe)]

    def track_fired(self, run: Run, track: str) -> None:
        run.say("The din has drawn their master.", Tone.WARNING)
        summon_boss(run)
