"""Packs that cannot be read, that print or exit, or that are at a limit."""

import json
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from engine.errors import ContentError, suggestion
from engine.plugins import discovery
from engine.plugins.discovery import data_files, find_packs, folder_pack
from engine.plugins.loading import load_packs
from engine.runs import workers
from engine.systems import builtin

NOISY = """
from engine.api import *

print("loading")

class Climb(System):
    def due(self, run):
        return True

    def work(self, run):
        print("working")
        choose(run, RUN, "climb", "Deeper?", [(Option("down", "Down"), 1), (Option("up", "Up"), 0)])

class Well(Campaign):
    id, name, systems = "noisy:well", "Well", (Climb,)

    def start(self, run, setup):
        print("starting")

@hookimpl
def register_campaigns(registrar):
    registrar.campaign(Well())
"""


def load(folder):
    return load_packs(builtin, [folder_pack(folder)])


def lock(monkeypatch, owner, function, locked):
    """File modes would stop neither root nor Windows."""
    real = getattr(owner, function)

    def refusing(path, *more, **options):
        if str(path) == str(locked):
            raise PermissionError(13, "Permission denied", str(path))
        return real(path, *more, **options)

    monkeypatch.setattr(owner, function, refusing)


def test_a_dropped_in_folder_that_cannot_be_read_does_not_stop_the_others(write_pack, tmp_path, monkeypatch):
    lock(monkeypatch, Path, "exists", write_pack("locked") / "pack.toml")
    write_pack("open")
    found, (broken,) = find_packs(drop_folder=tmp_path)
    assert found[-1].id == "open"
    assert "'locked' was left out" in str(broken)
    assert "Permission denied" in str(broken)


def test_a_part_of_a_pack_that_cannot_be_read_is_a_fault(write_pack, monkeypatch):
    folder = write_pack("eels", **{"deep/eels.toml": "# eels"})
    lock(monkeypatch, os, "scandir", folder / "deep")
    with pytest.raises(ContentError, match="deep: Permission denied"):
        data_files(folder)


def test_the_check_notes_a_file_that_an_editor_renamed(midnight, write_pack):
    status, told, _ = midnight("pack", "check", write_pack("eels", **{"eels.toml.txt": "# eels"}))
    assert status == 0
    assert "eels.toml.txt is not read" in told


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
def test_the_check_notes_a_link_to_a_folder(midnight, write_pack):
    folder = write_pack("eels")
    (folder / "round").symlink_to(folder)
    status, told, _ = midnight("pack", "check", folder)
    assert status == 0
    assert "round is a link to a folder" in told


def test_a_pack_that_exits_as_it_loads_is_faulty(write_pack):
    with pytest.raises(ContentError, match=r"__init__.py:1: SystemExit"):
        load(write_pack("leaver", code="raise SystemExit(0)"))


@pytest.mark.parametrize("command", [["play"], ["simulate", "--runs", 1, "--max-decisions", 2]])
def test_what_a_pack_prints_is_kept_out_of_the_json(midnight, write_pack, command):
    folder = write_pack("noisy", code=NOISY)
    status, told, aside = midnight(*command, "--campaign", "noisy:well", "--json", "--pack", folder)
    assert status == 0
    assert json.loads(told)
    assert aside.split()[:3] == ["loading", "starting", "working"]


def campaigns_seen(registry, seed):
    return list(registry.campaigns)


def test_workers_that_are_spawned_load_a_named_pack(write_pack, monkeypatch):
    spawning = partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", spawning)
    team = workers.Workers(load(write_pack("noisy", code=NOISY)), campaigns_seen, jobs=2)
    assert list(team.results(0, 2)) == [["noisy:well"]] * 2


def chain(steps):
    rows = [*(f'table = "t{n + 1}"' for n in range(steps)), 'text = "The end."']
    table = '[table.t{}]\nname = "T"\ndie = "D2"\nrows = [{{ roll = "1-2", {} }}]\n'
    return "".join(table.format(n, row) for n, row in enumerate(rows))


def test_tables_may_lead_on_32_times_and_no_more(write_pack):
    assert len(load(write_pack("long", data=chain(32))).catalog.entries["table"]) == 33
    with pytest.raises(ContentError, match=r"data.toml:1: table.t0: .*past the limit of 32"):
        load(write_pack("longer", data=chain(33)))


def test_the_limits_count_the_folders_that_load_beside_other_packs(write_pack, monkeypatch):
    monkeypatch.setattr(discovery, "MAX_PACK_FILES", 1)
    folder = write_pack("eels", 'beside = { sea = "sea" }', "# one", **{"sea/two.toml": "# two"})
    with pytest.raises(ContentError, match="past the limit"):
        load(folder)


def test_a_near_miss_is_found_among_very_many_names():
    known = [f"eels:eel_{n}" for n in range(20_000)]
    assert suggestion("eels:eel_12345x", known) == " Did you mean 'eels:eel_12345'?"


def test_the_check_finds_an_entry_that_a_patch_to_another_breaks(midnight, write_pack):
    patch = '[patch.anatomy."core:quadruped"]\nset.parts.head.name = "skull"\nset.weak_point = "skull"\n'
    wolf = '[creature.wolf]\ninherits = "core:pestilent_rats"\nname = "Wolf"\nweak_point = "head"'
    status, _, told = midnight("pack", "check", write_pack("eels", 'requires = ["core"]', patch + wolf))
    assert status == 1
    assert "the patch leaves creature eels:wolf faulty: it has no body part 'head'" in told


def test_faults_in_a_pack_and_in_its_folder_for_another_come_in_one_pass(write_pack):
    beside = '[condition.wet]\nname = 1\n[condition.heir]\ninherits = "dry"'
    folder = write_pack(
        "eels", 'beside = { sea = "sea" }', "[condition.dry]\nname = 2", **{"sea/a.toml": beside}
    )
    with pytest.raises(ContentError) as caught:
        load_packs(builtin, map(folder_pack, [folder, write_pack("sea")]))
    first, second = str(caught.value).splitlines()
    assert "data.toml:2: condition.dry.name" in first
    assert "a.toml:2: condition.wet.name" in second
