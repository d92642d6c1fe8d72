"""Questions that neither bots nor the rules' tests come to, since most need two of something rare."""

import pytest

from engine.api import Dead
from engine.testing import OutOfAnswers
from packs.netherworld.components.dungeons import Ruin
from packs.netherworld.components.party import Kit
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.rules import bribes, land, lords
from packs.netherworld.vocabulary import custodials
from tests.packs.core import harness as core
from tests.packs.netherworld import harness as netherworld
from tests.packs.netherworld.pantheon import known, pantheon
from tests.packs.netherworld.test_added_content import ISLE
from tests.packs.netherworld.townsfolk import in_town
from tests.screens.audit import AuditingSurface
from tests.screens.sweep import Onlooker


def patient(game):
    heroes = game.hero(), game.hero(name="Other")
    for who in heroes:
        game.set(who, health=1)
    game.scene.apply({"do": "heal_anyone", "amount": 3}, heroes[0])


def sacrifice_item(game):
    hero, foe = game.duel("test:dummy", "cudgel", "standard_shield")
    game.answer("accept")
    game.dice(d100=core.HIT, d20=[core.HEAD])
    game.attack(foe, hero)


def bribe_item(game):
    magic = [each.id for each in game.run.catalog.all(Gear) if each.magic]
    game.sheet(game.hero()).kit += [Kit(number, gear) for number, gear in enumerate(magic, 100)]
    bribes._give_up_an_item(game.run)


def corpse(game):
    *others, wizard = game.party()
    for who in others:
        game.world.put(who, Dead())
    game.scene.apply({"do": "raise_corpse", "rises_as": "walking_corpse"}, wizard)


def heart(game):
    known(game), known(game, names=("bhaal", "thar", "yil"))
    pantheon(game.run).hearts += [0, 1]
    game.scene.apply("devour_heart", game.hero())


def land_(game):
    game.hero()
    game.scene.define(ISLE)
    land.choose_chart(game.run)


def lord(game):
    town, _ = in_town(game)
    town.lords *= 2
    lords._pick_lord(game.run)


def tell_of_custodial(game):
    game.hero()
    game.world.spawn(Ruin(custodials.CUSTODIAL, None))
    game.fight("salamandrine_men", d6=[3, 3])
    custodials.meeting(game.run).hostile = False
    custodials.tell_of_a_custodial(game.run)


@pytest.mark.parametrize(
    ("harness", "bring_about"),
    [(core, each) for each in (patient, sacrifice_item)]
    + [(netherworld, each) for each in (bribe_item, corpse, heart, land_, lord, tell_of_custodial)],
)
def test_a_rare_question_can_be_read(make_scene, harness, bring_about):
    scene = make_scene(harness.CAMPAIGN)
    scene.player.stops_when_empty = True
    with pytest.raises(OutOfAnswers):
        bring_about(harness.Game(scene))
    with AuditingSurface() as surface:
        Onlooker(surface, scene.run).draw(question := scene.player.questions[-1])
    assert question.kind == bring_about.__name__.rstrip("_")
    assert not surface.faults, surface.report()
