import re
import subprocess
import sys
from pathlib import Path

import engine

RULEBOOK_TERMS = re.compile(
    r"nethalas|netherworld|aether|toughness|sanity|overseer|master(?:y|ies)|survivor|exhaustion|minion"
    r"|domain|necropolis|necros|hireling|madness|lightsource|torch|hero.class|¢"
    r"|(?<![a-z])(?:spell|lair|camp|ration|relic|perk|clue|boss)(?:e?s)?(?![a-z])",
    re.IGNORECASE,
)
ENGINE = Path(engine.__file__).parent


def test_the_engine_names_no_rulebook():
    sources = [*ENGINE.rglob("*.py"), *ENGINE.rglob("*.template")]
    assert {
        path.name: found for path in sources if (found := RULEBOOK_TERMS.findall(path.read_text("utf-8")))
    } == {}


def test_a_headless_command_does_not_import_tcod():
    code = (
        "import sys, engine.cli.commands, engine.runs.library as l; l.load_registry(); "
        "sys.exit('tcod' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
