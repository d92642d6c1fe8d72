"""Foes who want the party alive."""

from engine.api import Entity, Fight, FightResult, Outcome, Party, Run, Side, Tone, d, is_alive, join, leave
from packs.netherworld.components.dealings import Prisoner
from packs.netherworld.components.heroes import Tactics
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.rules import land
from packs.netherworld.rules.equipment import is_stuck
from packs.netherworld.rules.flight import end_if_all_are_away
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import fighters, principals


def knock_out(run: Run, who: Entity) -> None:
    tactics = run.world.state(Tactics)
    tactics.order = tactics.order or list(run.world.state(Party).members)
    run.world.get(who, Life).current = 0
    run.say(f"{run.name(who)} is beaten senseless.", Tone.BAD)
    meeting(run).fallen.append(who)
    leave(run, who)
    end_if_all_are_away(run)
    if not principals(run, fighters(run)):
        run.end(
            Outcome.DEATH, "Captured", "The whole party goes to the pens in chains, and nobody is coming."
        )


def see_to_the_fallen(run: Run, fight: Fight) -> None:
    """They come round, unless the party has left them behind."""
    for who in meeting(run).fallen:
        if not is_alive(run, who):
            join(run, who, Side.PARTY)
        elif fight.result is FightResult.FLED:
            _imprison(run, who)
        else:
            run.world.get(who, Life).current = 1
            join(run, who, Side.PARTY)
            run.say(f"{run.name(who)} comes round, with 1 life.")


def _imprison(run: Run, who: Entity) -> None:
    run.world.get(who, Life).current = run.roll(d(3), "A prisoner's life", about="(how much is left)")
    hero = run.world.get(who, Hero)
    hero.kit = [kit for kit in hero.kit if is_stuck(run, kit)]
    strongholds = land.places_of(run, *land.stronghold_terrains(run.catalog)) if land.on_the_map(run) else []
    if not strongholds:
        run.say(f"{run.name(who)} is dragged off in chains, and not seen again.", Tone.BAD)
        return
    run.world.put(who, Prisoner(strongholds[0].at))
    where = land.bearing(land.journey(run).at, strongholds[0].at)
    run.say(f"{run.name(who)} is stripped, and taken to the nearest stronghold's pens: {where}.", Tone.BAD)
