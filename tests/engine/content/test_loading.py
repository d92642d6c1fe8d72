import pytest

from engine.api import Entry, content
from engine.content.files import MAX_FAULTS, MAX_FILE_BYTES
from engine.content.loading import Loader
from engine.errors import ContentError
from engine.rules.features import Condition
from engine.rules.tables import Table

WET = '[condition.wet]\nname = "Trempé"\n'
TABLE = '[table.t]\nname = "T"\ndie = "D6"\nrows = [{}]'


def fault(scene, toml):
    with pytest.raises(ContentError) as caught:
        scene.define(toml)
    return str(caught.value)


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        (
            WET + "harmfull = true",
            "scene:3: condition.wet.harmfull: Unknown key 'harmfull'. Did you mean 'harmful'?",
        ),
        (WET + 'harmful = "false"', "condition.wet.harmful: expected true or false"),
        (WET + 'ends_with = "fight"', "condition.wet.ends_with: expected a list"),
        (WET + 'ends_with = ["fihgt"]', "No clock 'fihgt'. Did you mean 'fight'?"),
        (WET + 'needs = "wett"', "No condition 'test:wett'. Did you mean 'test:wet'?"),
        (WET + 'stacking = "ad"', "Did you mean 'add'?"),
        (
            WET + 'triggers = [{ at = "death", effects = ["expier"] }]',
            "No verb 'expier'. Did you mean 'expire'?",
        ),
        (WET + 'triggers = [{ at = "death", effects = [{}] }]', "a verb needs the key 'do'"),
        (WET + 'triggers = [{ at = "death", priority = 2.5, effects = [] }]', "expected a whole number"),
        (WET + 'triggers = [{ at = "death", priority = "3", effects = [] }]', "expected a whole number"),
        ("[condition.wet]", "condition.wet.name: this key is required"),
        (f'[condition.wet]\nname = "{"x" * 65}"', "1 to 64 characters"),
        ('[conditon.wet]\nname = "Wet"', "No kind 'conditon'. Did you mean 'condition'?"),
        ('[[condition]]\nname = "Wet"', "under its own heading"),
        ('[condition."Wet Feet"]\nname = "Wet"', "may hold only a-z"),
        (WET + "[condition", "scene:3: not valid TOML"),
        ("[condition.wet]\nname = “Wet”", "Use straight quotes"),
        ('[condition.wet]\nname =\u00a0"Wet"', "no-break"),
        (WET + 'text = "\\u001b[2J"', "cannot hold control characters"),
        ('[condition."core:wet"]\nname = "Wet"', 'write [patch.condition."core:wet"]'),
        (WET + 'needs = "elsewhere:dry"', "of the pack 'elsewhere', which pack.toml does not require"),
        ("a" + ".a" * 50_000 + " = 1", "nested past the limit"),
        ("a = " + "[" * 50_000, "nested past the limit"),
        (TABLE.format('{ roll = "1-6" }').replace("D6", "1001D6"), "limit of 1,000 dice"),
        (TABLE.format('{ roll = "1-6", table = "t" }'), "the tables loop: it rolls on 'test:t'"),
        (TABLE.format('{ roll = "1-6", effects = [{ do = "roll_on", table = "t" }] }'), "the tables loop"),
        (TABLE.format('{ roll = "1-2" }, { roll = "5-6" }'), "no row for 3-4"),
        (TABLE.format('{ roll = "1-4" }, { roll = "4-6" }'), "two rows for 4"),
        (TABLE.format('{ roll = "1-5" }'), "no row for 6"),
    ],
)
def test_a_fault_is_named(scene, toml, message):
    assert message in fault(scene, toml)


def test_every_fault_is_reported_in_one_pass_on_its_own_line(scene):
    toml = """\
[condition.a]
nmae = "A"
triggers = [
    { at = "death", effects = [
        "expier",
    ] },
]
[table.t]
name = "T"
die = "D6"
gives = "condition"
colour = 3
rows = [
    { roll = "1-2", result = "b" },
    { roll = "3-5", result = "bb" },
]
[condition.b]
name = "B"
[patch.condition.b]
set.harmful = true
"""
    faults = sorted((int(line.split(":")[1]), line) for line in fault(scene, toml).splitlines())
    expected = {
        2: "'name'?",
        5: "'expire'?",
        8: "no row for 6",
        12: "'colour'",
        15: "'test:b'?",
        20: "nothing",
    }
    assert [line for line, _ in faults] == list(expected)
    assert all(expected[line] in text for line, text in faults)


def test_tables_that_roll_on_each_other_loop_but_rolling_again_does_not(scene):
    def table(name, other):
        return (
            TABLE.format(f'{{ roll = "1-5" }}, {{ roll = 6, table = "{other}" }}').replace(".t]", f".{name}]")
            + "\n"
        )

    scene.define(table("again", "again"))
    assert "rolls on 'test:b', which rolls on 'test:c', which rolls on 'test:a'" in fault(
        scene, table("a", "b") + table("b", "c") + table("c", "a")
    )


