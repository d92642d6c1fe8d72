"""What the topics and hints say is what the rules do."""

import re
from pathlib import Path

import pytest

from engine.content.teaching import Hint, Topic
from engine.testing import registry_of
from packs.core.rules import attack_terms, domains, foresight, locks, progression, rest
from packs.core.rules.belongings import BASE_SLOTS, COINS_PER_SLOT
from packs.core.rules.darkness import TENSION_DIE
from packs.core.rules.exhaustion import BANDS, DEADLY
from packs.netherworld.rules import advancement, attacks, home, morale, towns

REGISTRY = registry_of("core", "netherworld")
SAYINGS = {
    "core:fighting": [
        f"attacks adds {attack_terms.ATTACKERS_BONUS}",
        f"{attack_terms.REACTION_PENALTY} harder",
    ],
    "core:aiming": [f"at {attack_terms.AIMING_PENALTY} to"],
    "core:tension": [f"starts as a D{TENSION_DIE}"],
    "core:exploring": [
        f"foes on {foresight.ENCOUNTER_IN_ROOM} ",
        f"corridor on {foresight.ENCOUNTER_IN_CORRIDOR} ",
    ],
    "core:locks": [f"locked on {locks.DOOR_LOCKED_ON} ", f"chest on {locks.CHEST_LOCKED_ON} "],
    "core:domains": [f"D{domains.LAIR_DIE} and the Exit die as a D{domains.EXIT_DIE}"],
    "core:exhaustion": [f"from {min(BANDS)} and kills at {DEADLY}", f"from {max(BANDS)} Spent"],
    "core:breath": [f"restores {rest.BREATH_DIE} ", f"burns {rest.LIGHT_FOR_BREATH} rooms"],
    "core:camp": [
        f"off {rest.CAMP_EXHAUSTION} Exh",
        f"safe on {rest.SAFE_CAMP} ",
        f"off {rest.REST_EXHAUSTION} more",
    ],
    "core:levels": [f"{progression.XP_PER_LEVEL:,} XP", f"Overseer {progression.XP_FOR_OVERSEER} more"],
    "core:carrying": [f"have {BASE_SLOTS} slots", f"{COINS_PER_SLOT} coins"],
    "netherworld:morale": [f"flee on {morale.FLEES_ON} or less"],
    "netherworld:fighting": [f"unarmed attack at {attacks.UNARMED}"],
    "netherworld:advancement": [f"D8+{advancement.XP_BONUS}", f"up to {advancement.TOP_LEVEL}"],
    "netherworld:way_home": [f"{home.RESURRECTION:,} gold"],
    "netherworld:towns": [f"are at {towns.CIVILITY}"],
}


@pytest.mark.parametrize(("topic", "sayings"), SAYINGS.items(), ids=list(SAYINGS))
def test_a_topic_gives_the_numbers_that_the_rules_use(topic, sayings):
    entry = REGISTRY.catalog.get(Topic, topic)
    told = " ".join([entry.text, *entry.details])
    assert [saying for saying in sayings if saying not in told] == []


@pytest.mark.parametrize("pack", ["core", "netherworld"])
def test_every_question_and_option_that_a_hint_waits_for_is_in_its_pack(pack):
    code = "".join(
        path.read_text("utf-8") for path in (Path(__file__).parents[2] / "packs" / pack).rglob("*.py")
    )
    hints = [hint for hint in REGISTRY.catalog.all(Hint) if hint.id.startswith(pack)]
    awaited = {name for hint in hints for name in (*hint.questions, *hint.options)}
    assert awaited - set(re.findall(r'"(\w+)[":]', code)) == set()


def test_topics_name_only_campaigns_that_exist():
    lessons = [*REGISTRY.catalog.all(Topic), *REGISTRY.catalog.all(Hint)]
    assert {each for lesson in lessons for each in lesson.campaigns} <= set(REGISTRY.campaigns)
