import json
import subprocess
import sys
import tomllib
from pathlib import Path

import jsonschema
import pytest

import packs
from engine.api import Catalog, content
from engine.content.files import MAX_FILE_BYTES
from engine.content.json_schema import SchemaWriter
from engine.testing import registry_of

ON_CORE = 'requires = ["core"]'
RATS = '[patch.creature."core:pestilent_rats"]\n'


@pytest.mark.parametrize(
    ("game", "campaign", "foe"),
    [("core", "core:first_domain", "Grave Eel"), ("netherworld", "netherworld:skirmish", "Ash Walkers")],
)
def test_a_new_pack_passes_the_check_and_its_creature_is_met_at_once(
    midnight, midnight_home, game, campaign, foe
):
    folder = midnight_home / "packs" / "Zoë's first"
    assert midnight("pack", "new", folder, "--for", game)[0] == 0
    code, output, errors = midnight("pack", "check", folder)
    assert (code, errors, output.startswith("zoe_s_first 0.1.0 is in order: 1 entry")) == (0, "", True)
    play = ("play", "--json", "--quick", "--campaign", campaign, "--seed")
    assert any(foe in midnight(*play, seed, typed="\n" * 40)[1] for seed in range(10))


def test_a_new_python_pack_has_a_passing_test_and_an_entry_point(midnight, tmp_path):
    assert midnight("pack", "new", tmp_path / "test", "--python")[0] == 0
    project = tomllib.loads((tmp_path / "test" / "pyproject.toml").read_text("utf-8"))["project"]
    (package,) = project["entry-points"]["midnight.packs"].values()
    assert package not in sys.stdlib_module_names
    assert midnight("pack", "check", tmp_path / "test")[0] == 0
    root = Path(packs.__file__).parent.parent
    done = subprocess.run(
        [sys.executable, "-m", "pytest", tmp_path / "test"], capture_output=True, text=True, cwd=root
    )
    assert "1 passed" in done.stdout, done.stdout


def test_new_overwrites_nothing(midnight, write_pack):
    folder = write_pack("mine")
    code, _, errors = midnight("pack", "new", folder)
    assert (code, "left as it is" in errors, len(list(folder.iterdir()))) == (1, True, 1)


def test_check_reports_the_manifest_the_code_and_the_files_in_one_pass(midnight, write_pack):
    code = "from engine.api import hookimpl\n@hookimpl\ndef dyed(run): ..."
    folder = write_pack("mod", ON_CORE + "\nauthr = 1", RATS + "add.helth = 1", code, **{"more.toml": "[x"})
    status, output, errors = midnight("pack", "check", folder)
    places = [Path(line.split(": ")[0]).name for line in errors.splitlines()]
    assert (status, output, places) == (1, "", ["pack.toml:5", "__init__.py:2", "more.toml:1", "data.toml:2"])


def test_check_reports_a_clash_whichever_pack_loads_first(midnight, midnight_home, write_pack):
    write_pack("m", ON_CORE, RATS + "set.health = 8", under=midnight_home / "packs")
    for name in "az":
        status, _, errors = midnight("pack", "check", write_pack(name, ON_CORE, RATS + "set.health = 9"))
        assert (status, "'m'" in errors, f"'{name}'" in errors, "clash" in errors) == (1, True, True, True)


def test_check_refuses_a_huge_file_before_it_loads_anything(midnight, write_pack):
    folder = write_pack("mod", ON_CORE, "#" * (MAX_FILE_BYTES + 1), "raise SystemExit(7)")
    assert midnight("pack", "check", folder) == (
        1,
        "",
        f"{folder / 'data.toml'}:1: larger than the limit of 8 MB\n",
    )


def test_check_notes_a_creature_that_can_never_be_met(midnight, write_pack):
    folder = write_pack("mod", ON_CORE, '[creature.mice]\ninherits = "core:pestilent_rats"')
    assert "data.toml:1: no table or effect brings mod:mice into play" in midnight("pack", "check", folder)[1]


