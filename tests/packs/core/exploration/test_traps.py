"""The ten traps, and each way of dealing with one in a room."""

import pytest

from engine.api import Side
from packs.core.components.places import Step
from packs.core.modifiers.flags import CannotMove
from packs.core.rules.companions import summon
from packs.core.rules.escapes import attempt, ways_out
from packs.core.rules.people import chamber
from packs.core.rules.search import can_search
from packs.core.rules.traps import meet_room_trap
from packs.core.rules.travel import go_through, take_step
from tests.packs.core.exploration.ledger import NOISY, NORMAL, QUIET, changes, journey, make_immune, wanderer
from tests.packs.core.harness import FAIL, PASS
from tests.packs.core.proofs import proves_each

ARROWS, NET, DARTS, GAS = 1, 3, 4, 7
TRIVIAL, HARD = 1, 7

# Its face, the skill that avoids it, the dice of its effect, the effect, and the type of its damage.
TRAPS = {
    "arrows": (1, "Dodge", {"d10": [10, 5]}, {"toughness": -6}, "piercing"),
    "bear_trap": (2, "Dodge", {"d6": [6, 5, 2]}, {"toughness": -5}, "piercing"),
    "net": (3, "Dodge", {}, {"netted": 1}, None),
    "poisoned_darts": (
        4,
        "Dodge",
        {"d4": [4, 2], "d100": [FAIL]},
        {"toughness": -2, "poisoned": 1},
        "piercing",
    ),
    "spiked_pit": (5, "Acrobatics", {"d4": [4, 3, 2]}, {"toughness": -3}, "piercing"),
    "swinging_blade": (6, "Dodge", {"d20": [9]}, {"toughness": -3}, "slashing"),
    "noxious_gas": (7, "Athletics", {"d4": [4, 2], "d100": [FAIL]}, {"toughness": -2}, "poison"),
    "fireball": (8, "Acrobatics", {"d6": [6, 4]}, {"toughness": -3}, "fire"),
    "alarm": (9, "Dodge", {}, {"encounters": 1}, None),
    "torrent": (10, "Athletics", {"d4": [4, 4, 1]}, {"toughness": -2}, "blunt"),
}
WOUNDING = [trap for trap, case in TRAPS.items() if case[-1]]


def meet(game, who, face, *rolls, answer="", difficulty=NORMAL, **dice):
    """`rolls` are the D100s of spotting the trap and of dealing with it."""
    game.dice(d10=[face], d8=[difficulty], d100=rolls)
    game.dice(**dice)
    if answer:
        game.answer(answer)
    return changes(game, who, lambda: meet_room_trap(game.run, who, chamber(game.run)))


def harm(changed):
    return {name: change for name, change in changed.items() if name != "checks"}


@proves_each("trap", TRAPS)
def test_a_trap_that_is_missed_goes_off_and_armour_is_no_help(game, key, case):
    face, _, dice, effect, _ = case
    assert harm(meet(game, wanderer(game, "soft_leather_torso"), face, FAIL, **dice)) == effect
    assert can_search(game.run)


@pytest.mark.parametrize("trap", WOUNDING)
def test_a_trap_deals_its_own_type_of_damage(game, trap):
    face, _, dice, _, kind = TRAPS[trap]
    who = wanderer(game)
    make_immune(game, who, kind)
    assert "toughness" not in meet(game, who, face, FAIL, **dice)


@pytest.mark.parametrize("trap", TRAPS)
def test_each_trap_is_avoided_with_its_own_skill(game, trap):
    face, skill, *_ = TRAPS[trap]
    assert meet(game, wanderer(game), face, PASS, PASS, answer="avoid") == {
        "checks": f"Perception 50, {skill} 50"
    }


@pytest.mark.parametrize(
    ("face", "dice", "expected"), [(DARTS, {"d4": [2, 2]}, {"toughness": -2}), (GAS, {}, {})]
)
def test_endurance_withstands_the_poison(game, face, dice, expected):
    changed = meet(game, wanderer(game), face, FAIL, PASS, **dice)
    assert changed == {"checks": "Perception 50, Endurance 50", **expected}


@pytest.mark.parametrize(("trap", "reaches_all"), [(trap, trap in WOUNDING[-3:]) for trap in WOUNDING])
def test_gas_fire_and_water_reach_companions_too(game, trap, reaches_all):
    face, _, dice, effect, _ = TRAPS[trap]
    who = wanderer(game)
    companion = summon(game.run, who, "test:dummy")
    meet(game, who, face, FAIL, **{die: faces * (1 + reaches_all) for die, faces in dice.items()})
    assert game.lost(companion) == -effect["toughness"] * reaches_all


@pytest.mark.parametrize(("difficulty", "target"), list(enumerate((80, 70, 60, 50, 50, 40, 30, 20), 1)))
def test_spotting_has_a_random_difficulty(game, difficulty, target):
    assert meet(game, wanderer(game), NET, FAIL, difficulty=difficulty)["checks"] == f"Perception {target}"


@pytest.mark.parametrize(
    ("gear", "ways"), [((), ["avoid", "spring"]), (("thieves_kit",), ["disarm", "avoid", "spring"])]
)
def test_disarming_needs_a_kit_and_a_room_trap_cannot_be_ignored(game, gear, ways):
    meet(game, wanderer(game, *gear), ARROWS, PASS, PASS, answer="avoid")
    assert [option.id for option in game.scene.player.questions[-1].options] == ways


