import re
import subprocess
import sys
from pathlib import Path

import engine

RULEBOOK_TERMS = re.compile(
    r"nethalas|netherworld|aether|toughness|sanity|overseer|mastery|survivor|exhaustion|minion",
    re.IGNORECASE,
)


def test_the_engine_names_no_rulebook():
    sources = Path(engine.__file__).parent.rglob("*.py")
    assert {
        path.name: found for path in sources if (found := RULEBOOK_TERMS.findall(path.read_text("utf-8")))
    } == {}


def test_a_headless_command_does_not_import_tcod():
    code = (
        "import sys, engine.cli, engine.runs.library as l; l.load_registry(); sys.exit('tcod' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
