"""Each operation on each kind of field either works, or fails with its file and line."""

import pytest
from attrs import field, frozen

from engine.api import Amount, Dice, Effect, Entry, Span, Table, Tone, is_on
from engine.content.export import plain
from engine.content.switches import without_switches
from engine.errors import ContentError, UnknownNameError


@frozen(kw_only=True)
class Hide:
    thickness: int = 0
    colour: str = ""


@frozen(kw_only=True)
class Move:
    roll: Span
    name: str
    effects: tuple[Effect, ...] = ()


@frozen(kw_only=True)
class Beast(Entry):
    KIND = "beast"

    health: int
    tame: bool = False
    tone: Tone = Tone.PLAIN
    number: Dice = Dice(plus=1)
    bite: Amount | None = None
    speed: int | None = None
    tags: tuple[str, ...] = ()
    armour: dict[str, int] = field(factory=dict)
    hide: Hide | None = None
    winter_hide: Hide | None = None
    cry: Effect | None = None
    moves: tuple[Move, ...] = ()


BASE = """
[condition.wet]
name = "Wet"

[beast.rat]
name = "Rat"
text = "Small."
health = 3
number = "D4"
bite = "2 per stacks"
tags = ["vermin", "swift"]
armour = { head = 1 }
hide = { thickness = 1, colour = "grey" }
cry = { do = "inflict", condition = "wet" }
moves = [{ roll = "1-4", name = "Bite", effects = ["expire"] }, { roll = "5-6", name = "Hide" }]

[table.weather]
name = "Weather"
die = "D6"
rows = [{ roll = "1-4", name = "Rain" }, { roll = "5-6", name = "Sun" }]

[switch.omens]
name = "Omens"
"""
BITE, HIDE = {"roll": "1-4", "name": "Bite", "effects": [{"do": "expire"}]}, {"roll": "5-6", "name": "Hide"}


@pytest.fixture
def zoo(scene):
    scene.catalog.add_kind(Beast)
    scene.define(BASE)
    return scene


def beast(scene, key):
    return plain(scene.catalog.get(Beast, f"test:{key}"))


WORKING = [
    ("set.health = 9", {"health": 9}),
    ('set.name = "Big Rat"', {"name": "Big Rat"}),
    ("set.tame = true", {"tame": True}),
    ('set.tone = "bad"', {"tone": "bad"}),
    ('set.number = "2d6"', {"number": "2D6"}),
    ("set.speed = 4", {"speed": 4}),
    ('set.tags = ["pet"]', {"tags": ["pet"]}),
    ("set.tags = []", {"tags": None}),
    ('set.tags.2 = "slow"', {"tags": ["vermin", "slow"]}),
    ("set.armour.tail = 2", {"armour": {"head": 1, "tail": 2}}),
    ("set.hide.thickness = 5", {"hide": {"thickness": 5, "colour": "grey"}}),
    ("set.winter_hide = { thickness = 2 }", {"winter_hide": {"thickness": 2}}),
    ('set.cry = { do = "cure", condition = "wet" }', {"cry": {"do": "cure", "condition": "test:wet"}}),
    ("set.cry.rounds = 2", {"cry": {"do": "inflict", "condition": "test:wet", "rounds": 2}}),
    ('set.moves.Hide.name = "Run"', {"moves": [BITE, HIDE | {"name": "Run"}]}),
    ('set.moves.6.name = "Run"', {"moves": [BITE, HIDE | {"name": "Run"}]}),
    (
        'set.moves.Bite.effects.expire.on = "self"',
        {"moves": [BITE | {"effects": [{"do": "expire", "on": "self"}]}, HIDE]},
    ),
    ("add.health = -1", {"health": 2}),
    ("add.number = 2", {"number": "D4+2"}),
    ('add.number = "D4"', {"number": "2D4"}),
    ("add.bite = 1", {"bite": "3 per stacks"}),
    ("add.armour = { head = 1, tail = 2 }", {"armour": {"head": 2, "tail": 2}}),
    ("add.hide.thickness = 2", {"hide": {"thickness": 3, "colour": "grey"}}),
    ('append.tags = ["pet"]', {"tags": ["vermin", "swift", "pet"]}),
    ('append.text = " Wet."', {"text": "Small. Wet."}),
    ('append.moves.Hide.effects = ["expire"]', {"moves": [BITE, HIDE | {"effects": [{"do": "expire"}]}]}),
    ('remove.tags = ["vermin"]', {"tags": ["swift"]}),
    ('remove.armour = ["head"]', {"armour": None}),
    ('remove.moves = ["Bite"]', {"moves": [HIDE]}),
    ('remove.moves = [{ roll = "5-6", name = "Hide" }]', {"moves": [BITE]}),
    ('remove.moves.Bite.effects = ["expire"]', {"moves": [{"roll": "1-4", "name": "Bite"}, HIDE]}),
    ("remove.hide = true", {"hide": None}),
    ("remove.armour = true", {"armour": None}),
    ("remove.number = true", {"number": 1}),
    ('rows = [{ roll = "5-6", name = "Leap" }]', {"moves": [BITE, HIDE | {"name": "Leap"}]}),
]