def test_a_faulty_entry_is_not_also_reported_as_missing(scene):
    table = TABLE.format('{ roll = "1-6", result = "wet" }') + '\ngives = "condition"'
    assert fault(scene, f"[condition.wet]\n{table}") == "scene:1: condition.wet.name: this key is required"


USER = """
[condition.damp]
name = "Damp"
needs = "wet"
[table.t]
name = "T"
die = "D6"
gives = "condition"
rows = [{ roll = "1-6", result = "wet" }]
"""


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        (WET + USER.replace("gives", "givs"), "Did you mean 'gives'?"),
        (WET + USER.replace('result = "wet"', "result = 3"), "expected text"),
        (WET.replace("condition", "conditon") + USER, "No kind 'conditon'"),
        (
            TABLE.format('{ roll = "1-5" }').replace(".t]", ".tide]") + "\n[[table.tid.rows]]\nroll = 6",
            "Did you mean 'tide'?",
        ),
        (WET + 'id = "wet"' + USER, "remove the key 'id'"),
        ((WET + USER).replace("wet", "Wet"), "may hold only a-z"),
        (WET + "tags = 3\n[patch.condition.wet]\nremove.tags = true", "expected a list"),
        (WET + USER.replace("gives", "givs") + '[table.heir]\ninherits = "t"', "Did you mean 'gives'?"),
        (
            WET
            + USER.replace('needs = "wet"', "")
            + '[patch.table.t]\nset.rows.1.reslt = "damp"\n[remove]\ncondition = ["wet"]',
            "Did you mean 'result'?",
        ),
    ],
)
def test_one_slip_is_one_fault(scene, toml, message):
    (line,) = fault(scene, toml).splitlines()
    assert message in line


@content
class Pump(Entry):
    KIND = "pump"

    draws: int = 0

    def __attrs_post_init__(self):
        if not self.draws:
            raise ValueError("it draws nothing")

    def faults(self, catalog):
        if not any(each.hidden for each in catalog.all(Condition)):
            yield "no condition is hidden"


@pytest.mark.parametrize(("hidden", "draws"), [("true", '"1"'), ('"true"', "1")])
def test_a_kinds_own_checks_say_nothing_of_a_value_that_could_not_be_read(scene, hidden, draws):
    scene.catalog.add_kind(Pump)
    (line,) = fault(scene, f'{WET}hidden = {hidden}\n[pump.p]\nname = "P"\ndraws = {draws}').splitlines()
    assert "Leave out the quotes" in line


def test_the_entries_of_a_file_that_is_not_toml_are_not_reported_as_missing(scene, tmp_path):
    loader = Loader(scene.catalog, ["test"])
    for name, toml in {"wet.toml": WET + "harmful = True", "user.toml": USER}.items():
        (tmp_path / name).write_text(toml, encoding="utf-8")
        loader.add_file(tmp_path / name)
    with pytest.raises(ContentError) as caught:
        loader.finish()
    (line,) = str(caught.value).splitlines()
    assert "not valid TOML" in line


def test_a_misspelt_heading_of_a_part_is_one_fault(scene):
    (line,) = fault(scene, WET + '[[condition.wett.triggers]]\nat = "death"').splitlines()
    assert line.startswith("scene:3:") and line.endswith("Did you mean 'wet'?")


def test_checking_stops_at_a_limit_of_faults(scene):
    lines = fault(scene, "".join(f"[condition.c{n}]\n" for n in range(MAX_FAULTS * 2))).splitlines()
    assert (len(lines), lines[-1]) == (MAX_FAULTS + 1, "Checking stopped at the limit of 200 faults.")


def test_effects_may_not_nest_past_the_limit(scene):
    effect = '"expire"'
    for _ in range(33):
        effect = f'{{ do = "either", test = [], then = [{effect}] }}'
    assert "limit of 32" in fault(scene, WET + f'triggers = [{{ at = "death", effects = [{effect}] }}]')


def load_bytes(scene, folder, content):
    (folder / "wet.toml").write_bytes(content)
    loader = Loader(scene.catalog, ["test"])
    loader.add_file(folder / "wet.toml")
    loader.finish()


def test_a_file_as_windows_saves_it_loads_like_a_clean_one(scene, tmp_path):
    toml = WET + TABLE.format('{ roll = "01–06" }').replace("D6", "d6").replace("é", "e\u0301")
    load_bytes(scene, tmp_path, toml.replace("\n", "\r\n").encode("utf-8-sig"))
    assert scene.catalog.get(Condition, "test:wet").name == "Trempé"
    assert scene.catalog.get(Table, "test:t").die.sides == (6,)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (WET.encode("cp1252"), "not UTF-8"),
        (WET.encode("utf-16"), "not UTF-8"),
        (b"#" * (MAX_FILE_BYTES + 1), "8 MB"),
    ],
    ids=["cp1252", "utf-16", "huge"],
)
def test_an_unusable_file_is_refused_with_its_cause(scene, tmp_path, content, message):
    with pytest.raises(ContentError, match=rf"wet\.toml:\d: .*{message}"):
        load_bytes(scene, tmp_path, content)
