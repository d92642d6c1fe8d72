"""Finding, ordering and loading several packs together."""

from itertools import permutations

import pytest

from engine.api import Condition, Table
from engine.errors import ContentError
from engine.plugins.discovery import Origin, find_packs, folder_pack
from engine.plugins.loading import load_packs, load_what_works
from engine.plugins.order import load_order
from engine.systems import builtin

BASE = """
[condition.wet]
name = "Wet"
[condition.dry]
name = "Dry"
[table.weather]
name = "Weather"
die = "D6"
rows = [{ roll = "1-6", name = "Rain" }]
"""
ON_BASE = 'requires = ["base"]'
WET, WEATHER = '[patch.condition."base:wet"]\n', '[patch.table."base:weather"]\n'


def load(*folders):
    return load_packs(builtin, map(folder_pack, folders))


def dropped_in(folder):
    packs, broken = find_packs(drop_folder=folder)
    return load_what_works(builtin, [pack for pack in packs if pack.origin is Origin.DROPPED_IN], broken)


def test_the_built_in_packs_are_found_by_their_entry_points_and_come_first(write_pack):
    packs, _ = find_packs([write_pack("aardvark")])
    assert [pack.id for pack in load_order(packs, "0.1")][:3] == ["core", "netherworld", "aardvark"]


def test_any_order_of_discovery_gives_one_load_order(write_pack):
    manifests = {"a": 'requires = ["z"]', "b": 'requires = ["m"]\noptional = ["a", "gone"]', "m": "", "z": ""}
    packs = [folder_pack(write_pack(*each)) for each in manifests.items()]
    assert {"".join(pack.id for pack in load_order(found, "1")) for found in permutations(packs)} == {"mzab"}


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ('requires = ["bass"]', r"pack.toml:4: The pack 'a' requires 'bass'.* Did you mean 'base'\?"),
        ('requires = ["base >=2, <3"]', "pack.toml:4: It needs base >=2, <3, but version 1.0 is here"),
        ('optional = ["base<1"]', "It needs base <1"),
        ('engine = ">=99"', "pack.toml:4: It needs the engine >=99"),
        ('requires = ["base 1.0"]', "pack.toml:4: .*expected versions such as"),
        ('requires = ["a"]', "cannot depend on itself"),
        ('version = "one"', "pack.toml:3: version: expected a version"),
        ('require = ["base"]', r"Did you mean 'requires'\?"),
        ('beside = { base = "extra" }', "There is no folder 'extra'"),
    ],
)
def test_a_manifest_that_cannot_be_met_is_named(write_pack, manifest, message):
    with pytest.raises(ContentError, match=message):
        load(write_pack("base"), write_pack("a", manifest))


def test_a_cycle_and_a_doubled_id_are_named(write_pack, tmp_path):
    with pytest.raises(ContentError, match="require each other: a, b"):
        load(write_pack("a", 'requires = ["b"]'), write_pack("b", 'requires = ["a"]'))
    with pytest.raises(ContentError, match="Two packs have the id 'c'"):
        load(write_pack("c"), write_pack("c", under=tmp_path / "other"))


def test_a_bad_pack_fails_the_same_way_twice_and_then_a_good_one_loads(write_pack):
    folder = write_pack("damp", data="[condition.wet]\nname = 3")
    for _ in range(2):
        with pytest.raises(ContentError, match=r"data\.toml:2: condition\.wet\.name"):
            load(folder)
    assert load(write_pack("damp", data=BASE)).catalog.name("condition", "damp:wet") == "Wet"


def test_additions_from_two_packs_both_survive(write_pack):
    def additions(name):
        return f'{WET}append.text = "{name}"\nset.hidden = true\n{WEATHER}rows = [{{ name = "{name}" }}]'

    catalog = load(
        write_pack("base", data=BASE), *(write_pack(n, ON_BASE, additions(n)) for n in "ba")
    ).catalog
    assert (catalog.get(Condition, "base:wet").text, catalog.get(Condition, "base:wet").hidden) == (
        "ab",
        True,
    )
    assert [row.name for row in catalog.get(Table, "base:weather").rows] == ["Rain", "a", "b"]


