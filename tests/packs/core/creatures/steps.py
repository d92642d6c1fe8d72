"""A short way to write down what the book says an action does, and a check of every way that it can go."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import ceil

from engine.api import Dice, Rolled, afflictions, remove_from_play
from packs.core.components.combatants import Pools
from tests.packs.core.harness import FAIL, HIT, LEG, MISS, PASS

DAMAGE_DEALT = {1: 0, 2: 1, 3: 1, 4: 1, 5: 2, 6: 2, 7: 2, 8: 3, 9: 3}
PHYSICAL = ("blunt", "piercing", "slashing")
PARTY_SIZE, FOE_HEALTH = 4, 50
VENOMOUS = ("necropede", "plague_bearer", "swarmer", "tomb_crawler", "vorleg")

# The victims are Vulnerable to the expected types alone, so damage of another type falls short.
WEAKNESS = """
[condition.weakness]
name = "Weakness"
modifiers = [{ gives = "vulnerable", chosen = true }]
"""


@dataclass
class Story:
    """One way for an action to go against one victim, who has luck at one of its rolls or at none."""

    lucky_at: int | None
    venomous: bool
    chances: int = 0
    magical: bool = False
    faces: dict = field(default_factory=lambda: defaultdict(list))
    checks: list = field(default_factory=list)
    damage_rolls: list = field(default_factory=list)
    types: set = field(default_factory=set)
    last_dealt: int = 0
    lost: dict = field(default_factory=lambda: {"toughness": 0, "health": 0})
    withered: dict = field(default_factory=lambda: {"toughness": 0, "health": 0})
    conditions: dict = field(default_factory=dict)
    healed: int = 0
    temporary: int = 0

    def is_lucky(self):
        self.chances += 1
        return self.chances - 1 == self.lucky_at

    def check(self, label, passed):
        self.checks.append(label)
        self.faces["d100"].append(PASS if passed else FAIL)

    def tell(self, steps, half=False):
        for step in steps:
            if not half:
                step(self)
            elif hasattr(step, "halved"):
                step.halved(self)

    def wound(self, written, kind, *, strikes, half=False, pool="toughness"):
        """Every die shows its highest face."""
        dice = Dice.parse(written)
        if strikes:
            self.faces["d20"].append(LEG)
            dice += kind == "slashing"
        for sides in dice.sides:
            self.faces[f"d{sides}"].append(sides)
        faces = [dice.sides[0] + dice.plus, *dice.sides[1:]]
        dealt = sum(DAMAGE_DEALT.get(face, 4) for face in faces)
        self.last_dealt = 2 * (ceil(dealt / 2) if half else dealt)
        self.lost[pool] += self.last_dealt
        self.damage_rolls.append(str(dice))
        self.types.add(kind)
        if self.venomous:
            self.check("Endurance", passed=True)


def hit(dice, kind, *riders):
    def step(story):
        missed = story.is_lucky()
        story.checks.append("Attack")
        story.faces["d100"] += MISS if missed else HIT
        story.checks.append("defence")
        if not missed:
            story.wound(dice, kind, strikes=True)
            story.tell(riders)

    return step


def harm(dice, kind, pool="toughness"):
    def step(story, half=False):
        story.wound(dice, kind, strikes=kind in PHYSICAL and not story.magical, half=half, pool=pool)

    step.halved = lambda story: step(story, half=True)
    return step


def save(skill, *on_failure, half=False):
    def step(story):
        passed = story.is_lucky()
        story.check(skill, passed)
        if half or not passed:
            story.tell(on_failure, half=passed)

    return step


def magic(*steps, half=False):
    def step(story):
        story.magical = True
        save("Magic Resistance", *steps, half=half)(story)

    return step


def gets(condition, rounds=None, stacks=1, until=None):
    def step(story):
        if rounds == "D4":
            story.faces["d4"].append(3)
        lasts = ("turn", 3 if rounds == "D4" else rounds) if rounds else (until, 1) if until else (None, 0)
        story.conditions[condition] = (stacks, *lasts)

    return step


def gripped(harm=None):
    return lambda story: story.tell(map(gets, filter(None, ("entangled", "held_by_foe", harm))))


def withers(pool):
    def step(story):
        story.withered[pool] = story.last_dealt
        gets({"health": "withered_health", "toughness": "sapped_toughness"}[pool], stacks=story.last_dealt)(
            story
        )

    return step


def feeds(share, temporary=False):
    def step(story):
        gain = ceil(story.last_dealt * share)
        story.temporary += gain * temporary
        story.healed += gain * (not temporary)

    return step


@dataclass
class Does:
    steps: tuple
    reach: int


def one(*steps):
    return Does(steps, 1)


def up_to(count, *steps):
    return Does(steps, count)


def everyone(*steps):
    return Does(steps, PARTY_SIZE)


def check_every_outcome(game, key, does):
    game.scene.define(WEAKNESS)
    creature, action = key.split("/")
    worst = Story(None, creature in VENOMOUS)
    worst.tell(does.steps)
    for lucky_at in (None, *range(worst.chances)):
        story = Story(lucky_at, worst.venomous)
        story.tell(does.steps)
        _play(game, creature, action, story, does.reach)


def _play(game, creature, action, story, reach):
    party = [game.hero(toughness=50, health=50) for _ in range(PARTY_SIZE)]
    foe = game.foe(creature, health=100)
    game.set(foe, health=FOE_HEALTH)
    # With unequal shares of the round's attacks so far, no die is needed to pick a target.
    game.fight(foe).targeted = [hero for place, hero in enumerate(party) for _ in range(place)]
    for hero in party:
        for kind in story.types:
            game.inflict(hero, "test:weakness", detail=kind, quietly=True)
    game.scene.player.events.clear()
    game.dice(**{die: faces * reach for die, faces in story.faces.items()})
    game.act(foe, action)
    game.scene.check_finished()
    assert _rolls(game) == (story.checks * reach, story.damage_rolls * reach)
    for hero in party[:reach]:
        assert _conditions(game, hero) == story.conditions
        for pool, lost in story.lost.items():
            assert game.maximum(hero, pool) == 50 - story.withered[pool]
            assert game.pool(hero, pool) == 50 - max(lost, story.withered[pool])
    assert [(game.lost(hero), _conditions(game, hero)) for hero in party[reach:]] == [(0, {})] * len(
        party[reach:]
    )
    pools = game.world.get(foe, Pools)
    assert pools.current["health"] == FOE_HEALTH + story.healed * reach
    assert pools.temporary.get("health", 0) == story.temporary * reach
    for who in (*party, foe):
        remove_from_play(game.run, who)


def _rolls(game):
    """The name of each check that was rolled, and the dice of each roll of damage."""
    rolls = game.scene.events(Rolled)
    names = [roll.text.split(" vs ")[0].rpartition(" ")[0] for roll in rolls if roll.target is not None]
    checks = [
        "defence" if before == "Attack" else name for before, name in zip(["", *names], names, strict=False)
    ]
    leads = (roll.text.partition(":")[0] for roll in rolls if roll.target is None)
    return checks, [lead for lead in leads if " " not in lead]


def _conditions(game, who):
    return {
        each.condition.removeprefix("core:"): (each.stacks, each.clock, each.remaining)
        for each in afflictions(game.run, who)
        if each.condition.startswith("core:")
    }