def test_the_likeliest_way_is_the_default(game):
    meet(game, wanderer(game, "thieves_kit", larceny=10), ARROWS, PASS, PASS, answer="avoid")
    assert game.scene.player.questions[-1].default == "avoid"


@pytest.mark.parametrize(("roll", "expected"), [(PASS, {"xp": 10}), (FAIL, {"netted": 1})])
def test_disarming_has_a_difficulty_of_its_own_and_earns_10_xp(game, roll, expected):
    who = wanderer(game, "thieves_kit")
    changed = meet(game, who, NET, PASS, roll, answer="disarm", difficulty=TRIVIAL, d8=[HARD])
    assert changed == {"checks": "Perception 80, Larceny 35", **expected}
    assert can_search(game.run)


@pytest.mark.parametrize(("roll", "expected"), [(PASS, {}), (FAIL, {"netted": 1})])
def test_springing_is_an_impossible_dodge_and_makes_noise(game, roll, expected):
    changed = meet(game, wanderer(game), NET, PASS, roll, answer="spring", d8=[NOISY])
    assert changed == {"checks": "Perception 50, Dodge 20", "tension": -2, **expected}
    assert can_search(game.run)


def test_springing_takes_dodge_whatever_the_trap(game):
    changed = meet(game, wanderer(game), GAS, PASS, PASS, answer="spring", d8=[QUIET])
    assert changed == {"checks": "Perception 50, Dodge 20"}


def test_failing_to_slip_past_sets_it_off(game):
    assert harm(meet(game, wanderer(game), NET, PASS, FAIL, answer="avoid")) == {"netted": 1}
    assert can_search(game.run)


@pytest.mark.parametrize(("roll", "expected"), [(PASS, {}), (FAIL, {"netted": 1})])
def test_a_trap_that_was_avoided_bars_searching_and_is_an_easy_check_on_each_return(game, roll, expected):
    who = wanderer(game)
    meet(game, who, NET, PASS, PASS, answer="avoid")
    assert not can_search(game.run)
    for _ in range(2):
        go_through(game.run, journey(game).came_through)
    assert chamber(game.run).agenda == [Step.TRAP]
    game.dice(d100=[roll])
    assert changes(game, who, lambda: take_step(game.run, Step.TRAP)) == {"checks": "Dodge 60", **expected}
    assert can_search(game.run) == (roll == FAIL)


def test_each_try_at_the_net_costs_1_exhaustion(game):
    """A Demanding check, with the +20 of one who takes their time over being Entangled."""
    who = wanderer(game)
    meet(game, who, NET, FAIL)
    assert (game.modifiers(who).has(CannotMove), game.score(who, "dodge")) == (True, 30)
    (way,) = ways_out(game.run, who)
    for roll, freed in ((FAIL, {}), (PASS, {"netted": -1})):
        game.dice(d100=[roll])
        changed = changes(game, who, lambda: attempt(game.run, way))
        assert changed == {"checks": "Athletics 60", "exhaustion": 1, **freed}


def test_with_help_the_net_costs_nothing(game):
    who = wanderer(game, athletics=0)
    summon(game.run, who, "core:raised_skeleton")
    meet(game, who, NET, FAIL)
    (way,) = ways_out(game.run, who)
    assert changes(game, who, lambda: attempt(game.run, way)) == {"netted": -1}


def test_in_a_fight_help_spares_the_exhaustion_but_not_the_check(game):
    who = wanderer(game)
    meet(game, who, NET, FAIL)
    game.fight(game.foe(), first=Side.FOES)

    def ways():
        return [
            (way.escape.action, way.check(game.run).total.value, way.escape.exhaustion)
            for way in ways_out(game.run, who)
        ]

    assert ways() == [("standard", 60, 1)]
    summon(game.run, who, "core:raised_skeleton")
    assert ways() == [("standard", 60, 0), ("free", 40, 0)]


@pytest.mark.parametrize(
    ("hold", "athletics", "exhaustion", "plain"),
    [
        ("netted", 0, 19, "escape:core:netted:exploring"),
        ("netted", 50, 20, "work_loose"),
        ("netted", -30, 0, "work_loose"),
        ("entangled", -30, 0, "work_loose"),
    ],
)
def test_one_who_cannot_hope_to_break_free_and_live_may_work_loose(game, hold, athletics, exhaustion, plain):
    who = game.hero(athletics=athletics)
    game.explore()
    game.survivor(who).exhaustion = exhaustion
    game.inflict(who, hold)
    assert game.scene.play().default == plain


def test_working_loose_costs_light_and_tension_but_no_exhaustion(game):
    who = wanderer(game, athletics=-30)
    game.inflict(who, "netted")
    changed = changes(game, who, lambda: game.scene.play("work_loose"))
    assert changed == {"netted": -1, "light": -5, "tension": -2}


def test_the_try_at_the_net_that_would_kill_asks_first(game):
    who = game.hero()
    game.explore()
    game.survivor(who).exhaustion = 20
    game.inflict(who, "netted")
    assert game.scene.play("escape:core:netted:exploring").kind == "deadly_exhaustion"