@pytest.mark.parametrize(("operation", "changed"), WORKING, ids=[operation for operation, _ in WORKING])
def test_a_patch_changes_its_field_and_nothing_else_and_so_does_an_heir(zoo, operation, changed):
    expected = {key: value for key, value in (beast(zoo, "rat") | changed).items() if value is not None}
    zoo.define(f'[beast.heir]\ninherits = "rat"\n{operation}\n[patch.beast.rat]\n{operation}')
    assert beast(zoo, "rat") == expected
    assert beast(zoo, "heir") == expected | {"id": "test:heir"}


@pytest.mark.parametrize(
    ("operation", "message"),
    [
        ("set.health = 3", "it is so already, so the patch changes nothing"),
        ("set.helth = 4", "Did you mean 'health'?"),
        ('set.health = "4"', "expected a whole number"),
        ('set.id = "x"', "an id cannot be patched"),
        ("set.armour = {}", "changes nothing"),
        ("set.hide.thicknes = 4", "Did you mean 'thickness'?"),
        ('set.moves.Bit.name = "x"', "no member 'Bit'. Did you mean 'Bite'?"),
        ('set.moves.7.name = "x"', "no member '7'"),
        ('set.cry.condition = "wett"', "Did you mean 'test:wet'?"),
        ("set = 3", "expected a table"),
        ("add.health = 0", "changes nothing"),
        ('add.health = "D6"', "expected a whole number"),
        ("add.speed = 1", "no value to add to"),
        ("add.winter_hide.thickness = 1", "for numbers and dice"),
        *(
            (f"add.{name} = 1", "for numbers and dice")
            for name in ("name", "text", "tame", "tone", "tags", "armour")
        ),
        *(
            (f"append.{name} = [1]", "for lists and free text")
            for name in ("health", "name", "armour", "hide")
        ),
        ("append.tags = []", "changes nothing"),
        ('append.tags = "pet"', "expected a list"),
        ('remove.tags = ["pet"]', "there is no 'pet' here, so the patch changes nothing"),
        ('remove.armour = ["tail"]', "there is no 'tail' here"),
        ("remove.tags = []", "changes nothing"),
        ("remove.health = true", "cannot be left out"),
        ("remove.health = 1", "takes members from a list"),
        ("remove.speed = true", "changes nothing"),
        ('rows = [{ roll = 7, name = "Leap" }]', "off the table"),
        ('rows = [{ name = "Leap" }]', "only a table of one plain die can grow"),
        ("rows = []", "changes nothing"),
        ("health = 4", "Did you mean 'set.health'?"),
        ("apend.tags = []", "Did you mean 'append'?"),
    ],
)
def test_an_operation_that_cannot_work_is_a_fault_on_its_line(zoo, operation, message):
    with pytest.raises(ContentError) as caught:
        zoo.define(f"[patch.beast.rat]\n{operation}")
    assert str(caught.value).startswith("scene:2: patch.beast.rat.")
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("[patch.beast.rat]", "the patch is empty"),
        ("[patch.beast.ratt]\nadd.health = 1", "Did you mean 'test:rat'?"),
        ("[patch.best.rat]\nadd.health = 1", "Did you mean 'beast'?"),
        ("[patch.beast]\nhealth = 1", "under its own heading"),
        ("[patch.beast.rat]\nadd.health = 1\nset.health = 9", "undoes what the pack does at scene:2"),
        ('[patch.table.weather]\nremove.rows = ["Sun"]', "no row for 5-6"),
        ("[patch.condition.wet]\nrows = [{ roll = 1 }]", "no rows to roll on"),
        ('[beast.a]\ninherits = "b"\n[beast.b]\ninherits = "a"', "inherit in a circle"),
        ('[beast.a]\ninherits = "wet"', "No beast 'test:wet'"),
        ('[beast.a]\ninherits = "rat"\nformerly = ["wet"]', "still the id of an entry"),
        ('[remove]\nbeast = ["mouse"]', "No beast 'test:mouse'"),
        ('[remove]\nbeast = "rat"', "expected a list of ids"),
        ('[remove]\ncondition = ["wet"]', "still needed by beast test:rat"),
    ],
)
def test_a_faulty_patch_heir_or_removal_is_named(zoo, toml, message):
    with pytest.raises(ContentError, match=message.replace("?", r"\?")):
        zoo.define(toml)


