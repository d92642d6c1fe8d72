"""The dice, and the words that moor.toml is written in."""

from typing import Annotated

from attrs import define

from engine import api

TWO_DICE = api.Dice.parse("2D6")
WORDS = {"stat": {"nerve": "Nerve", "guard": "Guard"}, "moment": {"attack": "it attacks"}}


@define
class Body:
    life: int
    most: int
    haunt: str = ""


@api.content
class Dare(api.Effect):
    """Rolls 2D6 plus Nerve, less the other's Guard. It wins on `need` or more."""

    TAG = "dare"
    need: int
    win: tuple[api.Effect, ...] = ()
    lose: tuple[api.Effect, ...] = ()

    def bonus(self, context: api.Context) -> api.Total:
        total = api.Modifiers(context.run, context.actor).total("nerve")
        if context.target != context.actor:
            total.add("Guard", -api.Modifiers(context.run, context.target).bonus("guard"))
        return total

    def apply(self, context: api.Context) -> None:
        won = context.run.roll(TWO_DICE + self.bonus(context).value, f"{self.need}+ on") >= self.need
        if not (self.win if won else self.lose):
            context.run.say(f"{context.run.name(context.actor)} {'comes through' if won else 'misses'}.")
        api.apply_effects(self.win if won else self.lose, context)

    def describe(self, catalog: api.Catalog) -> str:
        win, lose = (api.describe_effects(each, catalog) or "nothing" for each in (self.win, self.lose))
        return f"on {self.need}+, {win}; otherwise {lose}"


@api.odds_of_verb.register
def dare_odds(dare: Dare, context: api.Context) -> api.Odds:
    chance = (TWO_DICE + dare.bonus(context).value).chance_of(dare.need)
    harm = sum(each.points for each in dare.win if isinstance(each, Harm))
    return api.Odds(chance, chance * harm or None, f"2D6 with a bonus of {dare.bonus(context)}.")


@api.content
class Harm(api.Effect):
    """Takes Life, and kills at none."""

    TAG = "harm"
    points: int

    def apply(self, context: api.Context) -> None:
        run, who, body = context.run, context.target, context.run.world.get(context.target, Body)
        body.life = max(0, body.life - self.points)
        told = f"{context.origin}: {run.name(who)} takes {self.points} harm."
        api.report_damage(run, who, self.points, told, context.actor)
        if not body.life:
            api.kill(run, who, context.origin, context.actor)

    def describe(self, catalog: api.Catalog) -> str:
        return f"{self.points} harm"


@api.content
class Wake(api.Effect):
    """Begins a fight."""

    TAG = "wake"
    haunt: Annotated[str, api.RefersTo("haunt")]

    def apply(self, context: api.Context) -> None:
        api.queue_encounter(context.run, api.Encounter(foe=self.haunt))

    def describe(self, catalog: api.Catalog) -> str:
        return f"wakes the {catalog.name('haunt', self.haunt)}"


@api.script("all Life is restored")
def revive(context: api.Context) -> None:
    body = context.run.world.get(context.target, Body)
    body.life = body.most


@api.script("the Lantern die shrinks")
def burn_oil(context: api.Context) -> None:
    api.step_track(context.run, "lantern")


@api.content
class Move(api.Action):
    KIND = "move"


@api.content
class Ground(api.Action):
    """A kind of hex. Its effects meet whoever steps onto it. With `once`, it is then spent."""

    KIND = "ground"
    glyph: str
    colour: api.Colour
    once: bool = False


@api.content
class Haunt(api.Feature):
    KIND = "haunt"
    life: int
