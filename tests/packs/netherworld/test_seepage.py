"""What the crossover adds to the necropolis. It is held by the same completeness test as the two games."""

import pytest

from engine.api import EncountersDue, Modifiers, Side, Table, Tracks, kill
from engine.content.switches import without_switches
from engine.testing import registry_of
from packs.core.entries.powers import Trait
from packs.core.rules.gifts import bestow
from tests.packs.core import harness
from tests.packs.core.harness import FAIL, PASS
from tests.proofs import Proofs, hollowed

BOTH, CAMPAIGN = registry_of("core", "netherworld"), "core:necropolis"
CROSSOVER = "netherworld:crossover"
PROOFS, EVENT_PROOFS = Proofs("netherworld"), Proofs("core")


@pytest.fixture
def game(make_scene):
    return harness.Game(make_scene(CAMPAIGN, "netherworld"))


def test_the_events_replace_only_house_rows_and_lose_none():
    before, after = (
        catalog.get(Table, "core:events").rows for catalog in (registry_of("core").catalog, BOTH.catalog)
    )
    assert [row for row in after if not row.house] == [row for row in before if not row.house]
    assert len({row.name for row in after}) == len({row.name for row in before}) + 5
    assert without_switches(BOTH.catalog, [CROSSOVER]).get(Table, "core:events").rows == before


def foes_due(game, face, choice, rolls):
    hero = game.hero()
    game.explore()
    game.answer(*([f"choice:{choice}"] if choice else []))
    game.dice(d100=rolls)
    game.row("events", face, hero)
    queue = game.world.state(EncountersDue).queue
    return [(each.foe.removeprefix("netherworld:"), each.surprised) for each in queue]


@EVENT_PROOFS.proves_each(
    "table",
    {
        "events/42": (None, [], "doom_pyre", None),
        "events/46": (1, [FAIL], "chime_bearer", None),
        "events/50": (2, [], "salamandrine_man", None),
        "events/54": (2, [], "pale_one", None),
        "events/58": (None, [FAIL], "maggot_man", Side.PARTY),
    },
)
def test_each_event_brings_its_foe(game, key, case):
    assert foes_due(game, int(key[-2:]), *case[:2]) == [case[2:]]


@pytest.mark.parametrize(
    ("face", "choice", "rolls", "due"),
    [(46, 1, [PASS], []), (54, 1, [], []), (58, None, [PASS], [("maggot_man", None)])],
)
def test_care_spares_a_fight_or_a_surprise(game, face, choice, rolls, due):
    assert foes_due(game, face, choice, rolls) == due


def test_the_slaver_can_be_paid_in_blood(game):
    hero = game.hero()
    game.explore()
    game.answer("choice:1")
    game.dice(d6=[5])
    game.row("events", 50, hero)
    assert game.lost(hero) == 2


@PROOFS.proves("creature", "doom_pyre/Embrace")
def test_a_doom_pyres_embrace_sets_its_victim_alight(game):
    hero, foe = game.duel("netherworld:doom_pyre")
    game.dice(d100=[FAIL])
    game.act(foe, "Embrace")
    assert game.conditions(hero) == {"burning": 1}


@PROOFS.proves("creature", "chime_bearer/Mouldy Claw")
@PROOFS.proves("condition", "bell_mould")
def test_a_chime_bearers_mould_slows_a_dodge(game):
    hero, foe = game.duel("netherworld:chime_bearer")
    game.dice(d100=[12, FAIL, FAIL], d20=[harness.LEG], d6=[2])
    game.act(foe, "Mouldy Claw")
    assert game.score(hero, "dodge") == 45


@PROOFS.proves("creature", "salamandrine_man")
def test_a_salamandrine_mans_blood_burns_his_killer(game):
    hero, foe = game.duel("netherworld:salamandrine_man")
    game.dice(d100=[FAIL], d4=[4])
    kill(game.run, foe, "a test", hero)
    assert game.lost(hero) == 1


@PROOFS.proves("creature", "pale_one/Reach Through")
def test_a_pale_one_reaches_through_armour(game):
    hero, foe = game.duel("netherworld:pale_one")
    game.dice(d100=[FAIL], d6=[5])
    game.act(foe, "Reach Through")
    assert game.lost(hero) == 2


@PROOFS.proves("creature", "maggot_man/Into the Pack")
def test_a_maggot_man_spoils_a_ration(game):
    hero, foe = game.duel("netherworld:maggot_man")
    game.give(hero, "ration", 2)
    game.dice(d100=[FAIL])
    game.act(foe, "Into the Pack")
    assert game.count(hero, "ration") == 1


def test_a_maggot_man_finds_nothing_to_spoil_and_says_what(game):
    _, foe = game.duel("netherworld:maggot_man")
    game.dice(d100=[FAIL])
    game.act(foe, "Into the Pack")
    assert "has no Rations to lose" in game.scene.log


@PROOFS.proves_each(
    "creature",
    {
        "doom_pyre/Lick of Flame": {"d6": [5]},
        "salamandrine_man/Slaver's Hook": {"d8": [5]},
        "maggot_man/Soft Fist": {"d8": [5]},
    },
)
def test_a_plain_blow_wounds(game, key, case):
    creature, action = key.split("/")
    hero, foe = game.duel(f"netherworld:{creature}")
    game.dice(d100=[12, FAIL], d20=[harness.LEG], **case)
    game.act(foe, action)
    assert game.lost(hero) == 2


@PROOFS.proves("creature", "chime_bearer/Peal")
def test_a_peal_of_bells_rolls_the_tension_die(game):
    _, foe = game.duel("netherworld:chime_bearer")
    game.explore()
    game.dice(d8=[2])
    game.act(foe, "Peal")
    assert game.world.state(Tracks).by_id["tension"].sides == 6


@PROOFS.proves_each("creature", {"doom_pyre": ("fire", 0), "maggot_man": ("slashing", 1)})
def test_fire_and_blades_are_wasted_on_some(game, key, case):
    hero, foe = game.duel(f"netherworld:{key}")
    game.dice(d6=[5])
    game.scene.apply({"do": "core:damage", "dice": "D6", "type": case[0]}, hero, foe)
    assert game.lost(foe) == case[1]


@PROOFS.proves("trait", "mark_of_the_trenches")
def test_the_mark_of_the_trenches_adds_ten_resolve(game):
    hero = game.hero()
    bestow(game.run, hero, game.run.catalog.get(Trait, "netherworld:mark_of_the_trenches"))
    assert ("Mark of the Trenches", 10) in Modifiers(game.run, hero).total("resolve").parts


def needing_proof(kind):
    alone = registry_of("netherworld").catalog.entries.get(kind, {})
    for entry in BOTH.catalog.entries[kind].values():
        pack, _, key = entry.id.partition(":")
        if pack == "netherworld" and entry.id not in alone:
            yield from [key] * (hollowed(entry) != entry)
            yield from (f"{key}/{action.name}" for action in getattr(entry, "actions", ()))


@pytest.mark.parametrize("kind", ["creature", "trait", "condition"])
def test_every_entry_has_a_test_that_notices_when_it_does_nothing(kind):
    PROOFS.check(kind, list(needing_proof(kind)), BOTH, CAMPAIGN, harness.Game)


def test_every_event_has_a_test_that_notices_when_it_does_nothing():
    keys = [
        f"events/{change.value.roll.low}" for change in BOTH.catalog.histories["table", "core:events"].changes
    ]
    assert len(keys) >= 5
    EVENT_PROOFS.check("table", keys, BOTH, CAMPAIGN, harness.Game)
