"""The Escape spell. In a dungeon its caster waits at the entrance, until the others have walked back."""

from engine.api import RUN, Entity, Party, Run, Tone, leave
from packs.netherworld.components.heroes import Tactics
from packs.netherworld.rules import delves
from packs.netherworld.rules.flight import bring_back_the_absent, slip_away
from packs.netherworld.rules.party import heroes, principals
from packs.netherworld.rules.underground import delving, ruin, underground


def escape(run: Run, who: Entity) -> None:
    if underground(run):
        delving(run).escaped.append(who)
    slip_away(run, [who])


def _at_the_entrance(run: Run) -> bool:
    return delving(run).area == ruin(run).floors[0].entrance


def _in_the_ranks(run: Run) -> list[Entity]:
    """The end of a fight brings back all who left it."""
    return [who for who in delving(run).escaped if who in run.world.state(Party).members]


def unsettled(run: Run) -> bool:
    return bool(delving(run).escaped) and (_at_the_entrance(run) or bool(_in_the_ranks(run)))


def settle(run: Run) -> None:
    """The escaped wait apart, unless the others have reached them or are all dead."""
    way, tactics = delving(run), run.world.state(Tactics)
    names = " and ".join(map(run.name, way.escaped))
    others = [who for who in heroes(run) if who not in way.escaped]
    if _at_the_entrance(run) or not principals(run, others):
        bring_back_the_absent(run)
        run.world.remove(RUN, Tactics)
        way.escaped = []
        delves.halt(run)
        if not _at_the_entrance(run):
            delves.arrive(run, ruin(run).floors[0].entrance)
        run.say(f"The party is at the entrance, with {names}.")
        return
    delves.halt(run)
    tactics.order = list(run.world.state(Party).members)
    for who in _in_the_ranks(run):
        leave(run, who)
        tactics.away.append(who)
    run.say(f"The others go back to the entrance for {names}.", Tone.WARNING)