def test_list_gives_order_and_origin_and_a_broken_pack_stops_nothing(midnight, midnight_home, write_pack):
    write_pack("broken", data="[creature.x]", under=midnight_home / "packs")
    write_pack("coded", code="pass", under=midnight_home / "packs")
    listed = json.loads(midnight("pack", "list", "--json", "--pack", write_pack("named"))[1])
    assert [(each["id"], each["origin"], each.get("order"), each.get("python")) for each in listed] == [
        ("core", "built in", 1, "yes"),
        ("netherworld", "built in", 2, "yes"),
        ("coded", "dropped in", 3, "not run"),
        ("named", "named with --pack", 4, "no"),
        ("broken", "dropped in", None, None),
    ]
    status, output, errors = midnight("show", "switch", "--json")
    assert (status, bool(json.loads(output)), "The pack 'broken' was left out" in errors) == (0, True, True)


def test_show_says_who_defined_an_entry_and_who_changed_it(midnight, write_pack):
    arguments = (
        "show",
        "creature",
        "core:pestilent_rats",
        "--pack",
        write_pack("mod", ON_CORE, RATS + "add.health = 2"),
    )
    shown = json.loads(midnight(*arguments, "--json")[1])
    assert (shown["health"], shown["defined_by"], shown["changed_by"]) == (5, "core", ["mod"])
    assert midnight(*arguments)[1].split()[-8:][:3] == ["Changed", "by", "mod"]


@pytest.fixture(scope="module")
def validator():
    return jsonschema.Draft7Validator(SchemaWriter(registry_of("core", "netherworld").catalog).for_content())


@pytest.mark.parametrize(
    "path",
    [
        "core/data/creatures/first_domain.toml",
        "core/starter/creatures.toml.template",
        "netherworld/data/foes/undead.toml",
        "netherworld/crossover/data/events.toml",
    ],
)
def test_the_schema_accepts_real_files(validator, path):
    validator.validate(tomllib.loads((Path(packs.__file__).parent / path).read_text("utf-8")))


@pytest.mark.parametrize(
    "toml",
    [
        '[condition.a]\nname = "A"\nharmfull = true',
        "[condition.a]\nharmful = true",
        '[condition.a]\nname = "A"\ntriggers = [{ at = "death", effects = [{ do = "cure", it = "a" }] }]',
        '[condition.a]\nname = "A"\ntriggers = [{ at = "deth", effects = [] }]',
        RATS + 'set.health = "many"',
    ],
)
def test_the_schema_refuses_what_the_loader_would(validator, toml):
    assert not validator.is_valid(tomllib.loads(toml))


def test_the_schema_takes_every_type_of_field_that_the_loader_does():
    @content
    class Tide:
        pull: float
        hours: list[int]
        mark: tuple[str, int]

    tide = jsonschema.Draft7Validator(SchemaWriter(Catalog()).for_class(Tide))
    sound = {"pull": 0.5, "hours": [6, 18], "mark": ["spring", 3]}
    assert tide.is_valid(sound)
    assert not any(tide.is_valid(sound | {"mark": mark}) for mark in (["spring"], ["spring", "neap"]))


def test_the_schema_command_writes_a_valid_schema(midnight, tmp_path):
    assert midnight("pack", "schema", tmp_path / "manifest.json", "--manifest")[0] == 0
    manifest = tomllib.loads((Path(packs.__file__).parent / "netherworld/pack.toml").read_text("utf-8"))
    jsonschema.validate(manifest, json.loads((tmp_path / "manifest.json").read_text("utf-8")))


COLOURS = 'wall = "#789068"\nfloor = "#38442c"\nvein = "#506880"'


@pytest.mark.parametrize(
    ("game", "head", "rest", "name"),
    [
        ("core", "decor.mine", 'corners = "core:pool"', "The Empty Seat"),
        ("core", "palette.mine", COLOURS, "The Ashen Vaults"),
        ("netherworld", "decor.mine", "", "A ribbed nave"),
        ("netherworld", "palette.mine", COLOURS, "Dust Sea"),
    ],
)
def test_a_look_whose_name_no_place_has_is_a_fault(midnight, write_pack, game, head, rest, name):
    def check(name):
        return midnight(
            "pack",
            "check",
            write_pack("paint", f'requires = ["{game}"]', f'[{head}]\nname = "{name}"\n{rest}'),
        )

    assert check(name)[0] == 0
    status, _, errors = check(name[:-1])
    assert (
        status and "data.toml:2:" in errors and f"is called {name[:-1]!r}. Did you mean {name!r}?" in errors
    )