def test_an_heir_replaces_whole_fields_and_may_come_before_its_parent(zoo):
    zoo.define('[beast.b]\ninherits = "a"\nhealth = 8\n[beast.a]\ninherits = "rat"\narmour = { tail = 2 }')
    assert beast(zoo, "b") == beast(zoo, "rat") | {"id": "test:b", "health": 8, "armour": {"tail": 2}}


def test_an_entry_can_be_removed_once_a_patch_has_let_go_of_it(zoo):
    zoo.define('[remove]\ncondition = ["wet"]\n[patch.beast.rat]\nremove.cry = true')
    assert zoo.catalog.entries["condition"] == {}
    with pytest.raises(ContentError, match="was removed by the pack 'test'"):
        zoo.define('[condition.dry]\nname = "Dry"\nneeds = "wet"')


def test_a_former_id_leads_to_the_new_one(zoo):
    zoo.define(
        '[condition.damp]\nname = "Damp"\nformerly = ["old"]\n[patch.beast.rat]\nset.cry.condition = "old"'
    )
    assert beast(zoo, "rat")["cry"]["condition"] == "test:damp"


def weather(catalog):
    table = catalog.get(Table, "test:weather")
    return str(table.die), [(str(row.roll), row.name) for row in table.rows]


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ("roll = 2", ("D6", [("1", "Rain"), ("2", "Frogs"), ("3-4", "Rain"), ("5-6", "Sun")])),
        ('roll = "4–5"', ("D6", [("1-3", "Rain"), ("4-5", "Frogs"), ("6", "Sun")])),
        ('roll = "1-4"', ("D6", [("1-4", "Frogs"), ("5-6", "Sun")])),
        ("faces = 2", ("D8", [("1-4", "Rain"), ("5-6", "Sun"), ("7-8", "Frogs")])),
    ],
)
def test_a_row_takes_over_its_own_faces_or_gets_new_ones_and_is_a_house_rule(zoo, where, expected):
    zoo.define(f'[patch.table.weather]\nrows = [{{ {where}, name = "Frogs" }}]')
    assert weather(zoo.catalog) == expected
    assert [row.name for row in zoo.catalog.get(Table, "test:weather").rows if row.house] == ["Frogs"]


def test_a_switch_that_is_off_undoes_only_its_own_patches(zoo):
    zoo.define('[patch.table.weather]\nswitch = "omens"\nrows = [{ name = "Frogs" }]')
    zoo.define('[patch.table.weather]\nrows = [{ name = "Fog" }]')
    catalog = without_switches(zoo.catalog, ["test:omens"])
    assert weather(catalog) == ("D7", [("1-4", "Rain"), ("5-6", "Sun"), ("7", "Fog")])
    assert (is_on(catalog, "test:omens"), is_on(zoo.catalog, "test:omens")) == (False, True)
    with pytest.raises(UnknownNameError, match="test:omens"):
        without_switches(zoo.catalog, ["omens"])
