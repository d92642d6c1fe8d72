"""Lesser Necromancy."""

from functools import partial

from engine.api import (
    Catalog,
    Context,
    Effect,
    Entity,
    Odds,
    Option,
    Run,
    Tone,
    choose,
    content,
    odds_of_verb,
    predicate,
    remove_from_play,
)
from packs.netherworld.components.heroes import Training
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.heroes import ClassId, HeroClass
from packs.netherworld.rules.odds import roll_odds
from packs.netherworld.rules.party import bodies
from packs.netherworld.rules.ranks import close_ranks
from packs.netherworld.rules.recruits import make_hero
from packs.netherworld.rules.rolls import Roll, make_roll, save_roll
from packs.netherworld.vocabulary.predicates import level


def _corpses(run: Run, necromancer: Entity) -> list[Entity]:
    """Each necromancer has one try at each."""
    tried = run.world.ensure(necromancer, Training).used
    return [who for who in bodies(run) if f"raise {who}" not in tried]


@predicate("a hero lies dead")
def corpse_at_hand(context: Context) -> bool:
    return bool(_corpses(context.run, context.actor))


def _raising(context: Context, corpse: Entity) -> Roll:
    return save_roll(context.actor, context.run.world.get(corpse, Hero).level, bonus=level.take(context))


def _odds(context: Context, corpse: Entity) -> Odds:
    return roll_odds(context.run, _raising(context, corpse))


@content
class RaiseCorpse(Effect):
    """A dead hero walks again, as one of another class, with the same gear."""

    TAG = "raise_corpse"

    rises_as: ClassId

    def apply(self, context: Context) -> None:
        run, who = context.run, context.actor
        options = (
            (Option(f"hero:{each}", run.name(each), odds=partial(_odds, context, each)), each)
            for each in _corpses(run, who)
        )
        corpse = choose(run, who, "corpse", "Raise whom?", options)
        was = run.world.get(corpse, Hero)
        run.world.ensure(who, Training).used[f"raise {corpse}"] = 1
        if not make_roll(run, _raising(context, corpse)).passed:
            run.say(f"{run.name(corpse)} stays dead.")
            return
        risen = make_hero(run, run.name(corpse), run.catalog.get(HeroClass, self.rises_as), was.level)
        life = run.world.get(corpse, Life).maximum // 2
        run.world.put(risen, Life(life, life), Hero(self.rises_as, was.level, was.kit, role="ally"))
        run.say(f"{run.name(corpse)} gets up, in a manner of speaking.", Tone.MAGIC)
        remove_from_play(run, corpse)
        close_ranks(run)

    def describe(self, catalog: Catalog) -> str:
        return "a save at their level, adding the caster's, raises them with half their life and no class"


@odds_of_verb.register
def _best_odds(verb: RaiseCorpse, context: Context) -> Odds:
    each = (_odds(context, corpse) for corpse in _corpses(context.run, context.actor))
    return max(each, key=lambda odds: odds.chance, default=Odds(0))
