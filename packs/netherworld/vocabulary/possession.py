"""A demonologist keeps a slain hellspawn inside, for one of its powers."""

from collections.abc import Iterator

from engine.api import (
    Catalog,
    Context,
    Effect,
    Entity,
    Option,
    Run,
    Tone,
    carried_by,
    choose,
    is_alive,
    predicate,
    remove_from_play,
    script,
)
from packs.netherworld.components.blasphemous import Incarnate, Possessed
from packs.netherworld.components.heroes import Grudge
from packs.netherworld.components.meetings import Horde, Meeting
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.blasphemous import Gift
from packs.netherworld.rules.agenda import later, task
from packs.netherworld.rules.blasphemous import pantheon
from packs.netherworld.rules.gifts import gifts_in, let_go
from packs.netherworld.rules.hordes import entry_of
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.reactions import FIGHT
from packs.netherworld.rules.rolls import save
from packs.netherworld.terms import HITTING
from packs.netherworld.vocabulary.heroes import Mend

IMMUNITIES = {
    "fire": "netherworld:fireproof",
    "lightning": "netherworld:lightning_proof",
    "sleep": "netherworld:sleepless",
    "spell": "netherworld:spellproof",
}
REGENERATION, DIRE_TOUCH = "netherworld:regeneration", "netherworld:dire_touch"


def _powers_of(run: Run, foe: Entity) -> Iterator[str]:
    """Those that a body can make use of."""
    yield from (IMMUNITIES[each] for each in entry_of(run, foe).immune if each in IMMUNITIES)
    for trigger in (trigger for each in carried_by(run, foe) for trigger in each.feature.triggers):
        if trigger.at == HITTING:
            yield DIRE_TOUCH
        elif any(isinstance(effect, Mend) for effect in trigger.effects):
            yield REGENERATION
    yield from (gift for _, gift in gifts_in(run, run.world.get(foe, Horde).powers, "red"))


def _on_offer(context: Context) -> list[str]:
    own = context.run.world.get(context.actor, Hero).features
    return [
        each for each in dict.fromkeys(_powers_of(context.run, context.target)) if ("gift", each) not in own
    ]


def _masters(run: Run, who: Entity, level: int) -> bool:
    return save(run, who, level, "possession", bonus=run.world.get(who, Hero).level).passed


@predicate("it has an immunity, regeneration or a dire touch to give")
def worth_binding(context: Context) -> bool:
    return bool(_on_offer(context))


@predicate("a hellspawn is bound")
def possessed(context: Context) -> bool:
    return context.run.world.has(context.actor, Possessed)


class BindHellspawn(Effect):
    """The actor tries to gain a power of the foe that has just been slain."""

    TAG = "bind_hellspawn"

    def recipients(self, context: Context) -> list[Entity]:
        context.results["slain"] = context.target
        return [context.actor]

    def apply(self, context: Context) -> None:
        _bind(context.at(context.results["slain"]))

    def describe(self, catalog: Catalog) -> str:
        return (
            "a possession save at its level, adding the hero's, gains one of its powers in place of any held"
        )


def _bind(context: Context) -> None:
    run, who, foe = context.run, context.actor, context.target
    horde = run.world.get(foe, Horde)
    level = horde.level + horde.levels_lost
    if not _masters(run, who, level):
        run.say(f"{run.name(who)} cannot hold it.", Tone.WARNING)
        return
    gifts = (run.catalog.get(Gift, each) for each in _on_offer(context))
    choices = [(Option(f"gift:{g.id}", g.name, detail=" ".join(g.rules_text(run.catalog))), g) for g in gifts]
    gift = choose(run, who, "possession", "Which of its powers?", choices)
    let_go(run, who)
    own = run.world.find(foe, Incarnate)
    life = run.world.get(foe, Life).maximum
    run.world.put(who, Possessed(horde.foe, level, life, gift.id, own.of if own else None))
    run.world.get(who, Hero).features.append(("gift", gift.id))
    run.say(f"{run.name(who)} swallows what is left of {run.name(foe)}, and gains {gift.name}.", Tone.MAGIC)


@script("it disperses")
def release_hellspawn(context: Context) -> None:
    let_go(context.run, context.actor)


@script("after the fight, a new possession save, or it breaks out whole and attacks the hero by surprise")
def hellspawn_stirs(context: Context) -> None:
    later(context.run, keep_control, who=context.actor)


@task
def keep_control(run: Run, who: Entity) -> None:
    held = run.world.find(who, Possessed) if is_alive(run, who) else None
    if held is None or _masters(run, who, held.level):
        return
    let_go(run, who)
    run.say(f"Something climbs out of {run.name(who)}.", Tone.BAD)
    pantheon(run).expected = held.abomination
    terms = Meeting(ambush=True, to_the_death=True, treasure=False, reaction=FIGHT)
    foe, *company = meet(run, [held.foe], terms, held.life)
    for other in company:
        remove_from_play(run, other)
    run.world.get(foe, Horde).level = held.level
    run.world.put(foe, Grudge(who))
