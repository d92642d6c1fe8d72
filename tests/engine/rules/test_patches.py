import pytest

from engine.errors import ContentError, UnknownNameError
from engine.rules.patches import is_on, patched
from engine.rules.tables import Table

WEATHER = """
[table.weather]
name = "Weather"
die = "D6"
rows = [{ roll = "1-4", name = "Rain" }, { roll = "5-6", name = "Sun" }]

[switch.omens]
name = "Omens"

[table_patch.frogs]
name = "Frogs"
table = "weather"
switch = "omens"
rows = [%s]
"""


def rows(catalog):
    return [(row.roll.low, row.roll.high, row.name) for row in catalog.get(Table, "test:weather").rows]


@pytest.mark.parametrize(
    ("roll", "expected"),
    [
        ("2", [(1, 1, "Rain"), (2, 2, "Frogs"), (3, 4, "Rain"), (5, 6, "Sun")]),
        ("4-5", [(1, 3, "Rain"), (4, 5, "Frogs"), (6, 6, "Sun")]),
        ("1-4", [(1, 4, "Frogs"), (5, 6, "Sun")]),
    ],
)
def test_a_patch_takes_over_only_its_own_faces(scene, roll, expected):
    scene.define(WEATHER % f'{{ roll = "{roll}", name = "Frogs" }}')
    assert rows(patched(scene.catalog)) == expected


def test_a_switch_that_is_off_leaves_the_table_as_it_was(scene):
    scene.define(WEATHER % '{ roll = 2, name = "Frogs" }')
    catalog = patched(scene.catalog, ["test:omens"])
    assert rows(catalog) == [(1, 4, "Rain"), (5, 6, "Sun")]
    assert (is_on(catalog, "test:omens"), is_on(scene.catalog, "test:omens")) == (False, True)
    with pytest.raises(UnknownNameError, match="test:omens"):
        patched(scene.catalog, ["omens"])


@pytest.mark.parametrize(("row", "fault"), [("{ roll = 7 }", "off the table"), ("", "changes nothing")])
def test_a_patch_that_could_never_be_rolled_is_a_fault(scene, row, fault):
    with pytest.raises(ContentError, match=fault):
        scene.define(WEATHER % row)
