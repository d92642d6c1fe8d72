import pytest

from engine.content.loading import MAX_FILE_BYTES, Loader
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
        (WET + "harmfull = true", "scene:1: condition.wet: Unknown key 'harmfull'. Did you mean 'harmful'?"),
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
        ("[condition", "not valid TOML"),
        (TABLE.format('{ roll = "1-2" }, { roll = "5-6" }'), "no row for 3-4"),
        (TABLE.format('{ roll = "1-4" }, { roll = "4-6" }'), "two rows for 4"),
        (TABLE.format('{ roll = "1-5" }'), "no row for 6"),
    ],
)
def test_a_fault_is_named(scene, toml, message):
    assert message in fault(scene, toml)


def test_every_fault_is_reported_with_its_entrys_line(scene):
    lines = fault(scene, "[condition.a]\nname = 1\n\n[condition.b]\nname = 2").splitlines()
    assert [line.split(": ")[0] for line in lines] == ["scene:1", "scene:4"]


def test_effects_may_not_nest_past_the_limit(scene):
    effect = '"expire"'
    for _ in range(33):
        effect = f'{{ do = "either", test = [], then = [{effect}] }}'
    assert "limit of 32" in fault(scene, WET + f'triggers = [{{ at = "death", effects = [{effect}] }}]')


def load_bytes(scene, folder, content):
    (folder / "wet.toml").write_bytes(content)
    loader = Loader(scene.catalog)
    loader.add_folder(folder, ["test"])
    loader.finish()


def test_a_file_as_windows_saves_it_loads_like_a_clean_one(scene, tmp_path):
    toml = WET + TABLE.format('{ roll = "01–06" }').replace("D6", "d6")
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
    with pytest.raises(ContentError, match=rf"wet\.toml: .*{message}"):
        load_bytes(scene, tmp_path, content)
