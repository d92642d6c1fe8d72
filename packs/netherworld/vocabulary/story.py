"""Verbs that move the story on: tables, scenes and meetings."""

from engine.api import (
    Catalog,
    Context,
    Dice,
    Effect,
    Run,
    TableId,
    apply_row,
    content,
    d,
    out_of_range,
    script,
)
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.entries.foes import LARGEST_HORDE, FoeId, ReactionId
from packs.netherworld.entries.scenes import SceneId, describe_scene
from packs.netherworld.rules.agenda import as_task, later, play_scene
from packs.netherworld.rules.hordes import bring_in
from packs.netherworld.rules.meetings import meet, meeting
from packs.netherworld.rules.plain_dice import roll_with


@content
class Consult(Effect):
    """Rolls on a table, with other `dice` than its own if the book says so, and applies the row."""

    TAG = "consult"

    table: TableId
    dice: Dice | None = None

    def apply(self, context: Context) -> None:
        apply_row(roll_with(context.run, self.table, self.dice), context)

    def describe(self, catalog: Catalog) -> str:
        return f"{self.dice or 'a roll'} on {catalog.name('table', self.table)}"


@content
class Play(Effect):
    """Plays a scene, once the present effects and any fight that they begin are over."""

    TAG = "play"

    scene: SceneId

    def apply(self, context: Context) -> None:
        later(context.run, play_scene, scene=self.scene, who=context.target)

    def describe(self, catalog: Catalog) -> str:
        return describe_scene(catalog, self.scene)


@content
class BringsFoes(Effect):
    """A verb that names a `foe`, or a `table` of them."""

    foe: FoeId | None = None
    table: TableId | None = None

    def __attrs_post_init__(self) -> None:
        if bool(self.foe) == bool(self.table):
            raise ValueError("it needs either a `foe` or a `table`")

    def foes_told(self, catalog: Catalog) -> str:
        return catalog.name("foe", self.foe) if self.foe else catalog.name("table", self.table or "")


@content
class BringsSoMany(BringsFoes):
    """One that may roll other dice than the table's or the foe's own."""

    dice: Dice | None = None
    """For the table, in place of its own."""
    number: Dice | None = None
    """How many there are, in place of the foe's own."""

    def __attrs_post_init__(self) -> None:
        BringsFoes.__attrs_post_init__(self)
        for fault in out_of_range(self, "number", low=-LARGEST_HORDE, high=LARGEST_HORDE):
            raise ValueError(fault)

    def roll_foe(self, run: Run) -> str:
        return self.foe or roll_with(run, self.table or "", self.dice).result

    def roll_number(self, run: Run) -> int | None:
        return max(1, run.roll(self.number, "Number", about="of foes")) if self.number else None

    def foes_told(self, catalog: Catalog) -> str:
        number, dice = f"{self.number} " * bool(self.number), f", rolled with {self.dice}" * bool(self.dice)
        return number + BringsFoes.foes_told(self, catalog) + dice


@content
class Meet(BringsSoMany):
    """Meets a `foe`, or one from a `table`. Later effects do not wait for the fight, except in a scene."""

    TAG = "meet"

    evadable: bool = True
    """The party may try to get by unseen."""
    ambush_on: int = 0
    """The foes' chance in six of surprising the party."""
    reaction: ReactionId | None = None
    """In place of a roll."""
    reaction_modifier: int = 0
    treasure: bool = True
    won: SceneId | None = None
    """Played if the party wins."""
    fled: SceneId | None = None
    """Played if the party flees."""
    avoided: SceneId | None = None
    """Played if it ends without a winner."""

    def apply(self, context: Context) -> None:
        run = context.run
        foe = self.roll_foe(run)
        terms = Meeting(evadable=self.evadable, treasure=self.treasure, reaction=self.reaction or "")
        terms.reaction_modifier = self.reaction_modifier
        terms.ambush = self.ambush_on >= 6 or (
            self.ambush_on > 0
            and run.roll(d(6), "Ambush", about=f"by the foes, if {self.ambush_on} or less") <= self.ambush_on
        )
        for result, scene in (("won", self.won), ("fled", self.fled), ("avoided", self.avoided)):
            if scene:
                terms.after[result] = as_task(play_scene, scene=scene)
        meet(run, [foe], terms, self.roll_number(run))

    def describe(self, catalog: Catalog) -> str:
        surprise = "by surprise" + f" on a D6 of {self.ambush_on} or less" * (self.ambush_on < 6)
        terms = [surprise] if self.ambush_on else []
        terms += [f"reaction: {catalog.name('reaction', self.reaction).lower()}"] if self.reaction else []
        terms += [f"{self.reaction_modifier:+} to their reaction"] if self.reaction_modifier else []
        terms += [] if self.treasure else ["no treasure"]
        endings = {"beaten": self.won, "fled from": self.fled, "passed": self.avoided}
        terms += [f"if {how}: {describe_scene(catalog, scene)}" for how, scene in endings.items() if scene]
        return f"meet {self.foes_told(catalog)}" + (f" ({'; '.join(terms)})" if terms else "")


class Reinforce(BringsSoMany):
    """More foes join the fight."""

    TAG = "reinforce"

    def apply(self, context: Context) -> None:
        bring_in(context.run, self.roll_foe(context.run), self.roll_number(context.run))

    def describe(self, catalog: Catalog) -> str:
        return f"joined by {self.foes_told(catalog)}"


@script("they fight")
def fight(context: Context) -> None:
    meeting(context.run).hostile = True
