import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_each_known_way_to_fail_names_tests_that_exist():
    section = (
        (ROOT / "docs" / "testing.md").read_text("utf-8").split("## Known ways to fail")[1].split("\n## ")[0]
    )
    named = [re.findall(r"`(test_\w+)`", row) for row in section.splitlines() if row.startswith("| ")][1:]
    code = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    assert len(named) >= 17 and all(named)
    assert {name for row in named for name in row} - set(re.findall(r"^def (\w+)", code, re.M)) == set()