CLASHES = [
    (WET + 'set.name = "Damp"', WET + 'set.name = "Soaked"'),
    (WET + 'append.text = "Drip."', WET + 'set.text = "Splash."'),
    (WEATHER + 'rows = [{ roll = "1-2" }]', WEATHER + 'rows = [{ roll = "2-3", name = "Fog" }]'),
    (WET + 'set.name = "Damp"', '[remove]\ncondition = ["base:wet"]'),
]


@pytest.mark.parametrize(("first", "second"), CLASHES)
def test_a_clash_names_both_packs_unless_one_says_that_it_overrules(write_pack, first, second):
    base, a = write_pack("base", data=BASE), write_pack("a", ON_BASE, first)
    with pytest.raises(ContentError, match=r"b.data\.toml:2: .*'b' and 'a' clash, since .*a.data\.toml:2"):
        load(base, a, write_pack("b", ON_BASE, second))
    histories = load(base, a, write_pack("b", ON_BASE + '\noptional = ["a"]', second)).catalog.histories
    assert [each.removed_by or each.changes[-1].pack for each in histories.values() if each.changes] == ["b"]


def test_a_pack_cannot_name_one_that_it_does_not_require(write_pack):
    with pytest.raises(ContentError, match=r"'base', which pack\.toml does not require"):
        load(write_pack("base", data=BASE), write_pack("mod", data=WET + "set.hidden = true"))


def test_an_entry_that_code_names_cannot_be_removed(write_pack):
    base = write_pack("base", data=BASE, code='WET = "base:wet"')
    with pytest.raises(ContentError, match=r"the code in .*__init__\.py names it"):
        load(base, write_pack("mod", ON_BASE, '[remove]\ncondition = ["base:wet"]'))


def test_content_beside_another_pack_loads_only_with_it(write_pack):
    files = {"extra/more.toml": '[condition.soaked]\ninherits = "base:wet"'}
    mod = write_pack("mod", 'beside = { base = "extra" }', **files)
    assert load(mod).catalog.entries["condition"] == {}
    assert load(mod, write_pack("base", data=BASE)).catalog.name("condition", "mod:soaked") == "Wet"


@pytest.mark.parametrize("manifest", ['besides = { base = "extra" }', 'optional = "base"', "requires = [1]"])
def test_a_slip_in_the_manifest_is_not_laid_on_the_files(write_pack, manifest):
    files = {"extra/more.toml": '[condition.soaked]\ninherits = "base:wet"'}
    with pytest.raises(ContentError) as caught:
        load(write_pack("base", data=BASE), write_pack("mod", manifest, **files))
    (line,) = str(caught.value).splitlines()
    assert "pack.toml:4" in line


def test_a_dropped_in_pack_runs_no_code(write_pack, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w').close()"
    files = {"extra/__init__.py": code, "conftest.py": code}
    write_pack("base", data=BASE, code=code, under=tmp_path / "packs")
    write_pack("mod", 'beside = { base = "extra" }', code=code, under=tmp_path / "packs", **files)
    assert [pack.id for pack in dropped_in(tmp_path / "packs").packs] == ["base", "mod"]
    assert not (tmp_path / "ran").exists()


def test_a_broken_pack_takes_only_its_dependants_along_and_leaves_no_trace(write_pack, tmp_path):
    folder = tmp_path / "packs"
    write_pack("base", data=BASE, under=folder)
    write_pack("broken", ON_BASE, WET + 'set.name = "Spoilt"\nset.hiden = true', under=folder)
    write_pack("child", 'requires = ["broken"]', under=folder)
    write_pack("fine", ON_BASE, WET + 'set.name = "Damp"', under=folder / "unpacked")
    write_pack("garbled", "[[[", under=folder)
    (folder / "notes.txt").write_text("Not a pack.")
    registry = dropped_in(folder)
    assert registry.catalog.name("condition", "base:wet") == "Damp"
    assert [pack.id for pack in registry.packs] == ["base", "fine"]
    assert sorted(each.name for each in registry.left_out) == ["broken", "child", "garbled"]


def test_a_named_pack_stands_in_for_a_dropped_in_copy(write_pack, tmp_path):
    write_pack("mod", under=tmp_path / "packs")
    packs, _ = find_packs([write_pack("mod"), tmp_path / "mod" / "pack.toml"], tmp_path / "packs")
    assert [pack.folder for pack in packs if pack.id == "mod"] == [tmp_path / "mod"]
